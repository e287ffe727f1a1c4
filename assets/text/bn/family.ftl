helping-hand = বাড়তি সুবিধা
hand-none = নেই
hand-little = একটু
hand-lot = অনেক
hand-has = { $name } সাহায্য পাচ্ছে।
hand-arrived =
    { $count ->
        [1] একটি গুটি শুরু থেকেই পাকা।
       *[other] { $count }টি গুটি শুরু থেকেই পাকা।
    }
hand-comes-out = যেকোনো দানে গুটি বের হয়।
hand-finishes = পাকতে ঠিক মাপের দান লাগে না।
hand-fair = ছক্কা নিরপেক্ষই থাকে।
hand-too-late = খেলার মাঝখানে বাড়তি সুবিধা যোগ করা যায় না।

setting-voice = ধারাভাষ্য
voice-missing = এই ডিভাইস এই ভাষায় কথা বলতে পারে না।
voice-languages = ben
voice-offer = ধীরে খেলবে, কণ্ঠ সহ?
voice-offer-yes = হ্যাঁ
voice-your-turn = { $name }, এবার তোমার পালা।
voice-goal = { $name } গুটি পাকাল!
voice-after-roll = { $roll }। { $rest }
voice-needs-six =
    { $enter ->
       *[six] ছয় লাগবে।
        [one-or-six] এক বা ছয় লাগবে।
    }
voice-too-high = বেশি পড়েছে। { $needs } লাগবে।
voice-third-six = বেশি ছয় পড়ে গেছে।
voice-blocked = রাস্তা বন্ধ।

players-leave = একটু আসছি
players-back = ফিরে এসেছি
players-take = আমি খেলব
players-give-back = ফিরিয়ে দাও
players-join = যোগ দাও
players-covered = আপাতত বট খেলছে
stand-in = { $name }-এর বট
players-waiting = এই চালের পরে যোগ দেবে
players-edit = বদলাও: { $name }

finish-for-us = বাকিটা খেলে দাও
finish-title = বাকিটা তোমাদের হয়ে খেলে দেব?
finish-text = ওস্তাদ বট অ্যাপের ছক্কায় তোমাদের হয়ে চাল দেবে। দশ সেকেন্ডের মতো লাগবে, চাইলে থামাতে পারবে।
finish-yes = হ্যাঁ, খেলে দাও
finish-stop = থামাও
line-finishing = বাকিটা খেলা হচ্ছে…
