close = إغلاق
done = تم
next = التالي
both = { $one } و{ $other }

colour-red = الأحمر
colour-green = الأخضر
colour-yellow = الأصفر
colour-blue = الأزرق
robot-red = فلفل
robot-green = زعتر
robot-yellow = سمسم
robot-blue = برق
face-name =
    { $face ->
       *[fox] ثعلب
        [panda] باندا
        [frog] ضفدع
        [cat] قطة
        [dog] كلب
        [rabbit] أرنب
        [bear] دب
        [lion] أسد
        [owl] بومة
        [monkey] قرد
        [penguin] بطريق
        [elephant] فيل
    }

players = اللاعبون
play = لنلعب
player-person = شخص
player-easy = روبوت سهل
player-casual = روبوت مرح
player-normal = روبوت عادي
player-expert = روبوت خبير
likes-front = { $name } يحب الإسراع بقطعته الأمامية.
likes-rear = { $name } يحب تقديم قطعته الأخيرة.
likes-chase = { $name } يحب مطاردة القطع الأخرى.
likes-stars = { $name } يحب القفز من نجمة إلى نجمة.
name-of-seat = اسم { $colour }
name-too-long = الاسم طويل: 24 حرفًا على الأكثر. سيظهر هكذا: «{ $name }».
name-shared = هناك لاعب آخر بهذا الاسم.
seat-player = من يلعب
seat-face = الوجه
seat-colour = اللون
seat-add = إضافة { $colour }
seat-people = لعبوا من قبل
seat-forget = إزالة { $name }
forget-title = نزيل { $name } من القائمة؟
forget-text = لن تُحذف أي لعبة.
forget-yes = نعم، نزيل الاسم
menu = القائمة
more-rules = المزيد
more-rules-note = قواعد
resume = متابعة
unfinished-games = ألعاب لم تنتهِ
install = تثبيت لودو
install-on-ios = للتثبيت: «مشاركة»، ثم «إضافة إلى الشاشة الرئيسية».
install-on-mac = للتثبيت: «ملف»، ثم «إضافة إلى Dock».
install-needs-https = لتثبيت لودو يلزم فتحها عبر HTTPS.
teams-turned-off = لعب الفرق يحتاج إلى أربعة، لذا تم إيقافه.
teams-added-seats = لعب الفرق يحتاج إلى أربعة، لذا صارت المقاعد أربعة.

damaged-game = إحدى الألعاب المحفوظة تالفة.
damaged-oversized = اللعبة المحفوظة أكبر من 1 ميغابايت، ولا يمكن فتحها.
damaged-spare = النسخة الإضافية من إحدى الألعاب تالفة.
damaged-settings = ملف الإعدادات تالف، لذا عادت الإعدادات المعتادة.
notice-set-aside = { $damage } وُضع الملف جانبًا ولم يُحذف.
notice-left = { $damage } تعذّر نقل الملف. { $why }
notice-unreadable = لا يمكن قراءة الذاكرة الآن. لم يتغير فيها شيء.
notice-not-deleted = تعذّر حذف اللعبة. { $why }
notice-game-not-saved = هناك لعبة غير محفوظة، وستضيع عند إغلاق لودو. { $why }
notice-settings-not-saved = تعذّر حفظ التغيير. { $why }
notice-recovered = فُتحت آخر نسخة سليمة بدلًا منها.
notice-newer = هناك لعبة محفوظة من إصدار أحدث. يلزم تحديث لودو لفتحها.
notice-taken-over = فُتحت لعبتك أو استُبدلت في نافذة أخرى، لذلك توقفت هنا.
notice-deleted = حُذفت لعبتك في نافذة أخرى.
notice-no-randomness = لم يعطِ الجهاز أرقامًا عشوائية، فلا يمكن بدء اللعب.
storage-full = الذاكرة ممتلئة.
storage-denied = الجهاز لا يسمح بالحفظ.
storage-unreadable = لا يمكن قراءة الذاكرة.
storage-occupied = هناك لعبة أخرى محفوظة مكانها.
storage-too-large = اللعبة أكبر من 1 ميغابايت.

cancel = إلغاء

settings = الإعدادات
setting-language = اللغة
setting-table = الطاولة
theme-auto = تلقائي
theme-name =
    { $table ->
       *[felt] قماش
        [daylight] نهار
        [night] ليل
    }
setting-pace = السرعة
pace-calm = هادئة
pace-brisk = سريعة
pace-instant = فورية
setting-sound = الصوت
setting-vibration = الاهتزاز
setting-forced = تحريك تلقائي
setting-forced-note = الحركة الوحيدة تُلعب وحدها، إلا مع نرد حقيقي.
setting-roll = رمي تلقائي
setting-roll-note = لا تتوقف اللعبة إلا للاختيار.
setting-tabletop = على الطاولة
setting-tabletop-note = يوضع الجهاز مسطحًا، وكل مقعد يواجه صاحبه.

link-title = هذا الرابط لا يفتح لعبة
link-to-setup = إعداد لعبة
link-too-long = الرابط أطول من 4 كيلوبايت.
link-no-position = ليس في الرابط وضعية للقطع.
link-no-choice = يحتاج اللغز إلى رمية واحدة يمكن لعبها بأكثر من طريقة.
link-unknown-part = رابط التدريب لا يقبل «{ $text }».
link-repeated = ورد «{ $text }» في الرابط مرتين.
link-bad-value = لا يمكن أن تكون قيمة «{ $part }» هي «{ $text }».
link-seat-mismatch = المقاعد والوضعية لا تتفق على مشاركة { $text }.
link-position-form = الوضعية ليست بالصيغة { $text }: أربعة ألوان، ثم الدور، ثم عدد مرات الرقم 6.
link-piece-count = يحتاج اللون { $text } إلى أربع قطع بالضبط.
link-bad-place = «{ $text }» ليس مكانًا لقطعة. المسموح: x أو من 0 إلى 56.
link-bad-turn = «{ $text }» ليس لونًا له الدور. المسموح: r أو g أو y أو b.
link-bad-sixes = «{ $text }» ليس عددًا لمرات الرقم 6. المسموح: 0 أو 1 أو 2.
link-too-few = تحتاج اللعبة إلى لونين على الأقل.
link-teams = لعب الفرق يحتاج إلى الألوان الأربعة.
link-empty-seat = الدور على { $text }، لكن المقعد فارغ.
link-shared-square = لا يمكن جمع { $one } و{ $other } في الخانة { $square }، فهي بلا نجمة.
link-bad-mark = «{ $text }» ليست علامة. يمكن البدء بـ tries:1 أو tries:2، ثم ‎captured:‎، ثم ‎helped:‎، وبعد كل من الأخيرتين حروف بالترتيب rgyb.
link-needs-tries = «‎tries:‎» تحتاج إلى القاعدة tries:three.
link-needs-home = «{ $text }» تحتاج إلى القاعدة home:after-capture، من دون safe:all.
link-marked-empty = «‎captured:‎» تذكر { $text }، لكن المقعد فارغ.
link-helped-empty = «‎helped:‎» تذكر { $text }، لكن المقعد فارغ.
link-marked-alone = «‎captured:‎» تذكر { $text }، فيجب أن تذكر الشريك أيضًا.
