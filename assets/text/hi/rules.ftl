rules = नियम
house-rules = घरेलू नियम
about-minutes = { $minutes } मिनट
may-not-end = शायद न खत्म हो
make-our-own = अपने नियम बनाएँ
preset-classic = क्लासिक
preset-quick = झटपट
preset-teams = टीम
preset-classic-note = 6 पर गोटी खुले, स्टार सुरक्षित
preset-quick-note = खुली गोटियाँ, एक गोटी से जीत
preset-teams-note = दो बनाम दो
preset-first-game = पहला खेल
preset-first-game-note = काटना नहीं, हर अंक पर खुले, सबकी दो-दो गोटियाँ
preset-popular-apps = दूसरे ऐप जैसा
preset-popular-apps-note = दीवार नहीं, ज़्यादा दाँव
presets-regional = दुनिया भर से
presets-regional-note = हर परिवार के नियम अलग हैं, ये बस शुरुआत हैं।
preset-south-asian = दक्षिण एशियाई
preset-south-asian-note = छक्के जमा करें, मंज़िल से पहले काटें
preset-west-african = पश्चिम अफ़्रीकी
preset-west-african-note = दो पासे, स्टार नहीं, काटते ही मंज़िल
preset-british = ब्रिटिश
preset-british-note = स्टार नहीं, हर 6 पर फिर पासा
preset-central-european = मध्य यूरोपीय
preset-central-european-note = 6 के लिए तीन मौके, न स्टार, न दीवार

preset-family = हमारे नियम
preset-changed = बदले हुए
own-save = सेव करें
own-back = बदले हुए नियमों पर लौटें
own-name = नाम
own-edit = “{ $name }” का नाम बदलें या मिटाएँ
own-replace = “{ $name }” की जगह रखें
own-replace-title = “{ $name }” की जगह रखें?
own-replace-yes = हाँ, रखें
own-delete-title = “{ $name }” मिटाएँ?
own-lost = इस नाम से सेव किए नियम मिट जाएँगे।
own-no-name = पहले नाम लिखें।
own-name-taken = यह नाम पहले से है।
own-name-too-long = बहुत लंबा: 24 अक्षर तक ही।
own-full = पाँच सेट की ही जगह है। किसी की जगह रखें, या पहले एक मिटाएँ।

real-die = असली पासा
real-die-note = अपना पासा फेंकें और अंक दबाएँ।
take-backs = चाल वापसी
take-backs-note = चाल वापस ली जा सकती है।
hints = सुझाव
hints-note = बल्ब अच्छी चाल दिखाता है।

rules-starting = शुरुआत
rules-rolling = पासा फेंकना
rules-capturing = काटना
rules-finishing = अंत
rule-try = आज़माएँ: { $rule }
rule-no-effect = आपके बाकी नियमों के साथ इसका असर नहीं।
rule-limited = { $note } आपके दूसरे नियम इस विकल्प को सीमित करते हैं।
rule-no-captures = कोई गोटी नहीं कटती, इसलिए असर नहीं।

rule-enter = गोटी खुलना
rule-enter-value =
    { $enter ->
       *[six] 6
        [one-or-six] 1 या 6
        [any] कोई भी
    }
rule-enter-note =
    { $enter ->
       *[six] गोटी सिर्फ़ 6 पर खुलती है।
        [one-or-six] गोटी 1 या 6 पर खुलती है।
        [any] गोटी किसी भी अंक पर खुलती है।
    }
rule-tries = तीन मौके
rule-tries-note = कोई गोटी बाहर न हो, तो तीन मौके मिलते हैं।
rule-head-start = खुली गोटियाँ
rule-head-start-note =
    { $head-start ->
        [0] शुरू में सब गोटियाँ घर में रहती हैं।
        [1] एक गोटी पहले से शुरुआती खाने पर रहती है।
       *[other] { $head-start } गोटियाँ पहले से शुरुआती खाने पर रहती हैं।
    }
rule-arrived = पहले से मंज़िल पर
rule-arrived-note =
    { $arrived ->
        [0] कोई गोटी पहले से मंज़िल पर नहीं रहती।
        [1] एक गोटी पहले से मंज़िल पर रहती है।
       *[other] { $arrived } गोटियाँ पहले से मंज़िल पर रहती हैं।
    }
rule-teams = टीम
rule-teams-note = रेड और येलो बनाम ग्रीन और ब्लू।

rule-dice = पासे
rule-dice-value =
    { $dice ->
       *[one] एक
        [gathered] छक्के जमा
        [two] दो
    }
rule-dice-note =
    { $dice ->
       *[one] एक पासा फेंकें, एक गोटी चलें।
        [gathered] 6 आए तो चलने से पहले फिर फेंकें, कुल तीन बार तक। हर अंक की अलग चाल है।
        [two] दो पासे फेंकें। हर पासे की अलग चाल है।
    }
rule-third-six = तीसरा छक्का
rule-third-six-value =
    { $third-six ->
       *[void] बेकार
        [counts] चलेगा
    }
rule-third-six-void =
    { $dice ->
       *[one] लगातार तीसरा 6 बेकार जाता है, और बारी खत्म।
        [gathered] तीन 6 आएँ तो तीनों बेकार, और बारी खत्म।
        [two] लगातार तीसरा डबल 6 बेकार जाता है, और बारी खत्म।
    }
rule-third-six-counts =
    { $dice ->
       *[one] लगातार तीसरा 6 भी चलता है।
        [gathered] तीनों 6 चलें, फिर पासा फेंकें।
        [two] लगातार तीसरा डबल 6 भी चलता है।
    }
rule-dead-six = बिना चाल का छक्का
rule-dead-six-passes =
    { $dice ->
       *[one] 6 की चाल न बने, तो पासा फिर नहीं मिलता।
        [gathered] तीनों 6 की चाल न बने, तो पासा फिर नहीं मिलता।
        [two] डबल 6 की चाल न बने, तो पासा फिर नहीं मिलता।
    }
rule-dead-six-rolls =
    { $dice ->
       *[one] 6 की चाल न बने, तब भी पासा फिर मिलता है।
        [gathered] तीनों 6 की चाल न बने, तब भी पासा फिर मिलता है।
        [two] डबल 6 की चाल न बने, तब भी पासा फिर मिलता है।
    }
rule-dead-six-value =
    { $dead-six ->
       *[passes] बारी खत्म
        [rolls-again] फिर फेंकें
    }

rule-safe = सुरक्षित खाने
rule-safe-value =
    { $safe ->
       *[stars] 8 स्टार
        [starts] 4 स्टार
        [none] कोई नहीं
        [all] सभी
    }
rule-safe-note =
    { $safe ->
       *[stars] आठों स्टार पर गोटी नहीं कटती।
        [starts] सिर्फ़ चार शुरुआती खाने सुरक्षित हैं।
        [none] रास्ते का कोई खाना सुरक्षित नहीं।
        [all] कोई गोटी कभी नहीं कटती।
    }
rule-blockades = दीवार
rule-blockades-value =
    { $blockades ->
       *[everywhere] हर जगह
        [off-stars] स्टार पर नहीं
        [none] कभी नहीं
    }
rule-blockades-note =
    { $blockades ->
       *[everywhere] विरोधी न जोड़ी पर रुक सकते हैं, न उसे पार कर सकते हैं।
        [off-stars] जोड़ी विरोधियों को रोकती है, पर स्टार पर नहीं।
        [none] जोड़ी किसी को नहीं रोकती।
    }
rule-capture = काटना ज़रूरी
rule-capture-note = गोटी कट सके तो काटना ज़रूरी है।
rule-capture-roll = काटने पर फिर पासा
rule-capture-roll-note =
    { $capture-roll ->
       *[on] काटने पर पासा फिर मिलता है।
        [off] काटने पर पासा फिर नहीं मिलता।
    }
rule-capturer = काटते ही मंज़िल
rule-capturer-value =
    { $capturer ->
       *[stays] नहीं
        [goal] हमेशा
        [goal-counted] आगे बढ़ें
    }
rule-capturer-note =
    { $capturer ->
       *[stays] काटने वाली गोटी वहीं रहती है।
        [goal] काटने वाली गोटी सीधे मंज़िल पर जाती है।
        [goal-counted] काटने वाली गोटी सीधे मंज़िल पर जाती है। पर दूसरा पासा सिर्फ़ वही चल सकती हो, तो वह बिना काटे आगे बढ़ती है।
    }

rule-home = पहले काटें
rule-home-note = किसी की गोटी काटने तक आपकी रंगीन गली का फाटक बंद रहता है।
rule-finish = मंज़िल पर पहुँचना
rule-finish-value =
    { $finish ->
       *[exact] ठीक अंक
        [any] कोई भी
        [bounce] पलटना
    }
rule-finish-note =
    { $finish ->
       *[exact] मंज़िल के लिए ठीक अंक चाहिए।
        [any] बड़े अंक से भी गोटी मंज़िल पर पहुँचती है।
        [bounce] अंक बड़ा हो, तो गोटी मंज़िल छूकर पलट आती है।
    }
rule-goal-roll = मंज़िल पर फिर पासा
rule-goal-roll-note =
    { $goal-roll ->
       *[off] मंज़िल पर पहुँचकर पासा फिर नहीं मिलता।
        [on] मंज़िल पर पहुँचकर पासा फिर मिलता है।
    }
rule-to-win = जीत के लिए गोटियाँ
rule-to-win-note =
    { $to-win ->
        [1] आपको एक गोटी मंज़िल पर पहुँचानी है।
       *[other] आपको { $to-win } गोटियाँ मंज़िल पर पहुँचानी हैं।
    }
