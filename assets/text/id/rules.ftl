rules = Aturan
house-rules = Aturan keluarga
about-minutes = { $minutes } mnt
may-not-end = Bisa tak tamat
make-our-own = Buat aturan sendiri
preset-classic = Klasik
preset-quick = Cepat
preset-teams = Tim
preset-classic-note = Keluar dengan 6, bintang aman
preset-quick-note = Mulai di luar, cukup satu pion
preset-teams-note = Dua lawan dua
preset-first-game = Pemula
preset-first-game-note = Pion tak dimakan, bebas keluar, dua pion per pemain
preset-popular-apps = Seperti aplikasi lain
preset-popular-apps-note = Tanpa benteng, banyak bonus kocok
presets-regional = Keliling dunia
presets-regional-note = Tiap keluarga berbeda, jadi ini hanya patokan.
preset-south-asian = Asia Selatan
preset-south-asian-note = Kumpulkan enam, makan dulu baru finis
preset-west-african = Afrika Barat
preset-west-african-note = Dua dadu, tanpa bintang, makan langsung finis
preset-british = Inggris
preset-british-note = Tanpa bintang, tiap 6 kocok lagi
preset-central-european = Eropa Tengah
preset-central-european-note = Tiga kali cari 6, tanpa bintang dan benteng

preset-family = Ala kami
preset-changed = Diubah
own-save = Simpan
own-back = Kembali ke aturan yang diubah
own-name = Nama
own-edit = Ganti nama atau hapus “{ $name }”
own-replace = Timpa “{ $name }”
own-replace-title = Timpa “{ $name }”?
own-replace-yes = Ya, timpa
own-delete-title = Hapus “{ $name }”?
own-lost = Aturan yang disimpan dengan nama ini akan hilang.
own-no-name = Ketik nama dulu.
own-name-taken = Nama itu sudah dipakai.
own-name-too-long = Terlalu panjang: maksimal 24 huruf.
own-full = Hanya muat lima set. Timpa atau hapus satu dulu.

real-die = Dadu asli
real-die-note = Kocok dadumu, lalu ketuk angkanya.
take-backs = Batalkan langkah
take-backs-note = Langkah boleh dibatalkan.
hints = Saran
hints-note = Bola lampu menunjukkan langkah bagus.

rules-starting = Mulai
rules-rolling = Kocok dadu
rules-capturing = Makan pion
rules-finishing = Finis
rule-try = Coba: { $rule }
rule-no-effect = Tak berpengaruh karena aturanmu yang lain.
rule-limited = { $note } Aturanmu yang lain membatasi pilihan ini.
rule-no-captures = Tak berpengaruh, karena tak ada yang dimakan.

rule-enter = Keluar kandang
rule-enter-value =
    { $enter ->
       *[six] 6
        [one-or-six] 1 atau 6
        [any] Bebas
    }
rule-enter-note =
    { $enter ->
       *[six] Pion hanya keluar dengan angka 6.
        [one-or-six] Pion keluar dengan angka 1 atau 6.
        [any] Pion keluar dengan angka berapa pun.
    }
rule-tries = Tiga kesempatan
rule-tries-note = Tak ada pion di luar? Boleh coba tiga kali.
rule-head-start = Mulai di luar
rule-head-start-note =
    { $head-start ->
        [0] Semua pion mulai di kandang.
        [1] Satu pion mulai di kotak start.
       *[other] { $head-start } pion mulai di kotak start.
    }
rule-arrived = Sudah di finis
rule-arrived-note =
    { $arrived ->
        [0] Tak ada pion yang mulai di finis.
        [1] Satu pion sudah di finis sejak awal.
       *[other] { $arrived } pion sudah di finis sejak awal.
    }
rule-teams = Tim
rule-teams-note = Merah dan Kuning melawan Hijau dan Biru.

rule-dice = Dadu
rule-dice-value =
    { $dice ->
       *[one] Satu
        [gathered] Kumpul 6
        [two] Dua
    }
rule-dice-note =
    { $dice ->
       *[one] Kocok satu dadu, jalankan satu pion.
        [gathered] Dapat 6, kocok lagi sebelum jalan, sampai tiga dadu. Tiap dadu dijalankan terpisah.
        [two] Kocok dua dadu. Tiap dadu dijalankan terpisah.
    }
rule-third-six = Enam ketiga
rule-third-six-value =
    { $third-six ->
       *[void] Hangus
        [counts] Berlaku
    }
rule-third-six-void =
    { $dice ->
       *[one] Angka 6 ketiga berturut-turut hangus, dan giliran berakhir.
        [gathered] Tiga angka 6 hangus semua, dan giliran berakhir.
        [two] Angka 6 kembar ketiga berturut-turut hangus, dan giliran berakhir.
    }
rule-third-six-counts =
    { $dice ->
       *[one] Angka 6 ketiga berturut-turut tetap berlaku.
        [gathered] Jalankan ketiga angka 6, lalu kocok lagi.
        [two] Angka 6 kembar ketiga berturut-turut tetap berlaku.
    }
rule-dead-six = Enam tanpa langkah
rule-dead-six-passes =
    { $dice ->
       *[one] Dapat 6 tapi tak bisa jalan: tidak kocok lagi.
        [gathered] Dapat tiga 6 tapi tak bisa jalan: tidak kocok lagi.
        [two] Dapat 6 kembar tapi tak bisa jalan: tidak kocok lagi.
    }
rule-dead-six-rolls =
    { $dice ->
       *[one] Dapat 6 tapi tak bisa jalan: tetap kocok lagi.
        [gathered] Dapat tiga 6 tapi tak bisa jalan: tetap kocok lagi.
        [two] Dapat 6 kembar tapi tak bisa jalan: tetap kocok lagi.
    }
rule-dead-six-value =
    { $dead-six ->
       *[passes] Gantian
        [rolls-again] Kocok lagi
    }

rule-safe = Kotak aman
rule-safe-value =
    { $safe ->
       *[stars] 8 kotak
        [starts] 4 kotak
        [none] Tak ada
        [all] Semua
    }
rule-safe-note =
    { $safe ->
       *[stars] Pion tak bisa dimakan di kedelapan bintang.
        [starts] Hanya keempat kotak start yang aman.
        [none] Tak ada kotak aman di jalur.
        [all] Pion tak pernah dimakan.
    }
rule-blockades = Benteng
rule-blockades-value =
    { $blockades ->
       *[everywhere] Selalu
        [off-stars] Kotak biasa
        [none] Tak ada
    }
rule-blockades-note =
    { $blockades ->
       *[everywhere] Lawan tak bisa berhenti di pasangan atau melewatinya.
        [off-stars] Pasangan pion menghalangi lawan, kecuali di bintang.
        [none] Pasangan pion tak menghalangi siapa pun.
    }
rule-capture = Wajib makan
rule-capture-note = Kalau bisa, wajib makan pion lawan.
rule-capture-roll = Kocok setelah makan
rule-capture-roll-note =
    { $capture-roll ->
       *[on] Setelah makan pion lawan, kocok lagi.
        [off] Setelah makan pion lawan, tidak kocok lagi.
    }
rule-capturer = Makan lalu terbang
rule-capturer-value =
    { $capturer ->
       *[stays] Tidak
        [goal] Selalu
        [goal-counted] Maju terus
    }
rule-capturer-note =
    { $capturer ->
       *[stays] Pion yang memakan tetap di kotak itu.
        [goal] Pion yang memakan terbang ke finis.
        [goal-counted] Pion yang memakan terbang ke finis. Kalau hanya pion itu yang bisa memakai dadu satunya, ia maju terus tanpa makan.
    }

rule-home = Makan lawan dulu
rule-home-note = Gerbang lorong tertutup sampai kamu makan pion lawan.
rule-finish = Masuk finis
rule-finish-value =
    { $finish ->
       *[exact] Harus pas
        [any] Bebas
        [bounce] Memantul
    }
rule-finish-note =
    { $finish ->
       *[exact] Masuk finis perlu angka pas.
        [any] Angka kelebihan pun boleh masuk finis.
        [bounce] Kalau kelebihan, pion maju ke finis lalu mundur.
    }
rule-goal-roll = Kocok setelah finis
rule-goal-roll-note =
    { $goal-roll ->
       *[off] Setelah sampai finis, tidak kocok lagi.
        [on] Setelah sampai finis, kocok lagi.
    }
rule-to-win = Pion untuk menang
rule-to-win-note =
    { $to-win ->
        [1] Kamu perlu satu pion di finis.
       *[other] Kamu perlu { $to-win } pion di finis.
    }
