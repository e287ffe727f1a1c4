library = Semua permainan
library-empty = Belum ada permainan.
library-more = Lihat lainnya
make-room = Beri ruang
library-full = Agar ada ruang, simpan cadangan lalu hapus permainan lama.
delete-oldest = Hapus yang terlama
delete-oldest-title = Hapus permainan terlama?
delete-oldest-text = Permainan selesai yang akan dihapus: { $count }. Hanya cadangan yang bisa mengembalikannya.

day-today = Hari ini
day-yesterday = Kemarin
day-of-week =
    { $weekday ->
       *[1] Senin
        [2] Selasa
        [3] Rabu
        [4] Kamis
        [5] Jumat
        [6] Sabtu
        [7] Minggu
    }
day-month =
    { $month ->
       *[1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] Mei
        [6] Jun
        [7] Jul
        [8] Agu
        [9] Sep
        [10] Okt
        [11] Nov
        [12] Des
    }
day-of-year = { $day } { $month }
day-in-full = { $day } { $month } { $year }

backup-note = Cadangan adalah satu file berisi permainan, pemain, aturan, dan pengaturanmu.
backup-save = Simpan cadangan
backup-restore = Pulihkan
backup-restoring = Memulihkan…
backup-not-written = Cadangan akan melebihi 20 MB. Hapus beberapa permainan dulu.
backup-refused = Tidak ada yang dipulihkan dari file ini. { $why }
backup-too-large = Ukurannya melebihi 20 MB, terlalu besar untuk cadangan.
backup-not-a-backup = Ini bukan cadangan Ludo.
backup-cut-short = Isinya terpotong: bagian akhirnya hilang.
backup-damaged = Isinya rusak.
restored-games = Permainan dipulihkan: { $count }
restored-people = Pemain dipulihkan: { $count }
restored-sets = Set aturan dipulihkan: { $count }
restored-settings = Pengaturan dipulihkan
restored-nothing = Semua isi cadangan ini sudah ada di sini.
restored-left-out = Permainan yang tidak bisa disimpan: { $count }. { $why }
restored-no-settings = Pemain, aturan, dan pengaturan tidak bisa disimpan. { $why }
restored-unreadable = Permainan yang tidak terbaca: { $count }.
restored-newer = Permainan dari versi Ludo yang lebih baru, yang perlu pembaruan: { $count }.
restored-unreadable-people = Pemain yang tidak terbaca dari berkas: { $count }.
restored-unreadable-sets = Set aturan yang tidak terbaca: { $count }.

safari-forgets = Browser ini menghapus permainanmu jika 7 hari tidak dibuka.
safari-add-to-home-screen = Tambahkan Ludo ke Layar Utama agar tetap ada.
safari-add-to-dock = Tambahkan Ludo ke Dock agar tetap ada.
safari-title = Jaga permainanmu
safari-why = Aplikasi yang dipasang tidak menghapus permainanmu. Pindahkan ke sana dengan cadangan.
safari-restore = Buka Ludo dari ikon barunya. Di menu, pilih “{ $library }”, lalu “{ $restore }”.
