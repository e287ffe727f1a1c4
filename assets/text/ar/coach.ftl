reason-wins = إنها حركة الفوز.
against-wins = تضيّع فرصة الفوز.
reason-captures = تأكل قطعة { $name }.
reason-opens-home = تأكل قطعة { $name } وتفتح البوابة.
against-spares = تضيّع فرصة أكل قطعة { $name }.
reason-escapes = تُنقذك من { $name }.
reason-avoids = تُبعدك عن { $name }.
reason-lessens-risk =
    { $faces ->
        [none] بعدها لا يمكن أن يأكل { $name } إلا في { $percent }% من الرميات.
       *[other] بعدها لا يمكن أن يأكل { $name } إلا برمية { $faces }.
    }
against-exposes =
    { $faces ->
        [none] بإمكان { $name } الأكل في { $percent }% من الرميات.
       *[other] بإمكان { $name } الأكل برمية { $faces }.
    }
either = { $one } أو { $other }
reason-risks-less =
    { $count ->
        [one] لا يبقى بعدها في متناول { $name } إلا قطعة سارت خانة واحدة.
        [two] لا يبقى بعدها في متناول { $name } إلا قطعة سارت خانتين.
        [few] لا يبقى بعدها في متناول { $name } إلا قطعة سارت { $count } خانات.
       *[other] لا يبقى بعدها في متناول { $name } إلا قطعة سارت { $count } خانة.
    }
against-risks-more =
    { $count ->
        [one] تجعل في متناول { $name } قطعة سارت خانة واحدة.
        [two] تجعل في متناول { $name } قطعة سارت خانتين.
        [few] تجعل في متناول { $name } قطعة سارت { $count } خانات.
       *[other] تجعل في متناول { $name } قطعة سارت { $count } خانة.
    }
reason-chases =
    { $faces ->
        [none] بعدها يمكنك أكل قطعة { $name } في { $percent }% من الرميات.
       *[other] بعدها يمكنك أكل قطعة { $name } برمية { $faces }.
    }
against-chases =
    { $faces ->
        [none] بعدها لا يمكنك أكل قطعة { $name } إلا في { $percent }% من الرميات.
       *[other] بعدها لا يمكنك أكل قطعة { $name } إلا برمية { $faces }.
    }
against-out-of-reach = تترك قطعة { $name } بعيدة عن متناولك.
reason-keeps-distance = لا تترك قطعة مكشوفة أمام { $name } مباشرة.
against-ahead =
    { $count ->
        [one] تترك قطعة مكشوفة أمام { $name } على بعد خانة واحدة.
        [two] تترك قطعة مكشوفة أمام { $name } على بعد خانتين.
        [few] تترك قطعة مكشوفة أمام { $name } على بعد { $count } خانات.
       *[other] تترك قطعة مكشوفة أمام { $name } على بعد { $count } خانة.
    }
reason-shelters = تترك قطعًا مكشوفة أقل.
against-open =
    { $count ->
        [one] تترك قطعة مكشوفة، وخلفها قطعة للخصوم لم تتجاوزها بعد.
        [two] تترك قطعة مكشوفة، وخلفها قطعتان للخصوم لم تتجاوزاها بعد.
        [few] تترك قطعة مكشوفة، وخلفها { $count } قطع للخصوم لم تتجاوزها بعد.
       *[other] تترك قطعة مكشوفة، وخلفها { $count } قطعة للخصوم لم تتجاوزها بعد.
    }
reason-hurries = تُسرع بقطعة ما زالت معرّضة للأكل.
against-idle = تصرف الرمية في الممر، حيث لا خطر من الأكل.
reason-follows =
    { $count ->
        [one] تُبقي قطعة خلف { $name } على بعد خانة واحدة، جاهزة للانقضاض.
        [two] تُبقي قطعة خلف { $name } على بعد خانتين، جاهزة للانقضاض.
        [few] تُبقي قطعة خلف { $name } على بعد { $count } خانات، جاهزة للانقضاض.
       *[other] تُبقي قطعة خلف { $name } على بعد { $count } خانة، جاهزة للانقضاض.
    }
against-follows = لا تترك لك قطعة قريبة خلف { $name }.
reason-blocks =
    { $count ->
        [one] تُبقي حاجزًا أمام { $name } على بعد خانة واحدة.
        [two] تُبقي حاجزًا أمام { $name } على بعد خانتين.
        [few] تُبقي حاجزًا أمام { $name } على بعد { $count } خانات.
       *[other] تُبقي حاجزًا أمام { $name } على بعد { $count } خانة.
    }
against-blocks = تترك تلك الخانة مفتوحة أمام { $name }.
reason-out = تُخرج قطعة من البيت.
against-out = تترك قطعة إضافية تنتظر في البيت.
reason-column = تنقل قطعة من المسار إلى أمان دائم.
against-column = تترك قطعة إضافية على المسار.
reason-goal = توصل قطعة إلى الهدف.
against-goal = تجعل قطعك في الهدف أقل بواحدة.
reason-keeps-moving = بعدها تصلح { $percent }% من رمياتك لتحريك قطعة.
against-stuck = بعدها لا تصلح إلا { $percent }% من رمياتك لتحريك قطعة.
reason-wastes-less = تستفيد من الرمية أكثر.
against-wastes =
    { $count ->
        [one] تهدر خطوة إضافية من الرمية.
        [two] تهدر خطوتين إضافيتين من الرمية.
        [few] تهدر { $count } خطوات إضافية من الرمية.
       *[other] تهدر { $count } خطوة إضافية من الرمية.
    }
reason-none = يفضّلها الخبير، وليس لذلك سبب واحد بعينه.
against-none = فرصة الفوز بها أقل.

hint = تلميح

coach-right = نعم، هذه هي!
coach-wrong = ليس تمامًا.
coach-shown = هذه أفضل حركة.
coach-no-best = لا توجد هنا حركة أفضل بوضوح.
coach-played = حركتك في اللعبة
coach-tried = محاولتك
coach-best = أفضل حركة
coach-other = حركة أخرى
coach-to-win = للفوز
coach-as-good = جيدة بالقدر نفسه تقريبًا.
coach-there-is-better = توجد حركة أفضل.
coach-show-me = أرني الحل
coach-move = الآن: { $from }. بعدها: { $to }.
coach-step = { $number } من { $count }
review-working = جارٍ فحص الاختيارات…

moments = ثلاث حركات للإعادة
moments-short = حركاتي
moments-fewer = حركات للإعادة
moments-task = كانت هنا حركة أفضل. هل يمكنك إيجادها؟
moments-best-find = لا أخطاء واضحة! وهذه أذكى حركاتك.
moments-none = لم تكن في هذه اللعبة أخطاء واضحة ولا اختيارات صعبة.
moments-end = { $name }، هذا كل شيء. محاولة طيبة!
grade-ask = كيف كان لعبي؟
grade-words =
    { $stars ->
        [1] ما زال هناك الكثير لاكتشافه.
        [2] بداية يمكن البناء عليها.
        [3] اختيارات جيدة كثيرة.
        [4] لعب قوي.
       *[5] براعة كبراعة الخبير.
    }
grade-found = وجدت أفضل حركة في { $found } من الاختيارات المهمة، وعددها { $count }.
mistake-danger = أكثر ما كلّفك هو ترك القطع حيث يمكن أكلها.
mistake-capture = أكثر ما كلّفك هو تفويت فرص الأكل.
mistake-chase = أكثر ما كلّفك هو عدم البقاء خلف قطع يمكن أكلها.
mistake-yard = أكثر ما كلّفك هو عدم إخراج القطع حين أمكن.
mistake-blockade = أكثر ما كلّفك هو عدم بناء الحواجز أو إبقائها.
mistake-finish = أكثر ما كلّفك هو تحريك القطعة الخطأ قرب الهدف.
grade-none = الاختيارات المؤثرة في هذه اللعبة أقل من أن تكفي لتقييم عادل.

puzzles = ألغاز
puzzles-finished = أُنجزت ألغاز اليوم
puzzle = لغز
puzzles-today = ألغاز اليوم
puzzles-more = ألغاز أخرى
puzzle-task = إحدى الحركات هي الأفضل بوضوح. ما هي؟
puzzle-open-task = لا توجد هنا حركة أفضل بوضوح. ما اختيارك؟
puzzles-done = انتهت ألغاز اليوم الخمسة. غدًا ألغاز جديدة.
puzzles-right = أصبت في { $count } من 5 من المحاولة الأولى.
