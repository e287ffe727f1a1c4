your-dice = آپ کے پانسے
die-in-hand = { $roll } چلیں
die-spent = { $roll } چل لیا
whole-hand = ایک گوٹی سے { $dice }
move-with-dice = { $words } { $dice } سے۔
line-roll-next = { $name }، اگلا پانسا دبائیں
line-try-again =
    { $left ->
        [1] { $name }، آخری موقع!
       *[other] { $name }، { $left } موقعے باقی
    }
line-dice-lost = { $name }: { $dice } کی چال نہیں۔
line-must-capture = { $name }، مارنا لازم ہے
line-gate-opened = { $name } نے پھاٹک کھول لیا!
why-must-capture = گوٹی مر سکے تو مارنا لازم ہے۔
effect-bounce = واپس
effect-round = چکر
effect-count-on = آگے
line-counts-on = گوٹی نہیں مری: { $name } کو دوسرے پانسے سے آگے بڑھنا ہوگا۔
line-bounced = { $name }: زیادہ آیا، گوٹی پلٹ آئی۔
line-went-round = { $name }: ایک اور چکر۔ مارنے پر پھاٹک کھلے گا۔
gate-closed = پھاٹک بند
place-behind-start = پہلے خانے سے ایک قدم پیچھے
