help = Trợ giúp
help-pages = Các trang
help-how = Luật chơi
help-tips = Mẹo
help-questions = Hỏi đáp
help-lessons = Tất cả bài học

how-aim = Mục tiêu
how-aim-text = Đưa các quân của bạn chạy quanh bàn cờ rồi về đích ở chính giữa.
route-map = Đường đi của Đỏ: ra khỏi chuồng, vòng quanh bàn cờ theo chiều kim đồng hồ, rồi theo lối về đích vào giữa.
how-board-text = Mỗi màu có một chuồng ở góc và ô xuất phát bên cạnh. Mọi quân đi trên đường đua màu nhạt, theo chiều kim đồng hồ.
how-setup = Chuẩn bị
how-setup-text = Bạn có bốn quân. Quân nào cũng đi từ ô xuất phát.
how-turn = Lượt đi
how-turn-text = Đi được thì phải đi. Thay lượt theo chiều kim đồng hồ.
how-dice-text = Chạm một viên xúc xắc, rồi chạm quân muốn đi. Nút có phép cộng dồn tất cả cho một quân.
how-sixes = Số 6
how-six-text = Đi bằng số 6 thì được đổ thêm.
how-double-six-text = Ra đôi 6 thì được đổ thêm. Một số 6 thì không.
how-capture = Đá quân
how-capture-text =
    { $safe ->
        [none] Đi trúng ô có một quân lẻ của đối thủ thì đá quân đó về chuồng.
       *[other] Đi trúng ô có một quân lẻ của đối thủ thì đá quân đó về chuồng, trừ khi ở ô sao.
    }
how-one-extra = Mỗi nước chỉ được đổ thêm tối đa một lần.
how-pair-text = Hai quân cùng màu đứng chung ô là một cặp. Cặp không bao giờ bị đá.
how-gate-text = Khi cổng chưa mở, quân của bạn phải đi thêm vòng nữa.
how-gate-teams = Đồng đội đá được quân thì cổng cũng mở.
how-column = Lối về đích
how-column-text = Lối cùng màu quân bạn dẫn tới đích. Chỉ quân của bạn được vào.
how-teams-text = Đồng đội không đá và không chặn nhau.
how-winning = Cách thắng
how-winning-text = Ai xong trước thì thắng. Nếu còn từ hai người trở lên, vẫn chơi tiếp được.
how-winning-teams = Sau đó bạn đi quân giúp đồng đội. Cả hai cùng xong thì thắng.
how-spare-pieces = Các quân còn lại của bạn đứng yên và không chặn ai.
how-origin = Cờ cá ngựa có từ đâu?
how-origin-text = Cờ cá ngựa (Ludo) bắt nguồn từ Pachisi, trò chơi có ở Ấn Độ hàng trăm năm nay, với bàn cờ bằng vải và vỏ ốc thay xúc xắc.

try-move = Đổ rồi chọn một quân.
try-out = Đổ rồi thử ra quân.
try-sixes = Đổ xem ra số 6 thì sao.
try-blue = Đổ rồi đi vào ô có quân lam.
try-yellow = Đổ rồi đi vào ô có quân vàng.
try-pair = Đổ rồi thử vượt cặp quân lam.
try-front = Đổ rồi thử đi quân đầu.
try-goal = Đổ rồi tiến về đích.
try-missed = Đó là quân khác. Hãy thử lại và chạm vào quân bàn tay đang chỉ.

tip-choice = Ra nhiều quân
tip-choice-text = Ra càng nhiều quân, càng có nhiều nước để chọn.
tip-capture = Đá quân đã đi xa
tip-capture-text = Sắp hết vòng mà bị đá là tiếc nhất.
tip-shelter = Tìm chỗ nấp
tip-shelter-text =
    { $safe ->
        [none] Khi bị bám sát, hãy ghép cặp hoặc chạy.
       *[other] Khi bị bám sát, hãy chờ ở ô sao hoặc ghép cặp.
    }
tip-spare = Tận dụng số lớn
tip-spare-text = Dành số lớn cho quân còn xa đích.

ask-yard = Sao mình không ra quân được?
ask-yard-blockade = Nếu đối thủ có một cặp ở ô xuất phát của bạn, bạn không ra được.
ask-sixes = Ba lần ra 6 thì sao?
ask-exact = Gần đích mà đổ dư thì sao?
ask-take-back = Có được đi lại không?
ask-take-back-text = Được, bằng mũi tên ở trên cùng, cho đến khi có người đổ ở một lượt sau. Các số đổ vẫn như cũ. Bạn có thể tắt trong mục “Thêm luật”.
ask-take-back-off = Ván này thì không. Hãy bật “Cho đi lại” trong mục “Thêm luật” trước khi chơi.
ask-hint = Bóng đèn để làm gì?
ask-hint-text = Nó chỉ nước mà Máy giỏi sẽ đi, kèm lý do.
ask-real-die = Dùng xúc xắc thật được không?
ask-real-die-text = Được. Bật “Xúc xắc thật” trong mục “Thêm luật”. Tự đổ rồi chạm vào số. Chạm nhầm thì dùng “Sửa số”.
ask-real-die-on = Ván này đang dùng đấy. Tự đổ rồi chạm vào số. Chạm nhầm thì dùng “Sửa số”.
ask-faster = Chơi nhanh hơn được không?
ask-faster-text = Được. Menu có “Tốc độ” và “Tự động đổ”.
ask-faster-real = Được. Menu có “Tốc độ”.
ask-child = Trẻ nhỏ chơi được không?
ask-child-text = Được. Chọn “Cho bé”, hoặc bật “Ưu tiên” ở chỗ của bé. “Giọng đọc” trong menu sẽ đọc to diễn biến.
ask-leave = Có người vào thêm hay rời đi thì sao?
ask-leave-text = Mở “Người chơi” trong menu của ván. Đến giờ ngủ thì chọn “Chơi nốt hộ” để máy chơi hết ván.
ask-alone = Chơi một mình được không?
ask-alone-text = Được. Chỗ nào cũng có thể để máy chơi. Máy cũng đổ xúc xắc công bằng như bạn.
ask-leaderboard = Có bảng xếp hạng không?
ask-leaderboard-text = Không. Không tài khoản, không quảng cáo, không theo dõi.
ask-offline = Không có mạng chơi được không?
ask-offline-text = Được. Trang web chỉ cần mạng ở lần đầu. Ván được lưu sau mỗi lần đổ.
