your-dice = Xúc xắc của bạn
die-in-hand = Đi số { $roll }
die-spent = Đã đi số { $roll }
whole-hand = Một quân đi { $dice }
move-with-dice = { $words } Dùng { $dice }.
line-roll-next = { $name }, chạm số tiếp theo
line-try-again =
    { $left ->
        [1] { $name }, lần cuối!
       *[other] { $name }, còn { $left } lần đổ
    }
line-dice-lost = { $name } không đi được { $dice }.
line-must-capture = { $name }, bạn phải đá
line-gate-opened = { $name } đã mở cổng!
why-must-capture = Đá được thì phải đá.
effect-bounce = Dội lại
effect-round = Đi vòng
effect-count-on = Đi tiếp
line-counts-on = Không được đá: { $name } phải đi tiếp bằng viên còn lại.
line-bounced = { $name } đổ dư nên bị dội lại.
line-went-round = { $name } đi thêm vòng nữa. Đá quân mới mở được cổng.
gate-closed = cổng đóng
place-behind-start = ngay trước ô xuất phát
