helping-hand = Ưu tiên
hand-none = Không
hand-little = Một chút
hand-lot = Nhiều
hand-has = { $name } được trợ giúp.
hand-arrived = Có sẵn { $count } quân ở đích.
hand-comes-out = Số nào cũng được ra quân.
hand-finishes = Đổ dư vẫn về đích.
hand-fair = Xúc xắc vẫn công bằng.
hand-too-late = Không thể thêm ưu tiên khi đang giữa ván.

setting-voice = Giọng đọc
voice-missing = Thiết bị này không có giọng đọc cho ngôn ngữ này.
voice-languages = vie
voice-offer = Chơi chậm, có giọng đọc?
voice-offer-yes = Có
voice-your-turn = { $name } ơi, đến lượt rồi.
voice-goal = { $name } về đích!
voice-after-roll = Số { $roll }. { $rest }
voice-needs-six =
    { $enter ->
       *[six] Phải có số sáu nhé.
        [one-or-six] Phải có số một hoặc số sáu nhé.
    }
voice-too-high = Dư rồi. Cần số { $needs } nhé.
voice-third-six = Nhiều số sáu quá rồi.
voice-blocked = Bị chặn đường rồi.

players-leave = Tạm nghỉ
players-back = Vào lại
players-take = Thay máy
players-give-back = Trả chỗ
players-join = Vào chơi
players-covered = Máy đang chơi thay
stand-in = Máy chơi thay { $name }
players-waiting = Vào chơi sau nước này
players-edit = Chỉnh sửa { $name }

finish-for-us = Chơi nốt hộ
finish-title = Để máy chơi nốt ván này?
finish-text = Máy giỏi sẽ đi thay mọi người, bằng xúc xắc của ứng dụng. Mất khoảng mười giây, và bạn có thể dừng giữa chừng.
finish-yes = Chơi nốt đi
finish-stop = Dừng
line-finishing = Đang chơi nốt ván…
