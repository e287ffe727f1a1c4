rules = القواعد
house-rules = قواعد خاصة
about-minutes = { $minutes } د
may-not-end = قد لا تنتهي
make-our-own = نضع قواعدنا
preset-classic = تقليدية
preset-quick = سريعة
preset-teams = فرق
preset-classic-note = 6 للخروج، والنجوم آمنة
preset-quick-note = بداية متقدمة، والفوز بقطعة
preset-teams-note = اثنان ضد اثنين
preset-first-game = أول لعبة
preset-first-game-note = بلا أكل، الخروج بأي رقم، وقطعتان لكل لاعب
preset-popular-apps = مثل التطبيقات الأخرى
preset-popular-apps-note = بلا حواجز، ورميات أكثر
presets-regional = حول العالم
presets-regional-note = لكل عائلة طريقتها، وهذه مجرد بداية.
preset-south-asian = جنوب آسيا
preset-south-asian-note = تجميع رميات الستة، والأكل قبل الهدف
preset-west-african = غرب أفريقيا
preset-west-african-note = نردان، بلا نجوم، أكل وطيران إلى الهدف
preset-british = بريطانيا
preset-british-note = بلا نجوم، وكل 6 تعطي رمية أخرى
preset-central-european = وسط أوروبا
preset-central-european-note = ثلاث محاولات للستة، بلا نجوم ولا حواجز

preset-family = قواعدنا
preset-changed = معدّلة
own-save = حفظ
own-back = عودة إلى القواعد المعدّلة
own-name = الاسم
own-edit = إعادة تسمية «{ $name }» أو حذفها
own-replace = استبدال «{ $name }»
own-replace-title = نستبدل «{ $name }»؟
own-replace-yes = نعم، نستبدلها
own-delete-title = نحذف «{ $name }»؟
own-lost = ستضيع القواعد المحفوظة بهذا الاسم.
own-no-name = الاسم مطلوب.
own-name-taken = هذا الاسم مستخدم.
own-name-too-long = الاسم طويل: 24 حرفًا على الأكثر.
own-full = المكان يتسع لخمس مجموعات. يلزم استبدال إحداها أو حذفها أولًا.

real-die = نرد حقيقي
real-die-note = نرمي نردنا ثم نلمس الرقم.
take-backs = التراجع
take-backs-note = يمكن التراجع عن حركة.
hints = التلميحات
hints-note = المصباح يعرض حركة جيدة.

rules-starting = البداية
rules-rolling = الرمي
rules-capturing = الأكل
rules-finishing = النهاية
rule-try = تجربة: { $rule }
rule-no-effect = لا أثر لها مع قواعدك الأخرى.
rule-limited = { $note } قواعدك الأخرى تحدّ من هذا الخيار.
rule-no-captures = لا أثر لها، فاللعب بلا أكل.

rule-enter = الخروج
rule-enter-value =
    { $enter ->
       *[six] 6
        [one-or-six] 1 أو 6
        [any] أي رقم
    }
rule-enter-note =
    { $enter ->
       *[six] لا تخرج القطعة إلا بالرقم 6.
        [one-or-six] تخرج القطعة بالرقم 1 أو 6.
        [any] تخرج القطعة بأي رقم.
    }
rule-tries = ثلاث محاولات
rule-tries-note = إن لم تكن لك قطعة على المسار، فلك ثلاث محاولات.
rule-head-start = بداية متقدمة
rule-head-start-note =
    { $head-start ->
        [0] تبدأ كل القطع في البيت.
        [1] تبدأ قطعة واحدة في خانة البداية.
        [2] تبدأ قطعتان في خانة البداية.
       *[other] تبدأ { $head-start } قطع في خانة البداية.
    }
rule-arrived = في الهدف من البداية
rule-arrived-note =
    { $arrived ->
        [0] لا قطعة في الهدف عند البداية.
        [1] قطعة واحدة في الهدف من البداية.
        [2] قطعتان في الهدف من البداية.
       *[other] { $arrived } قطع في الهدف من البداية.
    }
rule-teams = الفرق
rule-teams-note = الأحمر والأصفر ضد الأخضر والأزرق.

rule-dice = النرد
rule-dice-value =
    { $dice ->
       *[one] واحد
        [gathered] جمع الستة
        [two] اثنان
    }
rule-dice-note =
    { $dice ->
       *[one] نرمي نردًا واحدًا، ونحرك قطعة واحدة.
        [gathered] بعد 6 نرمي من جديد قبل التحريك، حتى ثلاث رميات. لكل رمية حركة.
        [two] نرمي نردين. لكل نرد حركة.
    }
rule-third-six = الستة الثالثة
rule-third-six-value =
    { $third-six ->
       *[void] تضيع
        [counts] تُحسب
    }
rule-third-six-void =
    { $dice ->
       *[one] ثالث ستة متتالية تضيع، وينتهي الدور.
        [gathered] إذا جاءت 6 ثلاث مرات ضاعت كلها، وانتهى الدور.
        [two] ثالث 6 مزدوجة على التوالي تضيع، وينتهي الدور.
    }
rule-third-six-counts =
    { $dice ->
       *[one] ثالث ستة متتالية تُحسب أيضًا.
        [gathered] نلعب الرقم 6 ثلاث مرات، ثم نرمي من جديد.
        [two] ثالث 6 مزدوجة على التوالي تُحسب أيضًا.
    }
rule-dead-six = ستة بلا حركة
rule-dead-six-passes =
    { $dice ->
       *[one] 6 بلا حركة لا تعطي رمية أخرى.
        [gathered] 6 ثلاث مرات بلا حركة لا تعطي رمية أخرى.
        [two] 6 مزدوجة بلا حركة لا تعطي رمية أخرى.
    }
rule-dead-six-rolls =
    { $dice ->
       *[one] 6 تعطي رمية أخرى ولو بلا حركة.
        [gathered] 6 ثلاث مرات تعطي رمية أخرى ولو بلا حركة.
        [two] 6 مزدوجة تعطي رمية أخرى ولو بلا حركة.
    }
rule-dead-six-value =
    { $dead-six ->
       *[passes] بلا رمية
        [rolls-again] رمية أخرى
    }

rule-safe = الخانات الآمنة
rule-safe-value =
    { $safe ->
       *[stars] 8 نجوم
        [starts] 4 نجوم
        [none] لا شيء
        [all] الكل
    }
rule-safe-note =
    { $safe ->
       *[stars] لا أكل على النجوم الثماني.
        [starts] خانات البداية الأربع وحدها آمنة.
        [none] لا خانة آمنة على المسار.
        [all] لا تؤكل أي قطعة أبدًا.
    }
rule-blockades = الحواجز
rule-blockades-value =
    { $blockades ->
       *[everywhere] أي خانة
        [off-stars] عدا النجوم
        [none] بلا حواجز
    }
rule-blockades-note =
    { $blockades ->
       *[everywhere] لا يمكن للخصم الوقوف على زوج من القطع ولا عبوره.
        [off-stars] زوج القطع يوقف الخصوم، إلا على النجمة.
        [none] زوج القطع لا يوقف أحدًا.
    }
rule-capture = الأكل إجباري
rule-capture-note = الأكل إجباري متى أمكن.
rule-capture-roll = رمية بعد الأكل
rule-capture-roll-note =
    { $capture-roll ->
       *[on] الأكل يعطي رمية أخرى.
        [off] الأكل لا يعطي رمية أخرى.
    }
rule-capturer = أكل وطيران
rule-capturer-value =
    { $capturer ->
       *[stays] لا
        [goal] دائمًا
        [goal-counted] مواصلة
    }
rule-capturer-note =
    { $capturer ->
       *[stays] القطعة التي تأكل تبقى مكانها.
        [goal] القطعة التي تأكل تطير إلى الهدف.
        [goal-counted] القطعة التي تأكل تطير إلى الهدف. لكن إن لم يصلح النرد الآخر لغيرها، واصلت السير به بدل الأكل.
    }

rule-home = الأكل أولًا
rule-home-note = على ممرك بوابة لا تنفتح إلا بأكل قطعة.
rule-finish = الوصول إلى الهدف
rule-finish-value =
    { $finish ->
       *[exact] بالضبط
        [any] أي رقم
        [bounce] ارتداد
    }
rule-finish-note =
    { $finish ->
       *[exact] الهدف يحتاج إلى الرقم بالضبط.
        [any] الرقم الزائد يوصل إلى الهدف أيضًا.
        [bounce] بالرقم الزائد تصل القطعة إلى الهدف ثم ترتد.
    }
rule-goal-roll = رمية بعد الهدف
rule-goal-roll-note =
    { $goal-roll ->
       *[off] الوصول إلى الهدف لا يعطي رمية أخرى.
        [on] الوصول إلى الهدف يعطي رمية أخرى.
    }
rule-to-win = قطع الفوز
rule-to-win-note =
    { $to-win ->
        [1] المطلوب قطعة واحدة في الهدف.
        [2] المطلوب قطعتان في الهدف.
       *[other] المطلوب { $to-win } قطع في الهدف.
    }
