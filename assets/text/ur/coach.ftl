reason-wins = اس سے جیت ہوگی۔
against-wins = جیت کا موقع ہاتھ سے نکل جائے گا۔
reason-captures = { $name } کی گوٹی مرے گی۔
reason-opens-home = { $name } کی گوٹی مرے گی، پھاٹک کھلے گا۔
against-spares = { $name } کی گوٹی بچ جائے گی، جو { $count } قدم چل چکی ہے۔
reason-escapes = گوٹی { $name } سے بچ نکلے گی۔
against-stays = گوٹی وہیں رہ جائے گی، جہاں ایک ہی پانسے میں { $name } کے وار کا { $percent } فیصد خطرہ ہے۔
reason-avoids = { $name } سے فاصلہ رہے گا۔
reason-lessens-risk = { $name } کے وار کا خطرہ صرف { $percent } فیصد رہے گا۔
against-exposes = ایک ہی پانسے میں { $name } کے وار کا خطرہ { $percent } فیصد رہے گا۔
reason-risks-less = { $name } کی زد میں صرف وہ گوٹی رہے گی جو { $count } قدم چلی ہے۔
against-risks-more = { $name } کی زد میں وہ گوٹی رہے گی جو { $count } قدم چل چکی ہے۔
reason-chases = اگلی بار { $name } کی گوٹی مارنے کا { $percent } فیصد امکان ہوگا۔
against-chases =
    { $percent ->
        [0] { $name } کی گوٹی آپ کی زد سے باہر رہے گی۔
       *[other] { $name } کی گوٹی مارنے کا امکان صرف { $percent } فیصد ہوگا۔
    }
reason-keeps-distance = { $name } کے عین آگے کوئی گوٹی غیر محفوظ نہیں رہے گی۔
against-ahead = ایک گوٹی { $name } سے { $count } قدم آگے غیر محفوظ رہ جائے گی۔
reason-shelters = کم گوٹیاں غیر محفوظ رہیں گی۔
against-open =
    { $count ->
        [one] ایک گوٹی غیر محفوظ رہے گی، اور مخالف کی { $count } گوٹی کو ابھی وہاں سے گزرنا ہے۔
       *[other] ایک گوٹی غیر محفوظ رہے گی، اور مخالفوں کی { $count } گوٹیوں کو ابھی وہاں سے گزرنا ہے۔
    }
reason-hurries = وہ گوٹی آگے بڑھے گی جو اب بھی مر سکتی ہے۔
against-idle = داؤ اپنی گلی میں خرچ ہوگا، جہاں گوٹی ویسے بھی نہیں مرتی۔
reason-follows = ایک گوٹی { $name } سے { $count } قدم پیچھے گھات میں رہے گی۔
against-follows = { $name } کے عین پیچھے آپ کی کوئی گوٹی نہیں رہے گی۔
reason-blocks = { $name } سے { $count } قدم آگے دیوار کھڑی رہے گی۔
against-blocks = وہ خانہ { $name } کے لیے کھلا رہے گا۔
reason-out = گوٹی گھر سے نکلے گی۔
against-out = ایک اور گوٹی گھر میں بیٹھی رہ جائے گی۔
reason-column = گوٹی اپنی گلی میں پہنچے گی، پھر کبھی نہیں مرے گی۔
against-column = ایک اور گوٹی اپنی گلی سے باہر رہ جائے گی۔
reason-goal = گوٹی منزل پر پہنچے گی۔
against-goal = منزل پر ایک گوٹی کم رہے گی۔
reason-keeps-moving = اس کے بعد آپ کے { $percent } فیصد داؤ پر چال بنے گی۔
against-stuck = اس کے بعد آپ کے صرف { $percent } فیصد داؤ پر چال بنے گی۔
reason-wastes-less = داؤ کے زیادہ قدم کام آئیں گے۔
against-wastes =
    { $count ->
        [one] داؤ کا مزید { $count } قدم ضائع ہوگا۔
       *[other] داؤ کے مزید { $count } قدم ضائع ہوں گے۔
    }
reason-none = کوئی ایک وجہ نہیں، مگر ماہر روبوٹ کو یہی چال پسند ہے۔
against-none = اس سے جیت کا امکان کم رہتا ہے۔

hint = اشارہ
line-hint = یہ چال چلیں۔ { $reason }

coach-right = بالکل ٹھیک!
coach-this-one = یہ چال بہتر ہے۔
coach-wrong = ذرا کسر رہ گئی۔
coach-danger = { $name } کا { $roll } آیا تو گوٹی مر جائے گی۔
coach-better = بہتر
coach-played = آپ کی چال
coach-tried = ابھی والی
coach-best = بہترین
coach-next-best = دوسری بہترین
coach-chance = آپ کی جیت کا امکان
coach-chance-rough = آپ کی جیت کا امکان، اندازاً
coach-move = ابھی: { $from }۔ پھر: { $to }۔
coach-step = { $count } میں سے { $number }
review-working = چالیں پرکھی جا رہی ہیں…

moments = آپ کے تین اہم موڑ
moments-short = اہم موڑ
moments-fewer = آپ کے اہم موڑ
moments-task = یہاں ایک بہتر چال تھی۔ ڈھونڈ کر دکھائیں!
moments-best-find = کوئی واضح غلطی نہیں! یہ رہی آپ کی بہترین چال۔
moments-none = اس بازی میں نہ کوئی واضح غلطی ہوئی، نہ کوئی مشکل فیصلہ آیا۔
moments-end = بس اتنا ہی، { $name }۔ اچھی کوشش!
grade-ask = میرا کھیل کیسا رہا؟
grade-words =
    { $stars ->
        [1] ابھی سیکھنے کو بہت کچھ ہے۔
        [2] شروعات ہو گئی، لگے رہیں۔
        [3] کئی چالیں اچھی رہیں۔
        [4] جاندار کھیل۔
       *[5] ماہر کی ٹکر کا کھیل۔
    }
grade-method = تکے کو 0 اور ماہر کے کھیل کو 100 مانیں تو { $count } اہم فیصلوں میں آپ کا کھیل { $percent } فیصد رہا۔
grade-none = اس بازی میں اہم فیصلے اتنے کم تھے کہ صحیح پرکھ نہیں ہو سکتی۔

puzzles = پہیلیاں
puzzle = پہیلی
puzzles-today = آج کی پہیلیاں
puzzles-more = مزید پہیلیاں
puzzle-task = ایک چال واضح طور پر بہترین ہے۔ کون سی؟
puzzles-done = آج کی پانچوں پہیلیاں ہو گئیں۔ کل نئی ملیں گی۔
