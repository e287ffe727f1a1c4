back = رجوع

review = مراجعة
review-chart = فرصة الفوز، رمية بعد رمية
review-chart-note = الخطوط تبين فرص الفوز، والوجوه تبين نقاط التحول.
review-first-win = يتوقف الرسم عند أول فوز، في الرمية { $number }.
review-previous = الرمية السابقة
review-next = الرمية التالية
review-roll = الرمية { $number }
review-roll-of = الرمية { $number } من { $count }
review-end = النهاية
play-from-here = اللعب من هنا
playback-start = تشغيل العرض
playback-pause = إيقاف
review-figures = الأرقام
review-explained = ارتفاع فرصة الفوز من 25% إلى 35% يساوي 10 نقاط. في لودو، للنرد الأثر الأكبر.
review-rough = الأرقام تقريبية مع هذه القواعد أو مع «يد العون».
review-place = المركز { $place }
review-luck = الحظ
luck-good = كان النرد كريمًا.
luck-even = كان الحظ عاديًا.
luck-bad = كان النرد قاسيًا.
luck-points = غيّر النرد فرصة الفوز بمقدار { $points } من النقاط.
review-captures = الأكل
review-captures-count = مرات الأكل: { $made }. مرات العودة إلى البيت: { $suffered }.

dice = النرد
dice-fair = هل النرد عادل؟
dice-answer = نعم، النرد عادل. لكل رقم الفرصة نفسها، للأشخاص والروبوتات على السواء.
dice-answer-real = نرد التطبيق عادل. أما رميات نردك فتُعدّ هنا فقط.
dice-show-proof = عرض الدليل
dice-fingerprint = كل رميات التطبيق تأتي من رقم سري واحد. هذه بصمته (SHA-256):
dice-secret = يُستحسن تدوينها. الرقم السري يكشف كل الرميات القادمة، لذا يبقى مخفيًا ما دام إكمال اللعبة ممكنًا.
dice-key = هذا هو الرقم السري:
dice-match = الرميات التي قورنت بالرقم السري: { $count }. كلها مطابقة.
dice-mismatch = بعض الرميات لا تطابق الرقم السري.
dice-real = ليست من الرقم السري: رميات النرد الحقيقي ({ $count }).
dice-practice = ليست من الرقم السري: الرميات المعدّة لهذا التدريب ({ $count }).
dice-proves = إذا كانت البصمة نفسها في البداية والنهاية فلم يغيّر أحد الرميات أثناء اللعبة. لكنها لا تبيّن كيف اختير الرقم السري.
dice-hash-command = في سطر الأوامر، يطبع هذا الأمر البصمة:
dice-rolls-command = وهذه الأوامر تطبع رميات كل لون:
dice-chart-note = الخط المتقطع يعني رمية من كل ست. نتائج النرد العادل تتراوح حوله.
dice-each-counts = هنا يُحسب كل نرد رمية واحدة.
dice-none = لا رميات بعد.
dice-too-few = الرميات أقل من أن يُحكم عليها بعد.
dice-face = الرقم { $face }: { $count }
dice-oddity =
    أغرب رقم هو { $face }: ظهر في { $count } من أصل { $rolls }، والمتوسط { $each }. { $games ->
        [0] النرد العادل يبتعد هكذا في أقل من 1% من الألعاب.
       *[other] النرد العادل يبتعد هكذا في نحو { $games }% من الألعاب.
    }
dice-drought =
    { $length ->
        [one] رمية واحدة
        [two] رميتان
        [few] { $length } رميات
       *[other] { $length } رمية
    } بلا ستة: يحدث هذا مرة من كل { $odds }. حين يكون عدد الرميات { $among }، { $games ->
        [0] يقع مثل هذا الانتظار في أقل من 1% من الألعاب.
       *[other] يقع مثل هذا الانتظار في نحو { $games }% من الألعاب.
    }
show-key = إظهار الرقم السري
show-key-title = نُظهره الآن؟
show-key-yes = نعم، نُظهره
cannot-go-on = يكشف هذا كل الرميات القادمة، لذا لا يمكن إكمال اللعبة بعده.
show-key-refused = لم ينجح ذلك لأن حفظ اللعبة تعذّر. { $why }

share = مشاركة
share-note = في الرابط والنص اللعبة كاملة مع الأسماء. لا يُرفع شيء إلى الإنترنت.
share-now-title = نشاركها الآن؟
share-now-yes = نعم، نشاركها
share-too-long = هذه اللعبة أطول من أن تُشارَك في رابط أو نص.
share-link = مشاركة رابط
share-text = مشاركة النص
share-copy-link = نسخ الرابط
share-copy-text = نسخ النص
share-save = حفظ في ملف
share-saved = تم الحفظ في { $path }
share-not-saved = تعذّر حفظ الملف.
share-copied = تم النسخ
share-not-copied = تعذّر النسخ. يرجى تحديد النص ونسخه.

delete = حذف
delete-title = نحذف هذه اللعبة؟
delete-text = لا يمكن استرجاعها.
delete-unfinished = هذه اللعبة لم تنتهِ بعد. لا يمكن استرجاعها.
delete-confirm = نعم، نحذفها
open-shared = فتح لعبة مُرسلة
open-paste = هنا يُلصق نصها أو رابطها
open = فتح
open-file = اختيار ملف

share-too-large = الحجم يزيد على 1 ميغابايت، وهذا أكبر من أي لعبة.
share-too-many-rolls = فيها أكثر من 20000 رمية، فلا يمكن فتحها.
share-not-text = هذا ليس نصًا يمكن قراءته.
share-not-a-game = لا توجد لعبة هنا. نص اللعبة يبدأ بعبارة «Ludo game».
share-no-line-breaks = ضاعت فواصل الأسطر. يلزم نسخ النص من جديد، أو إرساله في رابط أو ملف.
share-newer = هذه اللعبة من إصدار أحدث. يلزم تحديث لودو لفتحها.
share-cut-short = ينقطع النص قبل نهاية اللعبة.
share-line = السطر { $line }: { $fault }
share-unreadable = «{ $text }» ليس جزءًا من لعبة.
share-bad-setup = المقاعد والقواعد واللون الأول لا تكوّن لعبة.
share-others-turn = الدور على { $text }.
share-wrong-roll = نرد هذه اللعبة يعطي { $actual }، وليس { $said }.
share-not-a-throw = قواعد هذه اللعبة تتطلب هنا عددًا آخر من أحجار النرد.
share-illegal-move = هناك حركة تخالف القواعد.
share-not-allowed = اللعبة لا تسمح بذلك هنا.
