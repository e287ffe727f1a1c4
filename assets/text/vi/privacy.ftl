privacy = Quyền riêng tư
privacy-nothing = Ứng dụng không thu thập gì về bạn hay con bạn. Không có tài khoản, quảng cáo hay theo dõi.
privacy-stored = Các ván, tên bạn nhập và cài đặt được lưu trên thiết bị này. Nếu thiết bị tự sao lưu, chúng có thể nằm trong bản sao lưu đó. Giọng đọc chỉ dùng giọng đã cài trên thiết bị.
privacy-shared = Ứng dụng không tự gửi những thứ này đi đâu cả. Ảnh, liên kết, văn bản hay bản sao lưu bạn chia sẻ có tên người chơi, và chỉ đến nơi bạn gửi.
privacy-web = Trong trình duyệt, ứng dụng tải tệp và bản cập nhật từ trang của nó. Như mọi trang web, trang đó thấy địa chỉ internet của bạn khi ấy.
privacy-delete = Bạn có thể xoá ván và người chơi trong ứng dụng. Để xoá tất cả, hãy xoá dữ liệu của nó trong cài đặt của thiết bị hoặc trình duyệt. Nếu có câu hỏi, hãy dùng thông tin liên hệ ở nơi bạn tải ứng dụng.
