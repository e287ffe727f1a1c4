helping-hand = Keringanan
hand-none = Tak ada
hand-little = Sedikit
hand-lot = Banyak
hand-has = { $name } mendapat bantuan.
hand-arrived = { $count } pion sudah di finis sejak awal.
hand-comes-out = Keluar dengan angka berapa pun.
hand-finishes = Masuk finis tak perlu angka pas.
hand-fair = Dadunya tetap adil.
hand-too-late = Keringanan tidak bisa ditambahkan di tengah permainan.

setting-voice = Narator
voice-missing = Perangkat ini tidak punya suara narator untuk bahasa ini.
voice-languages = ind in
voice-offer = Main pelan, dengan suara?
voice-offer-yes = Ya
voice-your-turn = { $name }, giliranmu.
voice-goal = { $name } sampai finis!
voice-after-roll = Dapat { $roll }. { $rest }
voice-needs-six =
    { $enter ->
       *[six] Harus enam dulu, ya.
        [one-or-six] Harus satu atau enam dulu, ya.
    }
voice-too-high = Kebanyakan. Harus { $needs }, ya.
voice-third-six = Enamnya kebanyakan.
voice-blocked = Jalannya terhalang.

players-leave = Istirahat
players-back = Aku kembali
players-take = Ambil alih
players-give-back = Kembalikan
players-join = Ikut main
players-covered = Sedang digantikan bot
stand-in = Bot { $name }
players-waiting = Ikut setelah langkah ini
players-edit = Ubah { $name }

finish-for-us = Tolong tamatkan
finish-title = Biar bot yang menamatkan?
finish-text = Bot jago akan jalan menggantikan semua orang, dengan dadu aplikasi. Perlu sekitar sepuluh detik, dan bisa dihentikan.
finish-yes = Ya, tamatkan
finish-stop = Berhenti
line-finishing = Menamatkan permainan…
