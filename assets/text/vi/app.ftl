close = Đóng
done = Xong
next = Tiếp
both = { $one } và { $other }

colour-red = Đỏ
colour-green = Xanh lá
colour-yellow = Vàng
colour-blue = Lam
robot-red = Ớt
robot-green = Cốm
robot-yellow = Bắp
robot-blue = Mây
face-name =
    { $face ->
       *[fox] Cáo
        [panda] Gấu trúc
        [frog] Ếch
        [cat] Mèo
        [dog] Cún
        [rabbit] Thỏ
        [bear] Gấu
        [lion] Sư tử
        [owl] Cú mèo
        [monkey] Khỉ
        [penguin] Cánh cụt
        [elephant] Voi
    }

players = Người chơi
play = Chơi
player-person = Người
player-easy = Máy dễ
player-casual = Máy vui
player-normal = Máy vừa
player-expert = Máy giỏi
likes-front = { $name } thích chạy bằng quân đi đầu.
likes-rear = { $name } thích đưa quân đi cuối lên.
likes-chase = { $name } thích đuổi theo quân khác.
likes-stars = { $name } thích nhảy từ sao này sang sao khác.
name-of-seat = Tên cho { $colour }
name-too-long = Dài quá: tối đa 24 ký tự. Tên sẽ hiện là “{ $name }”.
name-shared = Đã có người chơi khác dùng tên này.
seat-player = Ai chơi
seat-face = Hình
seat-colour = Màu
seat-add = Thêm { $colour }
seat-people = Đã từng chơi
seat-forget = Xóa { $name }
forget-title = Xóa { $name } khỏi danh sách?
forget-text = Không ván nào bị xóa.
forget-yes = Xóa luôn
menu = Menu
more-rules = Thêm
more-rules-note = luật
resume = Chơi tiếp
unfinished-games = Các ván đang chơi dở
install = Cài Cờ cá ngựa
install-on-ios = Để cài, chạm Chia sẻ, rồi Thêm vào Màn hình chính.
install-on-mac = Để cài, chọn Tệp, rồi Thêm vào Dock.
install-needs-https = Để cài Cờ cá ngựa, hãy mở qua HTTPS.
teams-turned-off = Chưa đủ bốn người nên đã tắt Chơi đội.
teams-added-seats = Chơi đội cần bốn người, nên giờ có bốn chỗ.

damaged-game = Một ván đã lưu bị hỏng.
damaged-oversized = Ván đã lưu lớn hơn 1 MB nên không mở được.
damaged-spare = Bản dự phòng của một ván bị hỏng.
damaged-settings = Tệp cài đặt bị hỏng, nên cài đặt đã về mặc định.
notice-set-aside = { $damage } Tệp đã được cất riêng, không bị xóa.
notice-left = { $damage } Không chuyển được tệp. { $why }
notice-unreadable = Hiện không đọc được bộ nhớ. Dữ liệu vẫn còn nguyên.
notice-not-deleted = Không xóa được ván. { $why }
notice-game-not-saved = Có một ván chưa được lưu và sẽ mất khi đóng trò chơi. { $why }
notice-settings-not-saved = Không lưu được thay đổi. { $why }
notice-recovered = Đã mở bản lưu gần nhất còn dùng được.
notice-newer = Có ván được lưu bằng phiên bản mới hơn. Hãy cập nhật ứng dụng để mở.
notice-taken-over = Ván của bạn đã được mở hoặc thay thế ở cửa sổ khác, nên ở đây đã dừng lại.
notice-deleted = Ván của bạn đã bị xóa ở cửa sổ khác.
notice-no-randomness = Thiết bị không tạo được số ngẫu nhiên, nên không thể bắt đầu ván.
storage-full = Bộ nhớ đã đầy.
storage-denied = Thiết bị không cho phép lưu.
storage-unreadable = Không đọc được bộ nhớ.
storage-occupied = Chỗ đó đang lưu một ván khác.
storage-too-large = Ván này lớn hơn 1 MB.

cancel = Hủy

settings = Cài đặt
setting-language = Ngôn ngữ
setting-table = Mặt bàn
theme-auto = Tự động
theme-name =
    { $table ->
       *[felt] Vải nỉ
        [daylight] Ngày
        [night] Đêm
    }
setting-pace = Tốc độ
pace-calm = Thong thả
pace-brisk = Nhanh
pace-instant = Tức thì
setting-sound = Âm thanh
setting-vibration = Rung
setting-forced = Tự động đi
setting-forced-note = Chỉ có một nước thì tự đi. Trừ khi dùng xúc xắc thật.
setting-roll = Tự động đổ
setting-roll-note = Chỉ dừng khi bạn cần chọn.
setting-tabletop = Ngồi quanh bàn
setting-tabletop-note = Đặt thiết bị nằm trên bàn. Mỗi chỗ quay về phía người chơi.

link-title = Liên kết này không mở được ván nào
link-to-setup = Tạo ván mới
link-too-long = Liên kết dài hơn 4 kB.
link-no-position = Liên kết không có thế cờ.
link-no-choice = Câu đố cần một lần đổ có từ hai cách đi trở lên.
link-unknown-part = Liên kết luyện tập không có phần “{ $text }”.
link-repeated = Liên kết ghi “{ $text }” hai lần.
link-bad-value = “{ $part }” không thể là “{ $text }”.
link-seat-mismatch = Chỗ ngồi và thế cờ không khớp: { $text } có chơi không?
link-position-form = Thế cờ không đúng dạng { $text }: bốn màu, lượt đi và số lần ra 6.
link-piece-count = { $text } cần đúng bốn quân.
link-bad-place = “{ $text }” không phải vị trí của quân. Hãy dùng x hoặc 0 đến 56.
link-bad-turn = “{ $text }” không phải màu đến lượt. Hãy dùng r, g, y hoặc b.
link-bad-sixes = “{ $text }” không phải số lần ra 6. Hãy dùng 0, 1 hoặc 2.
link-too-few = Một ván cần ít nhất hai màu.
link-teams = Chơi đội cần đủ bốn màu.
link-empty-seat = Đến lượt { $text }, nhưng chỗ đó trống.
link-shared-square = { $one } và { $other } không thể đứng chung ô { $square }, vì ô đó không có sao.
link-bad-mark = “{ $text }” không phải ký hiệu hợp lệ. Có thể ghi tries:1 hoặc tries:2 trước, rồi captured:, rồi helped:, mỗi mục kèm các chữ theo thứ tự rgyb.
link-needs-tries = “tries:” cần luật tries:three.
link-needs-home = “{ $text }” cần luật home:after-capture, không kèm safe:all.
link-marked-empty = “captured:” có ghi { $text }, nhưng chỗ đó trống.
link-helped-empty = “helped:” có ghi { $text }, nhưng chỗ đó trống.
link-marked-alone = “captured:” có ghi { $text }, nên phải ghi cả đồng đội.
