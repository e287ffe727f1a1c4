library = كل الألعاب
library-empty = لا ألعاب بعد.
library-more = عرض المزيد
make-room = توفير مساحة
library-full = لتوفير مساحة: حفظ نسخة احتياطية أولًا، ثم حذف الألعاب القديمة.
delete-oldest = حذف الأقدم
delete-oldest-title = نحذف أقدم الألعاب؟
delete-oldest-text = عدد الألعاب المنتهية التي ستُحذف: { $count }. لا تعيدها إلا نسخة احتياطية.

day-today = اليوم
day-yesterday = أمس
day-of-week =
    { $weekday ->
       *[1] الاثنين
        [2] الثلاثاء
        [3] الأربعاء
        [4] الخميس
        [5] الجمعة
        [6] السبت
        [7] الأحد
    }
day-month =
    { $month ->
       *[1] يناير
        [2] فبراير
        [3] مارس
        [4] أبريل
        [5] مايو
        [6] يونيو
        [7] يوليو
        [8] أغسطس
        [9] سبتمبر
        [10] أكتوبر
        [11] نوفمبر
        [12] ديسمبر
    }
day-of-year = { $day } { $month }
day-in-full = { $day } { $month } { $year }

backup-note = النسخة الاحتياطية ملف واحد فيه الألعاب واللاعبون والقواعد والإعدادات.
backup-save = حفظ نسخة
backup-restore = استعادة
backup-restoring = جارٍ الاستعادة…
backup-not-written = ستزيد النسخة على 20 ميغابايت. يلزم حذف بعض الألعاب أولًا.
backup-refused = لم يُستعَد شيء من هذا الملف. { $why }
backup-too-large = الحجم يزيد على 20 ميغابايت، وهذا أكبر من أي نسخة احتياطية.
backup-not-a-backup = ليس نسخة احتياطية من لودو.
backup-cut-short = الملف ناقص: نهايته مفقودة.
backup-damaged = الملف تالف.
restored-games = الألعاب المستعادة: { $count }
restored-people = اللاعبون المستعادون: { $count }
restored-sets = مجموعات القواعد المستعادة: { $count }
restored-settings = استُعيدت الإعدادات
restored-nothing = كل ما في هذه النسخة موجود هنا.
restored-left-out = ألعاب تعذّر حفظها: { $count }. { $why }
restored-no-settings = تعذّر حفظ اللاعبين والقواعد والإعدادات. { $why }
restored-unreadable = ألعاب تعذّرت قراءتها: { $count }.
restored-newer = ألعاب من إصدار أحدث من لودو وتحتاج إلى تحديث: { $count }.
restored-unreadable-people = لاعبون تعذّرت قراءتهم من الملف: { $count }.
restored-unreadable-sets = مجموعات قواعد تعذّرت قراءتها: { $count }.

safari-forgets = يحذف هذا المتصفح ألعابكم بعد 7 أيام بلا زيارة.
safari-add-to-home-screen = أضيفوا لودو إلى الشاشة الرئيسية لتبقى.
safari-add-to-dock = أضيفوا لودو إلى Dock لتبقى.
safari-title = الاحتفاظ بالألعاب
safari-why = التطبيق المثبَّت لا يحذف ألعابك، وتنقلها إليه نسخة احتياطية.
safari-restore = افتحوا لودو من أيقونتها الجديدة. في القائمة: «{ $library }»، ثم «{ $restore }».
