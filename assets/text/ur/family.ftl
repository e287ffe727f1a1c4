helping-hand = رعایت
hand-none = نہیں
hand-little = تھوڑی
hand-lot = زیادہ
hand-has = { $name } کو مدد ملی ہوئی ہے۔
hand-arrived =
    { $count ->
        [one] ایک گوٹی پہلے سے منزل پر ہوتی ہے۔
       *[other] { $count } گوٹیاں پہلے سے منزل پر ہوتی ہیں۔
    }
hand-comes-out = گوٹی ہر نمبر پر نکلتی ہے۔
hand-finishes = منزل کے لیے پورا نمبر ضروری نہیں۔
hand-fair = پانسا کھرا ہی رہتا ہے۔
hand-too-late = بازی کے بیچ میں رعایت شامل نہیں کی جا سکتی۔

setting-voice = بول کر بتائیں
voice-missing = یہ آلہ اس زبان میں بول نہیں سکتا۔
voice-languages = urd
voice-offer = آہستہ کھیلیں، آواز کے ساتھ؟
voice-offer-yes = ہاں
voice-your-turn = { $name }، آپ کی باری۔
voice-goal = { $name } کی گوٹی منزل پر!
voice-after-roll = { $roll } آیا۔ { $rest }
voice-needs-six =
    { $enter ->
       *[six] چھ چاہیے۔
        [one-or-six] ایک یا چھ چاہیے۔
    }
voice-too-high = زیادہ آ گیا۔ { $needs } چاہیے۔
voice-third-six = بہت سارے چھکے ہو گئے۔
voice-blocked = راستہ بند ہے۔

players-leave = بریک لیں
players-back = واپس آ گئے
players-take = جگہ لیں
players-give-back = جگہ لوٹائیں
players-join = شامل ہوں
players-covered = فی الحال روبوٹ کھیل رہا ہے
stand-in = { $name } کے روبوٹ
players-waiting = اس چال کے بعد شامل ہوں گے
players-edit = { $name } میں تبدیلی کریں

finish-for-us = روبوٹ بازی پوری کرے
finish-title = آپ کی طرف سے بازی پوری کر دیں؟
finish-text = ماہر روبوٹ ایپ کے پانسے سے آپ سب کی چالیں چلے گا۔ تقریباً دس سیکنڈ لگیں گے، اور آپ اسے بیچ میں روک سکتے ہیں۔
finish-yes = ہاں، پوری کریں
finish-stop = روکیں
line-finishing = بازی پوری ہو رہی ہے…
