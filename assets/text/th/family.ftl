helping-hand = แต้มต่อ
hand-none = ไม่มี
hand-little = นิดหน่อย
hand-lot = เยอะ ๆ
hand-has = { $name } มีตัวช่วย
hand-arrived = มีหมาก { $count } ตัวอยู่ที่เป้าหมายตั้งแต่เริ่ม
hand-comes-out = แต้มไหนก็ออกจากคอกได้
hand-finishes = แต้มเกินก็เข้าเป้าหมายได้
hand-fair = ลูกเต๋ายังยุติธรรมเหมือนเดิม
hand-too-late = เพิ่มแต้มต่อกลางเกมไม่ได้

setting-voice = เสียงพูด
voice-missing = เครื่องนี้ไม่มีเสียงพูดภาษานี้
voice-languages = tha
voice-offer = เล่นช้าๆ มีเสียงพากย์ไหม
voice-offer-yes = เอาเลย
voice-your-turn = ถึงตา { $name } แล้ว
voice-goal = { $name } ถึงเป้าหมายแล้ว!
voice-after-roll = ได้ { $roll }, { $rest }
voice-needs-six =
    { $enter ->
       *[six] ต้องได้หกก่อนนะ
        [one-or-six] ต้องได้หนึ่งหรือหกก่อนนะ
    }
voice-too-high = เกินไปแล้ว ต้องได้ { $needs } นะ
voice-third-six = ได้หกเยอะไปแล้ว
voice-blocked = มีคนขวางทางอยู่

players-leave = ขอพัก
players-back = กลับมาแล้ว
players-take = เล่นแทนบอท
players-give-back = คืนที่นั่ง
players-join = เล่นด้วย
players-covered = บอทเล่นแทนอยู่
stand-in = บอทของ { $name }
players-waiting = จะเข้าเล่นหลังเดินครั้งนี้
players-edit = แก้ไข { $name }

finish-for-us = เล่นให้จบที
finish-title = ให้บอทเล่นแทนจนจบไหม
finish-text = บอทเซียนจะเดินแทนทุกคน โดยใช้ลูกเต๋าของแอป ใช้เวลาราวสิบวินาที และกดหยุดได้
finish-yes = ใช่ เล่นให้จบเลย
finish-stop = หยุด
line-finishing = กำลังเล่นให้จบ…
