back = Kembali

review = Ulasan
review-chart = Peluang menang di tiap kocokan
review-chart-note = Garis menunjukkan peluang menang. Wajah menandai titik balik.
review-first-win = Grafik berhenti di kemenangan pertama, pada kocokan ke-{ $number }.
review-previous = Kocokan sebelumnya
review-next = Kocokan berikutnya
review-roll = Kocokan { $number }
review-roll-of = Kocokan { $number } dari { $count }
review-end = Tamat
play-from-here = Main dari sini
playback-start = Putar film
playback-pause = Jeda
review-figures = Statistik
review-explained = Peluang menang yang naik dari 25% ke 35% berarti 10 poin. Di Ludo, dadulah yang paling menentukan.
review-rough = Dengan aturan ini atau keringanan, angkanya hanya perkiraan kasar.
review-place = Juara { $place }
review-luck = Nasib
luck-good = Dadunya lagi bagus.
luck-even = Dadunya biasa saja.
luck-bad = Dadunya kurang bagus.
luck-points = Dadu mengubah peluang menang sebesar { $points } poin.
review-captures = Makan pion
review-captures-count = Makan: { $made }. Dimakan: { $suffered }.

dice = Dadu
dice-fair = Dadunya adil?
dice-answer = Ya, dadunya adil. Setiap angka berpeluang sama, bagi orang maupun bot.
dice-answer-real = Dadu aplikasi ini adil. Kocokan dadumu sendiri hanya dihitung di sini.
dice-show-proof = Lihat buktinya
dice-fingerprint = Semua kocokan aplikasi berasal dari satu bilangan rahasia. Ini sidik jarinya (SHA-256):
dice-secret = Catatlah. Bilangan itu membocorkan semua kocokan berikutnya, jadi disembunyikan selama permainan masih bisa berlanjut.
dice-key = Ini bilangan rahasianya:
dice-match = Kocokan yang dicek dengan bilangan itu: { $count }. Semua cocok.
dice-mismatch = Ada kocokan yang tidak cocok dengan bilangan itu.
dice-real = Bukan dari bilangan itu: kocokan dadu asli ({ $count }).
dice-practice = Bukan dari bilangan itu: kocokan yang diatur untuk latihan ini ({ $count }).
dice-proves = Jika sidik jarinya sama di awal dan di akhir, tidak ada yang mengubah lemparan selama permainan. Ini tidak menunjukkan cara bilangan rahasianya dipilih.
dice-hash-command = Di terminal, ini menampilkan sidik jarinya:
dice-rolls-command = Ini menampilkan kocokan tiap warna:
dice-chart-note = Garis putus-putus berarti satu dari enam kocokan. Dadu yang adil berkisar di situ.
dice-each-counts = Di sini tiap dadu dihitung satu kocokan.
dice-none = Belum ada kocokan.
dice-too-few = Lemparannya masih terlalu sedikit untuk disimpulkan.
dice-face = Angka { $face }: { $count }
dice-oddity =
    Angka paling tak biasa adalah { $face }: muncul { $count } kali dari { $rolls } kocokan, padahal rata-ratanya { $each }. { $games ->
        [0] Dadu yang adil menyimpang sejauh ini di kurang dari 1% permainan.
       *[other] Dadu yang adil menyimpang sejauh ini di sekitar { $games }% permainan.
    }
dice-drought =
    { $length } kocokan tanpa enam: ini terjadi 1 dari { $odds } kali. { $games ->
        [0] Dalam { $among } kocokan, hal seperti ini terjadi di kurang dari 1% permainan.
       *[other] Dalam { $among } kocokan, hal seperti ini terjadi di sekitar { $games }% permainan.
    }
show-key = Tampilkan bilangan rahasia
show-key-title = Tampilkan sekarang?
show-key-yes = Ya, tampilkan
cannot-go-on = Ini membuka semua lemparan berikutnya, jadi permainan tidak bisa dilanjutkan.
show-key-refused = Gagal, karena permainan tidak bisa disimpan. { $why }

share = Bagikan
share-note = Tautan dan teks memuat seluruh permainan, termasuk nama. Tidak ada yang diunggah.
share-now-title = Bagikan sekarang?
share-now-yes = Ya, bagikan
share-too-long = Permainan ini terlalu panjang untuk dibagikan sebagai tautan atau teks.
share-link = Bagikan tautan
share-text = Bagikan teks
share-copy-link = Salin tautan
share-copy-text = Salin teks
share-save = Simpan ke file
share-saved = Disimpan sebagai { $path }
share-not-saved = File gagal disimpan.
share-copied = Tersalin
share-not-copied = Gagal menyalin. Pilih teksnya, lalu salin.

delete = Hapus
delete-title = Hapus permainan ini?
delete-text = Setelah dihapus, tidak bisa dikembalikan.
delete-unfinished = Permainan ini belum selesai. Setelah dihapus, tidak bisa dikembalikan.
delete-confirm = Ya, hapus
open-shared = Buka permainan kiriman
open-paste = Tempel teks atau tautannya di sini
open = Buka
open-file = Pilih file

share-too-large = Ukurannya melebihi 1 MB, terlalu besar untuk sebuah permainan.
share-too-many-rolls = Isinya lebih dari 20.000 kocokan, terlalu banyak untuk dibuka.
share-not-text = Isinya tidak terbaca sebagai teks.
share-not-a-game = Tidak ada permainan di dalamnya. Teks permainan diawali “Ludo game”.
share-no-line-breaks = Pemisah barisnya hilang. Salin lagi, atau kirim sebagai tautan atau file.
share-newer = Ini dari Ludo versi lebih baru. Perbarui Ludo untuk membukanya.
share-cut-short = Isinya terputus sebelum permainan berakhir.
share-line = Baris { $line }: { $fault }
share-unreadable = “{ $text }” bukan bagian dari permainan.
share-bad-setup = Kursi, aturan, dan warna pertama tidak membentuk permainan.
share-others-turn = Sekarang giliran { $text }.
share-wrong-roll = Dadu permainan ini menghasilkan { $actual }, bukan { $said }.
share-not-a-throw = Menurut aturan permainan ini, jumlah dadu di sini berbeda.
share-illegal-move = Ada langkah yang melanggar aturan.
share-not-allowed = Di bagian ini, itu tidak boleh.
