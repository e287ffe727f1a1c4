# The Thai texts are model-written.

rules = กติกา
house-rules = กติกาบ้านเรา
about-minutes = { $minutes } นาที
may-not-end = อาจเล่นไม่จบ
make-our-own = ตั้งกติกาเอง
preset-classic = ดั้งเดิม
preset-quick = เกมสั้น
preset-teams = ทีม
preset-classic-note = ได้ 6 จึงออก มีดาวให้หลบ
preset-quick-note = ออกมารอสองตัว ถึงก่อนตัวเดียวก็ชนะ
preset-teams-note = สองต่อสอง
preset-first-game = เกมแรก
preset-first-game-note = ไม่มีการกิน แต้มไหนก็ออกได้ หมากคนละสองตัว
preset-popular-apps = แบบแอปอื่น
preset-popular-apps-note = ไม่มีด่านสกัด ได้ทอยเพิ่มบ่อยขึ้น
presets-regional = รอบโลก
presets-regional-note = แต่ละบ้านเล่นไม่เหมือนกัน นี่เป็นแค่จุดเริ่มต้น
preset-south-asian = เอเชียใต้
preset-south-asian-note = สะสมแต้ม 6 ต้องกินก่อนเข้าบ้าน
preset-west-african = แอฟริกาตะวันตก
preset-west-african-note = เต๋าสองลูก ไม่มีดาว กินแล้วบินเข้าเป้าหมาย
preset-british = อังกฤษ
preset-british-note = ไม่มีดาว ได้ 6 ทอยต่อทุกครั้ง
preset-central-european = ยุโรปกลาง
preset-central-european-note = ลุ้น 6 ได้สามครั้ง ไม่มีดาว ไม่มีด่านสกัด

preset-family = ของบ้านเรา
preset-changed = ปรับเอง
own-save = บันทึก
own-back = กลับไปใช้กติกาที่ปรับไว้
own-name = ชื่อชุดกติกา
own-edit = เปลี่ยนชื่อหรือลบ “{ $name }”
own-replace = แทนที่ “{ $name }”
own-replace-title = แทนที่ “{ $name }” ไหม
own-replace-yes = ใช่ แทนที่เลย
own-delete-title = ลบ “{ $name }” ไหม
own-lost = กติกาที่บันทึกไว้ในชื่อนี้จะหายไป
own-no-name = พิมพ์ชื่อก่อนนะ
own-name-taken = ชื่อนี้มีแล้ว
own-name-too-long = ยาวเกินไป ใช้ได้ไม่เกิน 24 ตัวอักษร
own-full = เก็บได้ห้าชุด เลือกแทนที่ หรือลบสักชุดก่อน

real-die = ลูกเต๋าจริง
real-die-note = ทอยเอง แล้วแตะแต้มที่ได้
take-backs = ขอเดินใหม่ได้
take-backs-note = เดินพลาดก็ย้อนได้
hints = คำใบ้
hints-note = หลอดไฟจะบอกว่าควรเดินตัวไหน

rules-starting = ตอนเริ่ม
rules-rolling = ตอนทอย
rules-capturing = ตอนกิน
rules-finishing = ตอนจบ
rule-try = ลองเล่น: { $rule }
rule-no-effect = ไม่มีผลเมื่อใช้กับกติกาข้ออื่นที่เลือกไว้
rule-limited = { $note } กติกาข้ออื่นจำกัดตัวเลือกนี้ไว้
rule-no-captures = ไม่มีผล เพราะไม่มีการกิน

rule-enter = การออกจากคอก
rule-enter-value =
    { $enter ->
       *[six] 6
        [one-or-six] 1 หรือ 6
        [any] ทุกแต้ม
    }
rule-enter-note =
    { $enter ->
       *[six] ต้องได้ 6 หมากจึงจะออกจากคอก
        [one-or-six] ได้ 1 หรือ 6 หมากก็ออกจากคอกได้
        [any] ได้แต้มไหนหมากก็ออกจากคอกได้
    }
rule-tries = ลุ้นสามครั้ง
rule-tries-note = ถ้าไม่มีหมากอยู่ระหว่างทาง ลุ้นออกจากคอกได้สามครั้ง
rule-head-start = หมากที่ออกมารอก่อน
rule-head-start-note =
    { $head-start ->
        [0] หมากทุกตัวเริ่มจากในคอก
       *[other] เริ่มเกมโดยมีหมาก { $head-start } ตัวอยู่ที่ช่องเริ่ม
    }
rule-arrived = หมากที่ถึงเป้าหมายแล้ว
rule-arrived-note =
    { $arrived ->
        [0] เริ่มเกมโดยไม่มีหมากอยู่ที่เป้าหมาย
       *[other] เริ่มเกมโดยมีหมาก { $arrived } ตัวอยู่ที่เป้าหมาย
    }
rule-teams = ทีม
rule-teams-note = แดงคู่กับเหลือง แข่งกับเขียวคู่กับน้ำเงิน

rule-dice = ลูกเต๋า
rule-dice-value =
    { $dice ->
       *[one] ลูกเดียว
        [gathered] สะสม 6
        [two] สองลูก
    }
rule-dice-note =
    { $dice ->
       *[one] ทอยเต๋าลูกเดียว แล้วเดินหมากหนึ่งตัว
        [gathered] ได้ 6 ให้ทอยต่อก่อนเดิน สะสมได้ถึงสามลูก แล้วเดินทีละลูก
        [two] ทอยเต๋าสองลูก แล้วเดินทีละลูก
    }
rule-third-six = ได้ 6 ติดกันสามครั้ง
rule-third-six-value =
    { $third-six ->
       *[void] ไม่นับ
        [counts] นับ
    }
rule-third-six-void =
    { $dice ->
       *[one] ได้ 6 สามครั้งติด ครั้งที่สามไม่นับและหมดตา
        [gathered] ได้ 6 สามลูก ไม่นับทั้งหมดและหมดตา
        [two] ได้ 6 คู่สามครั้งติด ครั้งที่สามไม่นับและหมดตา
    }
rule-third-six-counts =
    { $dice ->
       *[one] ได้ 6 สามครั้งติดก็เดินได้ตามปกติ
        [gathered] ได้ 6 สามลูกก็เดินได้ แล้วทอยต่อ
        [two] ได้ 6 คู่สามครั้งติดก็เดินได้ตามปกติ
    }
rule-dead-six = ได้ 6 แต่เดินไม่ได้
rule-dead-six-passes =
    { $dice ->
       *[one] ได้ 6 แต่เดินไม่ได้ จะไม่ได้ทอยเพิ่ม
        [gathered] ได้ 6 สามลูกแต่เดินไม่ได้ จะไม่ได้ทอยเพิ่ม
        [two] ได้ 6 คู่แต่เดินไม่ได้ จะไม่ได้ทอยเพิ่ม
    }
rule-dead-six-rolls =
    { $dice ->
       *[one] ได้ 6 แต่เดินไม่ได้ ก็ยังได้ทอยต่อ
        [gathered] ได้ 6 สามลูกแต่เดินไม่ได้ ก็ยังได้ทอยต่อ
        [two] ได้ 6 คู่แต่เดินไม่ได้ ก็ยังได้ทอยต่อ
    }
rule-dead-six-value =
    { $dead-six ->
       *[passes] ไม่ได้ทอย
        [rolls-again] ทอยต่อ
    }

rule-safe = ช่องปลอดภัย
rule-safe-value =
    { $safe ->
       *[stars] 8 ดาว
        [starts] 4 ดาว
        [none] ไม่มี
        [all] ทุกช่อง
    }
rule-safe-note =
    { $safe ->
       *[stars] บนช่องดาวทั้งแปด ไม่มีใครถูกกิน
        [starts] ปลอดภัยเฉพาะช่องเริ่มทั้งสี่
        [none] บนทางเดินไม่มีช่องไหนปลอดภัย
        [all] ไม่มีใครถูกกินเลย
    }
rule-blockades = ด่านสกัด
rule-blockades-value =
    { $blockades ->
       *[everywhere] ทุกช่อง
        [off-stars] เว้นช่องดาว
        [none] ไม่มี
    }
rule-blockades-note =
    { $blockades ->
       *[everywhere] คู่แข่งหยุดหรือเดินผ่านช่องที่มีหมากคู่ไม่ได้
        [off-stars] หมากคู่ขวางคู่แข่งได้ ยกเว้นบนช่องดาว
        [none] หมากคู่ไม่ขวางใคร
    }
rule-capture = บังคับกิน
rule-capture-note = ถ้ากินได้ก็ต้องกิน
rule-capture-roll = กินแล้วทอยต่อ
rule-capture-roll-note =
    { $capture-roll ->
       *[on] กินแล้วได้ทอยอีกครั้ง
        [off] กินแล้วไม่ได้ทอยเพิ่ม
    }
rule-capturer = กินแล้วบิน
rule-capturer-value =
    { $capturer ->
       *[stays] ไม่บิน
        [goal] บินเสมอ
        [goal-counted] เดินต่อ
    }
rule-capturer-note =
    { $capturer ->
       *[stays] หมากที่กินจะอยู่ที่ช่องนั้น
        [goal] หมากที่กินจะบินเข้าเป้าหมายทันที
        [goal-counted] หมากที่กินจะบินเข้าเป้าหมาย แต่ถ้าเต๋าอีกลูกใช้ได้กับตัวนี้ตัวเดียว ต้องเดินต่อแทนการกิน
    }

rule-home = ต้องกินก่อน
rule-home-note = ประตูช่องบ้านจะปิดจนกว่าเราจะกินได้
rule-finish = การเข้าเป้าหมาย
rule-finish-value =
    { $finish ->
       *[exact] ต้องพอดี
        [any] เกินได้
        [bounce] เด้งกลับ
    }
rule-finish-note =
    { $finish ->
       *[exact] ต้องได้แต้มพอดีจึงจะเข้าเป้าหมาย
        [any] แต้มเกินก็เข้าเป้าหมายได้
        [bounce] แต้มเกินจะเดินถึงเป้าหมายแล้วถอยกลับ
    }
rule-goal-roll = ถึงแล้วทอยต่อ
rule-goal-roll-note =
    { $goal-roll ->
       *[off] ถึงเป้าหมายแล้วไม่ได้ทอยเพิ่ม
        [on] ถึงเป้าหมายแล้วได้ทอยอีกครั้ง
    }
rule-to-win = จำนวนหมากที่ต้องถึง
rule-to-win-note = ต้องพาหมากถึงเป้าหมาย { $to-win } ตัว
