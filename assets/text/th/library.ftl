library = เกมทั้งหมด
library-empty = ยังไม่มีเกม
library-more = ดูเพิ่ม
make-room = เพิ่มที่ว่าง
library-full = ถ้าจะเพิ่มที่ว่าง ให้สำรองข้อมูลก่อน แล้วลบเกมเก่า
delete-oldest = ลบเกมเก่า
delete-oldest-title = ลบเกมเก่าที่สุดไหม
delete-oldest-text = จะลบเกมที่จบแล้ว { $count } เกม กู้คืนได้จากไฟล์สำรองเท่านั้น

day-today = วันนี้
day-yesterday = เมื่อวาน
day-of-week =
    { $weekday ->
       *[1] วันจันทร์
        [2] วันอังคาร
        [3] วันพุธ
        [4] วันพฤหัสบดี
        [5] วันศุกร์
        [6] วันเสาร์
        [7] วันอาทิตย์
    }
day-month =
    { $month ->
       *[1] ม.ค.
        [2] ก.พ.
        [3] มี.ค.
        [4] เม.ย.
        [5] พ.ค.
        [6] มิ.ย.
        [7] ก.ค.
        [8] ส.ค.
        [9] ก.ย.
        [10] ต.ค.
        [11] พ.ย.
        [12] ธ.ค.
    }
day-of-year = { $day } { $month }
day-in-full = { $day } { $month } { $year }

backup-note = ไฟล์สำรองไฟล์เดียวมีทั้งเกม ผู้เล่น กติกา และการตั้งค่า
backup-save = สำรอง
backup-restore = กู้คืน
backup-restoring = กำลังกู้คืน…
backup-not-written = ไฟล์สำรองจะใหญ่เกิน 20 MB ลบบางเกมออกก่อน
backup-refused = ไม่ได้กู้คืนอะไรจากไฟล์นี้ – { $why }
backup-too-large = ไฟล์ใหญ่เกิน 20 MB จึงเปิดไม่ได้
backup-not-a-backup = ไฟล์นี้ไม่ใช่ไฟล์สำรองของลู⁠โด
backup-cut-short = ไฟล์มาไม่ครบ ส่วนท้ายหายไป
backup-damaged = ไฟล์เสียหาย
restored-games = กู้คืนเกมแล้ว { $count } เกม
restored-people = กู้คืนผู้เล่นแล้ว { $count } คน
restored-sets = กู้คืนกติกาแล้ว { $count } ชุด
restored-settings = กู้คืนการตั้งค่าแล้ว
restored-nothing = ทุกอย่างในไฟล์สำรองนี้มีอยู่ในเครื่องแล้ว
restored-left-out = มี { $count } เกมที่เก็บไม่ได้ – { $why }
restored-no-settings = เก็บผู้เล่น กติกา และการตั้งค่าไม่ได้ – { $why }
restored-unreadable = มี { $count } เกมที่อ่านไม่ได้
restored-newer = มี { $count } เกมจากลู⁠โดรุ่นใหม่กว่า ต้องอัปเดตก่อนจึงจะเปิดได้
restored-unreadable-people = มีผู้เล่น { $count } คนที่อ่านจากไฟล์ไม่ได้
restored-unreadable-sets = มีกติกา { $count } ชุดที่อ่านไม่ได้

safari-forgets = เบราว์เซอร์นี้จะลบเกมถ้าไม่ได้เข้ามา 7 วัน
safari-add-to-home-screen = เพิ่มลู⁠โดไปยังหน้าจอโฮมเพื่อเก็บเกมไว้
safari-add-to-dock = เพิ่มลู⁠โดไปยัง Dock เพื่อเก็บเกมไว้
safari-title = เก็บเกมไว้ไม่ให้หาย
safari-why = แอปที่ติดตั้งจะไม่ลบเกมของคุณ ใช้ไฟล์สำรองเพื่อย้ายเกมไปได้
safari-restore = เปิดลู⁠โดจากไอคอนใหม่ ในเมนูเลือก “{ $library }” แล้วเลือก “{ $restore }”
