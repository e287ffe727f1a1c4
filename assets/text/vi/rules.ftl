rules = Luật chơi
house-rules = Luật riêng
about-minutes = { $minutes } phút
may-not-end = Có thể kéo mãi
make-our-own = Tự đặt luật
preset-classic = Cơ bản
preset-quick = Nhanh
preset-teams = Chơi đội
preset-classic-note = Số 6 ra quân, ô sao an toàn
preset-quick-note = Ra sẵn, một quân về là thắng
preset-teams-note = Hai đấu hai
preset-first-game = Cho bé
preset-first-game-note = Không đá, số nào cũng ra, mỗi người hai quân
preset-popular-apps = Như ứng dụng khác
preset-popular-apps-note = Không chốt, đổ thêm nhiều hơn
presets-regional = Khắp thế giới
presets-regional-note = Mỗi nhà chơi một kiểu, nên đây chỉ là gợi ý.
preset-south-asian = Nam Á
preset-south-asian-note = Gom số 6, đá rồi mới về đích
preset-west-african = Tây Phi
preset-west-african-note = Hai xúc xắc, không ô sao, đá là bay về đích
preset-british = Kiểu Anh
preset-british-note = Không ô sao, cứ ra 6 là đổ thêm
preset-central-european = Trung Âu
preset-central-european-note = Ba lần đổ tìm số 6, không ô sao, không chốt

preset-family = Nhà mình
preset-changed = Đã đổi
own-save = Lưu
own-back = Trở lại luật đã đổi
own-name = Tên
own-edit = Đổi tên hoặc xóa “{ $name }”
own-replace = Ghi đè “{ $name }”
own-replace-title = Ghi đè “{ $name }”?
own-replace-yes = Ghi đè luôn
own-delete-title = Xóa “{ $name }”?
own-lost = Bộ luật đã lưu với tên này sẽ mất.
own-no-name = Hãy nhập tên trước.
own-name-taken = Tên này đã có rồi.
own-name-too-long = Dài quá: tối đa 24 ký tự.
own-full = Chỉ lưu được năm bộ luật. Hãy ghi đè hoặc xóa bớt một bộ.

real-die = Xúc xắc thật
real-die-note = Tự đổ rồi chạm vào số.
take-backs = Cho đi lại
take-backs-note = Được rút lại nước vừa đi.
hints = Gợi ý
hints-note = Bóng đèn chỉ một nước hay.

rules-starting = Xuất phát
rules-rolling = Đổ xúc xắc
rules-capturing = Đá quân
rules-finishing = Về đích
rule-try = Chơi thử: { $rule }
rule-no-effect = Không có tác dụng với các luật đang chọn.
rule-limited = { $note } Các luật khác giới hạn lựa chọn này.
rule-no-captures = Không có tác dụng, vì không ai bị đá.

rule-enter = Ra quân
rule-enter-value =
    { $enter ->
       *[six] 6
        [one-or-six] 1 hoặc 6
        [any] Mọi số
    }
rule-enter-note =
    { $enter ->
       *[six] Đổ 6 mới được ra quân.
        [one-or-six] Đổ 1 hoặc 6 thì ra quân.
        [any] Số nào cũng được ra quân.
    }
rule-tries = Ba lần đổ
rule-tries-note = Không có quân trên đường thì được đổ ba lần.
rule-head-start = Quân ra sẵn
rule-head-start-note =
    { $head-start ->
        [0] Mọi quân bắt đầu trong chuồng.
        [1] Một quân đứng sẵn ở ô xuất phát.
       *[other] { $head-start } quân đứng sẵn ở ô xuất phát.
    }
rule-arrived = Quân ở đích sẵn
rule-arrived-note =
    { $arrived ->
        [0] Không có quân nào ở đích sẵn.
        [1] Có sẵn một quân ở đích.
       *[other] Có sẵn { $arrived } quân ở đích.
    }
rule-teams = Chơi đội
rule-teams-note = Đỏ và Vàng đấu với Xanh lá và Lam.

rule-dice = Xúc xắc
rule-dice-value =
    { $dice ->
       *[one] Một viên
        [gathered] Gom số 6
        [two] Hai viên
    }
rule-dice-note =
    { $dice ->
       *[one] Đổ một viên, đi một quân.
        [gathered] Ra 6 thì đổ tiếp rồi mới đi, tối đa ba viên. Mỗi viên là một nước.
        [two] Đổ hai viên. Mỗi viên là một nước.
    }
rule-third-six = Số 6 thứ ba
rule-third-six-value =
    { $third-six ->
       *[void] Không tính
        [counts] Vẫn tính
    }
rule-third-six-void =
    { $dice ->
       *[one] Ra 6 ba lần liền thì bỏ lần cuối, hết lượt.
        [gathered] Ba số 6 thì mất cả ba, hết lượt.
        [two] Ra đôi 6 ba lần liền thì bỏ lần cuối, hết lượt.
    }
rule-third-six-counts =
    { $dice ->
       *[one] Ra 6 ba lần liền vẫn tính.
        [gathered] Đi cả ba số 6, rồi đổ tiếp.
        [two] Ra đôi 6 ba lần liền vẫn tính.
    }
rule-dead-six = Ra 6 mà bí nước
rule-dead-six-passes =
    { $dice ->
       *[one] Ra 6 mà bí nước thì không được đổ thêm.
        [gathered] Ra ba số 6 mà bí nước thì không được đổ thêm.
        [two] Ra đôi 6 mà bí nước thì không được đổ thêm.
    }
rule-dead-six-rolls =
    { $dice ->
       *[one] Ra 6 mà bí nước vẫn được đổ thêm.
        [gathered] Ra ba số 6 mà bí nước vẫn được đổ thêm.
        [two] Ra đôi 6 mà bí nước vẫn được đổ thêm.
    }
rule-dead-six-value =
    { $dead-six ->
       *[passes] Không đổ
        [rolls-again] Đổ thêm
    }

rule-safe = Ô an toàn
rule-safe-value =
    { $safe ->
       *[stars] 8 ô sao
        [starts] 4 ô sao
        [none] Không
        [all] Tất cả
    }
rule-safe-note =
    { $safe ->
       *[stars] Không ai bị đá ở tám ô sao.
        [starts] Chỉ bốn ô xuất phát là an toàn.
        [none] Đường đua không có ô an toàn.
        [all] Không ai bị đá cả.
    }
rule-blockades = Chốt chặn
rule-blockades-value =
    { $blockades ->
       *[everywhere] Mọi ô
        [off-stars] Trừ ô sao
        [none] Không
    }
rule-blockades-note =
    { $blockades ->
       *[everywhere] Đối thủ không được vào hay vượt qua ô có cặp quân.
        [off-stars] Cặp quân chặn đối thủ, trừ khi ở ô sao.
        [none] Cặp quân không chặn ai.
    }
rule-capture = Buộc phải đá
rule-capture-note = Đá được thì phải đá.
rule-capture-roll = Đổ thêm khi đá
rule-capture-roll-note =
    { $capture-roll ->
       *[on] Đá quân thì được đổ thêm.
        [off] Đá quân không được đổ thêm.
    }
rule-capturer = Đá là bay
rule-capturer-value =
    { $capturer ->
       *[stays] Không
        [goal] Luôn bay
        [goal-counted] Đi tiếp
    }
rule-capturer-note =
    { $capturer ->
       *[stays] Quân đá xong đứng lại ô đó.
        [goal] Quân đá xong bay thẳng về đích.
        [goal-counted] Quân đá xong bay thẳng về đích. Nếu chỉ quân đó đi được viên còn lại thì phải đi tiếp, không đá.
    }

rule-home = Đá rồi mới về
rule-home-note = Đá được quân thì cổng vào lối về đích mới mở.
rule-finish = Cách về đích
rule-finish-value =
    { $finish ->
       *[exact] Đúng số
        [any] Được dư
        [bounce] Dội lại
    }
rule-finish-note =
    { $finish ->
       *[exact] Phải đổ đúng số mới về đích.
        [any] Đổ dư vẫn về đích.
        [bounce] Đổ dư thì tới đích rồi lùi lại số bước dư.
    }
rule-goal-roll = Đổ thêm khi về đích
rule-goal-roll-note =
    { $goal-roll ->
       *[off] Về đích không được đổ thêm.
        [on] Về đích thì được đổ thêm.
    }
rule-to-win = Số quân để thắng
rule-to-win-note =
    { $to-win ->
        [1] Bạn cần đưa một quân về đích.
       *[other] Bạn cần đưa { $to-win } quân về đích.
    }
