new-game = नया खेल
leave-for-now = अभी के लिए छोड़ें
take-back = चाल वापस
paused = खेल रुका है
unpause = जारी रखें
history = क्या-क्या हुआ
history-empty = अभी कुछ नहीं हुआ।
practice = अभ्यास
cannot-save = यह खेल सेव नहीं हो सकता। { $why }
too-soon = ज़रा रुकें, फिर टैप करें
roll = दाँव
key-space = स्पेस
roll-the-die = पासा फेंकें
real-die-faces = आपके पासे का अंक
correct-roll = अंक बदलें
tabletop-offer = टैबलेट के चारों ओर बैठे हैं?
moves = आपकी चालें
partner = साथी: { $name }
pieces-at-goal = मंज़िल पर: { $needed } में से { $count }

effect-capture = काटें
effect-goal = मंज़िल
effect-out = खोलें
effect-column = गली
effect-blockade = दीवार
effect-safe = सुरक्षित
effect-walk = चलें
effect-escapes = बचें
effect-nears = ख़तरा

line-turn = { $name } की बारी
line-roll = { $name }, पासा फेंकें!
line-roll-again = { $name }, फिर फेंकें!
line-roll-real = { $name }, जो आया वह दबाएँ
line-rolled = { $name } का { $roll } आया
line-pick = { $name }, गोटी चुनें
line-pick-for-partner = { $name }, साथी की गोटी चलें
line-moved =
    { $effect ->
        [capture] { $name } ने { $roll } से { $victims } को काटा!
        [goal] { $name } का { $roll } आया, गोटी मंज़िल पर!
        [out] { $name } ने { $roll } से गोटी खोली।
        [column] { $name } का { $roll } आया, गोटी रंगीन गली में।
        [blockade] { $name } ने { $roll } से दीवार बनाई।
        [safe] { $name } का { $roll } आया, गोटी स्टार पर।
       *[walk] { $name } ने { $roll } से गोटी बढ़ाई।
    }
news-captured = { $name } ने { $victims } को काटा!
line-passed = { $name } का { $roll } आया। { $why }
line-forced = एक ही चाल है। { $why }
line-placed =
    { $place ->
        [1] { $name } का पहला स्थान!
        [2] { $name } का दूसरा स्थान!
       *[3] { $name } का तीसरा स्थान!
    }
line-won =
    { $count ->
        [one] { $names } की जीत!
       *[other] { $names } की जीत!
    }
line-took-back = { $name } ने चाल वापस ली।
line-corrected = { $name } ने अंक सुधारा।
line-played-on = बाकी स्थानों के लिए खेल जारी।
quip-captures =
    { $key ->
       *[red-1] पीं पीं!
        [red-2] रास्ता दो!
        [green-1] अरे, माफ़ी!
        [green-2] ज़रा हटना!
        [yellow-1] पकड़ लिया!
        [yellow-2] छू लिया!
        [blue-1] ज़ूम!
        [blue-2] चमक गया!
    }
quip-captured =
    { $key ->
       *[red-1] मेरे पेंच!
        [red-2] धड़ाम!
        [green-1] हाय रे!
        [green-2] चलो वापस!
        [yellow-1] क्या बात!
        [yellow-2] अरे नहीं!
        [blue-1] ऊईई!
        [blue-2] तारे दिखे!
    }
quip-six =
    { $key ->
       *[red-1] मैं चला!
        [red-2] पूरी रफ़्तार!
        [green-1] आख़िरकार!
        [green-2] रुको ज़रा!
        [yellow-1] मैं आया!
        [yellow-2] बच के!
        [blue-1] उड़ चला!
        [blue-2] वाह किस्मत!
    }
first-blockade = एक खाने पर दो गोटियाँ यानी दीवार: दूसरों की राह बंद।
first-star = स्टार सुरक्षित है: वहाँ गोटी नहीं कटती।
first-exact-finish = मंज़िल के लिए ठीक अंक चाहिए।

why-needs-six =
    { $enter ->
       *[six] गोटी 6 पर ही खुलती है।
        [one-or-six] गोटी 1 या 6 पर ही खुलती है।
    }
why-too-high = अंक बड़ा है: मंज़िल के लिए ठीक { $needs } चाहिए।
why-blocked = रास्ते में { $name } की दीवार है।
why-third-six =
    { $dice ->
       *[one] लगातार तीसरा छक्का बेकार।
        [two] तीसरा डबल छक्का बेकार।
        [gathered] तीनों छक्के बेकार गए।
    }
why-at-goal = यह गोटी मंज़िल पर है।
why-not-yours = इस गोटी की बारी नहीं।

no-network = उस्ताद बॉट लोड नहीं हुआ। इंटरनेट जाँचें।
expert-missing = उस्ताद लोड नहीं हुआ, मध्यम बॉट खेलेगा

rematch = फिर खेलें
stronger-bots = और तेज़ बॉट
gentler-bots = और आसान बॉट
well-played = सबने बढ़िया खेला।
well-played-by = शाबाश, { $names }!
finished-by-bot = यह खेल बॉट ने पूरा किया।
finished-by-bot-for = { $name } के लिए खेल बॉट ने पूरा किया।
highlights = खास पल
watch-again = फिर देखें
share-picture = तस्वीर भेजें
play-on = आगे खेलें
take-backs-used = वापस ली गई चालें: { $count }

board = बोर्ड
board-in-words = गोटियाँ कहाँ हैं
pieces-of = { $name }: { $places }।
piece-label =
    { $colour ->
       *[red] रेड गोटी, { $place }
        [green] ग्रीन गोटी, { $place }
        [yellow] येलो गोटी, { $place }
        [blue] ब्लू गोटी, { $place }
    }
piece-in-blockade = { $place }, दीवार में
piece-pursued = { $place }, { $name } की गोटी { $gap } कदम पीछे
move-label = { $effect }। अभी: { $from }। फिर: { $to }।
move-danger = वहाँ { $name } से कटने का खतरा है।
place-yard = घर में
place-start = शुरुआती खाने पर
place-track = कदम { $steps } पर
place-star = कदम { $steps } के स्टार पर
place-column = रंगीन गली में, मंज़िल से { $left } कदम दूर
place-goal = मंज़िल पर
