comeback = بازی پلٹ دی
comeback-text = { $name }: { $count } قدم پیچھے سے جیت
comeback-chance = { $name } کا امکان بس { $count } فیصد تھا
photo-finish = کانٹے کا مقابلہ
photo-finish-text = { $name } نے { $other } کو { $count } قدم سے ہرایا
late-capture = عین وقت پر
late-capture-text = { $name } نے { $other } کو منزل کے پاس پکڑا
revenge = جیسے کو تیسا
revenge-text = { $name } نے { $other } سے فوراً بدلہ لیا
spree = ایک کے بعد ایک
spree-text = { $name }: ایک باری میں { $count } شکار
hunter = شکار ہی شکار
hunter-text = { $name } نے { $count } گوٹیاں ماریں
sent-back = اُف!
sent-back-text = { $name } کی گوٹی { $count } بار مری
flawless = خراش تک نہیں
flawless-text = { $name } کی کوئی گوٹی نہیں مری
wall = راستہ بند
wall-text = { $name } کی دیوار { $count } داؤ تک رہی
escape = بال بال بچے
escape-text = { $name } کی گوٹی { $count } بار مرنے سے بچی
long-wait = آخرکار
long-wait-text = { $name }: { $count } داؤ تک چھکے کا انتظار
sixes = چھکوں کی بارش
sixes-text = { $name } کے { $count } چھکے آئے
big-turn = کیا دوڑ تھی
big-turn-text = { $name }: ایک باری میں { $count } قدم
first-in = سب سے پہلے
first-in-text = { $name } نے سب سے پہلے منزل پائی
arrived = منزل مل گئی
arrived-text =
    { $count ->
        [one] { $name } کی { $count } گوٹی منزل پر پہنچی
       *[other] { $name } کی { $count } گوٹیاں منزل پر پہنچیں
    }

story-comeback = صرف { $count } فیصد امکان سے بازی پلٹ دی!
story-close = سخت مقابلہ: آخر کے قریب { $other } کو برتری حاصل تھی۔
story-led = تقریباً پوری بازی میں برتری قائم رہی۔
story-swings = برتری { $count } بار بدلی۔
story-won-by =
    { $count ->
        [one] { $other } کا ابھی { $count } قدم باقی تھا۔
       *[other] { $other } کے ابھی { $count } قدم باقی تھے۔
    }
story-lasted = بازی { $count } داؤ تک چلی۔
