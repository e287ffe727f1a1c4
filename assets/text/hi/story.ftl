comeback = क्या वापसी!
comeback-text = { $count } कदम पिछड़कर भी { $name } की जीत
comeback-chance = { $name } की जीत की संभावना बस { $count }% थी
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
escape = बाल-बाल बची
escape-text = { $name } की गोटी { $count } बार कटने से बची
long-wait = आखिरकार
long-wait-text = { $name } का { $count } दाँव तक 6 नहीं आया
sixes = छक्कों की बौछार
sixes-text = { $name } के { $count } छक्के आए
big-turn = क्या दौड़!
big-turn-text = { $name }: एक बारी में { $count } कदम
first-in = सबसे पहले
first-in-text = मंज़िल पर पहली गोटी { $name } की
arrived = मंज़िल आई
arrived-text =
    { $count ->
        [one] { $name } की { $count } गोटी मंज़िल पर
       *[other] { $name } की { $count } गोटियाँ मंज़िल पर
    }

story-comeback = जीत की संभावना बस { $count }% थी, फिर भी बाज़ी पलट दी!
story-close = कड़ी टक्कर: अंत के करीब बढ़त { $other } की थी।
story-led = लगभग पूरे खेल में बढ़त बनी रही।
story-swings = बाज़ी { $count } बार पलटी।
story-won-by =
    { $count ->
        [one] { $other } का अभी { $count } कदम बाकी था।
       *[other] { $other } के अभी { $count } कदम बाकी थे।
    }
story-lasted = खेल { $count } दाँव तक चला।
