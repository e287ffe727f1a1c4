# The Thai texts are model-written.

back = กลับ

review = ดูย้อนหลัง
review-chart = โอกาสชนะในการทอยแต่ละครั้ง
review-chart-note = เส้นคือโอกาสชนะของแต่ละสี รูปหน้าคือจังหวะที่เกมพลิก
review-first-win = กราฟสิ้นสุดเมื่อมีผู้ชนะคนแรก ในการทอยครั้งที่ { $number }
review-previous = ครั้งก่อนหน้า
review-next = ครั้งถัดไป
review-roll = ทอยครั้งที่ { $number }
review-roll-of = ทอยครั้งที่ { $number } จาก { $count }
review-end = จบเกม
play-from-here = ลองเล่นจากตรงนี้
film-play = ฉายทั้งเกม
film-pause = หยุด
review-figures = ดูตัวเลข
review-explained = โอกาสชนะที่เพิ่มจาก 25% เป็น 35% คิดเป็น 10 คะแนน ในเกมลูโด ลูกเต๋าเป็นตัวตัดสินเสียส่วนใหญ่
review-rough = เมื่อใช้กติกาแบบนี้หรือมีแต้มต่อ ตัวเลขจะเป็นแค่ค่าคร่าว ๆ
review-place = อันดับที่ { $place }
review-luck = ดวง
luck-good = ลูกเต๋าเป็นใจ
luck-even = ดวงกลาง ๆ
luck-bad = ลูกเต๋าไม่เป็นใจ
luck-points = { $points } คะแนน
review-captures = การกิน
review-captures-count = กิน { $made } ครั้ง ถูกกิน { $suffered } ครั้ง

dice = ลูกเต๋า
dice-fair = ลูกเต๋ายุติธรรมไหม
dice-proof = กำหนดไว้ก่อนเดินตาแรก
dice-fingerprint = ทุกแต้มที่แอปทอยมาจากเลขลับชุดเดียว นี่คือลายนิ้วมือของเลขนั้น (SHA-256):
dice-secret = จดเก็บไว้ได้เลย เลขลับจะแสดงเมื่อจบเกมถาวรแล้ว
dice-key = นี่คือเลขลับ:
dice-match = ตรวจแต้มกับเลขลับแล้ว { $count } ครั้ง ตรงกันทั้งหมด
dice-mismatch = บางแต้มไม่ตรงกับเลขลับ
dice-real = แต้มจากลูกเต๋าจริง ({ $count } ครั้ง) ไม่ได้มาจากเลขลับ
dice-practice = แต้มที่ตั้งไว้สำหรับฝึกซ้อม ({ $count } ครั้ง) ไม่ได้มาจากเลขลับ
dice-proves = ถ้าลายนิ้วมือตอนเริ่มกับตอนจบตรงกัน ก็พิสูจน์ได้ว่าแต้มถูกกำหนดไว้ก่อนเดินตาแรก แต่ไม่ได้พิสูจน์ว่าเลขลับถูกเลือกมาอย่างไร
dice-yourself = ตรวจด้วยตัวเอง
dice-hash-command = คำสั่งนี้ในเทอร์มินัลจะแสดงลายนิ้วมือ:
dice-rolls-command = คำสั่งเหล่านี้จะแสดงแต้มของแต่ละสี:
dice-rolls = แต้มของแต่ละคน
dice-chart-note = เส้นประคือหนึ่งในหกพอดี ลูกเต๋าที่ยุติธรรมจะออกมากบ้างน้อยบ้างรอบเส้นนี้
dice-each-counts = ในหน้านี้ ลูกเต๋าแต่ละลูกนับเป็นการทอยหนึ่งครั้ง
dice-none = ยังไม่ได้ทอย
dice-face = แต้ม { $face } ออก { $count } ครั้ง
dice-expected = ทอย { $count } ครั้ง เฉลี่ยหน้าละประมาณ { $each } ครั้ง
dice-drought =
    ทอย { $length } ครั้งติดโดยไม่ออก 6 เลย ซึ่งเกิดได้ 1 ใน { $odds } ถ้าทอย { $among } ครั้ง จะเจอช่วงที่รอนานขนาดนี้{ $games ->
        [0] ไม่ถึง 1
       *[other] ประมาณ { $games }
    } ใน 100 เกม
show-key = จบเกมถาวร
show-key-title = จบเกมนี้ถาวรไหม
show-key-text = จบแล้วจะแชร์เกมและตรวจลูกเต๋าได้ แต่จะเล่นต่อหรือขอเดินใหม่ไม่ได้อีก
show-key-yes = ใช่ จบเลย
show-key-refused = ยังไม่ได้จบเกม เพราะบันทึกไม่สำเร็จ – { $why }

share = แชร์
share-note = ทั้งลิงก์และข้อความมีเกมครบทั้งเกม รวมถึงชื่อผู้เล่น ไม่มีการอัปโหลดไปที่ไหน
share-secret = เกมที่แชร์จะบอกแต้มที่จะออกต่อไปทั้งหมด จึงต้องจบเกมถาวรก่อน
share-too-long = เกมนี้ยาวเกินกว่าจะแชร์เป็นลิงก์หรือข้อความ
share-link = แชร์ลิงก์
share-text = แชร์ข้อความ
share-copy-link = คัดลอกลิงก์
share-copy-text = คัดลอกข้อความ
share-save = บันทึกเป็นไฟล์
share-saved = บันทึกไว้ที่ { $path }
share-not-saved = บันทึกไฟล์ไม่สำเร็จ
share-copied = คัดลอกแล้ว
share-not-copied = คัดลอกไม่สำเร็จ กรุณาเลือกข้อความแล้วคัดลอกเอง

delete = ลบ
delete-title = ลบเกมนี้ไหม
delete-text = ลบแล้วจะกู้คืนไม่ได้
delete-unfinished = เกมนี้ยังเล่นไม่จบ ลบแล้วจะกู้คืนไม่ได้
delete-confirm = ใช่ ลบเลย
open-shared = เปิดเกมที่แชร์มา
open-paste = วางข้อความหรือลิงก์ตรงนี้
open = เปิด
open-file = เลือกไฟล์

share-too-large = ใหญ่เกิน 1 MB จึงเปิดไม่ได้
share-too-many-rolls = มีการทอยเกิน 20,000 ครั้ง จึงเปิดไม่ได้
share-not-text = อ่านเป็นข้อความไม่ได้
share-not-a-game = ไม่พบเกมในนี้ ข้อความของเกมจะขึ้นต้นด้วย “Ludo game”
share-no-line-breaks = การขึ้นบรรทัดใหม่หายไป ลองคัดลอกอีกครั้ง หรือส่งเป็นลิงก์หรือไฟล์
share-newer = เกมนี้มาจากลูโดรุ่นใหม่กว่า อัปเดตก่อนจึงจะเปิดได้
share-cut-short = เกมมาไม่ครบจนจบ บางส่วนอาจถูกตัดหายไป
share-line = บรรทัดที่ { $line }: { $fault }
share-unreadable = อ่าน “{ $text }” เป็นส่วนหนึ่งของเกมไม่ได้
share-bad-setup = ที่นั่ง กติกา และสีที่เริ่มก่อน รวมกันเป็นเกมไม่ได้
share-others-turn = ตานี้เป็นของ{ $text }
share-wrong-roll = ลูกเต๋าของเกมนี้ออก { $actual } ไม่ใช่ { $said }
share-not-a-throw = จำนวนลูกเต๋าตรงนี้ไม่ตรงกับกติกาของเกมนี้
share-illegal-move = มีการเดินที่ผิดกติกา
share-not-allowed = ตรงนี้ทำแบบนั้นไม่ได้
