your-dice = आपके पासे
die-in-hand = { $roll } चलें
die-spent = { $roll } चला जा चुका है
whole-hand = एक गोटी से { $dice }
move-with-dice = { $words } { $dice } से।
line-roll-next = { $name }, अगला अंक दबाएँ
line-try-again =
    { $left ->
        [1] { $name }, आखिरी मौका!
       *[other] { $name }, { $left } मौके बाकी
    }
line-dice-lost = { $name }: { $dice } की कोई चाल नहीं।
line-must-capture = { $name }, काटना ज़रूरी है
line-gate-opened = { $name } ने फाटक खोला!
why-must-capture = गोटी कट सके तो काटना ज़रूरी है।
effect-bounce = वापस
effect-round = चक्कर
effect-count-on = आगे
line-counts-on = गोटी नहीं कटी: { $name } को दूसरे पासे से आगे बढ़ना होगा।
line-bounced = { $name }: अंक बड़ा था, गोटी पलट आई।
line-went-round = { $name } का फिर चक्कर। गोटी काटकर फाटक खोलें।
gate-closed = फाटक बंद
place-behind-start = शुरुआती खाने से ठीक पहले
