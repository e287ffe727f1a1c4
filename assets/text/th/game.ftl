# The Thai texts are model-written.

new-game = เกมใหม่
take-back = ขอเดินใหม่
paused = พักเกมอยู่
unpause = เล่นต่อ
history = เมื่อกี้เกิดอะไรขึ้น
history-empty = ยังไม่มีอะไรเกิดขึ้น
practice = ฝึกซ้อม
cannot-save = บันทึกเกมนี้ไม่ได้ { $why }
roll = ทอย
key-space = เว้นวรรค
roll-the-die = ทอยลูกเต๋า
real-die-faces = แต้มที่ทอยได้
correct-roll = แก้แต้ม
tabletop-offer = นั่งล้อมแท็บเล็ตอยู่ไหม
moves = ทางที่เดินได้
partner = คู่กับ { $name }
pieces-at-goal = ถึงเป้าหมายแล้ว { $count } จาก { $needed } ตัว

## What a move does, on its card. These must be short.

effect-capture = กิน { $name }
effect-goal = เข้าเป้า
effect-out = ออกจากคอก
effect-column = เข้าบ้าน
effect-blockade = ตั้งด่าน
effect-safe = ไปที่ดาว
effect-walk = เดิน { $steps }
effect-escapes = หนี { $name }
effect-nears = ใกล้ { $name }

## What is going on

line-turn = ถึงตา { $name }
line-roll = { $name } ทอยเลย!
line-roll-again = { $name } ทอยอีกครั้ง!
line-roll-real = { $name } ทอยแล้วแตะแต้มที่ได้
line-rolled = { $name } ทอยได้ { $roll }
line-pick = { $name } เลือกหมากเลย
line-pick-for-partner = { $name } เดินให้คู่เลย
line-moved =
    { $effect ->
        [capture] { $name } ได้ { $roll } กินหมากของ { $victims }!
        [goal] { $name } ได้ { $roll } ถึงเป้าหมายแล้ว!
        [out] { $name } ได้ { $roll } ออกจากคอกแล้ว
        [column] { $name } ได้ { $roll } เข้าช่องบ้านแล้ว
        [blockade] { $name } ได้ { $roll } ตั้งด่านสกัด
        [safe] { $name } ได้ { $roll } เข้าช่องปลอดภัย
       *[walk] { $name } ได้ { $roll } เดินหน้าต่อ
    }
news-captured = { $name } กิน { $victims } แล้ว!
line-passed = { $name } ได้ { $roll } แต่{ $why }
line-placed = { $name } ได้ที่ { $place }!
line-won =
    { $count ->
        [1] { $names } ชนะแล้ว!
       *[other] ทีม { $names } ชนะแล้ว!
    }
line-took-back = { $name } ขอเดินใหม่
line-corrected = { $name } แก้แต้มที่กดผิด
line-played-on = เล่นต่อเพื่อชิงอันดับที่เหลือ
first-blockade = หมากสีเดียวกันสองตัวในช่องเดียวเป็นด่าน คู่แข่งผ่านไม่ได้
first-star = ช่องดาวปลอดภัย ไม่มีใครถูกกินตรงนั้น
first-exact-finish = เข้าเป้าหมายต้องได้แต้มพอดี ถ้าเกินต้องรอก่อน

## Why a piece cannot move

why-needs-six =
    { $enter ->
       *[six] ต้องได้ 6 ถึงจะออกจากคอก
        [one-or-six] ต้องได้ 1 หรือ 6 ถึงจะออกจากคอก
    }
why-too-high = แต้มเกิน ต้องได้ { $needs } พอดี
why-blocked = ติดด่านสกัดของ { $name }
why-third-six =
    { $dice ->
       *[one] หกครั้งที่สามไม่นับ
        [two] ได้หกคู่ครั้งที่สามติดกัน ไม่นับ
        [gathered] ได้หกสามลูก เสียทั้งหมด
    }
why-at-goal = ตัวนี้ถึงเป้าหมายแล้ว
why-not-yours = ตัวนี้ไม่ใช่หมากที่เราเดินได้

## Hints

no-network = ยังโหลดบอทเซียนไม่ได้ ลองตรวจดูอินเทอร์เน็ต
expert-missing = ยังโหลดบอทเซียนไม่ได้ บอทปกติจึงเล่นแทน

## The result

rematch = เล่นอีกรอบ
well-played = เล่นได้ดีทุกคน
highlights = ช่วงเด็ด
watch-again = ดูอีกครั้ง
share-picture = แชร์เป็นรูป
play-on = เล่นชิงอันดับ
take-backs-used = ขอเดินใหม่ { $count } ครั้ง

## For screen readers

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
