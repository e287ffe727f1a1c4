# The Thai texts are model-written.

language-name = ไทย
language-direction = ltr
language-line-height = 1.6
language-font = system-ui, sans-serif

# Inside a sentence the name has a word joiner (U+2060) in its middle, which keeps it on one line.
app-name = ลูโด
try-again = ลองอีกครั้ง
loading-failed = โหลดเกมไม่สำเร็จ ลองตรวจดูอินเทอร์เน็ต
crashed = เกิดข้อผิดพลาด เกมที่บันทึกไว้ยังอยู่
loading-too-old = เบราว์เซอร์นี้เก่าเกินไปสำหรับลู⁠โด หรือปิด WebAssembly ไว้
web-view-too-old = WebView ของเครื่องนี้เก่าเกินไป โปรดอัปเดต Android System WebView หรือระบบของเครื่อง
system-photos = ลูโดจะบันทึกรูปของเกมไว้ในคลังรูปภาพ

languages-device = ใช้ภาษาของเครื่อง
languages-note = ทุกภาษานอกจากอังกฤษเขียนโดยโมเดล AI และยังรอเจ้าของภาษาตรวจ
languages-missing = โหลดภาษา { $name } ไม่ได้ ลองตรวจดูอินเทอร์เน็ต
languages-loading = กำลังโหลดภาษา…
