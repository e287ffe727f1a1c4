# The Thai texts are model-written.

## Highlights: a title, and a line about a player

comeback = พลิกเกม
comeback-text = { $name } ตามหลัง { $count } ช่องแล้วกลับมาชนะ
comeback-chance = { $name } เคยเหลือโอกาสแค่ { $count }%
photo-finish = เฉือนกันนิดเดียว
photo-finish-text = { $name } ชนะ { $other } แค่ { $count } ช่อง
late-capture = ทันพอดี
late-capture-text = { $name } กิน { $other } ตรงหน้าช่องบ้าน
revenge = เอาคืน
revenge-text = { $name } กิน { $other } คืนทันที
spree = กินรวด
spree-text = { $name } กิน { $count } ตัวในตาเดียว
hunter = นักล่า
hunter-text = { $name } กินไป { $count } ครั้ง
sent-back = โอ๊ย
sent-back-text = { $name } ถูกกิน { $count } ครั้ง
flawless = ไร้รอยขีดข่วน
flawless-text = { $name } ไม่ถูกกินเลย
wall = ด่านแกร่ง
wall-text = ด่านของ { $name } กันได้ { $count } ครั้ง
escape = รอดหวุดหวิด
escape-text = { $name } หลบได้ { $count } ครั้งแล้วหนีพ้น
long-wait = มาสักที
long-wait-text = { $name } รอ 6 อยู่ { $count } ครั้ง
sixes = มือหก
sixes-text = { $name } ทอยได้ 6 ถึง { $count } ครั้ง
same-roll = ซ้ำแล้วซ้ำอีก
same-roll-text = { $name } ได้ { $roll } ติดกัน { $count } ครั้ง
big-turn = วิ่งฉิว
big-turn-text = { $name } วิ่ง { $count } ช่องในตาเดียว
first-in = ถึงก่อนใคร
first-in-text = { $name } ถึงเป้าหมายเป็นคนแรก
first-out = ออกตัวไว
first-out-text = { $name } ออกจากคอกเป็นคนแรก
arrived = ถึงแล้ว
arrived-text = { $name } พาหมากถึงเป้าหมาย { $count } ตัว
walker = นักเดินทาง
walker-text = { $name } เดินไป { $count } ช่อง
roller = นักทอย
roller-pips = { $name } ทอยได้รวม { $count } แต้ม
roller-text = { $name } ทอยไป { $count } ครั้ง
company = เพื่อนร่วมวง
company-text = { $name } มาเล่นด้วยกัน

## A game in one sentence

story-comeback = เหลือโอกาสแค่ { $count }% แต่กลับมาชนะได้
story-close = สูสีมาก { $other } ยังนำอยู่ตอนใกล้จบ
story-led = นำเกือบตลอดเกม
story-swings = ผลัดกันนำ { $count } ครั้ง
