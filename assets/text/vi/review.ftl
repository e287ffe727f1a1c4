back = Quay lại

review = Xem lại
review-chart = Cơ hội thắng qua từng lần đổ
review-chart-note = Các đường là cơ hội thắng. Hình con vật đánh dấu bước ngoặt.
review-first-win = Biểu đồ dừng khi có người thắng đầu tiên, ở lần đổ { $number }.
review-previous = Lần đổ trước
review-next = Lần đổ sau
review-roll = Lần đổ { $number }
review-roll-of = Lần đổ { $number }/{ $count }
review-end = Hết ván
play-from-here = Chơi từ đây
playback-start = Phát cả ván
playback-pause = Tạm dừng
review-figures = Số liệu
review-explained = Cơ hội thắng tăng từ 25% lên 35% là 10 điểm. Trong cờ cá ngựa, xúc xắc quyết định phần lớn.
review-rough = Với luật này hoặc khi có người được ưu tiên, số liệu chỉ là ước chừng.
review-place =
    { $place ->
        [1] Hạng nhất
        [2] Hạng nhì
        [3] Hạng ba
        [4] Hạng tư
       *[other] Hạng { $place }
    }
review-luck = Vận may
luck-good = Đổ khá may.
luck-even = May rủi ngang nhau.
luck-bad = Đổ không được may.
luck-points = Xúc xắc làm cơ hội thắng thay đổi { $points } điểm.
review-captures = Đá quân
review-captures-count = Đá được: { $made }. Bị đá: { $suffered }.

dice = Xúc xắc
dice-fair = Xúc xắc có công bằng không?
dice-answer = Có, xúc xắc công bằng. Số nào cũng có cơ hội như nhau, với người cũng như với máy.
dice-answer-real = Xúc xắc của ứng dụng công bằng. Các lần đổ bằng xúc xắc của bạn chỉ được đếm ở đây.
dice-show-proof = Xem bằng chứng
dice-fingerprint = Mọi lần đổ của ứng dụng đều sinh từ một số bí mật. Đây là dấu vân tay của số đó (SHA-256):
dice-secret = Hãy ghi lại. Số bí mật cho biết mọi lần đổ sắp tới, nên được giấu khi ván còn chơi tiếp được.
dice-key = Đây là số bí mật:
dice-match = Đã đối chiếu { $count } lần đổ với số bí mật. Tất cả đều khớp.
dice-mismatch = Có lần đổ không khớp với số bí mật.
dice-real = Không sinh từ số bí mật: các lần đổ xúc xắc thật ({ $count }).
dice-practice = Không sinh từ số bí mật: các lần đổ đặt sẵn cho bài tập này ({ $count }).
dice-proves = Nếu dấu vân tay lúc đầu và lúc cuối giống nhau thì không ai sửa các lần đổ trong ván. Nó không cho biết số bí mật được chọn thế nào.
dice-hash-command = Trong cửa sổ dòng lệnh, lệnh này in ra dấu vân tay:
dice-rolls-command = Các lệnh này in ra số đổ của từng màu:
dice-chart-note = Đường nét đứt là mức một phần sáu. Xúc xắc công bằng dao động quanh mức đó.
dice-each-counts = Ở đây mỗi viên tính là một lần đổ.
dice-none = Chưa đổ lần nào.
dice-too-few = Số lần đổ còn quá ít để nhận xét.
dice-face = Mặt { $face }: { $count }
dice-oddity =
    Số lạ nhất là { $face }: ra { $count } lần trong { $rolls } lần đổ, trong khi trung bình là { $each }. { $games ->
        [0] Xúc xắc công bằng lệch chừng này ở dưới 1% số ván.
       *[other] Xúc xắc công bằng lệch chừng này ở khoảng { $games }% số ván.
    }
dice-drought =
    { $length } lần đổ không ra 6: xác suất là 1 trên { $odds }. { $games ->
        [0] Với { $among } lần đổ, chưa tới 1% số ván phải chờ lâu như vậy.
       *[other] Với { $among } lần đổ, khoảng { $games }% số ván phải chờ lâu như vậy.
    }
show-key = Hiện số bí mật
show-key-title = Hiện ngay bây giờ?
show-key-yes = Hiện đi
cannot-go-on = Việc này làm lộ mọi lần đổ sắp tới, nên sau đó không chơi tiếp được.
show-key-refused = Không làm được vì không lưu được ván. { $why }

share = Chia sẻ
share-note = Liên kết và văn bản chứa cả ván, kèm tên người chơi. Không tải gì lên mạng cả.
share-now-title = Chia sẻ ngay?
share-now-yes = Chia sẻ đi
share-too-long = Ván này quá dài, không chia sẻ được bằng liên kết hay văn bản.
share-link = Gửi liên kết
share-text = Gửi văn bản
share-copy-link = Chép liên kết
share-copy-text = Chép văn bản
share-save = Lưu thành tệp
share-saved = Đã lưu thành { $path }
share-not-saved = Không ghi được tệp.
share-copied = Đã chép
share-not-copied = Không chép được. Hãy chọn văn bản rồi tự sao chép.

delete = Xóa
delete-title = Xóa ván này?
delete-text = Xóa rồi sẽ không lấy lại được.
delete-unfinished = Ván này chưa chơi xong. Xóa rồi sẽ không lấy lại được.
delete-confirm = Xóa luôn
open-shared = Mở ván được chia sẻ
open-paste = Dán văn bản hoặc liên kết vào đây
open = Mở
open-file = Chọn tệp

share-too-large = Nội dung hơn 1 MB, quá lớn so với một ván.
share-too-many-rolls = Ván có hơn 20.000 lần đổ, quá nhiều để mở.
share-not-text = Không đọc được dưới dạng văn bản.
share-not-a-game = Trong đó không có ván nào. Văn bản của ván bắt đầu bằng “Ludo game”.
share-no-line-breaks = Văn bản đã mất các chỗ xuống dòng. Hãy sao chép lại, hoặc gửi bằng liên kết hay tệp.
share-newer = Ván này thuộc phiên bản mới hơn. Hãy cập nhật ứng dụng để mở.
share-cut-short = Nội dung bị ngắt trước khi hết ván.
share-line = Dòng { $line }: { $fault }
share-unreadable = “{ $text }” không phải một phần của ván.
share-bad-setup = Chỗ ngồi, luật và màu đi trước không tạo thành ván hợp lệ.
share-others-turn = Đang là lượt { $text }.
share-wrong-roll = Xúc xắc của ván này cho ra { $actual }, không phải { $said }.
share-not-a-throw = Theo luật ván này, số viên xúc xắc ở đây phải khác.
share-illegal-move = Có một nước đi sai luật.
share-not-allowed = Lúc này không được làm vậy.
