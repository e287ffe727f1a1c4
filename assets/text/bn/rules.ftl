rules = নিয়ম
house-rules = ঘরোয়া নিয়ম
about-minutes = { $minutes } মিনিট
may-not-end = অশেষ হতে পারে
make-our-own = নিজেরা নিয়ম বানাই
preset-classic = ক্লাসিক
preset-quick = ঝটপট
preset-teams = দল
preset-classic-note = ছয়ে বেরোয়, তারার ঘর নিরাপদ
preset-quick-note = এগিয়ে শুরু, এক গুটিতে জিত
preset-teams-note = দুই বনাম দুই
preset-first-game = প্রথম খেলা
preset-first-game-note = কাটাকাটি নেই, সব দানে বেরোয়, সবার দুটি করে গুটি
preset-popular-apps = অন্য অ্যাপের মতো
preset-popular-apps-note = দেয়াল নেই, বাড়তি দান বেশি
presets-regional = দেশে দেশে
presets-regional-note = একেক পরিবারে একেক নিয়ম, তাই এগুলো শুধু শুরু করার জন্য।
preset-south-asian = দক্ষিণ এশিয়া
preset-south-asian-note = ছয় জমাও, পাকার আগে কাটো
preset-west-african = পশ্চিম আফ্রিকা
preset-west-african-note = দুটি ছক্কা, তারার ঘর নেই, কাটলেই পাকা
preset-british = ব্রিটিশ
preset-british-note = তারার ঘর নেই, প্রতি ছয়ে আবার দান
preset-central-european = মধ্য ইউরোপ
preset-central-european-note = ছয়ের জন্য তিন সুযোগ, তারার ঘর নেই, দেয়াল নেই

preset-family = আমাদের নিয়ম
preset-changed = বদলানো
own-save = সেভ করো
own-back = বদলানো নিয়মে ফেরো
own-name = নাম
own-edit = “{ $name }”: নাম বদলাও বা মোছো
own-replace = “{ $name }” বদলে দাও
own-replace-title = “{ $name }” বদলে দেবে?
own-replace-yes = হ্যাঁ, বদলে দাও
own-delete-title = “{ $name }” মুছবে?
own-lost = এই নামে রাখা নিয়মগুলো হারিয়ে যাবে।
own-no-name = আগে একটা নাম লেখো।
own-name-taken = এই নাম আগেই আছে।
own-name-too-long = বেশি লম্বা: বড়জোর 24 অক্ষর।
own-full = পাঁচ সেট নিয়ম রাখা যায়। একটা বদলে দাও, নয়তো আগে একটা মোছো।

real-die = আসল ছক্কা
real-die-note = নিজে দান ফেলে সংখ্যাটা চাপো।
take-backs = চাল ফেরানো
take-backs-note = চাল ফিরিয়ে নেওয়া যায়।
hints = ইঙ্গিত
hints-note = বাতিটা ভালো চাল দেখায়।

rules-starting = শুরু
rules-rolling = দান ফেলা
rules-capturing = গুটি কাটা
rules-finishing = গুটি পাকা
rule-try = খেলে দেখো: { $rule }
rule-no-effect = তোমার অন্য নিয়মের জন্য এটা খাটে না।
rule-limited = { $note } তোমার অন্য নিয়মগুলো এই পছন্দটা সীমিত করছে।
rule-no-captures = কাটাকাটি নেই, তাই এটা খাটে না।

rule-enter = বের হওয়া
rule-enter-value =
    { $enter ->
       *[six] 6
        [one-or-six] 1 বা 6
        [any] সব দানে
    }
rule-enter-note =
    { $enter ->
       *[six] শুধু 6 পড়লেই গুটি বের হয়।
        [one-or-six] 1 বা 6 পড়লে গুটি বের হয়।
        [any] যেকোনো দানে গুটি বের হয়।
    }
rule-tries = তিন সুযোগ
rule-tries-note = বাইরে গুটি না থাকলে তিনবার সুযোগ পাবে।
rule-head-start = এগিয়ে শুরু
rule-head-start-note =
    { $head-start ->
        [0] প্রথমে সব গুটি বাড়িতে থাকে।
        [1] একটি গুটি প্রথমেই শুরুর ঘরে থাকে।
       *[other] { $head-start }টি গুটি প্রথমেই শুরুর ঘরে থাকে।
    }
rule-arrived = শুরু থেকেই পাকা
rule-arrived-note =
    { $arrived ->
        [0] শুরুতে কোনো গুটি পাকা থাকে না।
        [1] একটি গুটি শুরু থেকেই পাকা।
       *[other] { $arrived }টি গুটি শুরু থেকেই পাকা।
    }
rule-teams = দল
rule-teams-note = লাল ও হলুদের বিপক্ষে সবুজ ও নীল।

rule-dice = ছক্কা
rule-dice-value =
    { $dice ->
       *[one] একটি
        [gathered] ছয় জমাও
        [two] দুটি
    }
rule-dice-note =
    { $dice ->
       *[one] এক দান ফেলে একটি গুটি চালো।
        [gathered] 6 পড়লে চালার আগে আবার ফেলো, বড়জোর তিন দান। প্রতি দানে এক চাল।
        [two] দুটি ছক্কা ফেলো। প্রতিটিতে এক চাল।
    }
rule-third-six = তৃতীয় ছয়
rule-third-six-value =
    { $third-six ->
       *[void] বাতিল
        [counts] চলবে
    }
rule-third-six-void =
    { $dice ->
       *[one] টানা তৃতীয় 6 বাতিল, পালা শেষ।
        [gathered] তিনটি 6 পড়লে সব বাতিল, পালা শেষ।
        [two] টানা তৃতীয় জোড়া 6 বাতিল, পালা শেষ।
    }
rule-third-six-counts =
    { $dice ->
       *[one] টানা তৃতীয় ছয়ও চালা যায়।
        [gathered] তিনটি 6 চেলে আবার দান ফেলো।
        [two] টানা তৃতীয় জোড়া ছয়ও চালা যায়।
    }
rule-dead-six = অচল ছয়
rule-dead-six-passes =
    { $dice ->
       *[one] 6 চালা না গেলে আর দান নেই।
        [gathered] তিন ছয়ের একটিও চালা না গেলে আর দান নেই।
        [two] জোড়া 6 চালা না গেলে আর দান নেই।
    }
rule-dead-six-rolls =
    { $dice ->
       *[one] 6 চালা না গেলেও আরেক দান পাবে।
        [gathered] তিন ছয় চালা না গেলেও আরেক দান পাবে।
        [two] জোড়া 6 চালা না গেলেও আরেক দান পাবে।
    }
rule-dead-six-value =
    { $dead-six ->
       *[passes] দান নেই
        [rolls-again] আবার দান
    }

rule-safe = নিরাপদ ঘর
rule-safe-value =
    { $safe ->
       *[stars] 8 তারা
        [starts] 4 তারা
        [none] নেই
        [all] সব
    }
rule-safe-note =
    { $safe ->
       *[stars] আটটি তারায় কেউ কাটা পড়ে না।
        [starts] শুধু চারটি শুরুর ঘর নিরাপদ।
        [none] রাস্তার কোনো ঘরই নিরাপদ নয়।
        [all] কেউ কখনো কাটা পড়ে না।
    }
rule-blockades = দেয়াল
rule-blockades-value =
    { $blockades ->
       *[everywhere] সব ঘরে
        [off-stars] তারা বাদে
        [none] কখনো না
    }
rule-blockades-note =
    { $blockades ->
       *[everywhere] জোড়ার ওপর বিপক্ষের গুটি বসতে পারে না, পেরোতেও পারে না।
        [off-stars] জোড়া বিপক্ষকে আটকায়, তবে তারায় নয়।
        [none] জোড়া কাউকে আটকায় না।
    }
rule-capture = কাটতেই হবে
rule-capture-note = পারলে কাটতেই হবে।
rule-capture-roll = কাটলে আবার দান
rule-capture-roll-note =
    { $capture-roll ->
       *[on] গুটি কাটলে আরেক দান পাবে।
        [off] গুটি কাটলে বাড়তি দান নেই।
    }
rule-capturer = কাটলেই পাকা
rule-capturer-value =
    { $capturer ->
       *[stays] না
        [goal] সব সময়
        [goal-counted] চলতে থাকো
    }
rule-capturer-note =
    { $capturer ->
       *[stays] যে গুটি দিয়ে কাটবে, সেটা সেখানেই থাকে।
        [goal] যে গুটি দিয়ে কাটবে, সেটা উড়ে পাকা ঘরে যায়।
        [goal-counted] যে গুটি দিয়ে কাটবে, সেটা উড়ে পাকা ঘরে যায়। তবে অন্য দানটা শুধু ওই গুটিতেই চালা গেলে সেটা না কেটে চলতে থাকে।
    }

rule-home = আগে কাটো
rule-home-note = গুটি না কাটা পর্যন্ত তোমার রঙিন পথের গেট বন্ধ থাকে।
rule-finish = গুটি পাকানো
rule-finish-value =
    { $finish ->
       *[exact] ঠিক মাপে
        [any] সব দানে
        [bounce] পিছিয়ে আসা
    }
rule-finish-note =
    { $finish ->
       *[exact] পাকতে ঠিক মাপের দান লাগে।
        [any] দান বেশি পড়লেও গুটি পাকে।
        [bounce] দান বেশি পড়লে গুটি পাকা ঘর ছুঁয়ে পিছিয়ে আসে।
    }
rule-goal-roll = পাকলে আবার দান
rule-goal-roll-note =
    { $goal-roll ->
       *[off] গুটি পাকলে বাড়তি দান নেই।
        [on] গুটি পাকলে আরেক দান পাবে।
    }
rule-to-win = জিততে কটা গুটি
rule-to-win-note =
    { $to-win ->
        [1] একটি গুটি পাকাতে হবে।
       *[other] { $to-win }টি গুটি পাকাতে হবে।
    }
