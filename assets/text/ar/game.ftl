new-game = لعبة جديدة
leave-for-now = المغادرة مؤقتًا
take-back = تراجع
paused = توقف مؤقت
unpause = متابعة
history = ماذا حدث
history-empty = لم يحدث شيء بعد.
practice = تدريب
cannot-save = لا يمكن حفظ هذه اللعبة. { $why }
too-soon = لحظة انتظار، ثم المس
roll = الرمية
key-space = مسافة
roll-the-die = رمي النرد
real-die-faces = الرقم على نردك
correct-roll = تصحيح
tabletop-offer = هل تجلسون حول الجهاز؟
moves = حركاتك
partner = مع { $name }
pieces-at-goal = في الهدف: { $count } من { $needed }

effect-capture = أكْل
effect-goal = الهدف
effect-out = خروج
effect-column = الممر
effect-blockade = حاجز
effect-safe = أمان
effect-walk = تقدُّم
effect-escapes = هروب
effect-nears = خطر

line-turn = دور { $name }
line-roll = { $name }، دورك!
line-roll-again = { $name }، رمية أخرى!
line-roll-real = { $name }، ما رقم نردك؟
line-rolled = رمية { $name }: { $roll }
line-pick = { $name }، أي قطعة؟
line-pick-for-partner = { $name }، أي قطعة لشريكك؟
line-moved =
    { $effect ->
        [capture] { $name }: { $roll }، وتم أكل { $victims }!
        [goal] { $name }: { $roll }، ووصول إلى الهدف!
        [out] { $name }: { $roll }، وخروج من البيت.
        [column] { $name }: { $roll }، ودخول إلى الممر.
        [blockade] { $name }: { $roll }، وبناء حاجز.
        [safe] { $name }: { $roll }، ووصول إلى نجمة.
       *[walk] { $name }: { $roll }، وإلى الأمام.
    }
news-captured = { $name }: أكْل { $victims }!
line-passed = رمية { $name }: { $roll }. { $why }
line-forced = حركة واحدة فقط. { $why }
line-placed =
    { $place ->
        [1] { $name } في المركز الأول!
        [2] { $name } في المركز الثاني!
       *[3] { $name } في المركز الثالث!
    }
line-won =
    { $count ->
        [one] فوز { $names }!
       *[other] فوز فريق { $names }!
    }
line-took-back = { $name }: تم التراجع عن حركة.
line-corrected = { $name }: تم تصحيح الرمية.
line-played-on = نكمل اللعب لبقية المراكز.
quip-captures =
    { $key ->
       *[red-1] بيب بيب!
        [red-2] افسحوا!
        [green-1] أوه، آسف!
        [green-2] عفوًا!
        [yellow-1] أمسكتك!
        [yellow-2] لمستك!
        [blue-1] ووش!
        [blue-2] أنا نجم!
    }
quip-captured =
    { $key ->
       *[red-1] مساميري!
        [red-2] طراخ!
        [green-1] يا ويلي!
        [green-2] سأعود!
        [yellow-1] حركة جميلة!
        [yellow-2] مستحيل!
        [blue-1] وييي!
        [blue-2] أرى نجومًا!
    }
quip-six =
    { $key ->
       *[red-1] انطلقت!
        [red-2] بأقصى سرعة!
        [green-1] أخيرًا!
        [green-2] انتظروني!
        [yellow-1] أنا قادم!
        [yellow-2] احذروا!
        [blue-1] إقلاع!
        [blue-2] يا لحظي!
    }
first-blockade = قطعتان معًا تصنعان حاجزًا يوقف الخصوم.
first-star = النجمة آمنة: لا أكل عليها.
first-exact-finish = الهدف يحتاج إلى الرقم بالضبط.

why-needs-six =
    { $enter ->
       *[six] الخروج من البيت يحتاج إلى 6.
        [one-or-six] الخروج من البيت يحتاج إلى 1 أو 6.
    }
why-too-high = الهدف يحتاج إلى { $needs } بالضبط.
why-blocked = حاجز { $name } يسد الطريق.
why-third-six =
    { $dice ->
       *[one] ثالث ستة متتالية لا تُحسب.
        [two] ثالث 6 مزدوجة لا تُحسب.
        [gathered] ستة ثلاث مرات: ضاعت كلها.
    }
why-at-goal = هذه القطعة وصلت.
why-not-yours = هذه ليست قطعتك.

no-network = تعذّر تحميل الخبير. يرجى فحص الاتصال.
expert-missing = تعذّر تحميل الخبير، فيلعب العادي مكانه

rematch = جولة أخرى
stronger-bots = روبوتات أقوى
gentler-bots = روبوتات أسهل
well-played = أحسنتم جميعًا.
well-played-by = لعب رائع يا { $names }!
finished-by-bot = أكمل روبوت هذه اللعبة.
finished-by-bot-for = أكمل روبوت اللعبة نيابةً عن { $name }.
highlights = أبرز اللحظات
watch-again = إعادة العرض
share-picture = مشاركة صورة
play-on = نكمل
take-backs-used = مرات التراجع: { $count }

board = اللوحة
board-in-words = أماكن القطع
pieces-of = { $name }: { $places }.
piece-label =
    { $colour ->
       *[red] قطعة حمراء، { $place }
        [green] قطعة خضراء، { $place }
        [yellow] قطعة صفراء، { $place }
        [blue] قطعة زرقاء، { $place }
    }
piece-in-blockade = { $place }، ضمن حاجز
piece-pursued =
    { $gap ->
        [one] { $place }، وخلفها { $name } على بعد خانة
        [two] { $place }، وخلفها { $name } على بعد خانتين
        [few] { $place }، وخلفها { $name } على بعد { $gap } خانات
       *[other] { $place }، وخلفها { $name } على بعد { $gap } خانة
    }
move-label = { $effect }. الآن: { $from }. بعدها: { $to }.
move-danger = هناك خطر الأكل من { $name }.
place-yard = في البيت
place-start = في خانة البداية
place-track = في الخانة { $steps }
place-star = على النجمة في الخانة { $steps }
place-column =
    { $left ->
        [one] في الممر، على بعد خانة من الهدف
        [two] في الممر، على بعد خانتين من الهدف
        [few] في الممر، على بعد { $left } خانات من الهدف
       *[other] في الممر، على بعد { $left } خانة من الهدف
    }
place-goal = في الهدف
