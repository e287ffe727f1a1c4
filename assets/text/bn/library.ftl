library = সব খেলা
library-empty = এখনো কোনো খেলা নেই।
library-more = আরও দেখাও
make-room = জায়গা করো
library-full = জায়গা করতে আগে ব্যাকআপ রাখো, তারপর পুরোনো খেলা মোছো।
delete-oldest = সবচেয়ে পুরোনোগুলো মোছো
delete-oldest-title = সবচেয়ে পুরোনো খেলাগুলো মুছবে?
delete-oldest-text = শেষ হওয়া { $count }টা খেলা মুছে যাবে। শুধু ব্যাকআপ থেকেই ফেরানো যাবে।

day-today = আজ
day-yesterday = গতকাল
day-of-week =
    { $weekday ->
       *[1] সোমবার
        [2] মঙ্গলবার
        [3] বুধবার
        [4] বৃহস্পতিবার
        [5] শুক্রবার
        [6] শনিবার
        [7] রবিবার
    }
day-month =
    { $month ->
       *[1] জানু
        [2] ফেব্রু
        [3] মার্চ
        [4] এপ্রিল
        [5] মে
        [6] জুন
        [7] জুলাই
        [8] আগস্ট
        [9] সেপ্টে
        [10] অক্টো
        [11] নভে
        [12] ডিসে
    }
day-of-year = { $day } { $month }
day-in-full = { $day } { $month } { $year }

backup-note = ব্যাকআপ একটা ফাইল, তাতে তোমার খেলা, খেলোয়াড়, নিয়ম আর সেটিংস থাকে।
backup-save = ব্যাকআপ রাখো
backup-restore = ফিরিয়ে আনো
backup-restoring = ফেরানো হচ্ছে…
backup-not-written = ব্যাকআপ 20 MB-র বেশি হয়ে যাবে। আগে কিছু খেলা মোছো।
backup-refused = এই ফাইল থেকে কিছুই ফেরানো হয়নি। { $why }
backup-too-large = এটা 20 MB-র বেশি, ব্যাকআপ এত বড় হয় না।
backup-not-a-backup = এটা লুডুর ব্যাকআপ নয়।
backup-cut-short = এটা অসম্পূর্ণ: শেষের অংশ নেই।
backup-damaged = এটা নষ্ট হয়ে গেছে।
restored-games = খেলা ফিরেছে: { $count }
restored-people = খেলোয়াড় ফিরেছে: { $count }
restored-sets = নিয়মের সেট ফিরেছে: { $count }
restored-settings = সেটিংস ফিরেছে
restored-nothing = এই ব্যাকআপের সবকিছু এখানে আগেই আছে।
restored-left-out = { $count }টা খেলা সেভ করা যায়নি। { $why }
restored-no-settings = খেলোয়াড়, নিয়ম আর সেটিংস সেভ করা যায়নি। { $why }
restored-unreadable = { $count }টা খেলা পড়া যায়নি।
restored-newer = { $count }টা খেলা লুডুর নতুন সংস্করণের, তাই আপডেট লাগবে।
restored-unreadable-people = { $count } জন খেলোয়াড়ের তথ্য ফাইল থেকে পড়া যায়নি।
restored-unreadable-sets = { $count }টা নিয়মের সেট পড়া যায়নি।

safari-forgets = 7 দিন না খুললে এই ব্রাউজার তোমার খেলাগুলো মুছে দেয়।
safari-add-to-home-screen = রাখতে চাইলে লুডুকে Home Screen-এ যোগ করো।
safari-add-to-dock = রাখতে চাইলে লুডুকে Dock-এ যোগ করো।
safari-title = খেলাগুলো রেখে দাও
safari-why = ইনস্টল করা অ্যাপ তোমার খেলা মোছে না। ব্যাকআপ দিয়ে সেগুলো সেখানে নিতে পারো।
safari-restore = নতুন আইকন থেকে লুডু খোলো। মেনুতে “{ $library }”, তারপর “{ $restore }” বেছে নাও।
