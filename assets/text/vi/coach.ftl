reason-wins = Đi là thắng luôn.
against-wins = Bỏ lỡ nước thắng.
reason-captures = Đá được { $name }.
reason-opens-home = Đá được { $name } và mở cổng.
against-spares = Lỡ mất dịp đá { $name }.
reason-escapes = Thoát khỏi { $name }.
reason-avoids = Tránh được { $name }.
reason-lessens-risk =
    { $faces ->
        [none] Sau đó { $name } chỉ đá được với { $percent }% số lần đổ.
       *[other] Sau đó { $name } chỉ đá được khi đổ ra { $faces }.
    }
against-exposes =
    { $faces ->
        [none] { $name } đá được với { $percent }% số lần đổ.
       *[other] { $name } đổ ra { $faces } là đá được.
    }
either = { $one } hoặc { $other }
reason-risks-less = { $name } chỉ còn với tới quân mới đi { $count } ô.
against-risks-more = Để { $name } với tới quân đã đi { $count } ô.
reason-chases =
    { $faces ->
        [none] Lần tới bạn có { $percent }% cơ hội đá { $name }.
       *[other] Lần tới bạn đổ ra { $faces } là đá được { $name }.
    }
against-chases =
    { $faces ->
        [none] Lần tới bạn chỉ có { $percent }% cơ hội đá { $name }.
       *[other] Lần tới bạn chỉ đá được { $name } khi đổ ra { $faces }.
    }
against-out-of-reach = { $name } sẽ ở ngoài tầm đá của bạn.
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

coach-right = Đúng rồi!
coach-wrong = Chưa đúng rồi.
coach-shown = Đây là nước hay nhất.
coach-no-best = Ở đây không có nước nào hay hơn hẳn.
coach-played = Nước bạn đi trong ván
coach-tried = Nước bạn vừa thử
coach-best = Nước hay nhất
coach-other = Nước khác
coach-to-win = thắng
coach-as-good = Nước này cũng hay gần như vậy.
coach-there-is-better = Có nước hay hơn.
coach-show-me = Xem đáp án
coach-move = Hiện tại: { $from }. Sau đó: { $to }.
coach-step = { $number } trên { $count }
review-working = Đang xem các nước đi…

moments = Ba nước để thử lại
moments-short = Thử lại
moments-fewer = Các nước để thử lại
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
grade-found = Bạn tìm ra nước hay nhất ở { $found } trong { $count } lựa chọn quan trọng.
mistake-danger = Điều thiệt nhất là để quân ở chỗ có thể bị đá.
mistake-capture = Điều thiệt nhất là bỏ lỡ các dịp đá quân.
mistake-chase = Điều thiệt nhất là không bám sau những quân có thể đá.
mistake-yard = Điều thiệt nhất là không ra quân khi có thể.
mistake-blockade = Điều thiệt nhất là không lập hay giữ chốt.
mistake-finish = Điều thiệt nhất là đi nhầm quân khi gần về đích.
grade-none = Ván này có quá ít lần chọn quan trọng nên chưa chấm được.

puzzles = Câu đố
puzzles-finished = Hôm nay đã giải xong
puzzle = Một câu đố
puzzles-today = Câu đố hôm nay
puzzles-more = Câu đố khác
puzzle-task = Có một nước hay hơn hẳn. Nước nào?
puzzle-open-task = Ở đây không có nước nào hay hơn hẳn. Bạn chọn nước nào?
puzzles-done = Xong năm câu hôm nay rồi. Mai sẽ có câu mới.
puzzles-right = Bạn đúng { $count } trên 5 ngay lần thử đầu.
