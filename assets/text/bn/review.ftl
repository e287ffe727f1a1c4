back = ফিরে যাও

review = ফিরে দেখা
review-chart = দানে দানে জেতার সম্ভাবনা
review-chart-note = রেখাগুলো জেতার সম্ভাবনা। মুখগুলো দেখায় কোথায় খেলা ঘুরেছে।
review-first-win = রেখাচিত্র থেমেছে প্রথম জয়ে, { $number } নম্বর দানে।
review-previous = আগের দান
review-next = পরের দান
review-roll = দান { $number }
review-roll-of = দান { $number }, মোট { $count }
review-end = শেষ
play-from-here = এখান থেকে খেলো
playback-start = পুরোটা দেখো
playback-pause = থামাও
review-figures = হিসাব
review-explained = জেতার সম্ভাবনা 25% থেকে 35% হলে 10 পয়েন্ট। লুডুতে হারজিত মূলত দানের ওপর।
review-rough = এই নিয়মে বা বাড়তি সুবিধা থাকলে হিসাবটা আনুমানিক।
review-place =
    { $place ->
        [1] প্রথম স্থান
        [2] দ্বিতীয় স্থান
        [3] তৃতীয় স্থান
        [4] চতুর্থ স্থান
       *[other] স্থান { $place }
    }
review-luck = ভাগ্য
luck-good = দান ভালো পড়েছে।
luck-even = দান মোটামুটি পড়েছে।
luck-bad = দান ভালো পড়েনি।
luck-points = ছক্কার কারণে জেতার সম্ভাবনা { $points } পয়েন্ট বদলেছে।
review-captures = গুটি কাটা
review-captures-count = কেটেছে: { $made }। কাটা পড়েছে: { $suffered }।

dice = ছক্কা
dice-fair = ছক্কা কি নিরপেক্ষ?
dice-answer = হ্যাঁ, ছক্কা নিরপেক্ষ। মানুষ হোক বা বট, প্রতিটি সংখ্যা পড়ার সম্ভাবনা সমান।
dice-answer-real = অ্যাপের ছক্কা নিরপেক্ষ। তোমার নিজের ছক্কার দানগুলো এখানে শুধু গোনা হয়েছে।
dice-show-proof = প্রমাণ দেখো
dice-fingerprint = অ্যাপের সব দান আসে একটা গোপন সংখ্যা থেকে। এটা তার ছাপ (SHA-256):
dice-secret = ছাপটা লিখে রাখো। সংখ্যাটা থেকে সামনের সব দান জানা যায়, তাই খেলা যতক্ষণ চলতে পারে ততক্ষণ সেটা লুকানো থাকে।
dice-key = এই হলো গোপন সংখ্যা:
dice-match = গোপন সংখ্যার সঙ্গে মেলানো দান: { $count }। সব মিলেছে।
dice-mismatch = কিছু দান গোপন সংখ্যার সঙ্গে মিলছে না।
dice-real = গোপন সংখ্যা থেকে আসেনি: আসল ছক্কার দান ({ $count })।
dice-practice = গোপন সংখ্যা থেকে আসেনি: এই অনুশীলনের জন্য সাজানো দান ({ $count })।
dice-proves = শুরুতে আর শেষে ছাপ একই থাকলে খেলার মধ্যে কেউ দান বদলায়নি। গোপন সংখ্যাটা কীভাবে বাছা হয়েছে, তা এতে বোঝা যায় না।
dice-hash-command = টার্মিনালে এটা চালালে ছাপটা দেখাবে:
dice-rolls-command = এগুলো প্রতিটি রঙের দান দেখাবে:
dice-chart-note = ভাঙা রেখাটা মানে ছয় দানে একবার। নিরপেক্ষ ছক্কা এর আশপাশে থাকে।
dice-each-counts = এখানে প্রতিটি ছক্কাকে এক দান ধরা হয়েছে।
dice-none = এখনো দান পড়েনি।
dice-too-few = কিছু বলার মতো যথেষ্ট দান এখনো হয়নি।
dice-face = { $face } পড়েছে: { $count } বার
dice-oddity =
    সবচেয়ে অস্বাভাবিক সংখ্যা { $face }: { $rolls } দানের মধ্যে পড়েছে { $count } বার, গড় হলো { $each }। { $games ->
        [0] নিরপেক্ষ ছক্কায় এতটা তফাত হয় 1%-এর কম খেলায়।
       *[other] নিরপেক্ষ ছক্কায় এতটা তফাত হয় প্রায় { $games }% খেলায়।
    }
dice-drought =
    টানা { $length } দানে ছয় নেই: এমন হয় { $odds } বারে 1 বার। { $games ->
        [0] { $among } দানের খেলায় এমন অপেক্ষা হয় 1%-এরও কম ক্ষেত্রে।
       *[other] { $among } দানের খেলায় এমন অপেক্ষা হয় প্রায় { $games }% ক্ষেত্রে।
    }
show-key = গোপন সংখ্যা দেখাও
show-key-title = এখনই দেখাব?
show-key-yes = হ্যাঁ, দেখাও
cannot-go-on = এতে সামনের সব দান জানা হয়ে যাবে, তাই খেলাটা আর চালানো যাবে না।
show-key-refused = খেলাটা সেভ করা যায়নি, তাই এটা হলো না। { $why }

share = শেয়ার
share-note = লিংকে আর লেখায় নামসহ পুরো খেলাটা থাকে। কিছুই আপলোড হয় না।
share-now-title = এখনই শেয়ার করবে?
share-now-yes = হ্যাঁ, শেয়ার করো
share-too-long = খেলাটা এত লম্বা যে লিংক বা লেখা হিসেবে পাঠানো যাবে না।
share-link = লিংক পাঠাও
share-text = লেখাটা পাঠাও
share-copy-link = লিংক কপি করো
share-copy-text = লেখা কপি করো
share-save = ফাইলে সেভ করো
share-saved = সেভ হয়েছে: { $path }
share-not-saved = ফাইলটা লেখা যায়নি।
share-copied = কপি হয়েছে
share-not-copied = কপি করা যায়নি। লেখাটা বেছে নিয়ে কপি করো।

delete = মোছো
delete-title = খেলাটা মুছবে?
delete-text = এটা আর ফেরানো যাবে না।
delete-unfinished = খেলাটা এখনো শেষ হয়নি। এটা আর ফেরানো যাবে না।
delete-confirm = হ্যাঁ, মোছো
open-shared = শেয়ার করা খেলা খোলো
open-paste = লেখা বা লিংক এখানে পেস্ট করো
open = খোলো
open-file = ফাইল বাছো

share-too-large = এটা 1 MB-র বেশি, খেলা এত বড় হয় না।
share-too-many-rolls = এতে 20,000-এর বেশি দান আছে, তাই খোলা যাবে না।
share-not-text = এটা লেখা হিসেবে পড়া যাচ্ছে না।
share-not-a-game = এতে কোনো খেলা নেই। খেলার লেখা শুরু হয় “Ludo game” দিয়ে।
share-no-line-breaks = লেখার সব লাইন একসঙ্গে জুড়ে গেছে। আবার কপি করো, নয়তো লিংক বা ফাইল পাঠাও।
share-newer = এটা লুডুর নতুন সংস্করণের। খুলতে লুডু আপডেট করো।
share-cut-short = খেলা শেষের আগেই লেখা থেমে গেছে।
share-line = লাইন { $line }: { $fault }
share-unreadable = “{ $text }” কোনো খেলার অংশ নয়।
share-bad-setup = এই আসন, নিয়ম আর প্রথম রং দিয়ে খেলা হয় না।
share-others-turn = এবার খেলবে { $text }।
share-wrong-roll = খেলার নিজের ছক্কায় পড়ে { $actual }, { $said } নয়।
share-not-a-throw = এই খেলার নিয়মে এখানে ছক্কার সংখ্যা অন্য হওয়ার কথা।
share-illegal-move = একটা চাল নিয়মের বাইরে।
share-not-allowed = খেলার এই জায়গায় ওটা করা যায় না।
