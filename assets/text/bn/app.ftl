close = বন্ধ
done = ঠিক আছে
next = পরেরটা
both = { $one } ও { $other }

colour-red = লাল
colour-green = সবুজ
colour-yellow = হলুদ
colour-blue = নীল
robot-red = লাল্টু
robot-green = টিয়া
robot-yellow = বিজলি
robot-blue = বল্টু
face-name =
    { $face ->
       *[fox] শিয়াল
        [panda] পান্ডা
        [frog] ব্যাঙ
        [cat] বিড়াল
        [dog] কুকুর
        [rabbit] খরগোশ
        [bear] ভালুক
        [lion] সিংহ
        [owl] প্যাঁচা
        [monkey] বানর
        [penguin] পেঙ্গুইন
        [elephant] হাতি
    }

players = খেলোয়াড়
play = খেলো
player-person = মানুষ
player-easy = সহজ বট
player-casual = খেয়ালি বট
player-normal = মাঝারি বট
player-expert = ওস্তাদ বট
likes-front = { $name } সবার সামনের গুটি নিয়ে ছুটতে ভালোবাসে।
likes-rear = { $name } সবার পেছনের গুটি এগিয়ে আনতে ভালোবাসে।
likes-chase = { $name } অন্যের গুটি তাড়া করতে ভালোবাসে।
likes-stars = { $name } তারা থেকে তারায় লাফাতে ভালোবাসে।
name-of-seat = নাম: { $colour }
name-too-long = বেশি লম্বা: বড়জোর 24 অক্ষর। দেখাবে “{ $name }”।
name-shared = এই নামে আরেকজন খেলোয়াড় আছে।
seat-player = কে খেলবে
seat-face = মুখ
seat-colour = রং
seat-add = { $colour } যোগ করো
seat-people = আগে খেলেছে
seat-forget = সরাও: { $name }
forget-title = তালিকা থেকে সরাবে: { $name }?
forget-text = কোনো খেলা মুছবে না।
forget-yes = হ্যাঁ, সরাও
menu = মেনু
more-rules = আরও
more-rules-note = নিয়ম
resume = খেলায় ফেরো
unfinished-games = যেসব খেলা শেষ হয়নি
install = লুডু ইনস্টল করো
install-on-ios = ইনস্টল করতে Share চাপো, তারপর Add to Home Screen।
install-on-mac = ইনস্টল করতে File বেছে নাও, তারপর Add to Dock।
install-needs-https = লুডু ইনস্টল করতে HTTPS দিয়ে খোলো।
teams-turned-off = দলে খেলতে চারজন লাগে, তাই দল এখন বন্ধ।
teams-added-seats = দলে খেলতে চারজন লাগে, তাই এখন চারটি আসন।

damaged-game = সেভ করা একটা খেলা নষ্ট হয়ে গেছে।
damaged-oversized = সেভ করা খেলাটা 1 MB-র বেশি, তাই খোলা যাবে না।
damaged-spare = একটা খেলার বাড়তি কপি নষ্ট হয়ে গেছে।
damaged-settings = সেটিংসের ফাইল নষ্ট হয়ে গেছে, তাই শুরুর সেটিংস ফিরে এসেছে।
notice-set-aside = { $damage } ফাইলটা সরিয়ে রাখা হয়েছে, মোছা হয়নি।
notice-left = { $damage } ফাইলটা সরানো যায়নি। { $why }
notice-unreadable = স্টোরেজ এখন পড়া যাচ্ছে না। সেখানে কিছু বদলানো হয়নি।
notice-not-deleted = খেলাটা মোছা যায়নি। { $why }
notice-game-not-saved = একটা খেলা সেভ হয়নি, লুডু বন্ধ করলে হারিয়ে যাবে। { $why }
notice-settings-not-saved = বদলটা সেভ করা গেল না। { $why }
notice-recovered = তার বদলে শেষ ভালো কপিটা খোলা হয়েছে।
notice-newer = সেভ করা একটা খেলা লুডুর নতুন সংস্করণের। খুলতে লুডু আপডেট করো।
notice-taken-over = তোমার খেলাটা অন্য উইন্ডোতে খোলা বা বদলানো হয়েছে, তাই এখানে থেমে গেছে।
notice-deleted = তোমার খেলাটা অন্য উইন্ডোতে মুছে ফেলা হয়েছে।
notice-no-randomness = এই ডিভাইস এলোমেলো সংখ্যা দেয়নি, তাই খেলা শুরু করা যাচ্ছে না।
storage-full = স্টোরেজে জায়গা নেই।
storage-denied = ডিভাইস সেভ করতে দিচ্ছে না।
storage-unreadable = স্টোরেজ পড়া যাচ্ছে না।
storage-occupied = ওই জায়গায় অন্য খেলা রাখা আছে।
storage-too-large = খেলাটা 1 MB-র বেশি।

cancel = বাতিল

settings = সেটিংস
setting-language = ভাষা
setting-table = টেবিল
theme-auto = অটো
theme-name =
    { $table ->
       *[felt] মখমল
        [daylight] দিন
        [night] রাত
    }
setting-pace = গতি
pace-calm = ধীরে
pace-brisk = দ্রুত
pace-instant = নিমেষে
setting-sound = শব্দ
setting-vibration = কম্পন
setting-forced = অটো চাল
setting-forced-note = চাল একটাই থাকলে নিজে থেকেই হবে। আসল ছক্কায় নয়।
setting-roll = অটো দান
setting-roll-note = খেলা থামবে শুধু চাল বাছতে।
setting-tabletop = টেবিলে রেখে খেলা
setting-tabletop-note = ডিভাইস শুইয়ে রাখো। যার আসন তার দিকে ঘুরে থাকবে।

link-title = এই লিংকে কোনো খেলা খুলছে না
link-to-setup = খেলা সাজাও
link-too-long = লিংকটা 4 kB-র চেয়ে লম্বা।
link-no-position = লিংকে গুটির অবস্থান নেই।
link-no-choice = ধাঁধায় এমন একটা দান লাগে, যা একাধিকভাবে চালা যায়।
link-unknown-part = অনুশীলনের লিংকে “{ $text }” থাকে না।
link-repeated = লিংকে “{ $text }” দুবার আছে।
link-bad-value = “{ $part }” কখনো “{ $text }” হতে পারে না।
link-seat-mismatch = { $text } খেলছে কি না, তা নিয়ে আসন আর অবস্থান মিলছে না।
link-position-form = অবস্থানটা { $text } ধাঁচে নেই: চার রং, পালা আর ছয়ের সংখ্যা।
link-piece-count = { $text }: ঠিক চারটি গুটি লাগবে।
link-bad-place = “{ $text }” গুটির কোনো জায়গা নয়। x বা 0 থেকে 56 লেখো।
link-bad-turn = “{ $text }” দান ফেলার কোনো রং নয়। r, g, y বা b লেখো।
link-bad-sixes = “{ $text }” ছয়ের সংখ্যা হতে পারে না। 0, 1 বা 2 লেখো।
link-too-few = খেলতে অন্তত দুটি রং লাগে।
link-teams = দলে খেলতে চারটি রংই লাগে।
link-empty-seat = এবার খেলবে { $text }, কিন্তু সেই আসন খালি।
link-shared-square = { $square } নম্বর ঘরটা তারার ঘর নয়, তাই { $one } ও { $other } সেখানে একসঙ্গে থাকতে পারে না।
link-bad-mark = “{ $text }” কোনো চিহ্ন নয়। আগে tries:1 বা tries:2 বসতে পারে, তারপর captured:, তারপর helped:, শেষ দুটির সঙ্গে rgyb ক্রমে অক্ষর।
link-needs-tries = “tries:” লিখতে tries:three নিয়ম লাগে।
link-needs-home = “{ $text }” লিখতে home:after-capture নিয়ম লাগে, safe:all ছাড়া।
link-marked-empty = “captured:” অংশে { $text } আছে, কিন্তু সেই আসন খালি।
link-helped-empty = “helped:” অংশে { $text } আছে, কিন্তু সেই আসন খালি।
link-marked-alone = “captured:” অংশে { $text } আছে, তাই তার সঙ্গীকেও রাখতে হবে।
