new-game = نئی بازی
leave-for-now = ابھی کے لیے چھوڑیں
take-back = چال واپس
paused = وقفہ
unpause = جاری رکھیں
history = کیا ہوا
history-empty = ابھی کچھ نہیں ہوا۔
practice = مشق
cannot-save = یہ بازی محفوظ نہیں ہو سکتی۔ { $why }
too-soon = ذرا رکیں، پھر دبائیں
roll = داؤ
key-space = اسپیس
roll-the-die = پانسا پھینکیں
real-die-faces = پانسے پر کیا آیا
correct-roll = درست کریں
tabletop-offer = ٹیبلٹ کے گرد بیٹھے ہیں؟
moves = آپ کی چالیں
partner = ساتھی: { $name }
pieces-at-goal = منزل پر: { $needed } میں سے { $count }

effect-capture = ماریں
effect-goal = منزل
effect-out = نکالیں
effect-column = گلی
effect-blockade = دیوار
effect-safe = محفوظ
effect-walk = چلیں
effect-escapes = بچیں
effect-nears = خطرہ

line-turn = { $name } کی باری
line-roll = { $name }، آپ کی باری!
line-roll-again = { $name }، پھر پھینکیں!
line-roll-real = { $name }، جو آیا وہ دبائیں
line-rolled = { $name }: { $roll } آیا
line-pick = { $name }، گوٹی چنیں
line-pick-for-partner = { $name }، ساتھی کی چال چلیں
line-moved =
    { $effect ->
        [capture] { $name }: { $roll } آیا، { $victims } کی گوٹی ماری!
        [goal] { $name }: { $roll } آیا، گوٹی منزل پر!
        [out] { $name }: { $roll } آیا، گوٹی نکلی۔
        [column] { $name }: { $roll } آیا، گوٹی گلی میں۔
        [blockade] { $name }: { $roll } آیا، دیوار بنی۔
        [safe] { $name }: { $roll } آیا، گوٹی ستارے پر۔
       *[walk] { $name }: { $roll } آیا، گوٹی چلی۔
    }
news-captured = { $name } کا { $victims } پر وار!
line-passed = { $name }: { $roll } آیا۔ { $why }
line-forced = ایک ہی چال ہے۔ { $why }
line-placed =
    { $place ->
        [1] { $name } کی پہلی پوزیشن!
        [2] { $name } کی دوسری پوزیشن!
       *[3] { $name } کی تیسری پوزیشن!
    }
line-won =
    { $count ->
        [one] { $names } کی جیت!
       *[other] { $names } کی جیت!
    }
line-took-back = { $name } نے چال واپس لی۔
line-corrected = { $name } نے نمبر درست کیا۔
line-played-on = باقی کھلاڑیوں کا کھیل جاری ہے۔
quip-captures =
    { $key ->
       *[red-1] پیں پیں!
        [red-2] راستہ دو!
        [green-1] اوہ، معافی!
        [green-2] ذرا ہٹنا!
        [yellow-1] پکڑ لیا!
        [yellow-2] چھو لیا!
        [blue-1] زوں!
        [blue-2] چمک گیا!
    }
quip-captured =
    { $key ->
       *[red-1] میرے پیچ!
        [red-2] دھڑام!
        [green-1] ہائے!
        [green-2] چلو واپس!
        [yellow-1] کیا بات!
        [yellow-2] ارے نہیں!
        [blue-1] اوئی!
        [blue-2] تارے دکھے!
    }
quip-six =
    { $key ->
       *[red-1] میں چلا!
        [red-2] پوری رفتار!
        [green-1] آخرکار!
        [green-2] رکو ذرا!
        [yellow-1] میں آیا!
        [yellow-2] بچ کے!
        [blue-1] اڑ چلا!
        [blue-2] واہ قسمت!
    }
first-blockade = ایک خانے پر دو گوٹیاں: دیوار! دوسروں کا راستہ بند۔
first-star = ستارے پر کوئی گوٹی نہیں مرتی۔
first-exact-finish = منزل کے لیے پورا نمبر چاہیے۔

why-needs-six =
    { $enter ->
       *[six] نکلنے کے لیے 6 چاہیے۔
        [one-or-six] نکلنے کے لیے 1 یا 6 چاہیے۔
    }
why-too-high = زیادہ ہے: منزل { $needs } قدم پر ہے۔
why-blocked = آگے { $name } کی دیوار ہے۔
why-third-six =
    { $dice ->
       *[one] لگاتار تیسرا چھکا ضائع۔
        [two] تیسرا ڈبل چھکا ضائع۔
        [gathered] تینوں چھکے ضائع۔
    }
why-at-goal = یہ گوٹی پہنچ چکی ہے۔
why-not-yours = اس گوٹی کی باری نہیں۔

no-network = ماہر روبوٹ لوڈ نہیں ہوا۔ انٹرنیٹ دیکھ لیں۔
expert-missing = ماہر لوڈ نہیں ہوا، عام روبوٹ کھیل رہا ہے

rematch = پھر کھیلیں
stronger-bots = زیادہ ماہر روبوٹ
gentler-bots = زیادہ آسان روبوٹ
well-played = سب کو شاباش!
well-played-by = شاباش، { $names }!
finished-by-bot = یہ بازی روبوٹ نے مکمل کی۔
finished-by-bot-for = { $name } کی جگہ بازی روبوٹ نے مکمل کی۔
highlights = جھلکیاں
watch-again = پھر دیکھیں
share-picture = تصویر بھیجیں
play-on = آگے کھیلیں
take-backs-used = واپس لی گئی چالیں: { $count }

board = بورڈ
board-in-words = گوٹیاں کہاں ہیں
pieces-of = { $name }: { $places }۔
piece-label =
    { $colour ->
       *[red] لال گوٹی، { $place }
        [green] سبز گوٹی، { $place }
        [yellow] زرد گوٹی، { $place }
        [blue] آسمانی گوٹی، { $place }
    }
piece-in-blockade = { $place }، دیوار میں
piece-pursued = { $place }، { $gap } قدم پیچھے { $name }
move-label = { $effect }۔ ابھی: { $from }۔ پھر: { $to }۔
move-danger = وہاں { $name } کے وار کا خطرہ ہے۔
place-yard = گھر میں
place-start = پہلے خانے پر
place-track = قدم { $steps } پر
place-star = قدم { $steps } کے ستارے پر
place-column = گلی میں، منزل سے { $left } قدم دور
place-goal = منزل پر
