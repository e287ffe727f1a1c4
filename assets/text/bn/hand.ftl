your-dice = তোমার দান
die-in-hand = { $roll } চালো
die-spent = { $roll } চালা হয়ে গেছে
whole-hand = এক গুটিতে { $dice }
move-with-dice = { $words } { $dice } দিয়ে।
line-roll-next = { $name }, পরের দানটা চাপো
line-try-again =
    { $left ->
        [1] { $name }, শেষ সুযোগ!
       *[other] { $name }, আর { $left } বার সুযোগ
    }
line-dice-lost = { $name } { $dice } চালতে পারছে না।
line-must-capture = { $name }, কাটতেই হবে
line-gate-opened = { $name } গেট খুলল!
why-must-capture = পারলে কাটতেই হবে।
effect-bounce = ফেরত
effect-round = চক্কর
effect-count-on = এগোও
line-counts-on = কাটা যাবে না: { $name } একই গুটিতে অন্য দানটাও চালবে।
line-bounced = { $name } বেশি ফেলে পিছিয়ে এল।
line-went-round = { $name } আবার ঘুরছে। গুটি কাটলে গেট খুলবে।
gate-closed = গেট বন্ধ
place-behind-start = শুরুর ঘরের ঠিক আগে
