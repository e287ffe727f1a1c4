reason-wins = এতেই জিত।
against-wins = এতে জেতার সুযোগ হাতছাড়া হয়।
reason-captures = এতে { $name } কাটা পড়ে।
reason-opens-home = এতে { $name } কাটা পড়ে, গেটও খোলে।
against-spares = এতে { $name } কাটা পড়ার সুযোগটা হাতছাড়া হয়।
reason-escapes = { $name } তাড়া করছে, এতে পালানো যায়।
reason-avoids = এতে { $name } নাগাল পায় না।
reason-lessens-risk =
    { $faces ->
        [none] এরপর { $name } মাত্র { $percent }% দানে কাটতে পারবে।
       *[other] এরপর { $name } শুধু { $faces } ফেললেই কাটতে পারবে।
    }
against-exposes =
    { $faces ->
        [none] { $name } { $percent }% দানে কাটতে পারবে।
       *[other] { $name } { $faces } ফেললেই কাটতে পারবে।
    }
either = { $one } বা { $other }
reason-risks-less = এতে { $name } নাগালে পায় শুধু { $count } ঘর এগোনো একটা গুটি।
against-risks-more = এতে { $name } নাগালে পেয়ে যায় { $count } ঘর এগোনো একটা গুটি।
reason-chases =
    { $faces ->
        [none] এতে তোমার পরের দানে { $name } কাটা পড়ার সম্ভাবনা { $percent }%।
       *[other] পরের দানে { $faces } পড়লে তোমার হাতে { $name } কাটা পড়বে।
    }
against-chases =
    { $faces ->
        [none] পরের দানে { $name } কাটা পড়ার সম্ভাবনা মাত্র { $percent }%।
       *[other] পরের দানে শুধু { $faces } পড়লেই { $name } কাটা পড়বে।
    }
against-out-of-reach = এতে { $name } তোমার নাগালের বাইরে থাকে।
reason-keeps-distance = এতে { $name } ঠিক সামনে কোনো অরক্ষিত গুটি পায় না।
against-ahead = এতে একটা গুটি অরক্ষিত থাকে, আর তার { $count } ঘর পিছনেই { $name }।
reason-shelters = এতে অরক্ষিত গুটি কম থাকে।
against-open = এতে একটা গুটি অরক্ষিত থাকে, যাকে বিপক্ষের { $count }টি গুটি এখনো পেরোয়নি।
reason-hurries = যে গুটি এখনো কাটা পড়তে পারে, এতে সেটা এগিয়ে যায়।
against-idle = এতে দানটা খরচ হয় রঙিন পথে, যেখানে কাটা পড়ার ভয়ই নেই।
reason-follows = এতে একটা গুটি ওত পেতে থাকে, { $count } ঘর সামনেই { $name }।
against-follows = এতে { $name } এগিয়ে থাকে, ঠিক পিছনে তোমার কোনো গুটি থাকে না।
reason-blocks = এতে { $name } { $count } ঘর সামনেই দেয়ালের বাধা পায়।
against-blocks = এতে { $name } ওই ঘরটা খোলা পায়।
reason-out = এতে গুটি বের হয়।
against-out = এতে একটা গুটি বেশি বাড়িতে বসে থাকে।
reason-column = এতে একটা গুটি রাস্তা ছেড়ে একেবারে নিরাপদ হয়ে যায়।
against-column = এতে একটা গুটি বেশি রাস্তায় থেকে যায়।
reason-goal = এতে গুটি পাকে।
against-goal = এতে একটা গুটি কম পাকে।
reason-keeps-moving = এর পরে তোমার { $percent }% দানে গুটি চালা যাবে।
against-stuck = এর পরে তোমার মাত্র { $percent }% দানে গুটি চালা যাবে।
reason-wastes-less = এতে দানটা বেশি কাজে লাগে।
against-wastes = এতে দানের আরও { $count } ঘর নষ্ট হয়।
reason-none = ওস্তাদের এটাই পছন্দ, তবে বিশেষ কোনো একটা কারণে নয়।
against-none = এতে জেতার সম্ভাবনা কম।

hint = ইঙ্গিত

coach-right = হ্যাঁ, এটাই!
coach-wrong = ঠিক হলো না।
coach-shown = এটাই সেরা চাল।
coach-no-best = এখানে কোনো চালই স্পষ্ট সেরা নয়।
coach-played = খেলায় তোমার চাল
coach-tried = তোমার চেষ্টা
coach-best = সেরা চাল
coach-other = অন্য চাল
coach-to-win = জয়
coach-as-good = এটাও প্রায় সমান ভালো।
coach-there-is-better = এর চেয়ে ভালো চাল আছে।
coach-show-me = উত্তর দেখাও
coach-move = এখন: { $from }। পরে: { $to }।
coach-step = { $count }টির মধ্যে { $number }
review-working = চালগুলো দেখা হচ্ছে…

moments = তিনটি চাল, আবার
moments-short = আমার চাল
moments-fewer = চালগুলো, আবার
moments-task = এখানে আরও ভালো একটা চাল ছিল। খুঁজে বের করতে পারবে?
moments-best-find = চোখে পড়ার মতো ভুল নেই! এই হলো তোমার সেরা চাল।
moments-none = এই খেলায় চোখে পড়ার মতো ভুল ছিল না, কঠিন সিদ্ধান্তও ছিল না।
moments-end = এটুকুই, { $name }। ভালো চেষ্টা করেছ!
grade-ask = কেমন খেললাম?
grade-words =
    { $stars ->
        [1] এখনো অনেক কিছু জানার আছে।
        [2] শুরুটা হয়েছে, এগিয়ে যাও।
        [3] অনেকগুলো ভালো চাল।
        [4] দারুণ খেলা।
       *[5] একদম ওস্তাদের মতো।
    }
grade-found = { $count }টি গুরুত্বপূর্ণ সিদ্ধান্তের { $found }টিতে তুমি সেরা চাল দিয়েছ।
mistake-danger = সবচেয়ে বেশি ক্ষতি হয়েছে গুটি বিপদে ফেলে রাখায়।
mistake-capture = সবচেয়ে বেশি ক্ষতি হয়েছে কাটার সুযোগ ছেড়ে দেওয়ায়।
mistake-chase = সবচেয়ে বেশি ক্ষতি হয়েছে বিপক্ষের গুটির পিছু না নেওয়ায়।
mistake-yard = সবচেয়ে বেশি ক্ষতি হয়েছে সুযোগ পেয়েও গুটি বের না করায়।
mistake-blockade = সবচেয়ে বেশি ক্ষতি হয়েছে দেয়াল না বানানো বা না রাখায়।
mistake-finish = সবচেয়ে বেশি ক্ষতি হয়েছে পাকার কাছাকাছি ভুল গুটি চালায়।
grade-none = এই খেলায় গুরুত্বপূর্ণ চাল এত কম ছিল যে ঠিকমতো বিচার করা যায় না।

puzzles = ধাঁধা
puzzles-finished = আজকেরগুলো শেষ
puzzle = একটা ধাঁধা
puzzles-today = আজকের ধাঁধা
puzzles-more = আরও ধাঁধা
puzzle-task = একটা চাল স্পষ্টই সেরা। কোনটা?
puzzle-open-task = এখানে কোনো চালই স্পষ্ট সেরা নয়। তুমি কোনটা বাছবে?
puzzles-done = আজকের পাঁচটা শেষ। কাল আবার নতুন ধাঁধা আসবে।
puzzles-right = 5টির মধ্যে { $count }টি তুমি প্রথম চেষ্টাতেই পেরেছ।
