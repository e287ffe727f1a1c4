# The Thai texts are model-written.

new-game = เกมใหม่
leave-for-now = ออกไปก่อน
take-back = ขอเดินใหม่
paused = พักเกมอยู่
unpause = เล่นต่อ
history = เมื่อกี้เกิดอะไรขึ้น
history-empty = ยังไม่มีอะไรเกิดขึ้น
practice = ฝึกซ้อม
cannot-save = บันทึกเกมนี้ไม่ได้ – { $why }
too-soon = รอสักครู่แล้วค่อยแตะ
roll = แต้ม
key-space = เว้นวรรค
roll-the-die = ทอยลูกเต๋า
real-die-faces = แต้มที่ทอยได้
correct-roll = แก้แต้ม
tabletop-offer = นั่งล้อมแท็บเล็ตอยู่ไหม
moves = ทางที่เดินได้
partner = คู่กับ { $name }
pieces-at-goal = ถึงเป้าหมายแล้ว { $count } จาก { $needed } ตัว

effect-capture = กิน
effect-goal = เป้าหมาย
effect-out = ออก
effect-column = เข้าบ้าน
effect-blockade = ตั้งด่าน
effect-safe = ปลอดภัย
effect-walk = เดิน
effect-escapes = หนี
effect-nears = เสี่ยง

line-turn = ถึงตา { $name }
line-roll = { $name } ทอยเลย!
line-roll-again = { $name } ทอยอีกครั้ง!
line-roll-real = { $name } ทอยแล้วแตะแต้มที่ได้
line-rolled = { $name } ทอยได้ { $roll }
line-pick = { $name } เลือกหมากเลย
line-pick-for-partner = { $name } เดินให้คู่เลย
line-moved =
    { $effect ->
        [capture] { $name } ได้ { $roll } และกินหมากของ { $victims }!
        [goal] { $name } ได้ { $roll } และถึงเป้าหมาย!
        [out] { $name } ได้ { $roll } และออกจากคอก
        [column] { $name } ได้ { $roll } และเข้าช่องบ้าน
        [blockade] { $name } ได้ { $roll } และตั้งด่านสกัด
        [safe] { $name } ได้ { $roll } และถึงช่องดาว
       *[walk] { $name } ได้ { $roll } และเดินหน้าต่อ
    }
news-captured = { $name } กินหมากของ { $victims }!
line-passed = { $name } ได้ { $roll } – { $why }
line-forced = เดินได้ทางเดียว – { $why }
line-placed = { $name } ได้ที่ { $place }!
line-won =
    { $count ->
        [1] { $names } ชนะแล้ว!
       *[other] ทีม { $names } ชนะแล้ว!
    }
line-took-back = { $name } ขอเดินใหม่
line-corrected = { $name } แก้แต้มที่กดผิด
line-played-on = เล่นต่อเพื่อชิงอันดับที่เหลือ
quip-captures =
    { $key ->
       *[red-1] ปี๊น ปี๊น!
        [red-2] ขอทางหน่อย!
        [green-1] อุ๊ย ขอโทษ!
        [green-2] โทษทีนะ!
        [yellow-1] จับได้แล้ว!
        [yellow-2] แปะ!
        [blue-1] ฟิ้ว!
        [blue-2] เจิดจ้า!
    }
quip-captured =
    { $key ->
       *[red-1] น็อตหลุด!
        [red-2] โครม!
        [green-1] โธ่เอ๊ย!
        [green-2] กลับก็ได้!
        [yellow-1] เก่งนี่!
        [yellow-2] ไม่จริงน่า!
        [blue-1] วู้ว!
        [blue-2] เห็นดาวเลย!
    }
quip-six =
    { $key ->
       *[red-1] ไปละนะ!
        [red-2] เต็มสปีด!
        [green-1] มาสักที!
        [green-2] รอด้วย!
        [yellow-1] มาแล้วจ้า!
        [yellow-2] ระวังนะ!
        [blue-1] ทะยาน!
        [blue-2] โชคดีจัง!
    }
first-blockade = หมากสีเดียวกันสองตัวในช่องเดียวเป็นด่าน คู่แข่งผ่านไม่ได้
first-star = ช่องดาวปลอดภัย ไม่มีใครถูกกินตรงนั้น
first-exact-finish = เข้าเป้าหมายต้องได้แต้มพอดี ถ้าเกินต้องรอก่อน

why-needs-six =
    { $enter ->
       *[six] ต้องได้ 6 ถึงจะออกจากคอก
        [one-or-six] ต้องได้ 1 หรือ 6 ถึงจะออกจากคอก
    }
why-too-high = แต้มเกิน ต้องได้ { $needs } พอดี
why-blocked = ติดด่านสกัดของ { $name }
why-third-six =
    { $dice ->
       *[one] ทอย 6 ติดกันสามครั้ง ครั้งสุดท้ายไม่นับ
        [two] ทอย 6 คู่ติดกันสามครั้ง ครั้งสุดท้ายไม่นับ
        [gathered] ออก 6 ทั้งสามลูก จึงไม่นับทั้งหมด
    }
why-at-goal = ตัวนี้ถึงเป้าหมายแล้ว
why-not-yours = ตัวนี้ไม่ใช่หมากที่เราเดินได้

no-network = ยังโหลดบอทเซียนไม่ได้ ลองตรวจดูอินเทอร์เน็ต
expert-missing = ยังโหลดบอทเซียนไม่ได้ บอทปกติจึงเล่นแทน

rematch = เล่นอีกรอบ
stronger-bots = ลองบอทเก่งขึ้น
gentler-bots = ลองบอทง่ายลง
well-played = เล่นได้ดีทุกคน
well-played-by = { $names } เล่นเก่งมาก!
finished-by-bot = บอทเล่นเกมนี้แทนจนจบ
finished-by-bot-for = บอทเล่นแทน { $name } จนจบเกม
highlights = ช่วงเด็ด
watch-again = ดูอีกครั้ง
share-picture = แชร์เป็นรูป
play-on = เล่นชิงอันดับ
take-backs-used = ขอเดินใหม่ { $count } ครั้ง

board = กระดาน
board-in-words = หมากอยู่ที่ไหนบ้าง
pieces-of = { $name }: { $places }
piece-label =
    { $colour ->
       *[red] หมากสีแดง { $place }
        [green] หมากสีเขียว { $place }
        [yellow] หมากสีเหลือง { $place }
        [blue] หมากสีน้ำเงิน { $place }
    }
piece-in-blockade = { $place } เป็นด่านสกัด
piece-pursued = { $place } มี { $name } ตามหลัง { $gap } ช่อง
move-label = { $effect }: ตอนนี้{ $from } เดินแล้วจะ{ $to }
move-danger = ตรงนั้น { $name } อาจกินได้
place-yard = อยู่ในคอก
place-start = อยู่ช่องเริ่ม
place-track = อยู่ช่องที่ { $steps }
place-star = อยู่บนดาว ช่องที่ { $steps }
place-column = อยู่ในช่องบ้าน อีก { $left } ช่องถึงเป้าหมาย
place-goal = อยู่ที่เป้าหมาย
