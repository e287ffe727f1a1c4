close = Tutup
done = Selesai
next = Berikutnya
both = { $one } dan { $other }

colour-red = Merah
colour-green = Hijau
colour-yellow = Kuning
colour-blue = Biru
robot-red = Rawit
robot-green = Cendol
robot-yellow = Kilat
robot-blue = Ombak
face-name =
    { $face ->
       *[fox] Rubah
        [panda] Panda
        [frog] Katak
        [cat] Kucing
        [dog] Anjing
        [rabbit] Kelinci
        [bear] Beruang
        [lion] Singa
        [owl] Burung hantu
        [monkey] Monyet
        [penguin] Penguin
        [elephant] Gajah
    }

players = Pemain
play = Main
player-person = Orang
player-easy = Bot mudah
player-casual = Bot santai
player-normal = Bot sedang
player-expert = Bot jago
likes-front = { $name } suka melaju dengan pion terdepan.
likes-rear = { $name } suka memajukan pion paling belakang.
likes-chase = { $name } suka mengejar pion lain.
likes-stars = { $name } suka melompat dari bintang ke bintang.
name-of-seat = Nama untuk { $colour }
name-too-long = Terlalu panjang: maksimal 24 huruf. Akan tampil sebagai “{ $name }”.
name-shared = Pemain lain sudah memakai nama ini.
seat-player = Siapa yang main
seat-face = Wajah
seat-colour = Warna
seat-add = Tambah { $colour }
seat-people = Pernah main
seat-forget = Hapus { $name }
forget-title = Hapus { $name } dari daftar?
forget-text = Tidak ada permainan yang dihapus.
forget-yes = Ya, hapus
menu = Menu
more-rules = Aturan
more-rules-note = lain
resume = Lanjut
unfinished-games = Permainan yang belum selesai
install = Pasang Ludo
install-on-ios = Untuk memasang, ketuk Bagikan, lalu Tambah ke Layar Utama.
install-on-mac = Untuk memasang, pilih File, lalu Tambahkan ke Dock.
install-needs-https = Untuk memasang Ludo, buka lewat HTTPS.
teams-turned-off = Main tim perlu empat pemain, jadi kini dimatikan.
teams-added-seats = Main tim perlu empat pemain, jadi kini ada empat kursi.

damaged-game = Ada permainan tersimpan yang rusak.
damaged-oversized = Permainan yang tersimpan melebihi 1 MB, terlalu besar untuk dibuka.
damaged-spare = Salinan sebuah permainan rusak.
damaged-settings = File pengaturan rusak, jadi pengaturan kembali seperti semula.
notice-set-aside = { $damage } Datanya disisihkan, tidak dihapus.
notice-left = { $damage } Datanya gagal dipindahkan. { $why }
notice-unreadable = Penyimpanan sedang tidak bisa dibaca. Isinya tidak diubah.
notice-not-deleted = Permainan gagal dihapus. { $why }
notice-game-not-saved = Ada permainan yang belum tersimpan dan akan hilang saat Ludo ditutup. { $why }
notice-settings-not-saved = Perubahan tidak bisa disimpan. { $why }
notice-recovered = Sebagai gantinya, salinan utuh terakhir dibuka.
notice-newer = Ada permainan tersimpan dari Ludo versi lebih baru. Perbarui Ludo untuk membukanya.
notice-taken-over = Permainanmu dibuka atau diganti di jendela lain, jadi berhenti di sini.
notice-deleted = Permainanmu dihapus di jendela lain.
notice-no-randomness = Perangkat ini tidak memberi angka acak, jadi permainan tidak bisa dimulai.
storage-full = Penyimpanan penuh.
storage-denied = Perangkat tidak mengizinkan penyimpanan.
storage-unreadable = Penyimpanan tidak bisa dibaca.
storage-occupied = Tempatnya terisi permainan lain.
storage-too-large = Permainan melebihi 1 MB.

cancel = Batal

settings = Pengaturan
setting-language = Bahasa
setting-table = Meja
theme-auto = Otomatis
theme-name =
    { $table ->
       *[felt] Beludru
        [daylight] Siang
        [night] Malam
    }
setting-pace = Tempo
pace-calm = Santai
pace-brisk = Cepat
pace-instant = Langsung
setting-sound = Suara
setting-vibration = Getar
setting-forced = Jalan otomatis
setting-forced-note = Jika hanya ada satu langkah. Tidak untuk dadu asli.
setting-roll = Kocok otomatis
setting-roll-note = Hanya berhenti saat harus memilih.
setting-tabletop = Main di meja
setting-tabletop-note = Letakkan perangkat mendatar. Tiap kursi menghadap pemainnya.

link-title = Tautan ini tidak membuka permainan
link-to-setup = Siapkan permainan
link-too-long = Tautan melebihi 4 kB.
link-no-position = Tautan tidak memuat posisi.
link-no-choice = Teka-teki perlu satu kocokan yang bisa dijalankan dengan lebih dari satu cara.
link-unknown-part = Tautan latihan tidak mengenal “{ $text }”.
link-repeated = Tautan memuat “{ $text }” dua kali.
link-bad-value = “{ $part }” tidak boleh berisi “{ $text }”.
link-seat-mismatch = Kursi dan posisi tidak cocok soal ikut tidaknya { $text }.
link-position-form = Posisi tidak berbentuk { $text }: empat warna, giliran, dan jumlah angka enam.
link-piece-count = { $text } harus punya tepat empat pion.
link-bad-place = “{ $text }” bukan tempat pion. Pakai x atau 0 sampai 56.
link-bad-turn = “{ $text }” bukan warna untuk giliran. Pakai r, g, y, atau b.
link-bad-sixes = “{ $text }” bukan jumlah angka enam. Pakai 0, 1, atau 2.
link-too-few = Permainan perlu paling sedikit dua warna.
link-teams = Main tim perlu keempat warna.
link-empty-seat = Sekarang giliran { $text }, tetapi kursinya kosong.
link-shared-square = { $one } dan { $other } tidak bisa berbagi kotak { $square }, yang tanpa bintang.
link-bad-mark = “{ $text }” bukan penanda. Boleh diawali tries:1 atau tries:2, lalu captured:, lalu helped:, masing-masing dengan huruf berurutan rgyb.
link-needs-tries = “tries:” perlu aturan tries:three.
link-needs-home = “{ $text }” perlu aturan home:after-capture, tanpa safe:all.
link-marked-empty = “captured:” menyebut { $text }, tetapi kursinya kosong.
link-helped-empty = “helped:” menyebut { $text }, tetapi kursinya kosong.
link-marked-alone = “captured:” menyebut { $text }, jadi temannya juga harus disebut.
