close = بند کریں
done = ہو گیا
next = آگے
both = { $one } اور { $other }

# These names keep their form before کی and نے, as a name must.
colour-red = لال
colour-green = سبز
colour-yellow = زرد
colour-blue = آسمانی
robot-red = لالو
robot-green = مٹھو
robot-yellow = جگنو
robot-blue = بادل
face-name =
    { $face ->
       *[fox] لومڑی
        [panda] پانڈا
        [frog] مینڈک
        [cat] بلی
        [dog] کتا
        [rabbit] خرگوش
        [bear] بھالو
        [lion] شیر
        [owl] الو
        [monkey] بندر
        [penguin] پینگوئن
        [elephant] ہاتھی
    }

players = کھلاڑی
play = کھیلیں
player-person = انسان
player-easy = آسان روبوٹ
player-casual = موجی روبوٹ
player-normal = عام روبوٹ
player-expert = ماہر روبوٹ
likes-front = { $name } کو سب سے اگلی گوٹی دوڑانا پسند ہے۔
likes-rear = { $name } کو سب سے پچھلی گوٹی بڑھانا پسند ہے۔
likes-chase = { $name } کو دوسری گوٹیوں کا پیچھا کرنا پسند ہے۔
likes-stars = { $name } کو ایک ستارے سے دوسرے پر کودنا پسند ہے۔
name-of-seat = نام: { $colour }
name-too-long = حد 24 حروف ہے۔ نام یوں دکھے گا: ”{ $name }“
name-shared = یہ نام کسی اور کھلاڑی کا بھی ہے۔
seat-player = کون کھیلے
seat-face = چہرہ
seat-colour = رنگ
seat-add = { $colour } شامل کریں
seat-people = پچھلے کھلاڑی
seat-forget = { $name } کو ہٹائیں
forget-title = { $name } کو فہرست سے ہٹا دیں؟
forget-text = کوئی بازی نہیں مٹے گی۔
forget-yes = ہاں، ہٹائیں
menu = مینو
more-rules = مزید
more-rules-note = اصول
resume = جاری رکھیں
unfinished-games = ادھوری بازیاں
install = لڈو انسٹال کریں
install-on-ios = انسٹال کے لیے Share، پھر Add to Home Screen دبائیں۔
install-on-mac = انسٹال کے لیے File، پھر Add to Dock چنیں۔
install-needs-https = انسٹال کے لیے لڈو کو HTTPS پر کھولیں۔
teams-turned-off = ٹیموں کو چار کھلاڑی چاہییں، اس لیے ٹیمیں اب بند ہیں۔
teams-added-seats = ٹیموں کو چار کھلاڑی چاہییں، اس لیے اب چار جگہیں ہیں۔

damaged-game = ایک محفوظ بازی خراب تھی۔
damaged-oversized = محفوظ بازی 1 ایم بی سے بڑی ہے، کھل نہیں سکتی۔
damaged-spare = ایک بازی کی اضافی کاپی خراب تھی۔
damaged-settings = ترتیبات کی فائل خراب تھی، اس لیے عام ترتیبات لوٹ آئی ہیں۔
notice-set-aside = { $damage } فائل الگ رکھ دی گئی ہے، مٹائی نہیں گئی۔
notice-left = { $damage } فائل ہٹائی نہ جا سکی۔ { $why }
notice-unreadable = اسٹوریج ابھی پڑھی نہیں جا رہی۔ اسے چھیڑا نہیں گیا۔
notice-not-deleted = بازی مٹ نہ سکی۔ { $why }
notice-game-not-saved = ایک بازی محفوظ نہیں ہوئی، لڈو بند کرنے پر مٹ جائے گی۔ { $why }
notice-settings-not-saved = تبدیلی محفوظ نہیں ہو سکی۔ { $why }
notice-recovered = اس کی جگہ آخری درست کاپی کھولی گئی۔
notice-newer = ایک محفوظ بازی نئے ورژن کی ہے۔ کھولنے کے لیے لڈو اپ ڈیٹ کریں۔
notice-taken-over = آپ کی بازی دوسری ونڈو میں کھولی یا بدلی گئی، اس لیے یہاں رک گئی ہے۔
notice-deleted = آپ کی بازی دوسری ونڈو میں مٹا دی گئی۔
notice-no-randomness = اس آلے نے رینڈم نمبر نہیں دیے، اس لیے بازی شروع نہیں ہو سکتی۔
storage-full = اسٹوریج بھر گئی ہے۔
storage-denied = آلہ محفوظ کرنے نہیں دیتا۔
storage-unreadable = اسٹوریج پڑھی نہیں جا رہی۔
storage-occupied = اس کی جگہ دوسری بازی محفوظ ہے۔
storage-too-large = بازی 1 ایم بی سے بڑی ہے۔

cancel = منسوخ

settings = ترتیبات
setting-language = زبان
setting-table = میز
theme-auto = خودکار
theme-name =
    { $table ->
       *[felt] مخمل
        [daylight] دن
        [night] رات
    }
setting-pace = رفتار
pace-calm = آہستہ
pace-brisk = تیز
pace-instant = فوراً
setting-sound = آواز
setting-vibration = تھرتھراہٹ
setting-forced = خودکار چال
setting-forced-note = ایک ہی چال ہو تو خود چلے گی۔ اصلی پانسے کے ساتھ نہیں۔
setting-roll = خودکار پانسا
setting-roll-note = کھیل صرف چال چننے کے لیے رکتا ہے۔
setting-tabletop = میز پر کھیل
setting-tabletop-note = آلہ میز پر رکھیں۔ ہر جگہ کا رخ اپنے کھلاڑی کی طرف ہوگا۔

link-title = اس لنک سے بازی نہیں کھلتی
link-to-setup = بازی لگائیں
link-too-long = لنک 4 کے بی سے لمبا ہے۔
link-no-position = لنک میں پوزیشن نہیں ہے۔
link-no-choice = پہیلی کے لیے ایک ایسا داؤ چاہیے جس کی ایک سے زیادہ چالیں بنتی ہوں۔
link-unknown-part = مشق کے لنک میں ”{ $text }“ نہیں ہوتا۔
link-repeated = لنک میں ”{ $text }“ دو بار ہے۔
link-bad-value = ”{ $part }“ کے لیے ”{ $text }“ درست نہیں۔
link-seat-mismatch = جگہیں اور پوزیشن متفق نہیں کہ { $text } رنگ کھیل میں ہے یا نہیں۔
link-position-form = پوزیشن { $text } کی شکل میں نہیں: چار رنگ، باری اور چھکے۔
link-piece-count = { $text }: پوری چار گوٹیاں چاہییں۔
link-bad-place = ”{ $text }“ گوٹی کی جگہ نہیں۔ x یا 0 سے 56 لکھیں۔
link-bad-turn = ”{ $text }“ باری کا رنگ نہیں۔ r یا g یا y یا b لکھیں۔
link-bad-sixes = ”{ $text }“ چھکوں کی گنتی نہیں۔ 0، 1 یا 2 لکھیں۔
link-too-few = بازی کے لیے کم از کم دو رنگ چاہییں۔
link-teams = ٹیموں کے لیے چاروں رنگ چاہییں۔
link-empty-seat = باری: { $text }، مگر وہ جگہ خالی ہے۔
link-shared-square = { $one } اور { $other } خانہ { $square } پر اکٹھے نہیں ہو سکتے، وہاں ستارہ نہیں۔
link-bad-mark = ”{ $text }“ کوئی نشان نہیں۔ پہلے tries:1 یا tries:2 آ سکتا ہے، پھر captured:‎ اور اس کے بعد helped:‎۔ ان دونوں کے ساتھ حروف rgyb کی ترتیب میں لکھیں۔
link-needs-tries = ”tries:‎“ کے لیے اصول tries:three چاہیے۔
link-needs-home = ”{ $text }“ کے لیے اصول home:after-capture چاہیے، اور safe:all نہ ہو۔
link-marked-empty = ”captured:‎“ میں { $text } ہے، مگر وہ جگہ خالی ہے۔
link-helped-empty = ”helped:‎“ میں { $text } ہے، مگر وہ جگہ خالی ہے۔
link-marked-alone = ”captured:‎“ میں { $text } ہے، تو ساتھی کا ہونا بھی لازم ہے۔
