your-dice = أرقامك
die-in-hand = لعب الرقم { $roll }
die-spent = تم لعب الرقم { $roll }
whole-hand = { $dice } بقطعة واحدة
move-with-dice = { $words } باستخدام { $dice }.
line-roll-next = { $name }، والنرد التالي؟
line-try-again =
    { $left ->
        [1] { $name }، آخر محاولة!
        [two] { $name }، بقيت محاولتان
       *[other] { $name }، بقيت { $left } محاولات
    }
line-dice-lost = { $name }: لا يمكن لعب { $dice }.
line-must-capture = { $name }، الأكل إجباري
line-gate-opened = انفتحت بوابة { $name }!
why-must-capture = الأكل إجباري متى أمكن.
effect-bounce = ارتداد
effect-round = دورة
effect-count-on = متابعة
line-counts-on = لا أكل: على { $name } مواصلة السير بالنرد الآخر.
line-bounced = { $name }: الرقم كبير، فارتدت القطعة.
line-went-round = { $name }: لفة أخرى. الأكل يفتح البوابة.
gate-closed = البوابة مغلقة
place-behind-start = قبل خانة البداية مباشرة
