reason-wins = เดินแล้วชนะเลย
against-wins = ปล่อยโอกาสชนะหลุดมือ
reason-captures = จะได้กินหมากของ { $name }
reason-opens-home = จะได้กินหมากของ { $name } และเปิดทางเข้าบ้าน
against-spares = พลาดโอกาสกิน { $name }
reason-escapes = จะหนีพ้น { $name }
reason-avoids = จะไม่เข้าระยะของ { $name }
reason-lessens-risk =
    { $faces ->
        [none] { $name } จะมีโอกาสกินเราแค่ { $percent }%
       *[other] { $name } จะกินเราได้ก็ต่อเมื่อทอยได้ { $faces }
    }
against-exposes =
    { $faces ->
        [none] { $name } มีโอกาสกินเรา { $percent }%
       *[other] ถ้า { $name } ทอยได้ { $faces } จะกินเราได้
    }
either = { $one } หรือ { $other }
reason-risks-less = { $name } จะกินได้แค่ตัวที่เดินมา { $count } ช่อง
against-risks-more = { $name } อาจกินตัวที่เดินมาแล้ว { $count } ช่อง
reason-chases =
    { $faces ->
        [none] ครั้งหน้าเรามีโอกาสกิน { $name } { $percent }%
       *[other] ครั้งหน้าถ้าเราทอยได้ { $faces } จะกิน { $name } ได้
    }
against-chases =
    { $faces ->
        [none] ครั้งหน้าเรามีโอกาสกิน { $name } แค่ { $percent }%
       *[other] ครั้งหน้าเราจะกิน { $name } ได้ก็ต่อเมื่อทอยได้ { $faces }
    }
against-out-of-reach = { $name } จะอยู่นอกระยะกินของเรา
reason-keeps-distance = ไม่เหลือหมากเป็นเป้านิ่งอยู่ข้างหน้า { $name } ใกล้ ๆ
against-ahead = ทิ้งหมากเป็นเป้านิ่งอยู่ข้างหน้า { $name } { $count } ช่อง
reason-shelters = เหลือหมากที่เป็นเป้านิ่งน้อยกว่า
against-open = ทิ้งหมากเป็นเป้านิ่ง โดยมีหมากคู่แข่งอีก { $count } ตัวที่ต้องเดินผ่าน
reason-hurries = ได้เร่งตัวที่ยังถูกกินได้
against-idle = เสียแต้มไปกับตัวในช่องบ้าน ซึ่งไม่มีใครกินได้อยู่แล้ว
reason-follows = มีหมากตามหลัง { $name } { $count } ช่อง รอจังหวะกิน
against-follows = ไม่เหลือหมากตามหลัง { $name } ใกล้ ๆ
reason-blocks = มีด่านสกัดขวางหน้า { $name } อยู่ห่าง { $count } ช่อง
against-blocks = เปิดทางให้ { $name } ผ่านช่องนั้นได้
reason-out = จะได้ออกจากคอก
against-out = เหลือหมากรอในคอกเพิ่มอีกตัว
reason-column = จะได้เข้าช่องบ้าน ไม่มีใครกินได้อีก
against-column = เหลือหมากบนทางเดินเพิ่มอีกตัว
reason-goal = จะถึงเป้าหมาย
against-goal = ได้หมากถึงเป้าหมายน้อยไปหนึ่งตัว
reason-keeps-moving = ทอยครั้งหน้ามีโอกาสได้เดิน { $percent }%
against-stuck = ทอยครั้งหน้ามีโอกาสได้เดินแค่ { $percent }%
reason-wastes-less = ใช้แต้มได้คุ้มกว่า
against-wastes = เสียแต้มไปเปล่า ๆ อีก { $count } แต้ม
reason-none = บอทเซียนชอบทางนี้ จากหลายเหตุผลรวมกัน
against-none = มีโอกาสชนะน้อยกว่า

hint = คำใบ้

coach-right = ใช่เลย!
coach-wrong = ยังไม่ใช่นะ
coach-shown = นี่คือทางที่ดีที่สุด
coach-no-best = ตรงนี้ไม่มีทางไหนดีที่สุดชัด ๆ
coach-played = ที่เราเดินในเกม
coach-tried = ที่เพิ่งลอง
coach-best = ทางที่ดีที่สุด
coach-other = อีกทางหนึ่ง
coach-to-win = โอกาสชนะ
coach-as-good = ดีพอ ๆ กัน
coach-there-is-better = มีทางที่ดีกว่านี้
coach-show-me = ดูเฉลย
coach-move = ตอนนี้{ $from } เดินแล้วจะ{ $to }
coach-step = { $number } จาก { $count }
review-working = กำลังดูทางเลือกต่าง ๆ…

moments = สามตาที่ลองใหม่ได้
moments-short = ตาของฉัน
moments-fewer = ตาที่ลองใหม่ได้
moments-task = ตรงนี้มีทางเดินที่ดีกว่า หาเจอไหม
moments-best-find = ไม่มีตาไหนพลาดชัด ๆ เลย! นี่คือตาที่เดินได้ดีที่สุด:
moments-none = เกมนี้ไม่มีตาที่พลาดชัด ๆ และไม่มีตาที่เลือกยาก
moments-end = ครบแล้ว { $name } พยายามได้ดีมาก!
grade-ask = เราเล่นเป็นไงบ้าง
grade-words =
    { $stars ->
        [1] ยังมีอะไรให้ค้นพบอีกเยอะ
        [2] เริ่มจับทางได้แล้ว
        [3] เลือกได้ดีหลายครั้ง
        [4] เล่นเก่งมาก
       *[5] เฉียบเท่าบอทเซียน
    }
grade-found = เจอทางที่ดีที่สุด { $found } ครั้ง จากจังหวะสำคัญ { $count } ครั้ง
mistake-danger = ที่เสียเปรียบมากที่สุดคือการทิ้งหมากไว้ในที่ที่ถูกกินได้
mistake-capture = ที่เสียเปรียบมากที่สุดคือการไม่กินเมื่อมีโอกาส
mistake-chase = ที่เสียเปรียบมากที่สุดคือการไม่ตามหลังหมากที่อาจกินได้
mistake-yard = ที่เสียเปรียบมากที่สุดคือการไม่เอาหมากออกจากคอกเมื่อทำได้
mistake-blockade = ที่เสียเปรียบมากที่สุดคือการไม่ตั้งหรือไม่รักษาด่านไว้
mistake-finish = ที่เสียเปรียบมากที่สุดคือการเดินผิดตัวตอนใกล้เป้าหมาย
grade-none = เกมนี้มีการเลือกครั้งสำคัญน้อยเกินไป จึงยังให้ดาวไม่ได้

puzzles = โจทย์
puzzles-finished = ของวันนี้ทำครบแล้ว
puzzle = โจทย์ลับสมอง
puzzles-today = โจทย์วันนี้
puzzles-more = โจทย์เพิ่มเติม
puzzle-task = มีทางหนึ่งที่ดีที่สุดชัด ๆ ทางไหนเอ่ย
puzzle-open-task = ตรงนี้ไม่มีทางไหนดีที่สุดชัด ๆ จะเลือกทางไหน
puzzles-done = วันนี้ครบห้าข้อแล้ว พรุ่งนี้มีโจทย์ใหม่นะ
puzzles-right = ตอบถูกตั้งแต่ครั้งแรก { $count } จาก 5 ข้อ
