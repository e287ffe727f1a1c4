reason-wins = Langsung menang.
against-wins = Kesempatan menang terlewat.
reason-captures = Kamu makan pion { $name }.
reason-opens-home = Kamu makan pion { $name }, dan gerbang terbuka.
against-spares = Pion { $name } yang sudah maju { $count } kotak dibiarkan lolos.
reason-escapes = Pion lolos dari { $name }.
against-stays = Pionmu tetap di tempat yang bisa dimakan { $name }, dengan peluang { $percent }% dalam satu lemparan.
reason-avoids = Pion menghindari { $name }.
reason-lessens-risk = Peluang { $name } memakan pionmu hanya { $percent }%.
against-exposes = { $name } jadi punya peluang { $percent }% memakan pionmu dalam satu lemparan.
reason-risks-less = { $name } hanya bisa menjangkau pion yang baru maju { $count } kotak.
against-risks-more = { $name } bisa menjangkau pion yang sudah maju { $count } kotak.
reason-chases = Setelah ini, peluangmu memakan pion { $name } { $percent }%.
against-chases =
    { $percent ->
        [0] { $name } jadi di luar jangkauanmu.
       *[other] Peluangmu memakan pion { $name } hanya { $percent }%.
    }
reason-keeps-distance = Tak ada pion tanpa pelindung tepat di depan { $name }.
against-ahead = Ada pion tanpa pelindung, { $count } kotak di depan { $name }.
reason-shelters = Lebih sedikit pion yang tanpa pelindung.
against-open = Ada pion tanpa pelindung yang masih akan dilewati { $count } pion lawan.
reason-hurries = Pion yang masih bisa dimakan jadi lebih cepat maju.
against-idle = Angkanya habis di lorong, padahal di sana pion sudah aman.
reason-follows = Pionmu tetap { $count } kotak di belakang { $name }, siap menerkam.
against-follows = Tak ada pion yang menempel di belakang { $name }.
reason-blocks = Bentengmu berdiri { $count } kotak di depan { $name }.
against-blocks = Kotak itu jadi terbuka bagi { $name }.
reason-out = Satu pion keluar.
against-out = Satu pion lagi masih menunggu di kandang.
reason-column = Pion masuk lorong dan aman seterusnya.
against-column = Satu pion lagi masih di jalur.
reason-goal = Pion sampai finis.
against-goal = Pion di finis jadi kurang satu.
reason-keeps-moving = Setelah ini, peluangmu bisa jalan { $percent }%.
against-stuck = Setelah ini, peluangmu bisa jalan hanya { $percent }%.
reason-wastes-less = Angka dadu lebih banyak terpakai.
against-wastes = Angka dadu terbuang { $count } kotak lebih banyak.
reason-none = Bot jago memilihnya, tanpa satu alasan khusus.
against-none = Peluang menangnya lebih kecil.

hint = Saran
line-hint = Coba ini. { $reason }

coach-right = Betul!
coach-this-one = Yang ini lebih baik.
coach-wrong = Belum tepat.
coach-danger = { $name } bisa memakannya kalau dapat { $roll }.
coach-better = Lebih baik
coach-played = Langkahmu
coach-tried = Barusan
coach-best = Terbaik
coach-next-best = Nomor dua
coach-chance = Peluangmu menang
coach-chance-rough = Perkiraan peluangmu menang
coach-move = Sekarang: { $from }. Nanti: { $to }.
coach-step = { $number } dari { $count }
review-working = Menilai pilihan…

moments = Tiga momen pentingmu
moments-short = Momen
moments-fewer = Momen pentingmu
moments-task = Di sini ada langkah yang lebih baik. Bisa kamu temukan?
moments-best-find = Tak ada salah langkah yang jelas! Ini langkah terbaikmu.
moments-none = Di permainan ini tak ada salah langkah yang jelas, juga tak ada pilihan sulit.
moments-end = Sudah semua, { $name }. Usaha yang bagus!
grade-ask = Bagaimana mainku?
grade-words =
    { $stars ->
        [1] Masih banyak yang bisa dipelajari.
        [2] Sudah mulai paham.
        [3] Banyak pilihan bagus.
        [4] Mainmu hebat.
       *[5] Sejeli Bot jago.
    }
grade-method = Dari { $count } pilihan penting, kamu mencapai { $percent }% pada skala dari asal tebak sampai setara Bot jago.
grade-none = Pilihan penting di permainan ini terlalu sedikit untuk dinilai dengan adil.

puzzles = Teka-teki
puzzle = Teka-teki
puzzles-today = Teka-teki hari ini
puzzles-more = Teka-teki lainnya
puzzle-task = Ada satu langkah yang jelas terbaik. Yang mana?
puzzles-done = Lima teka-teki hari ini selesai. Besok ada yang baru.
