new-game = Main baru
leave-for-now = Tinggalkan dulu
take-back = Batalkan
paused = Dijeda
unpause = Lanjut
history = Kejadian
history-empty = Belum ada kejadian.
practice = Latihan
cannot-save = Permainan ini tidak bisa disimpan. { $why }
too-soon = Tunggu sebentar, lalu ketuk
roll = Dadu
key-space = Spasi
roll-the-die = Kocok dadu
real-die-faces = Angka di dadumu
correct-roll = Ralat
tabletop-offer = Duduk mengelilingi tablet?
moves = Langkahmu
partner = Teman: { $name }
pieces-at-goal = Di finis: { $count } dari { $needed }

effect-capture = Makan
effect-goal = Finis
effect-out = Keluar
effect-column = Lorong
effect-blockade = Benteng
effect-safe = Aman
effect-walk = Jalan
effect-escapes = Kabur
effect-nears = Rawan

line-turn = Giliran { $name }
line-roll = { $name }, kocok dadu!
line-roll-again = { $name }, kocok lagi!
line-roll-real = { $name }, ketuk angka dadumu
line-rolled = { $name } dapat { $roll }
line-pick = { $name }, pilih pion
line-pick-for-partner = { $name }, jalankan pion temanmu
line-moved =
    { $effect ->
        [capture] { $name } dapat { $roll } dan makan pion { $victims }!
        [goal] { $name } dapat { $roll } dan sampai finis!
        [out] { $name } dapat { $roll }, pion keluar.
        [column] { $name } dapat { $roll } dan masuk lorong.
        [blockade] { $name } dapat { $roll } dan bikin benteng.
        [safe] { $name } dapat { $roll } dan sampai bintang.
       *[walk] { $name } dapat { $roll } dan maju.
    }
news-captured = { $name } makan pion { $victims }!
line-passed = { $name } dapat { $roll }. { $why }
line-forced = Hanya satu langkah. { $why }
line-placed =
    { $place ->
        [1] { $name } juara 1!
        [2] { $name } juara 2!
       *[3] { $name } juara 3!
    }
line-won =
    { $count ->
       *[other] { $names } menang!
    }
line-took-back = { $name } membatalkan langkah.
line-corrected = { $name } meralat angka dadu.
line-played-on = Lanjut untuk juara berikutnya.
quip-captures =
    { $key ->
       *[red-1] Tin tin!
        [red-2] Awas, lewat!
        [green-1] Ups, maaf!
        [green-2] Permisi!
        [yellow-1] Kena!
        [yellow-2] Dapat!
        [blue-1] Wuss!
        [blue-2] Gemilang!
    }
quip-captured =
    { $key ->
       *[red-1] Bautku!
        [red-2] Klontang!
        [green-1] Aduh!
        [green-2] Balik lagi!
        [yellow-1] Hebat kamu!
        [yellow-2] Masa, sih!
        [blue-1] Wiii!
        [blue-2] Pusing!
    }
quip-six =
    { $key ->
       *[red-1] Berangkat!
        [red-2] Tancap gas!
        [green-1] Akhirnya!
        [green-2] Tunggu aku!
        [yellow-1] Aku datang!
        [yellow-2] Hati-hati!
        [blue-1] Meluncur!
        [blue-2] Mujur!
    }
first-blockade = Dua pion ditumpuk jadi benteng: lawan tak bisa lewat.
first-star = Di bintang, pion aman dan tak bisa dimakan.
first-exact-finish = Masuk finis perlu angka pas.

why-needs-six =
    { $enter ->
       *[six] Perlu 6 untuk keluar kandang.
        [one-or-six] Perlu 1 atau 6 untuk keluar kandang.
    }
why-too-high = Kelebihan: ke finis harus pas { $needs }.
why-blocked = Terhalang benteng { $name }.
why-third-six =
    { $dice ->
       *[one] Tiga kali 6 beruntun: yang ketiga hangus.
        [two] Tiga kali 6 kembar: yang ketiga hangus.
        [gathered] Tiga kali 6: semuanya hangus.
    }
why-at-goal = Pion itu sudah finis.
why-not-yours = Pion itu tak bisa kamu jalankan.

no-network = Bot jago belum termuat. Periksa koneksi.
expert-missing = Bot jago belum termuat, diganti Bot sedang

rematch = Main lagi
stronger-bots = Bot lebih kuat
gentler-bots = Bot lebih mudah
well-played = Semua main bagus.
well-played-by = Bagus sekali, { $names }!
finished-by-bot = Bot menyelesaikan permainan ini.
finished-by-bot-for = Bot menyelesaikan permainan untuk { $name }.
highlights = Momen seru
watch-again = Tonton lagi
share-picture = Bagikan gambar
play-on = Teruskan
take-backs-used = Langkah dibatalkan: { $count }

board = Papan
board-in-words = Letak pion
pieces-of = { $name }: { $places }.
piece-label =
    { $colour ->
       *[red] Pion merah, { $place }
        [green] Pion hijau, { $place }
        [yellow] Pion kuning, { $place }
        [blue] Pion biru, { $place }
    }
piece-in-blockade = { $place }, dalam benteng
piece-pursued = { $place }, dengan { $name } { $gap } kotak di belakang
move-label = { $effect }. Sekarang: { $from }. Nanti: { $to }.
move-danger = Di sana { $name } bisa memakannya.
place-yard = di kandang
place-start = di kotak start
place-track = di langkah ke-{ $steps }
place-star = di bintang pada langkah ke-{ $steps }
place-column = di lorong, { $left } kotak dari finis
place-goal = di finis
