reason-wins = Đi là thắng luôn.
against-wins = Bỏ lỡ nước thắng.
reason-captures = Đá được { $name }.
reason-opens-home = Đá được { $name } và mở cổng.
against-spares = Tha cho quân của { $name }, dù quân đó đã đi { $count } ô.
reason-escapes = Thoát khỏi { $name }.
against-stays = Để quân ở lại chỗ mà { $name } có { $percent }% cơ hội đá trong một lần đổ.
reason-avoids = Tránh được { $name }.
reason-lessens-risk = { $name } chỉ có { $percent }% cơ hội đá bạn.
against-exposes = { $name } sẽ có { $percent }% cơ hội đá bạn trong một lần đổ.
reason-risks-less = { $name } chỉ còn với tới quân mới đi { $count } ô.
against-risks-more = Để { $name } với tới quân đã đi { $count } ô.
reason-chases = Lần tới bạn có { $percent }% cơ hội đá { $name }.
against-chases =
    { $percent ->
        [0] { $name } sẽ ở ngoài tầm đá của bạn.
       *[other] Bạn chỉ có { $percent }% cơ hội đá { $name }.
    }
reason-keeps-distance = Không để quân nào đứng trơ trọi ngay trước { $name }.
against-ahead = Để một quân đứng trơ trọi trước { $name } { $count } ô.
reason-shelters = Ít quân phải đứng trơ trọi hơn.
against-open = Để một quân đứng trơ trọi khi còn { $count } quân đối thủ sẽ đi qua.
reason-hurries = Đẩy nhanh quân vẫn còn có thể bị đá.
against-idle = Phí số đổ cho quân trong lối về đích, nơi không ai bị đá.
reason-follows = Giữ một quân ở sau { $name } { $count } ô, chờ dịp đá.
against-follows = Không còn quân nào bám sát { $name }.
reason-blocks = Giữ chốt chặn trước { $name } { $count } ô.
against-blocks = Bỏ ngỏ ô đó cho { $name }.
reason-out = Ra được một quân.
against-out = Thêm một quân phải chờ trong chuồng.
reason-column = Quân vào lối về đích, hết lo bị đá.
against-column = Thêm một quân còn ở trên đường đua.
reason-goal = Quân sẽ về đích.
against-goal = Ít đi một quân về đích.
reason-keeps-moving = Lần đổ sau, bạn có { $percent }% cơ hội đi được.
against-stuck = Lần đổ sau, bạn chỉ có { $percent }% cơ hội đi được.
reason-wastes-less = Tận dụng số đổ tốt hơn.
against-wastes = Phí thêm { $count } bước của số đổ.
reason-none = Máy giỏi chọn nước này vì nhiều lẽ gộp lại.
against-none = Ít cơ hội thắng hơn.

hint = Gợi ý
line-hint = Thử nước này. { $reason }

coach-right = Đúng rồi!
coach-this-one = Nước này hay hơn.
coach-wrong = Chưa đúng rồi.
coach-danger = { $name } đổ ra { $roll } là đá được.
coach-better = Hay hơn
coach-played = Bạn đã đi
coach-tried = Vừa thử
coach-best = Hay nhất
coach-next-best = Hay nhì
coach-chance = Cơ hội thắng của bạn
coach-chance-rough = Cơ hội thắng của bạn (ước chừng)
coach-move = Hiện tại: { $from }. Sau đó: { $to }.
coach-step = { $number } trên { $count }
review-working = Đang xem các nước đi…

moments = Ba nước đáng xem lại
moments-short = Thử lại
moments-fewer = Nước đáng xem lại
moments-task = Ở đây có một nước hay hơn. Bạn tìm ra không?
moments-best-find = Không có nước nào sai rõ! Đây là nước hay nhất của bạn.
moments-none = Ván này không có nước nào sai rõ, cũng không có lúc nào khó chọn.
moments-end = Hết rồi, { $name }. Cố gắng tốt lắm!
grade-ask = Mình chơi thế nào?
grade-words =
    { $stars ->
        [1] Còn nhiều điều để khám phá.
        [2] Bắt đầu quen tay rồi.
        [3] Nhiều nước chọn hay.
        [4] Chơi rất chắc tay.
       *[5] Sắc bén như Máy giỏi.
    }
grade-method = Qua { $count } lần chọn quan trọng, bạn đạt { $percent }% trên thang từ đi bừa đến chơi như Máy giỏi.
grade-none = Ván này có quá ít lần chọn quan trọng nên chưa chấm được.

puzzles = Câu đố
puzzle = Một câu đố
puzzles-today = Câu đố hôm nay
puzzles-more = Câu đố khác
puzzle-task = Có một nước hay hơn hẳn. Nước nào?
puzzles-done = Xong năm câu hôm nay rồi. Mai sẽ có câu mới.
