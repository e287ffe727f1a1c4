comeback = يا لها من عودة
comeback-text =
    { $count ->
        [one] { $name }: فوز بعد تأخر بخانة
        [two] { $name }: فوز بعد تأخر بخانتين
        [few] { $name }: فوز بعد تأخر { $count } خانات
       *[other] { $name }: فوز بعد تأخر { $count } خانة
    }
comeback-chance = هبطت فرصة { $name } إلى { $count }%
photo-finish = بفارق شعرة
photo-finish-text =
    { $count ->
        [one] فوز { $name } على { $other } بفارق خانة
        [two] فوز { $name } على { $other } بفارق خانتين
        [few] فوز { $name } على { $other } بفارق { $count } خانات
       *[other] فوز { $name } على { $other } بفارق { $count } خانة
    }
late-capture = في آخر لحظة
late-capture-text = { $name }: أكْل قطعة { $other } قرب الهدف
revenge = واحدة بواحدة
revenge-text = رد سريع من { $name } على { $other }
spree = واحدة تلو الأخرى
spree-text =
    { $count ->
        [one] { $name }: أكْل قطعة في دور واحد
        [two] { $name }: أكْل قطعتين في دور واحد
        [few] { $name }: أكْل { $count } قطع في دور واحد
       *[other] { $name }: أكْل { $count } قطعة في دور واحد
    }
hunter = صيد وفير
hunter-text =
    { $count ->
        [one] { $name }: أكْل قطعة
        [two] { $name }: أكْل قطعتين
        [few] { $name }: أكْل { $count } قطع
       *[other] { $name }: أكْل { $count } قطعة
    }
sent-back = آخ!
sent-back-text =
    { $count ->
        [one] { $name }: عودة إلى البيت مرة
        [two] { $name }: عودة إلى البيت مرتين
        [few] { $name }: عودة إلى البيت { $count } مرات
       *[other] { $name }: عودة إلى البيت { $count } مرة
    }
flawless = بلا خدش
flawless-text = لم تؤكل أي من قطع { $name }
wall = ممنوع المرور
wall-text =
    { $count ->
        [one] صمد حاجز { $name } أمام رمية
        [two] صمد حاجز { $name } أمام رميتين
        [few] صمد حاجز { $name } أمام { $count } رميات
       *[other] صمد حاجز { $name } أمام { $count } رمية
    }
escape = نجاة بأعجوبة
escape-text =
    { $count ->
        [one] نجت قطعة { $name } من رمية
        [two] نجت قطعة { $name } من رميتين
        [few] نجت قطعة { $name } من { $count } رميات
       *[other] نجت قطعة { $name } من { $count } رمية
    }
long-wait = أخيرًا
long-wait-text =
    { $count ->
        [one] { $name }: ستة بعد انتظار رمية
        [two] { $name }: ستة بعد انتظار رميتين
        [few] { $name }: ستة بعد انتظار { $count } رميات
       *[other] { $name }: ستة بعد انتظار { $count } رمية
    }
sixes = ستة وراء ستة
sixes-text =
    { $count ->
        [one] { $name }: الستة مرة
        [two] { $name }: الستة مرتين
        [few] { $name }: الستة { $count } مرات
       *[other] { $name }: الستة { $count } مرة
    }
big-turn = يا لها من انطلاقة
big-turn-text =
    { $count ->
        [one] { $name }: خانة في دور واحد
        [two] { $name }: خانتان في دور واحد
        [few] { $name }: { $count } خانات في دور واحد
       *[other] { $name }: { $count } خانة في دور واحد
    }
first-in = أول وصول
first-in-text = قطعة { $name } بلغت الهدف أولًا
arrived = وصلنا
arrived-text =
    { $count ->
        [one] { $name }: قطعة في الهدف
        [two] { $name }: قطعتان في الهدف
        [few] { $name }: { $count } قطع في الهدف
       *[other] { $name }: { $count } قطعة في الهدف
    }

story-comeback = فوز بعد أن كانت الفرصة { $count }%!
story-close = سباق متقارب: كانت الصدارة مع { $other } قرب النهاية.
story-led = صدارة دامت معظم الطريق.
story-swings =
    { $count ->
        [one] تغيرت الصدارة مرة.
        [two] تغيرت الصدارة مرتين.
        [few] تغيرت الصدارة { $count } مرات.
       *[other] تغيرت الصدارة { $count } مرة.
    }
story-won-by =
    { $count ->
        [one] بقيت أمام { $other } خانة واحدة.
        [two] بقيت أمام { $other } خانتان.
        [few] بقيت أمام { $other } { $count } خانات.
       *[other] بقيت أمام { $other } { $count } خانة.
    }
story-lasted =
    { $count ->
        [one] لعبة من رمية واحدة.
        [two] لعبة من رميتين.
        [few] لعبة من { $count } رميات.
       *[other] لعبة من { $count } رمية.
    }
