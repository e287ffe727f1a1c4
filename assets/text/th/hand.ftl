your-dice = ลูกเต๋าของเรา
die-in-hand = ใช้แต้ม { $roll }
die-spent = ใช้แต้ม { $roll } ไปแล้ว
whole-hand = เดิน { $dice } ด้วยหมากตัวเดียว
move-with-dice = { $words } ใช้แต้ม { $dice }
line-roll-next = { $name } แตะแต้มของลูกถัดไป
line-try-again =
    { $left ->
        [1] { $name } ทอยครั้งสุดท้าย!
       *[other] { $name } ทอยได้อีก { $left } ครั้ง
    }
line-dice-lost = { $name } ใช้แต้ม { $dice } ไม่ได้
line-must-capture = { $name } ต้องกินนะ
line-gate-opened = { $name } เปิดประตูได้แล้ว!
why-must-capture = กินได้ก็ต้องกิน
effect-bounce = เด้งกลับ
effect-round = วนรอบ
effect-count-on = เดินต่อ
line-counts-on = กินไม่ได้: { $name } ต้องเดินต่อด้วยเต๋าอีกลูก
line-bounced = { $name } ทอยเกิน เลยเด้งกลับ
line-went-round = { $name } ต้องวนอีกรอบ – กินได้เมื่อไรประตูจึงจะเปิด
gate-closed = ประตูยังปิด
place-behind-start = อยู่ก่อนช่องเริ่มหนึ่งช่อง
