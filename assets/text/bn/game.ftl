new-game = নতুন খেলা
leave-for-now = এখনকার মতো থাক
take-back = চাল ফেরাও
paused = বিরতি
unpause = চলুক
history = কী কী হলো
history-empty = এখনো কিছু হয়নি।
practice = অনুশীলন
cannot-save = খেলাটা সেভ করা যাচ্ছে না। { $why }
too-soon = একটু থামো, তারপর চাপো
roll = দান
key-space = স্পেস
roll-the-die = দান ফেলো
real-die-faces = তোমার ছক্কায় যা পড়েছে
correct-roll = শুধরে নাও
tabletop-offer = ট্যাবলেট ঘিরে বসেছ?
moves = তোমার চাল
partner = সঙ্গী: { $name }
pieces-at-goal = পেকেছে: { $needed }টির মধ্যে { $count }টি

effect-capture = কাটো
effect-goal = পাকাও
effect-out = বেরোও
effect-column = রঙিন পথ
effect-blockade = দেয়াল
effect-safe = নিরাপদ
effect-walk = চলো
effect-escapes = পালাও
effect-nears = ঝুঁকি

line-turn = এবার { $name }
line-roll = { $name }, দান ফেলো!
line-roll-again = { $name }, আবার ফেলো!
line-roll-real = { $name }, যা পড়ল তা চাপো
line-rolled = { $name } ফেলল { $roll }
line-pick = { $name }, গুটি বাছো
line-pick-for-partner = { $name }, সঙ্গীর গুটি চালো
line-moved =
    { $effect ->
        [capture] { $name } { $roll } ফেলল, কাটা পড়ল { $victims }!
        [goal] { $name } { $roll } ফেলে গুটি পাকাল!
        [out] { $name } { $roll } ফেলে বের হলো।
        [column] { $name } { $roll } ফেলে রঙিন পথে ঢুকল।
        [blockade] { $name } { $roll } ফেলে দেয়াল গড়ল।
        [safe] { $name } { $roll } ফেলে তারায় পৌঁছাল।
       *[walk] { $name } { $roll } ফেলে এগোল।
    }
news-captured = { $name } কাটল, বাড়ি ফিরল { $victims }!
line-passed = { $name } ফেলল { $roll }। { $why }
line-forced = একটাই চাল আছে। { $why }
line-placed =
    { $place ->
        [1] { $name } প্রথম!
        [2] { $name } দ্বিতীয়!
       *[3] { $name } তৃতীয়!
    }
line-won =
    { $count ->
        [one] { $names } জিতেছে!
       *[other] { $names } জিতেছে!
    }
line-took-back = { $name } চাল ফেরাল।
line-corrected = { $name } দান শুধরে নিল।
line-played-on = বাকি স্থানের জন্য খেলা চলছে।
quip-captures =
    { $key ->
       *[red-1] পিপ পিপ!
        [red-2] সরো সরো!
        [green-1] ইশ, সরি!
        [green-2] মাফ করো!
        [yellow-1] ধরেছি!
        [yellow-2] ছুঁয়েছি!
        [blue-1] সাঁই!
        [blue-2] ঝলমলে!
    }
quip-captured =
    { $key ->
       *[red-1] আমার নাটবল্টু!
        [red-2] ঝনঝন!
        [green-1] হায় রে!
        [green-2] ফিরে যাই!
        [yellow-1] দারুণ!
        [yellow-2] বলো কী!
        [blue-1] উইই!
        [blue-2] তারা দেখছি!
    }
quip-six =
    { $key ->
       *[red-1] চললাম!
        [red-2] জোরসে!
        [green-1] অবশেষে!
        [green-2] দাঁড়াও!
        [yellow-1] আসছি!
        [yellow-2] সাবধান!
        [blue-1] উড়লাম!
        [blue-2] কী ভাগ্য!
    }
first-blockade = এক ঘরে দুই গুটি হলে দেয়াল, অন্যরা পেরোতে পারে না।
first-star = তারার ঘরে গুটি কাটা পড়ে না।
first-exact-finish = পাকতে ঠিক মাপের দান লাগে।

why-needs-six =
    { $enter ->
       *[six] বের হতে 6 লাগে।
        [one-or-six] বের হতে 1 বা 6 লাগে।
    }
why-too-high = বেশি পড়েছে: পাকতে ঠিক { $needs } চাই।
why-blocked = { $name } পথে দেয়াল গড়েছে।
why-third-six =
    { $dice ->
       *[one] টানা তৃতীয় ছয় বাতিল।
        [two] তৃতীয় জোড়া ছয় বাতিল।
        [gathered] তিন ছয়ে সব বাতিল।
    }
why-at-goal = ওই গুটি পেকে গেছে।
why-not-yours = ওটা তোমার গুটি নয়।

no-network = ওস্তাদ লোড হয়নি। নেট আছে তো?
expert-missing = ওস্তাদ লোড হয়নি, তাই মাঝারি বট খেলছে

rematch = আবার খেলো
stronger-bots = আরও পাকা বট
gentler-bots = আরও সহজ বট
well-played = সবাই দারুণ খেলেছ।
well-played-by = সাবাশ, { $names }!
finished-by-bot = এই খেলাটা বট শেষ করেছে।
finished-by-bot-for = { $name }-এর হয়ে বট খেলাটা শেষ করেছে।
highlights = সেরা মুহূর্ত
watch-again = আবার দেখো
share-picture = ছবি পাঠাও
play-on = খেলা চলুক
take-backs-used = ফেরানো চাল: { $count }

board = বোর্ড
board-in-words = কোন গুটি কোথায়
pieces-of = { $name }: { $places }।
piece-label =
    { $colour ->
       *[red] লাল গুটি, { $place }
        [green] সবুজ গুটি, { $place }
        [yellow] হলুদ গুটি, { $place }
        [blue] নীল গুটি, { $place }
    }
piece-in-blockade = { $place }, দেয়াল গড়ে আছে
piece-pursued = { $place }, { $gap } ঘর পিছনে { $name }
move-label = { $effect }। এখন: { $from }। পরে: { $to }।
move-danger = ওখানে { $name } কেটে দিতে পারে।
place-yard = বাড়িতে
place-start = শুরুর ঘরে
place-track = { $steps } নম্বর ঘরে
place-star = { $steps } নম্বর ঘরের তারায়
place-column = রঙিন পথে, পাকতে { $left } ঘর বাকি
place-goal = পাকা ঘরে
