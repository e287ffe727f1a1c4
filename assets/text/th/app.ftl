# The Thai texts are model-written.

close = ปิด
done = เรียบร้อย
next = ถัดไป
both = { $one } กับ { $other }

colour-red = สีแดง
colour-green = สีเขียว
colour-yellow = สีเหลือง
colour-blue = สีน้ำเงิน
robot-red = สนิม
robot-green = ปิ๊บ
robot-yellow = แซ่บ
robot-blue = น็อต
face-name =
    { $face ->
       *[fox] จิ้งจอก
        [panda] แพนด้า
        [frog] กบ
        [cat] แมว
        [dog] หมา
        [rabbit] กระต่าย
        [bear] หมี
        [lion] สิงโต
        [owl] นกฮูก
        [monkey] ลิง
        [penguin] เพนกวิน
        [elephant] ช้าง
    }

players = ผู้เล่น
play = เริ่มเล่น
player-person = คน
player-easy = บอทง่าย
player-casual = บอทชิล
player-normal = บอทปกติ
player-expert = บอทเซียน
likes-front = { $name } ชอบพาหมากตัวหน้าสุดวิ่งไปก่อน
likes-rear = { $name } ชอบพาหมากตัวท้ายสุดตามเพื่อนให้ทัน
likes-chase = { $name } ชอบไล่ตามหมากของคนอื่น
likes-stars = { $name } ชอบกระโดดจากดาวไปดาว
name-of-seat = ชื่อของ{ $colour }
name-too-long = ชื่อยาวเกินไป (ได้ไม่เกิน 24 ตัว) จะแสดงเป็น “{ $name }”
name-shared = มีผู้เล่นคนอื่นใช้ชื่อนี้แล้ว
seat-player = ใครเล่น
seat-face = รูป
seat-colour = สี
seat-add = เพิ่ม{ $colour }
seat-people = เคยเล่นแล้ว
seat-forget = ลบ { $name }
forget-title = ลบ { $name } ออกจากรายชื่อไหม
forget-text = จะไม่มีเกมใดถูกลบ
forget-yes = ใช่ ลบเลย
menu = เมนู
more-rules = กติกา
more-rules-note = อื่น ๆ
resume = เล่นต่อ
unfinished-games = เกมที่ยังเล่นไม่จบ
install = ติดตั้งลู⁠โด
install-on-ios = ถ้าจะติดตั้ง ให้แตะปุ่มแชร์ แล้วเลือก “เพิ่มไปยังหน้าจอโฮม”
install-on-mac = ถ้าจะติดตั้ง ให้เลือก “ไฟล์” แล้วเลือก “เพิ่มไปยัง Dock”
install-needs-https = ถ้าจะติดตั้งหรือเล่นแบบออฟไลน์ ต้องเปิดผ่าน HTTPS
teams-turned-off = ทีมต้องมีสี่คน จึงปิดการเล่นเป็นทีมให้แล้ว
teams-added-seats = ทีมต้องมีสี่คน จึงเพิ่มเป็นสี่ที่นั่งให้แล้ว

damaged-game = มีเกมที่บันทึกไว้เสียหาย
damaged-oversized = เกมที่บันทึกไว้ใหญ่เกิน 1 MB จึงเปิดไม่ได้
damaged-spare = สำเนาของเกมหนึ่งเสียหาย
damaged-settings = การตั้งค่าเสียหาย จึงกลับไปใช้ค่าเริ่มต้น
notice-set-aside = { $damage } – แยกเก็บไว้ให้แล้ว ไม่ได้ลบทิ้ง
notice-left = { $damage } และย้ายไปเก็บไม่ได้ – { $why }
notice-unreadable = ตอนนี้อ่านข้อมูลในเครื่องไม่ได้ ข้อมูลยังอยู่เหมือนเดิม
notice-not-deleted = ลบเกมไม่สำเร็จ – { $why }
notice-game-not-saved = มีเกมที่ยังไม่ได้บันทึก และจะหายไปเมื่อปิดลู⁠โด – { $why }
notice-settings-not-saved = บันทึกการเปลี่ยนแปลงไม่ได้ – { $why }
notice-recovered = จึงเปิดสำเนาล่าสุดที่ยังใช้ได้ให้แทน
notice-newer = มีเกมที่บันทึกจากลู⁠โดรุ่นใหม่กว่า ซึ่งยังเก็บไว้เหมือนเดิม อัปเดตก่อนจึงจะเปิดได้
notice-taken-over = เกมนี้ถูกเปิดหรือแทนที่ในหน้าต่างอื่น จึงหยุดเล่นในหน้าต่างนี้
notice-deleted = เกมนี้ถูกลบในหน้าต่างอื่น
notice-no-randomness = เครื่องนี้สุ่มเลขให้ลูกเต๋าไม่ได้ จึงเริ่มเกมไม่ได้
storage-full = พื้นที่เก็บข้อมูลเต็ม
storage-denied = เครื่องไม่อนุญาตให้บันทึก
storage-unreadable = อ่านข้อมูลในเครื่องไม่ได้
storage-occupied = มีเกมอื่นบันทึกอยู่ในที่ของเกมนี้
storage-too-large = เกมใหญ่เกิน 1 MB

cancel = ยกเลิก

settings = ตั้งค่า
setting-language = ภาษา
setting-table = โต๊ะ
theme-auto = ตามเครื่อง
theme-name =
    { $table ->
       *[felt] สักหลาด
        [daylight] กลางวัน
        [night] กลางคืน
    }
setting-pace = ความเร็ว
pace-calm = ช้า ๆ
pace-brisk = เร็ว
pace-instant = ทันที
setting-sound = เสียง
setting-vibration = การสั่น
setting-forced = เดินให้เอง
setting-forced-note = ถ้าเดินได้ทางเดียว หมากจะเดินเอง ยกเว้นเมื่อใช้ลูกเต๋าจริง
setting-roll = ทอยให้เอง
setting-roll-note = เกมจะหยุดเฉพาะตอนที่ต้องเลือก
setting-tabletop = วางกลางวง
setting-tabletop-note = วางเครื่องราบกับโต๊ะ แต่ละที่นั่งจะหันเข้าหาคนเล่น

link-title = ลิงก์นี้เปิดเกมไม่ได้
link-to-setup = ไปหน้าเริ่มเกม
link-too-long = ลิงก์ยาวเกิน 4 kB
link-no-position = ลิงก์ไม่ได้บอกตำแหน่งหมาก (position)
link-no-choice = โจทย์ต้องมีแต้มที่ทอยได้หนึ่งครั้ง ซึ่งเลือกเดินได้มากกว่าหนึ่งทาง
link-unknown-part = ลิงก์ฝึกซ้อมไม่มีส่วนที่ชื่อ “{ $text }”
link-repeated = ลิงก์มี “{ $text }” ซ้ำสองครั้ง
link-bad-value = “{ $text }” ใช้เป็นค่าของ “{ $part }” ไม่ได้
link-seat-mismatch = ที่นั่งกับตำแหน่งหมากบอกไม่ตรงกันว่า{ $text }เล่นด้วยหรือไม่
link-position-form = ตำแหน่งหมากต้องเขียนแบบ { $text } คือหมากสี่สี สีที่ถึงตา และจำนวนครั้งที่ได้ 6
link-piece-count = { $text }ต้องมีหมากสี่ตัวพอดี
link-bad-place = “{ $text }” ไม่ใช่ที่อยู่ของหมาก ให้ใช้ x หรือ 0 ถึง 56
link-bad-turn = “{ $text }” ไม่ใช่สีที่จะทอย ให้ใช้ r, g, y หรือ b
link-bad-sixes = “{ $text }” ไม่ใช่จำนวนครั้งที่ได้ 6 ให้ใช้ 0, 1 หรือ 2
link-too-few = ต้องมีอย่างน้อยสองสีจึงจะเล่นได้
link-teams = การเล่นเป็นทีมต้องมีครบสี่สี
link-empty-seat = ถึงตา{ $text } แต่ที่นั่งนั้นว่างอยู่
link-shared-square = { $one }กับ{ $other }อยู่ช่อง { $square } ด้วยกันไม่ได้ เพราะช่องนั้นไม่มีดาว
link-bad-mark = “{ $text }” ไม่ใช่เครื่องหมายที่ใช้ได้ ให้ใส่ tries:1 หรือ tries:2 ก่อน (ถ้ามี) ตามด้วย captured: แล้วจึง helped: โดยเรียงตัวอักษรของแต่ละส่วนตามลำดับ rgyb
link-needs-tries = “tries:” ใช้ได้เมื่อมีกติกา tries:three เท่านั้น
link-needs-home = “{ $text }” ใช้ได้เมื่อมีกติกา home:after-capture และไม่มี safe:all เท่านั้น
link-marked-empty = “captured:” ระบุ{ $text } แต่ที่นั่งนั้นว่างอยู่
link-helped-empty = “helped:” ระบุ{ $text } แต่ที่นั่งนั้นว่างอยู่
link-marked-alone = “captured:” ระบุ{ $text } จึงต้องระบุคู่ของสีนั้นด้วย
