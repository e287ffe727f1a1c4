helping-hand = يد العون
hand-none = لا شيء
hand-little = قليل
hand-lot = كثير
hand-has = لدى { $name } مساعدة.
hand-arrived =
    { $count ->
        [one] قطعة واحدة في الهدف من البداية.
        [two] قطعتان في الهدف من البداية.
       *[other] { $count } قطع في الهدف من البداية.
    }
hand-comes-out = الخروج بأي رقم.
hand-finishes = الهدف لا يحتاج إلى الرقم بالضبط.
hand-fair = يبقى النرد عادلًا.
hand-too-late = لا يمكن إضافة يد العون في أثناء اللعبة.

setting-voice = التعليق الصوتي
voice-missing = ليس في هذا الجهاز صوت ينطق بهذه اللغة.
voice-languages = ara
voice-offer = نلعب ببطء مع الصوت؟
voice-offer-yes = نعم
voice-your-turn = الآن دور { $name }.
voice-goal = { $name } في الهدف!
voice-after-roll = { $roll }. { $rest }
voice-needs-six =
    { $enter ->
       *[six] نحتاج إلى ستة.
        [one-or-six] نحتاج إلى واحد أو ستة.
    }
voice-too-high = هذا كثير. نحتاج إلى { $needs }.
voice-third-six = جاءت الستة كثيرًا.
voice-blocked = الطريق مسدود.

players-leave = استراحة
players-back = لقد عدت
players-take = أخذ المقعد
players-give-back = إعادة المقعد
players-join = انضمام
players-covered = يلعب روبوت مؤقتًا
stand-in = روبوت { $name }
players-waiting = الانضمام بعد هذه الحركة
players-edit = تعديل { $name }

finish-for-us = إكمال تلقائي
finish-title = نكمل اللعبة تلقائيًا؟
finish-text = يلعب الروبوت الخبير بدلًا منكم، بنرد التطبيق. يستغرق ذلك نحو عشر ثوانٍ، ويمكنكم إيقافه.
finish-yes = نعم، نكملها
finish-stop = إيقاف
line-finishing = جارٍ إكمال اللعبة…
