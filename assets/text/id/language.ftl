# Model-written. It awaits a native speaker's review.

language-name = Bahasa Indonesia
language-direction = ltr
language-line-height = 1.2
language-font = system-ui, sans-serif

app-name = Ludo
try-again = Coba lagi
loading-failed = Ludo gagal dimuat. Periksa koneksi.
crashed = Ada masalah. Permainan yang tersimpan tetap aman.
loading-too-old = Browser ini terlalu usang untuk Ludo, atau WebAssembly dimatikan.
web-view-too-old = WebView di perangkat ini terlalu lama. Perbarui Android System WebView atau sistem perangkat.
system-photos = Ludo menyimpan gambar permainanmu ke galeri foto.

languages-device = Pakai bahasa perangkat
languages-note = Selain bahasa Inggris, semua ditulis model AI dan belum diperiksa penutur asli.
languages-missing = { $name } gagal dimuat. Periksa koneksi.
languages-loading = Memuat bahasa…
