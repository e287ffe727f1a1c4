new-game = Ván mới
leave-for-now = Để lúc khác chơi tiếp
take-back = Đi lại
paused = Tạm dừng
unpause = Tiếp tục
history = Diễn biến
history-empty = Chưa ai đi cả.
practice = Tập
cannot-save = Không lưu được ván này. { $why }
too-soon = Chờ một chút rồi chạm
roll = Số đổ
key-space = Phím cách
roll-the-die = Đổ xúc xắc
real-die-faces = Số bạn đổ được
correct-roll = Sửa số
tabletop-offer = Cả nhà ngồi quanh bàn?
moves = Nước đi của bạn
partner = Đồng đội: { $name }
pieces-at-goal = Về đích: { $count } trên { $needed }

effect-capture = Đá
effect-goal = Đích
effect-out = Ra quân
effect-column = Rẽ vào
effect-blockade = Chốt
effect-safe = An toàn
effect-walk = Đi
effect-escapes = Chạy
effect-nears = Rủi ro

line-turn = Lượt { $name }
line-roll = { $name } ơi, đổ nào!
line-roll-again = { $name }, đổ tiếp!
line-roll-real = { $name }, chạm số vừa đổ
line-rolled = { $name } đổ ra { $roll }
line-pick = { $name }, chọn quân
line-pick-for-partner = { $name }, đi giúp đồng đội
line-moved =
    { $effect ->
        [capture] { $name } đổ ra { $roll } và đá { $victims }!
        [goal] { $name } đổ ra { $roll } và về đích!
        [out] { $name } đổ ra { $roll } và ra quân.
        [column] { $name } đổ ra { $roll } và vào lối về đích.
        [blockade] { $name } đổ ra { $roll } và lập chốt.
        [safe] { $name } đổ ra { $roll } và tới ô sao.
       *[walk] { $name } đổ ra { $roll } và đi quân.
    }
news-captured = { $name } đã đá { $victims }!
line-passed = { $name } đổ ra { $roll }. { $why }
line-forced = Chỉ có một nước đi. { $why }
line-placed =
    { $place ->
        [1] { $name } về nhất!
        [2] { $name } về nhì!
       *[3] { $name } về ba!
    }
line-won =
    { $count ->
       *[other] { $names } thắng!
    }
line-took-back = { $name } xin đi lại.
line-corrected = { $name } đã sửa số đổ.
line-played-on = Chơi tiếp để xếp hạng.
quip-captures =
    { $key ->
       *[red-1] Bíp bíp!
        [red-2] Tránh nào!
        [green-1] Ối, xin lỗi!
        [green-2] Cho qua nhé!
        [yellow-1] Bắt được rồi!
        [yellow-2] Trúng rồi!
        [blue-1] Vèo!
        [blue-2] Sáng chưa!
    }
quip-captured =
    { $key ->
       *[red-1] Ốc vít ơi!
        [red-2] Loảng xoảng!
        [green-1] Ôi chao!
        [green-2] Lại về rồi!
        [yellow-1] Hay đấy!
        [yellow-2] Không thể nào!
        [blue-1] Úi chà!
        [blue-2] Thấy sao luôn!
    }
quip-six =
    { $key ->
       *[red-1] Đi thôi!
        [red-2] Hết ga!
        [green-1] Mãi mới được!
        [green-2] Chờ tớ với!
        [yellow-1] Tớ đến đây!
        [yellow-2] Coi chừng!
        [blue-1] Cất cánh!
        [blue-2] May quá!
    }
first-blockade = Hai quân chung ô thành chốt, đối thủ không qua được.
first-star = Ô sao an toàn: ở đó không ai bị đá.
first-exact-finish = Phải đổ đúng số mới về đích.

why-needs-six =
    { $enter ->
       *[six] Cần số 6 để ra khỏi chuồng.
        [one-or-six] Cần số 1 hoặc 6 để ra khỏi chuồng.
    }
why-too-high = Dư rồi: cần đúng { $needs } để về đích.
why-blocked = Chốt của { $name } chặn đường.
why-third-six =
    { $dice ->
       *[one] Ra 6 ba lần liền thì bỏ lần cuối.
        [two] Đôi 6 lần thứ ba không tính.
        [gathered] Ba số 6 thì mất cả ba.
    }
why-at-goal = Quân này về đích rồi.
why-not-yours = Bạn không được đi quân này.

no-network = Chưa tải được Máy giỏi. Hãy kiểm tra mạng.
expert-missing = Chưa tải được Máy giỏi, Máy vừa chơi thay

rematch = Ván nữa
stronger-bots = Thử máy giỏi hơn
gentler-bots = Thử máy dễ hơn
well-played = Ai cũng chơi hay!
well-played-by = Chơi hay lắm, { $names }!
finished-by-bot = Máy đã chơi nốt ván này.
finished-by-bot-for = Máy đã chơi nốt ván thay { $name }.
highlights = Nổi bật
watch-again = Phát lại
share-picture = Chia sẻ ảnh
play-on = Chơi tiếp
take-backs-used = Số lần đi lại: { $count }

board = Bàn cờ
board-in-words = Vị trí các quân
pieces-of = { $name }: { $places }.
piece-label =
    { $colour ->
       *[red] Quân đỏ, { $place }
        [green] Quân xanh lá, { $place }
        [yellow] Quân vàng, { $place }
        [blue] Quân lam, { $place }
    }
piece-in-blockade = { $place }, đang lập chốt
piece-pursued = { $place }, có { $name } ở sau { $gap } ô
move-label = { $effect }. Hiện tại: { $from }. Sau đó: { $to }.
move-danger = Ở đó { $name } có thể đá quân này.
place-yard = trong chuồng
place-start = ở ô xuất phát
place-track = ở bước { $steps }
place-star = trên ô sao ở bước { $steps }
place-column = trên lối về đích, cách đích { $left } ô
place-goal = ở đích
