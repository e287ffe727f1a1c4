helping-hand = सहारा
hand-none = नहीं
hand-little = थोड़ा
hand-lot = ज़्यादा
hand-has = { $name } को मदद मिली हुई है।
hand-arrived =
    { $count ->
        [one] एक गोटी पहले से मंज़िल पर रहती है।
       *[other] { $count } गोटियाँ पहले से मंज़िल पर रहती हैं।
    }
hand-comes-out = गोटी किसी भी अंक पर खुलती है।
hand-finishes = मंज़िल के लिए ठीक अंक ज़रूरी नहीं।
hand-fair = पासा ईमानदार ही रहता है।
hand-too-late = खेल के बीच में सहारा नहीं जोड़ा जा सकता।

setting-voice = बोलकर बताएँ
voice-missing = यह डिवाइस इस भाषा में बोल नहीं सकता।
voice-languages = hin
voice-offer = धीरे खेलें, आवाज़ के साथ?
voice-offer-yes = हाँ
voice-your-turn = { $name }, तुम्हारी बारी।
voice-goal = { $name } की गोटी मंज़िल पर!
voice-after-roll = { $roll } आया। { $rest }
voice-needs-six =
    { $enter ->
       *[six] छह चाहिए।
        [one-or-six] एक या छह चाहिए।
    }
voice-too-high = ज़्यादा आ गया। { $needs } चाहिए।
voice-third-six = बहुत सारे छक्के हो गए।
voice-blocked = रास्ता बंद है।

players-leave = ब्रेक लें
players-back = लौट आए
players-take = सीट लें
players-give-back = सीट लौटाएँ
players-join = शामिल हों
players-covered = फ़िलहाल बॉट खेल रहा है
stand-in = { $name } के बॉट
players-waiting = इस चाल के बाद शामिल होंगे
players-edit = { $name } में बदलाव करें

finish-for-us = बॉट खेल पूरा करे
finish-title = आपकी ओर से खेल पूरा कर दें?
finish-text = उस्ताद बॉट ऐप के पासे से आप सबकी चालें चलेगा। करीब दस सेकंड लगेंगे, और आप इसे बीच में रोक सकते हैं।
finish-yes = हाँ, पूरा करें
finish-stop = रोकें
line-finishing = खेल पूरा हो रहा है…
