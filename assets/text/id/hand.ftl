your-dice = Dadumu
die-in-hand = Pakai angka { $roll }
die-spent = Angka { $roll } sudah dipakai
whole-hand = { $dice } untuk satu pion
move-with-dice = { $words } Dengan { $dice }.
line-roll-next = { $name }, ketuk dadu berikutnya
line-try-again =
    { $left ->
        [1] { $name }, sekali lagi!
       *[other] { $name }, { $left } kali lagi
    }
line-dice-lost = { $name } tak bisa pakai { $dice }.
line-must-capture = { $name }, wajib makan pion
line-gate-opened = { $name } membuka gerbang!
why-must-capture = Kalau bisa, wajib makan pion lawan.
effect-bounce = Pantul
effect-round = Memutar
effect-count-on = Lanjut
line-counts-on = Tak boleh makan: { $name } harus maju terus dengan dadu satunya.
line-bounced = Angka { $name } kelebihan, pion mundur.
line-went-round = { $name } putar lagi. Makan lawan agar gerbang terbuka.
gate-closed = gerbang tertutup
place-behind-start = tepat sebelum kotak start
