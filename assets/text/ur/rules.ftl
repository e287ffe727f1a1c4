rules = اصول
house-rules = گھریلو اصول
about-minutes = { $minutes } منٹ
may-not-end = شاید ختم نہ ہو
make-our-own = اپنے اصول بنائیں
preset-classic = روایتی
preset-quick = جھٹ پٹ
preset-teams = ٹیمیں
preset-classic-note = 6 پر نکلیں، ستارے محفوظ
preset-quick-note = باہر سے آغاز، ایک گوٹی پر جیت
preset-teams-note = دو بمقابلہ دو
preset-first-game = پہلی بازی
preset-first-game-note = مارنا نہیں، ہر نمبر پر نکلیں، سب کی دو دو گوٹیاں
preset-popular-apps = دوسری ایپس جیسا
preset-popular-apps-note = دیوار نہیں، زیادہ اضافی داؤ
presets-regional = دنیا بھر سے
presets-regional-note = ہر گھر کا اپنا طریقہ ہے، یہ بس نمونے ہیں۔
preset-south-asian = جنوبی ایشیا
preset-south-asian-note = چھکے جمع کریں، منزل سے پہلے ماریں
preset-west-african = مغربی افریقہ
preset-west-african-note = دو پانسے، ستارے نہیں، مار کر سیدھے منزل
preset-british = برطانیہ
preset-british-note = ستارے نہیں، ہر 6 پر پھر داؤ
preset-central-european = وسطی یورپ
preset-central-european-note = 6 کے تین موقعے، نہ ستارے نہ دیوار

preset-family = ہمارے اپنے
preset-changed = بدلے ہوئے
own-save = محفوظ کریں
own-back = بدلے اصولوں پر واپس
own-name = نام
own-edit = ”{ $name }“ کا نام بدلیں یا مٹائیں
own-replace = ”{ $name }“ کی جگہ رکھیں
own-replace-title = ”{ $name }“ کی جگہ رکھ دیں؟
own-replace-yes = ہاں، رکھیں
own-delete-title = ”{ $name }“ مٹا دیں؟
own-lost = اس نام سے محفوظ اصول مٹ جائیں گے۔
own-no-name = پہلے نام لکھیں۔
own-name-taken = یہ نام پہلے سے ہے۔
own-name-too-long = نام کی حد 24 حروف ہے۔
own-full = پانچ سیٹ کی جگہ ہے۔ پہلے کوئی ایک بدلیں یا مٹائیں۔

real-die = اصلی پانسا
real-die-note = اپنا پانسا پھینکیں اور نمبر دبائیں۔
take-backs = چال واپسی
take-backs-note = چال واپس لی جا سکتی ہے۔
hints = اشارے
hints-note = بلب اچھی چال دکھاتا ہے۔

rules-starting = آغاز
rules-rolling = پانسا
rules-capturing = مارنا
rules-finishing = منزل
rule-try = آزمائیں: { $rule }
rule-no-effect = باقی اصولوں کے ساتھ بے اثر۔
rule-limited = { $note } آپ کے دوسرے اصول اس انتخاب کو محدود کرتے ہیں۔
rule-no-captures = بے اثر، کیونکہ گوٹی مرتی ہی نہیں۔

rule-enter = گوٹی نکالنا
rule-enter-value =
    { $enter ->
       *[six] 6
        [one-or-six] 1 یا 6
        [any] ہر نمبر
    }
rule-enter-note =
    { $enter ->
       *[six] گوٹی صرف 6 پر نکلتی ہے۔
        [one-or-six] گوٹی 1 یا 6 پر نکلتی ہے۔
        [any] گوٹی ہر نمبر پر نکلتی ہے۔
    }
rule-tries = تین موقعے
rule-tries-note = کوئی گوٹی باہر نہ ہو تو تین موقعے ملتے ہیں۔
rule-head-start = باہر سے آغاز
rule-head-start-note =
    { $head-start ->
        [0] شروع میں سب گوٹیاں گھر میں ہوتی ہیں۔
        [1] شروع میں ایک گوٹی پہلے خانے پر ہوتی ہے۔
       *[other] شروع میں { $head-start } گوٹیاں پہلے خانے پر ہوتی ہیں۔
    }
rule-arrived = پہلے سے منزل پر
rule-arrived-note =
    { $arrived ->
        [0] کوئی گوٹی پہلے سے منزل پر نہیں ہوتی۔
        [1] ایک گوٹی پہلے سے منزل پر ہوتی ہے۔
       *[other] { $arrived } گوٹیاں پہلے سے منزل پر ہوتی ہیں۔
    }
rule-teams = ٹیمیں
rule-teams-note = لال اور زرد بمقابلہ سبز اور آسمانی۔

rule-dice = پانسے
rule-dice-value =
    { $dice ->
       *[one] ایک
        [gathered] چھکے جمع
        [two] دو
    }
rule-dice-note =
    { $dice ->
       *[one] ایک پانسا پھینکیں، ایک گوٹی چلیں۔
        [gathered] 6 آئے تو چلنے سے پہلے پھر پھینکیں، تین پانسوں تک۔ ہر پانسا ایک چال ہے۔
        [two] دو پانسے پھینکیں۔ ہر پانسا ایک چال ہے۔
    }
rule-third-six = تیسرا چھکا
rule-third-six-value =
    { $third-six ->
       *[void] ضائع
        [counts] چلے گا
    }
rule-third-six-void =
    { $dice ->
       *[one] لگاتار تیسرا 6 ضائع، اور باری ختم۔
        [gathered] تین چھکے آئیں تو سب ضائع، اور باری ختم۔
        [two] لگاتار تیسرا ڈبل 6 ضائع، اور باری ختم۔
    }
rule-third-six-counts =
    { $dice ->
       *[one] لگاتار تیسرا 6 بھی چلتا ہے۔
        [gathered] تینوں چھکے چلیں، پھر دوبارہ پھینکیں۔
        [two] لگاتار تیسرا ڈبل 6 بھی چلتا ہے۔
    }
rule-dead-six = بغیر چال کا چھکا
rule-dead-six-passes =
    { $dice ->
       *[one] 6 کی چال نہ ہو تو نیا داؤ نہیں ملتا۔
        [gathered] تین چھکوں کی چال نہ ہو تو نیا داؤ نہیں ملتا۔
        [two] ڈبل 6 کی چال نہ ہو تو نیا داؤ نہیں ملتا۔
    }
rule-dead-six-rolls =
    { $dice ->
       *[one] 6 کی چال نہ ہو تب بھی نیا داؤ ملتا ہے۔
        [gathered] تین چھکوں کی چال نہ ہو تب بھی نیا داؤ ملتا ہے۔
        [two] ڈبل 6 کی چال نہ ہو تب بھی نیا داؤ ملتا ہے۔
    }
rule-dead-six-value =
    { $dead-six ->
       *[passes] داؤ نہیں
        [rolls-again] پھر داؤ
    }

rule-safe = محفوظ خانے
rule-safe-value =
    { $safe ->
       *[stars] 8 ستارے
        [starts] 4 ستارے
        [none] نہیں
        [all] سب
    }
rule-safe-note =
    { $safe ->
       *[stars] آٹھوں ستاروں پر گوٹی نہیں مرتی۔
        [starts] صرف چاروں رنگوں کے پہلے خانے محفوظ ہیں۔
        [none] راستے کا کوئی خانہ محفوظ نہیں۔
        [all] کوئی گوٹی کبھی نہیں مرتی۔
    }
rule-blockades = دیواریں
rule-blockades-value =
    { $blockades ->
       *[everywhere] ہر جگہ
        [off-stars] عام خانے
        [none] کبھی نہیں
    }
rule-blockades-note =
    { $blockades ->
       *[everywhere] مخالف نہ جوڑے پر رک سکتے ہیں، نہ اسے پار کر سکتے ہیں۔
        [off-stars] جوڑا مخالفوں کو روکتا ہے، مگر ستارے پر نہیں۔
        [none] جوڑا کسی کو نہیں روکتا۔
    }
rule-capture = مارنا لازم
rule-capture-note = گوٹی مر سکے تو مارنا لازم ہے۔
rule-capture-roll = مارنے پر داؤ
rule-capture-roll-note =
    { $capture-roll ->
       *[on] مارنے پر ایک اور داؤ ملتا ہے۔
        [off] مارنے پر نیا داؤ نہیں ملتا۔
    }
rule-capturer = ماریں اور اڑیں
rule-capturer-value =
    { $capturer ->
       *[stays] نہیں
        [goal] ہمیشہ
        [goal-counted] آگے بڑھیں
    }
rule-capturer-note =
    { $capturer ->
       *[stays] مارنے والی گوٹی وہیں رہتی ہے۔
        [goal] مارنے والی گوٹی اڑ کر منزل پر پہنچتی ہے۔
        [goal-counted] مارنے والی گوٹی اڑ کر منزل پر پہنچتی ہے۔ مگر دوسرا پانسا صرف وہی چل سکتی ہو تو وہ مارے بغیر آگے بڑھتی ہے۔
    }

rule-home = پہلے ماریں
rule-home-note = جب تک گوٹی نہ ماریں، آپ کی گلی کا پھاٹک بند رہتا ہے۔
rule-finish = منزل پر پہنچنا
rule-finish-value =
    { $finish ->
       *[exact] پورا نمبر
        [any] ہر نمبر
        [bounce] پلٹنا
    }
rule-finish-note =
    { $finish ->
       *[exact] منزل کے لیے پورا نمبر چاہیے۔
        [any] زیادہ نمبر پر بھی منزل مل جاتی ہے۔
        [bounce] زیادہ نمبر پر گوٹی منزل چھو کر پلٹ آتی ہے۔
    }
rule-goal-roll = منزل پر داؤ
rule-goal-roll-note =
    { $goal-roll ->
       *[off] منزل پر پہنچنے سے نیا داؤ نہیں ملتا۔
        [on] منزل پر پہنچنے سے ایک اور داؤ ملتا ہے۔
    }
rule-to-win = جیت کی گوٹیاں
rule-to-win-note =
    { $to-win ->
        [1] منزل پر ایک گوٹی پہنچانی ہے۔
       *[other] منزل پر { $to-win } گوٹیاں پہنچانی ہیں۔
    }
