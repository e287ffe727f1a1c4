back = वापस

review = रिव्यू
review-chart = हर दाँव पर जीत की संभावना
review-chart-note = रेखाएँ जीत की संभावना दिखाती हैं। चेहरे बताते हैं कि बाज़ी कहाँ पलटी।
review-first-win = चार्ट पहली जीत पर, दाँव { $number } पर रुकता है।
review-previous = पिछला दाँव
review-next = अगला दाँव
review-roll = दाँव { $number }
review-roll-of = { $count } में से दाँव { $number }
review-end = अंत
play-from-here = यहाँ से खेलें
playback-start = फ़िल्म चलाएँ
playback-pause = रोकें
review-figures = आँकड़े
review-explained = जीत की संभावना 25% से 35% होना यानी 10 पॉइंट। लूडो में ज़्यादातर फ़ैसला पासा करता है।
review-rough = इन नियमों या सहारे के साथ आँकड़े बस मोटा अंदाज़ा हैं।
review-place =
    { NUMBER($place, type: "ordinal") ->
        [one] स्थान { $place }
        [two] स्थान { $place }
        [few] स्थान { $place }
        [many] स्थान { $place }
       *[other] स्थान { $place }
    }
review-luck = किस्मत
luck-good = पासे ने साथ दिया।
luck-even = पासा ठीक-ठाक रहा।
luck-bad = पासे ने साथ नहीं दिया।
luck-points = पासे से जीत की संभावना { $points } पॉइंट बदली।
review-captures = कटी गोटियाँ
review-captures-count = दूसरों की: { $made }। अपनी: { $suffered }।

dice = पासा
dice-fair = क्या पासा ईमानदार है?
dice-answer = हाँ, पासा निष्पक्ष है। हर अंक का मौका बराबर है, लोगों के लिए भी और बॉट के लिए भी।
dice-answer-real = ऐप का पासा निष्पक्ष है। आपके अपने पासे के दाँव यहाँ सिर्फ़ गिने गए हैं।
dice-show-proof = सबूत देखें
dice-fingerprint = ऐप के सारे दाँव एक गुप्त संख्या से बनते हैं। यह उसका फ़िंगरप्रिंट (SHA-256) है:
dice-secret = इसे लिख लें। संख्या से आगे के सारे दाँव पता चल जाते हैं, इसलिए जब तक खेल चल सकता है, वह छिपी रहती है।
dice-key = गुप्त संख्या यह है:
dice-match = गुप्त संख्या से जाँचे गए दाँव: { $count }। सब सही हैं।
dice-mismatch = कुछ दाँव गुप्त संख्या से मेल नहीं खाते।
dice-real = असली पासे के दाँव ({ $count }) गुप्त संख्या से नहीं बने।
dice-practice = इस अभ्यास के लिए तय दाँव ({ $count }) गुप्त संख्या से नहीं बने।
dice-proves = शुरू और अंत में फ़िंगरप्रिंट एक ही हो, तो खेल के दौरान किसी ने दाँव नहीं बदले। इससे यह पता नहीं चलता कि गुप्त संख्या कैसे चुनी गई।
dice-hash-command = टर्मिनल में इससे फ़िंगरप्रिंट दिखता है:
dice-rolls-command = इनसे हर रंग के दाँव दिखते हैं:
dice-chart-note = टूटी रेखा का मतलब है छह में एक बार। ईमानदार पासा इसके आसपास रहता है।
dice-each-counts = यहाँ हर पासा एक दाँव गिना गया है।
dice-none = अभी कोई दाँव नहीं।
dice-too-few = कुछ कहने के लिए दाँव अभी बहुत कम हैं।
dice-face = अंक { $face }: { $count }
dice-oddity =
    सबसे अनोखा अंक { $face } रहा: वह { $rolls } में से { $count } बार आया, जबकि औसत { $each } है। { $games ->
        [0] निष्पक्ष पासे में इतना फ़र्क 1% से कम खेलों में होता है।
       *[other] निष्पक्ष पासे में इतना फ़र्क लगभग { $games }% खेलों में होता है।
    }
dice-drought =
    { $length } दाँव तक छक्का नहीं: ऐसा { $odds } में 1 बार होता है। { $games ->
        [0] { $among } दाँव में इतना इंतज़ार 1% से कम खेलों में होता है।
       *[other] { $among } दाँव में इतना इंतज़ार लगभग { $games }% खेलों में होता है।
    }
show-key = गुप्त संख्या दिखाएँ
show-key-title = अभी दिखाएँ?
show-key-yes = हाँ, दिखाएँ
cannot-go-on = इससे आगे के सारे दाँव पता चल जाएँगे, इसलिए खेल आगे नहीं खेला जा सकेगा।
show-key-refused = यह नहीं हो सका, क्योंकि खेल सेव नहीं हुआ। { $why }

share = भेजें
share-note = लिंक और टेक्स्ट में नामों समेत पूरा खेल है। कुछ भी अपलोड नहीं होता।
share-now-title = अभी भेजें?
share-now-yes = हाँ, भेजें
share-too-long = यह खेल इतना लंबा है कि लिंक या टेक्स्ट में नहीं भेजा जा सकता।
share-link = लिंक भेजें
share-text = टेक्स्ट भेजें
share-copy-link = लिंक कॉपी करें
share-copy-text = टेक्स्ट कॉपी करें
share-save = फ़ाइल में सेव करें
share-saved = यहाँ सेव हुआ: { $path }
share-not-saved = फ़ाइल सेव नहीं हो सकी।
share-copied = कॉपी हो गया
share-not-copied = कॉपी नहीं हुआ। टेक्स्ट चुनकर कॉपी करें।

delete = मिटाएँ
delete-title = यह खेल मिटाएँ?
delete-text = यह वापस नहीं आएगा।
delete-unfinished = यह खेल अभी अधूरा है। यह वापस नहीं आएगा।
delete-confirm = हाँ, मिटाएँ
open-shared = भेजा गया खेल खोलें
open-paste = उसका टेक्स्ट या लिंक यहाँ पेस्ट करें
open = खोलें
open-file = फ़ाइल चुनें

share-too-large = यह 1 MB से बड़ा है। खेल इतना बड़ा नहीं होता।
share-too-many-rolls = इसमें 20,000 से ज़्यादा दाँव हैं, यह खुल नहीं सकता।
share-not-text = इसे टेक्स्ट की तरह पढ़ा नहीं जा सकता।
share-not-a-game = इसमें कोई खेल नहीं है। खेल का टेक्स्ट “Ludo game” से शुरू होता है।
share-no-line-breaks = इसकी सारी लाइनें आपस में जुड़ गई हैं। फिर से कॉपी करें, या लिंक या फ़ाइल भेजें।
share-newer = यह लूडो के नए वर्ज़न का है। इसे खोलने के लिए लूडो अपडेट करें।
share-cut-short = यह खेल के अंत से पहले ही रुक जाता है।
share-line = लाइन { $line }: { $fault }
share-unreadable = “{ $text }” खेल का हिस्सा नहीं है।
share-bad-setup = इन सीटों, नियमों और पहले रंग से खेल नहीं बनता।
share-others-turn = बारी { $text } की है।
share-wrong-roll = खेल के अपने पासे से { $actual } आता है, { $said } नहीं।
share-not-a-throw = इस खेल के नियमों से यहाँ पासों की गिनती अलग होनी चाहिए।
share-illegal-move = एक चाल नियम के खिलाफ़ है।
share-not-allowed = खेल में यहाँ ऐसा नहीं हो सकता।
