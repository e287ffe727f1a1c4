reason-wins = Langsung menang.
against-wins = Kesempatan menang terlewat.
reason-captures = Kamu makan pion { $name }.
reason-opens-home = Kamu makan pion { $name }, dan gerbang terbuka.
against-spares = Kesempatan memakan pion { $name } terlewat.
reason-escapes = Pion lolos dari { $name }.
reason-avoids = Pion menghindari { $name }.
reason-lessens-risk =
    { $faces ->
        [none] Setelah ini, { $name } hanya bisa memakan di { $percent }% lemparan.
       *[other] Setelah ini, { $name } hanya bisa memakan kalau dapat { $faces }.
    }
against-exposes =
    { $faces ->
        [none] { $name } bisa memakan di { $percent }% lemparan.
       *[other] { $name } bisa memakan kalau dapat { $faces }.
    }
either = { $one } atau { $other }
reason-risks-less = { $name } hanya bisa menjangkau pion yang baru maju { $count } kotak.
against-risks-more = { $name } bisa menjangkau pion yang sudah maju { $count } kotak.
reason-chases =
    { $faces ->
        [none] Setelah ini, peluangmu memakan pion { $name } { $percent }%.
       *[other] Setelah ini, kamu bisa memakan pion { $name } kalau dapat { $faces }.
    }
against-chases =
    { $faces ->
        [none] Setelah ini, peluangmu memakan pion { $name } hanya { $percent }%.
       *[other] Setelah ini, kamu hanya bisa memakan pion { $name } kalau dapat { $faces }.
    }
against-out-of-reach = { $name } jadi di luar jangkauanmu.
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

coach-right = Ya, tepat!
coach-wrong = Belum tepat.
coach-shown = Inilah langkah terbaik.
coach-no-best = Di sini tidak ada langkah yang jelas terbaik.
coach-played = Langkahmu di permainan
coach-tried = Percobaanmu
coach-best = Langkah terbaik
coach-other = Langkah lain
coach-to-win = menang
coach-as-good = Kurang lebih sama baiknya.
coach-there-is-better = Ada langkah yang lebih baik.
coach-show-me = Tunjukkan
coach-move = Sekarang: { $from }. Nanti: { $to }.
coach-step = { $number } dari { $count }
review-working = Menilai pilihan…

moments = Tiga langkah untuk diulang
moments-short = Langkahku
moments-fewer = Langkah untuk diulang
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
grade-found = Kamu menemukan langkah terbaik di { $found } dari { $count } pilihan penting.
mistake-danger = Yang paling merugikanmu adalah membiarkan pion di tempat yang bisa dimakan.
mistake-capture = Yang paling merugikanmu adalah melewatkan kesempatan memakan.
mistake-chase = Yang paling merugikanmu adalah tidak membuntuti pion yang bisa dimakan.
mistake-yard = Yang paling merugikanmu adalah tidak mengeluarkan pion saat bisa.
mistake-blockade = Yang paling merugikanmu adalah tidak membuat atau menahan benteng.
mistake-finish = Yang paling merugikanmu adalah menjalankan pion yang salah di dekat finis.
grade-none = Pilihan penting di permainan ini terlalu sedikit untuk dinilai dengan adil.

puzzles = Teka-teki
puzzles-finished = Yang hari ini sudah selesai
puzzle = Teka-teki
puzzles-today = Teka-teki hari ini
puzzles-more = Teka-teki lainnya
puzzle-task = Ada satu langkah yang jelas terbaik. Yang mana?
puzzle-open-task = Di sini tidak ada langkah yang jelas terbaik. Kamu pilih yang mana?
puzzles-done = Lima teka-teki hari ini selesai. Besok ada yang baru.
puzzles-right = Kamu benar { $count } dari 5 di percobaan pertama.
