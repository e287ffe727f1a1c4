comeback = क्या वापसी!
comeback-text = { $count } कदम पिछड़कर भी { $name } की जीत
comeback-chance = { $name } की उम्मीद बस { $count }% थी
photo-finish = काँटे की टक्कर
photo-finish-text = { $name } ने { $other } को { $count } कदम से हराया
late-capture = ऐन वक्त पर
late-capture-text = { $name } ने मंज़िल के पास { $other } को काटा
revenge = हिसाब बराबर
revenge-text = { $name } ने { $other } से तुरंत बदला लिया
spree = एक के बाद एक
spree-text = { $name } ने एक बारी में { $count } गोटियाँ काटीं
hunter = नंबर एक शिकारी
hunter-text = { $name } ने { $count } गोटियाँ काटीं
sent-back = उफ़!
sent-back-text = { $name } की गोटी { $count } बार कटी
flawless = खरोंच तक नहीं
flawless-text = { $name } की कोई गोटी नहीं कटी
wall = रास्ता बंद
wall-text = { $name } की दीवार { $count } दाँव तक टिकी
escape = बाल-बाल बचे
escape-text = { $name } की गोटी { $count } दाँव से बच निकली
long-wait = आखिरकार
long-wait-text = { $name } ने { $count } दाँव छक्के की राह देखी
sixes = छक्कों की बौछार
sixes-text = { $name } को { $count } छक्के मिले
same-roll = बार-बार वही
same-roll-text = { $name } को लगातार { $count } बार { $roll } मिला
big-turn = क्या दौड़!
big-turn-text = { $name }: एक बारी में { $count } कदम
first-in = सबसे पहले
first-in-text = मंज़िल पर पहली गोटी { $name } की
first-out = तेज़ शुरुआत
first-out-text = सबसे पहले { $name } की गोटी खुली
arrived = पहुँच गए
arrived-text =
    { $count ->
        [one] { $name } की { $count } गोटी मंज़िल पर
       *[other] { $name } की { $count } गोटियाँ मंज़िल पर
    }
walker = चलते रहो
walker-text = { $name } का { $count } कदम का सफ़र
roller = पासे का शौक
roller-pips = { $name } के अंकों का जोड़: { $count }
roller-text = { $name } ने { $count } बार पासा फेंका
company = अच्छा साथ
company-text = { $name } ने खेल में साथ दिया

story-comeback = सिर्फ़ { $count }% उम्मीद से वापसी!
story-close = कड़ी टक्कर: अंत के करीब बढ़त { $other } की थी।
story-led = लगभग पूरे खेल में बढ़त बनी रही।
story-swings = बाज़ी { $count } बार पलटी।
story-plain = मंज़िल तक दौड़ चलती रही।
