help = Bantuan
help-pages = Halaman
help-how = Aturan
help-tips = Tips
help-questions = Pertanyaan
help-lessons = Semua pelajaran

how-aim = Tujuan
how-aim-text = Bawa pionmu mengelilingi papan sampai finis di tengah.
route-map = Jalan Merah: keluar kandang, mengelilingi papan searah jarum jam, lalu lewat lorongnya ke finis.
how-board-text = Tiap warna punya kandang di sudutnya dan kotak start di sebelahnya. Semua berjalan di jalur berwarna terang, searah jarum jam.
how-setup = Persiapan
how-setup-text = Kamu punya empat pion. Semuanya berangkat dari kotak startmu.
how-turn = Giliran
how-turn-text = Kalau bisa jalan, harus jalan. Giliran berputar searah jarum jam.
how-dice-text = Ketuk dadu, lalu pion yang mau dijalankan. Tombol penjumlahan memakai semua dadu untuk satu pion.
how-sixes = Angka enam
how-six-text = Setelah jalan dengan angka 6, kocok lagi.
how-double-six-text = Dapat 6 kembar, kocok lagi. Kalau 6-nya hanya satu, tidak.
how-capture = Makan pion
how-capture-text =
    { $safe ->
        [none] Kalau kamu berhenti di pion lawan yang sendirian, pion itu balik ke kandang.
       *[other] Kalau kamu berhenti di pion lawan yang sendirian, pion itu balik ke kandang, kecuali di bintang.
    }
how-one-extra = Satu langkah paling banyak memberi satu bonus kocok.
how-pair-text = Dua pion sewarna di satu kotak disebut pasangan. Pasangan tidak bisa dimakan.
how-gate-text = Sebelum itu, pionmu terus berkeliling.
how-gate-teams = Gerbang juga terbuka jika temanmu makan pion lawan.
how-column = Lorong
how-column-text = Lorong sewarna pionmu menuju finis. Hanya pionmu yang boleh masuk.
how-teams-text = Teman setim tidak saling makan atau menghalangi.
how-winning = Menang
how-winning-text = Siapa duluan, dia menang. Kalau masih ada dua pemain atau lebih, mereka boleh terus main.
how-winning-teams = Lalu kamu menjalankan pion temanmu. Kalau dua-duanya selesai, tim menang.
how-spare-pieces = Sisa pionmu diam di tempat dan tidak menghalangi siapa pun.
how-origin = Dari mana asal Ludo?
how-origin-text = Ludo berasal dari Pachisi, yang sudah ratusan tahun dimainkan di India, di atas kain, dengan kulit kerang sebagai dadu.

try-move = Kocok, lalu pilih pion.
try-out = Kocok, lalu coba keluar.
try-sixes = Kocok, lihat akibat angka 6.
try-blue = Kocok, lalu berhenti di pion biru.
try-yellow = Kocok, lalu berhenti di pion kuning.
try-pair = Kocok, coba lewati pasangan biru.
try-front = Kocok, lalu coba pion terdepan.
try-goal = Kocok, lalu maju ke finis.
try-missed = Itu pion yang lain. Coba lagi, lalu ketuk pion yang ditunjuk tangan.

tip-choice = Keluarkan beberapa pion
tip-choice-text = Makin banyak pion di luar, makin banyak pilihan langkah.
tip-capture = Makan yang terdepan
tip-capture-text = Paling rugi kalau dimakan menjelang akhir putaran.
tip-shelter = Cari aman
tip-shelter-text =
    { $safe ->
        [none] Kalau lawan dekat di belakangmu, buat pasangan atau lari.
       *[other] Kalau lawan dekat di belakangmu, tunggu di bintang atau buat pasangan.
    }
tip-spare = Kalau dapat angka besar
tip-spare-text = Pakai untuk pion yang jalannya masih jauh.

ask-yard = Kenapa pionku tak bisa keluar kandang?
ask-yard-blockade = Pasangan pion lawan di kotak startmu menghalangimu keluar.
ask-sixes = Bagaimana kalau dapat enam tiga kali?
ask-exact = Bagaimana kalau angka ke finis kelebihan?
ask-take-back = Langkah bisa dibatalkan?
ask-take-back-text = Bisa, dengan panah di atas, selama belum ada orang yang mengocok dadu di giliran berikutnya. Angka dadu tetap sama. Ini bisa dimatikan di “Aturan lain”.
ask-take-back-off = Di permainan ini tidak. Nyalakan “Batalkan langkah” di “Aturan lain” sebelum mulai main.
ask-hint = Apa gunanya bola lampu?
ask-hint-text = Menunjukkan langkah yang akan dipilih Bot jago, beserta alasannya.
ask-real-die = Bisa pakai dadu asli?
ask-real-die-text = Bisa. Nyalakan “Dadu asli” di “Aturan lain”. Kocok dadumu, lalu ketuk angkanya. Kalau salah, ketuk “Ralat”.
ask-real-die-on = Permainan ini sudah memakainya. Kocok dadumu, lalu ketuk angkanya. Kalau salah, ketuk “Ralat”.
ask-faster = Bisa lebih cepat?
ask-faster-text = Bisa. Di menu ada “Tempo” dan “Kocok otomatis”.
ask-faster-real = Bisa. Di menu ada “Tempo”.
ask-child = Anak kecil bisa ikut main?
ask-child-text = Bisa. Pilih “Pemula”, atau beri “Keringanan” di kursinya. “Narator” di menu membacakan jalannya permainan.
ask-leave = Bagaimana kalau ada yang datang atau pergi?
ask-leave-text = Buka “Pemain” di menu permainan. Kalau sudah waktunya tidur, “Tolong tamatkan” memainkannya sampai selesai.
ask-alone = Bisa main sendiri?
ask-alone-text = Bisa. Kursi mana pun boleh diisi bot. Dadu bot sama adilnya dengan dadumu.
ask-leaderboard = Ada papan peringkat?
ask-leaderboard-text = Tidak. Tidak ada akun, iklan, atau pelacakan.
ask-offline = Bisa main tanpa internet?
ask-offline-text = Bisa. Halaman web hanya perlu internet saat pertama dibuka. Permainan disimpan setelah tiap kocokan.
