privacy = Privasi
privacy-nothing = Ludo tidak mengumpulkan data apa pun tentang kamu atau anakmu. Tidak ada akun, iklan, atau pelacakan.
privacy-stored = Permainan, nama yang kamu ketik, dan setelanmu disimpan di perangkat ini. Jika perangkat membuat cadangannya sendiri, data itu bisa ikut tercadang. Fitur suara hanya memakai suara yang terpasang di perangkat.
privacy-shared = Ludo sendiri tidak mengirim data itu ke mana pun. Gambar, tautan, teks, atau cadangan yang kamu bagikan memuat nama pemain, dan hanya sampai ke tujuan yang kamu pilih.
privacy-web = Di peramban, Ludo mengunduh berkas dan pembaruan dari situsnya. Seperti situs lain, situs itu melihat alamat internetmu saat itu.
privacy-delete = Kamu bisa menghapus permainan dan orang di aplikasi. Untuk menghapus semuanya, hapus datanya di setelan perangkat atau peramban. Jika ada pertanyaan, gunakan kontak di tempat kamu mendapatkan Ludo.
