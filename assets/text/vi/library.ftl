library = Tất cả các ván
library-empty = Chưa có ván nào.
library-more = Xem thêm
make-room = Dọn chỗ
library-full = Để có chỗ, hãy sao lưu rồi xóa các ván cũ.
delete-oldest = Xóa các ván cũ nhất
delete-oldest-title = Xóa các ván cũ nhất?
delete-oldest-text = Số ván đã xong sẽ bị xóa: { $count }. Chỉ bản sao lưu mới lấy lại được.

day-today = Hôm nay
day-yesterday = Hôm qua
day-of-week =
    { $weekday ->
       *[1] Thứ Hai
        [2] Thứ Ba
        [3] Thứ Tư
        [4] Thứ Năm
        [5] Thứ Sáu
        [6] Thứ Bảy
        [7] Chủ Nhật
    }
day-month =
    { $month ->
       *[1] thg 1
        [2] thg 2
        [3] thg 3
        [4] thg 4
        [5] thg 5
        [6] thg 6
        [7] thg 7
        [8] thg 8
        [9] thg 9
        [10] thg 10
        [11] thg 11
        [12] thg 12
    }
day-of-year = { $day } { $month }
day-in-full = { $day } { $month }, { $year }

backup-note = Bản sao lưu là một tệp chứa các ván, người chơi, luật và cài đặt.
backup-save = Sao lưu
backup-restore = Khôi phục
backup-restoring = Đang khôi phục…
backup-not-written = Bản sao lưu sẽ lớn hơn 20 MB. Hãy xóa bớt vài ván trước.
backup-refused = Không khôi phục được gì từ tệp này. { $why }
backup-too-large = Tệp hơn 20 MB, quá lớn so với một bản sao lưu.
backup-not-a-backup = Đây không phải bản sao lưu của trò chơi này.
backup-cut-short = Tệp bị cắt: thiếu phần cuối.
backup-damaged = Tệp bị hỏng.
restored-games = Số ván đã khôi phục: { $count }
restored-people = Số người đã khôi phục: { $count }
restored-sets = Số bộ luật đã khôi phục: { $count }
restored-settings = Đã khôi phục cài đặt
restored-nothing = Mọi thứ trong bản sao lưu này đều đã có ở đây.
restored-left-out = Số ván không lưu được: { $count }. { $why }
restored-no-settings = Không lưu được người chơi, luật và cài đặt. { $why }
restored-unreadable = Số ván không đọc được: { $count }.
restored-newer = Số ván từ phiên bản mới hơn, cần cập nhật mới mở được: { $count }.
restored-unreadable-people = Số người không đọc được từ tệp: { $count }.
restored-unreadable-sets = Số bộ luật không đọc được: { $count }.

safari-forgets = Trình duyệt này xóa các ván sau 7 ngày không vào.
safari-add-to-home-screen = Thêm vào Màn hình chính để giữ lại.
safari-add-to-dock = Thêm vào Dock để giữ lại.
safari-title = Giữ lại các ván
safari-why = Ứng dụng đã cài không xoá các ván của bạn. Dùng bản sao lưu để chuyển chúng sang.
safari-restore = Mở trò chơi từ biểu tượng mới. Trong menu, chọn “{ $library }”, rồi “{ $restore }”.
