close = बंद करें
done = हो गया
next = आगे
both = { $one } और { $other }

# The borrowed names keep their form before की and ने, as a name must.
colour-red = रेड
colour-green = ग्रीन
colour-yellow = येलो
colour-blue = ब्लू
robot-red = चीकू
robot-green = मटरू
robot-yellow = लड्डू
robot-blue = गोलू
face-name =
    { $face ->
       *[fox] लोमड़ी
        [panda] पांडा
        [frog] मेंढक
        [cat] बिल्ली
        [dog] कुत्ता
        [rabbit] खरगोश
        [bear] भालू
        [lion] शेर
        [owl] उल्लू
        [monkey] बंदर
        [penguin] पेंगुइन
        [elephant] हाथी
    }

players = खिलाड़ी
play = खेलें
player-person = इंसान
player-easy = आसान बॉट
player-casual = मस्त बॉट
player-normal = मध्यम बॉट
player-expert = उस्ताद बॉट
likes-front = { $name } को सबसे आगे की गोटी दौड़ाना पसंद है।
likes-rear = { $name } को सबसे पीछे की गोटी बढ़ाना पसंद है।
likes-chase = { $name } को दूसरी गोटियों का पीछा करना पसंद है।
likes-stars = { $name } को एक तारे से दूसरे तारे पर कूदना पसंद है।
name-of-seat = { $colour }: नाम
name-too-long = बहुत लंबा: 24 अक्षर तक ही। यह “{ $name }” दिखेगा।
name-shared = यह नाम किसी और खिलाड़ी का भी है।
seat-player = कौन खेलेगा
seat-face = चेहरा
seat-colour = रंग
seat-add = { $colour } जोड़ें
seat-people = पिछले खिलाड़ी
seat-forget = { $name } को हटाएँ
forget-title = { $name } को सूची से हटाएँ?
forget-text = कोई खेल नहीं मिटेगा।
forget-yes = हाँ, हटाएँ
menu = मेन्यू
more-rules = और
more-rules-note = नियम
resume = जारी रखें
unfinished-games = अधूरे खेल
install = लूडो इंस्टॉल करें
install-on-ios = इंस्टॉल करने के लिए “शेयर करें”, फिर “होम स्क्रीन में जोड़ें” दबाएँ।
install-on-mac = इंस्टॉल करने के लिए “फ़ाइल”, फिर “Dock में जोड़ें” चुनें।
install-needs-https = लूडो इंस्टॉल करने के लिए इसे HTTPS से खोलें।
teams-turned-off = टीमों के लिए चार खिलाड़ी चाहिए, इसलिए टीमें अब बंद हैं।
teams-added-seats = टीमों के लिए चार खिलाड़ी चाहिए, इसलिए अब चार सीटें हैं।

damaged-game = सेव किया एक खेल खराब हो गया था।
damaged-oversized = सेव किया खेल 1 MB से बड़ा है, खुल नहीं सकता।
damaged-spare = एक खेल की दूसरी कॉपी खराब हो गई थी।
damaged-settings = सेटिंग का डेटा खराब हो गया था, इसलिए सेटिंग रीसेट हो गई।
notice-set-aside = { $damage } उसे अलग रखा गया है, मिटाया नहीं।
notice-left = { $damage } उसे हटाया नहीं जा सका। { $why }
notice-unreadable = स्टोरेज अभी पढ़ा नहीं जा रहा। उसमें कुछ नहीं बदला गया।
notice-not-deleted = खेल मिटाया नहीं जा सका। { $why }
notice-game-not-saved = एक खेल सेव नहीं हुआ है और लूडो बंद करने पर मिट जाएगा। { $why }
notice-settings-not-saved = बदलाव सेव नहीं हो सका। { $why }
notice-recovered = उसकी जगह पिछली सही कॉपी खोली गई।
notice-newer = सेव किया एक खेल लूडो के नए वर्ज़न का है। उसे खोलने के लिए लूडो अपडेट करें।
notice-taken-over = आपका खेल दूसरी विंडो में खोला या बदला गया, इसलिए यहाँ रुक गया है।
notice-deleted = आपका खेल दूसरी विंडो में मिटा दिया गया।
notice-no-randomness = इस डिवाइस से रैंडम अंक नहीं मिले, इसलिए खेल शुरू नहीं हो सकता।
storage-full = स्टोरेज भर गया है।
storage-denied = डिवाइस सेव करने नहीं दे रहा।
storage-unreadable = स्टोरेज पढ़ा नहीं जा रहा।
storage-occupied = उसकी जगह दूसरा खेल सेव है।
storage-too-large = खेल 1 MB से बड़ा है।

cancel = रहने दें

settings = सेटिंग
setting-language = भाषा
setting-table = मेज़
theme-auto = ऑटो
theme-name =
    { $table ->
       *[felt] मखमल
        [daylight] दिन
        [night] रात
    }
setting-pace = रफ़्तार
pace-calm = आराम से
pace-brisk = तेज़
pace-instant = तुरंत
setting-sound = आवाज़
setting-vibration = कंपन
setting-forced = अकेली चाल अपने आप
setting-forced-note = एक ही चाल हो तो खुद चलेगी। असली पासे के साथ नहीं।
setting-roll = पासा अपने आप
setting-roll-note = खेल सिर्फ़ चाल चुनने के लिए रुकेगा।
setting-tabletop = आमने-सामने
setting-tabletop-note = डिवाइस लिटा दें। हर सीट अपने खिलाड़ी की ओर होगी।

link-title = इस लिंक से खेल नहीं खुलता
link-to-setup = खेल तैयार करें
link-too-long = लिंक 4 kB से लंबा है।
link-no-position = लिंक में गोटियों की स्थिति नहीं है।
link-no-choice = पहेली के लिए एक ऐसा दाँव चाहिए जिसकी एक से ज़्यादा चालें बनती हों।
link-unknown-part = अभ्यास के लिंक में “{ $text }” नहीं होता।
link-repeated = लिंक में “{ $text }” दो बार है।
link-bad-value = “{ $part }” का मान “{ $text }” नहीं हो सकता।
link-seat-mismatch = { $text } खेल में है या नहीं, इस पर सीटें और स्थिति मेल नहीं खातीं।
link-position-form = स्थिति { $text } के रूप में नहीं है: चार रंग, बारी और छक्के।
link-piece-count = { $text }: ठीक चार गोटियाँ चाहिए।
link-bad-place = “{ $text }” गोटी की जगह नहीं है। x या 0 से 56 लिखें।
link-bad-turn = “{ $text }” बारी का रंग नहीं है। r, g, y या b लिखें।
link-bad-sixes = “{ $text }” छक्कों की गिनती नहीं है। 0, 1 या 2 लिखें।
link-too-few = खेल में कम से कम दो रंग चाहिए।
link-teams = टीमों के लिए चारों रंग चाहिए।
link-empty-seat = बारी { $text } की है, पर वह सीट खाली है।
link-shared-square = खाना नंबर { $square } पर स्टार नहीं है, वहाँ { $one } और { $other } साथ नहीं रह सकते।
link-bad-mark = “{ $text }” सही निशान नहीं है। पहले tries:1 या tries:2 आ सकता है, फिर captured: और उसके बाद helped:। इन दोनों के साथ अक्षर rgyb के क्रम में लिखें।
link-needs-tries = “tries:” के लिए नियम tries:three चाहिए।
link-needs-home = “{ $text }” के लिए नियम home:after-capture चाहिए, safe:all के बिना।
link-marked-empty = “captured:” में { $text } है, पर वह सीट खाली है।
link-helped-empty = “helped:” में { $text } है, पर वह सीट खाली है।
link-marked-alone = “captured:” में { $text } है, इसलिए साथी का नाम भी चाहिए।
