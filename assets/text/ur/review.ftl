back = واپس

review = جائزہ
review-chart = ہر داؤ پر جیت کا امکان
review-chart-note = لکیریں جیت کا امکان ہیں۔ چہرے بتاتے ہیں کہ بازی کہاں پلٹی۔
review-first-win = گراف پہلی جیت، یعنی داؤ { $number } تک ہے۔
review-previous = پچھلا داؤ
review-next = اگلا داؤ
review-roll = داؤ { $number }
review-roll-of = { $count } میں سے داؤ { $number }
review-end = آخر
play-from-here = یہاں سے کھیلیں
playback-start = فلم چلائیں
playback-pause = روکیں
review-figures = اعداد
review-explained = جیت کا امکان 25 سے 35 فیصد ہو جائے تو یہ 10 پوائنٹ ہیں۔ لڈو میں زیادہ تر فیصلہ پانسا کرتا ہے۔
review-rough = ان اصولوں یا رعایت کے ساتھ اعداد محض اندازہ ہیں۔
review-place = پوزیشن { $place }
review-luck = قسمت
luck-good = پانسا مہربان رہا۔
luck-even = پانسا لگ بھگ برابر رہا۔
luck-bad = پانسے نے ساتھ نہ دیا۔
luck-points = پانسے سے جیت کا امکان { $points } پوائنٹ بدلا۔
review-captures = شکار
review-captures-count = ماریں: { $made }۔ گنوائیں: { $suffered }۔

dice = پانسا
dice-fair = کیا پانسا کھرا ہے؟
dice-answer = ہاں، پانسہ منصفانہ ہے۔ ہر عدد کا امکان برابر ہے، انسانوں کے لیے بھی اور روبوٹوں کے لیے بھی۔
dice-answer-real = ایپ کا پانسہ منصفانہ ہے۔ آپ کے اپنے پانسے کے داؤ یہاں صرف گنے گئے ہیں۔
dice-show-proof = ثبوت دیکھیں
dice-fingerprint = ایپ کے سب داؤ ایک خفیہ عدد سے بنتے ہیں۔ یہ اس کا SHA-256 فنگر پرنٹ ہے:
dice-secret = اسے لکھ لیں۔ عدد سے آگے کے سب داؤ معلوم ہو جاتے ہیں، اس لیے جب تک بازی چل سکتی ہے وہ چھپا رہتا ہے۔
dice-key = خفیہ عدد یہ ہے:
dice-match = خفیہ عدد سے جانچے گئے داؤ: { $count }۔ سب درست ہیں۔
dice-mismatch = کچھ داؤ خفیہ عدد سے میل نہیں کھاتے۔
dice-real = اصلی پانسے کے داؤ ({ $count }) خفیہ عدد سے نہیں بنے۔
dice-practice = اس مشق کے طے شدہ داؤ ({ $count }) خفیہ عدد سے نہیں بنے۔
dice-proves = شروع اور آخر میں فنگر پرنٹ ایک ہی ہو تو بازی کے دوران کسی نے داؤ نہیں بدلے۔ اس سے یہ پتہ نہیں چلتا کہ خفیہ عدد کیسے چنا گیا۔
dice-hash-command = ٹرمینل میں اس سے فنگر پرنٹ ملتا ہے:
dice-rolls-command = ان سے ہر رنگ کے داؤ ملتے ہیں:
dice-chart-note = ٹوٹی لکیر کا مطلب ہے چھ میں سے ایک۔ کھرا پانسا اس کے آس پاس رہتا ہے۔
dice-each-counts = یہاں ہر پانسا ایک داؤ ہے۔
dice-none = ابھی کوئی داؤ نہیں۔
dice-too-few = کچھ کہنے کے لیے داؤ ابھی بہت کم ہیں۔
dice-face = نمبر { $face }: { $count } بار
dice-oddity =
    سب سے انوکھا عدد { $face } رہا: وہ { $rolls } میں سے { $count } بار آیا، جبکہ اوسط { $each } ہے۔ { $games ->
        [0] منصفانہ پانسے میں اتنا فرق 1 فیصد سے کم بازیوں میں ہوتا ہے۔
       *[other] منصفانہ پانسے میں اتنا فرق تقریباً { $games } فیصد بازیوں میں ہوتا ہے۔
    }
dice-drought =
    { $length } داؤ بغیر چھکے کے: ایسا { $odds } میں 1 بار ہوتا ہے۔ { $games ->
        [0] { $among } داؤ میں اتنا انتظار 1 فیصد سے کم بازیوں میں ہوتا ہے۔
       *[other] { $among } داؤ میں اتنا انتظار تقریباً { $games } فیصد بازیوں میں ہوتا ہے۔
    }
show-key = خفیہ عدد دکھائیں
show-key-title = ابھی دکھائیں؟
show-key-yes = ہاں، دکھائیں
cannot-go-on = اس سے آگے کے سب داؤ معلوم ہو جائیں گے، اس لیے بازی آگے نہیں کھیلی جا سکے گی۔
show-key-refused = یہ نہیں ہو سکا، کیونکہ بازی محفوظ نہیں ہوئی۔ { $why }

share = بھیجیں
share-note = لنک اور متن میں ناموں سمیت پوری بازی ہے۔ کچھ اپ لوڈ نہیں ہوتا۔
share-now-title = ابھی بھیجیں؟
share-now-yes = ہاں، بھیجیں
share-too-long = یہ بازی اتنی لمبی ہے کہ لنک یا متن میں نہیں بھیجی جا سکتی۔
share-link = لنک بھیجیں
share-text = متن بھیجیں
share-copy-link = لنک کاپی کریں
share-copy-text = متن کاپی کریں
share-save = فائل محفوظ کریں
share-saved = یہاں محفوظ ہے: { $path }
share-not-saved = فائل محفوظ نہ ہو سکی۔
share-copied = کاپی ہو گیا
share-not-copied = کاپی نہ ہو سکا۔ متن چن کر خود کاپی کریں۔

delete = مٹائیں
delete-title = یہ بازی مٹا دیں؟
delete-text = یہ واپس نہیں آ سکے گی۔
delete-unfinished = یہ بازی ابھی ادھوری ہے۔ یہ واپس نہیں آ سکے گی۔
delete-confirm = ہاں، مٹائیں
open-shared = بھیجی گئی بازی کھولیں
open-paste = متن یا لنک یہاں پیسٹ کریں
open = کھولیں
open-file = فائل چنیں

share-too-large = یہ 1 ایم بی سے زیادہ ہے، بازی اتنی بڑی نہیں ہوتی۔
share-too-many-rolls = اس میں 20,000 سے زیادہ داؤ ہیں، کھل نہیں سکتی۔
share-not-text = اسے متن کے طور پر پڑھا نہیں جا سکتا۔
share-not-a-game = اس میں کوئی بازی نہیں۔ بازی کا متن ”Ludo game“ سے شروع ہوتا ہے۔
share-no-line-breaks = اس کی ساری سطریں آپس میں جڑ گئی ہیں۔ دوبارہ کاپی کریں، یا لنک یا فائل بھیجیں۔
share-newer = یہ نئے ورژن کی ہے۔ کھولنے کے لیے لڈو اپ ڈیٹ کریں۔
share-cut-short = متن بازی ختم ہونے سے پہلے رک جاتا ہے۔
share-line = سطر { $line }: { $fault }
share-unreadable = ”{ $text }“ بازی کا حصہ نہیں۔
share-bad-setup = ان جگہوں، اصولوں اور پہلے رنگ سے بازی نہیں بنتی۔
share-others-turn = باری { $text } کی ہے۔
share-wrong-roll = بازی کے اپنے پانسے سے { $actual } آتا ہے، { $said } نہیں۔
share-not-a-throw = اس بازی کے اصولوں کے مطابق یہاں پانسوں کی تعداد مختلف ہونی چاہیے۔
share-illegal-move = ایک چال اصولوں کے خلاف ہے۔
share-not-allowed = بازی میں یہاں اس کی اجازت نہیں۔
