reason-wins = اس سے جیت ہوگی۔
against-wins = جیت کا موقع ہاتھ سے نکل جائے گا۔
reason-captures = { $name } کی گوٹی مرے گی۔
reason-opens-home = { $name } کی گوٹی مرے گی، پھاٹک کھلے گا۔
against-spares = { $name } کی گوٹی مارنے کا موقع نکل جائے گا۔
reason-escapes = گوٹی { $name } سے بچ نکلے گی۔
reason-avoids = { $name } سے فاصلہ رہے گا۔
reason-lessens-risk =
    { $faces ->
        [none] اس کے بعد { $name } کے وار کا خطرہ صرف { $percent } فیصد رہے گا۔
       *[other] اس کے بعد { $name } کا { $faces } آنے پر ہی گوٹی مرے گی۔
    }
against-exposes =
    { $faces ->
        [none] { $name } کے وار کا خطرہ { $percent } فیصد رہے گا۔
       *[other] { $name } کا { $faces } آیا تو گوٹی مر جائے گی۔
    }
either = { $one } یا { $other }
reason-risks-less = { $name } کی زد میں صرف وہ گوٹی رہے گی جو { $count } قدم چلی ہے۔
against-risks-more = { $name } کی زد میں وہ گوٹی رہے گی جو { $count } قدم چل چکی ہے۔
reason-chases =
    { $faces ->
        [none] اگلی بار { $name } کی گوٹی مارنے کا { $percent } فیصد امکان ہوگا۔
       *[other] اگلی بار { $faces } آیا تو { $name } کی گوٹی مار سکیں گے۔
    }
against-chases =
    { $faces ->
        [none] اگلی بار { $name } کی گوٹی مارنے کا صرف { $percent } فیصد امکان ہوگا۔
       *[other] اگلی بار { $faces } آنے پر ہی { $name } کی گوٹی مار سکیں گے۔
    }
against-out-of-reach = { $name } کی گوٹی آپ کی زد سے باہر رہے گی۔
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

coach-right = ہاں، یہی ہے!
coach-wrong = ذرا کسر رہ گئی۔
coach-shown = بہترین چال یہ ہے۔
coach-no-best = یہاں کوئی چال واضح طور پر بہترین نہیں۔
coach-played = بازی میں آپ کی چال
coach-tried = آپ کی کوشش
coach-best = بہترین چال
coach-other = دوسری چال
coach-to-win = جیت
coach-as-good = یہ بھی تقریباً اتنی ہی اچھی ہے۔
coach-there-is-better = اس سے بہتر چال بھی ہے۔
coach-show-me = جواب دکھائیں
coach-move = ابھی: { $from }۔ پھر: { $to }۔
coach-step = { $count } میں سے { $number }
review-working = چالیں پرکھی جا رہی ہیں…

moments = تین چالیں، پھر سے
moments-short = میری چالیں
moments-fewer = چالیں، پھر سے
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
grade-found = { $count } اہم فیصلوں میں سے { $found } میں آپ نے بہترین چال چلی۔
mistake-danger = سب سے زیادہ نقصان گوٹیوں کو خطرے میں چھوڑنے سے ہوا۔
mistake-capture = سب سے زیادہ نقصان مارنے کے موقعے چھوڑنے سے ہوا۔
mistake-chase = سب سے زیادہ نقصان مخالف گوٹیوں کا پیچھا نہ کرنے سے ہوا۔
mistake-yard = سب سے زیادہ نقصان موقع ہونے پر گوٹیاں نہ نکالنے سے ہوا۔
mistake-blockade = سب سے زیادہ نقصان دیوار نہ بنانے یا قائم نہ رکھنے سے ہوا۔
mistake-finish = سب سے زیادہ نقصان منزل کے قریب غلط گوٹی چلنے سے ہوا۔
grade-none = اس بازی میں اہم فیصلے اتنے کم تھے کہ صحیح پرکھ نہیں ہو سکتی۔

puzzles = پہیلیاں
puzzles-finished = آج کی مکمل ہو گئیں
puzzle = پہیلی
puzzles-today = آج کی پہیلیاں
puzzles-more = مزید پہیلیاں
puzzle-task = ایک چال واضح طور پر بہترین ہے۔ کون سی؟
puzzle-open-task = یہاں کوئی چال واضح طور پر بہترین نہیں۔ آپ کون سی چنیں گے؟
puzzles-done = آج کی پانچوں پہیلیاں ہو گئیں۔ کل نئی ملیں گی۔
puzzles-right = 5 میں سے { $count } آپ نے پہلی ہی کوشش میں حل کیں۔
