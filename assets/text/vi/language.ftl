# Model-written. It awaits a native speaker's review.

language-name = Tiếng Việt
language-direction = ltr
language-line-height = 1.3
language-font = system-ui, sans-serif

app-name = Cờ cá ngựa
try-again = Thử lại
loading-failed = Không tải được Cờ cá ngựa. Hãy kiểm tra mạng.
crashed = Có lỗi xảy ra. Ván đã lưu vẫn còn nguyên.
loading-too-old = Trình duyệt này quá cũ để chơi, hoặc đã tắt WebAssembly.
web-view-too-old = WebView của thiết bị này quá cũ. Hãy cập nhật Android System WebView hoặc hệ điều hành.
system-photos = Cờ cá ngựa lưu ảnh ván chơi vào thư viện ảnh của bạn.

languages-device = Dùng ngôn ngữ của thiết bị
languages-note = Trừ tiếng Anh, các bản đều do AI viết và đang chờ người bản ngữ duyệt.
languages-missing = Không tải được { $name }. Hãy kiểm tra mạng.
languages-loading = Đang tải ngôn ngữ…
