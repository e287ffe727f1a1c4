reason-wins = इससे जीत होगी।
against-wins = जीत का मौका हाथ से निकल जाएगा।
reason-captures = { $name } की गोटी कटेगी।
reason-opens-home = { $name } की गोटी कटेगी और फाटक खुलेगा।
against-spares = { $name } की गोटी बच जाएगी, जो { $count } कदम चल चुकी है।
reason-escapes = गोटी { $name } से बच निकलेगी।
against-stays = गोटी वहीं रह जाएगी, जहाँ { $name } के एक ही पासे में कटने का { $percent }% खतरा है।
reason-avoids = { $name } से दूरी रहेगी।
reason-lessens-risk = { $name } से कटने का खतरा सिर्फ़ { $percent }% रहेगा।
against-exposes = { $name } के एक ही पासे में कटने का खतरा { $percent }% रहेगा।
reason-risks-less = { $name } की पहुँच में सिर्फ़ वह गोटी रहेगी जो { $count } कदम चली है।
against-risks-more = { $name } की पहुँच में वह गोटी रहेगी जो { $count } कदम चल चुकी है।
reason-chases = अगली बार { $name } की गोटी काटने की { $percent }% संभावना रहेगी।
against-chases =
    { $percent ->
        [0] { $name } की गोटी आपकी पहुँच से बाहर रहेगी।
       *[other] { $name } की गोटी काटने की संभावना सिर्फ़ { $percent }% रहेगी।
    }
reason-keeps-distance = { $name } के ठीक आगे कोई गोटी असुरक्षित नहीं रहेगी।
against-ahead = एक गोटी { $name } से { $count } कदम आगे असुरक्षित रह जाएगी।
reason-shelters = कम गोटियाँ असुरक्षित रहेंगी।
against-open =
    { $count ->
        [one] एक गोटी असुरक्षित रहेगी, और विरोधी की { $count } गोटी को अभी वहाँ से गुज़रना है।
       *[other] एक गोटी असुरक्षित रहेगी, और विरोधियों की { $count } गोटियों को अभी वहाँ से गुज़रना है।
    }
reason-hurries = वह गोटी आगे बढ़ेगी जो अब भी कट सकती है।
against-idle = दाँव रंगीन गली में खर्च होगा, जहाँ गोटी वैसे भी नहीं कटती।
reason-follows = एक गोटी { $name } से { $count } कदम पीछे घात लगाए रहेगी।
against-follows = { $name } के ठीक पीछे आपकी कोई गोटी नहीं रहेगी।
reason-blocks = { $name } से { $count } कदम आगे दीवार खड़ी रहेगी।
against-blocks = वह खाना { $name } के लिए खुला रहेगा।
reason-out = एक गोटी खुलेगी।
against-out = एक और गोटी घर में बैठी रह जाएगी।
reason-column = गोटी रंगीन गली में पहुँचेगी, फिर कभी नहीं कटेगी।
against-column = एक और गोटी रंगीन गली से बाहर रह जाएगी।
reason-goal = गोटी मंज़िल पर पहुँचेगी।
against-goal = मंज़िल पर एक गोटी कम रहेगी।
reason-keeps-moving = इसके बाद आपके { $percent }% दाँवों पर चाल बनेगी।
against-stuck = इसके बाद आपके सिर्फ़ { $percent }% दाँवों पर चाल बनेगी।
reason-wastes-less = दाँव के ज़्यादा कदम काम आएँगे।
against-wastes =
    { $count ->
        [one] दाँव का { $count } कदम और बेकार जाएगा।
       *[other] दाँव के { $count } कदम और बेकार जाएँगे।
    }
reason-none = कोई एक वजह नहीं, पर उस्ताद बॉट को यही चाल पसंद है।
against-none = इससे जीत की संभावना कम रहती है।

hint = सुझाव
line-hint = यह चाल चलें। { $reason }

coach-right = बिलकुल सही!
coach-this-one = यह चाल बेहतर है।
coach-wrong = थोड़ी चूक हो गई।
coach-danger = { $name } का { $roll } आया तो गोटी कट जाएगी।
coach-better = बेहतर
coach-played = आपकी चाल
coach-tried = अभी वाली
coach-best = सबसे अच्छी
coach-next-best = दूसरी पसंद
coach-chance = आपकी जीत की संभावना
coach-chance-rough = आपकी जीत की संभावना, मोटे तौर पर
coach-move = अभी: { $from }। फिर: { $to }।
coach-step = { $count } में से { $number }
review-working = चालें परखी जा रही हैं…

moments = आपके तीन अहम मोड़
moments-short = अहम मोड़
moments-fewer = आपके अहम मोड़
moments-task = यहाँ एक बेहतर चाल थी। ढूँढकर दिखाइए!
moments-best-find = कोई साफ़ गलती नहीं! यह रही आपकी सबसे बढ़िया चाल।
moments-none = इस खेल में न कोई साफ़ गलती हुई, न कोई मुश्किल फ़ैसला आया।
moments-end = बस इतना ही, { $name }। अच्छी कोशिश!
grade-ask = मैंने कैसा खेला?
grade-words =
    { $stars ->
        [1] अभी सीखने को बहुत कुछ है।
        [2] शुरुआत हो गई, लगे रहें।
        [3] कई चालें अच्छी रहीं।
        [4] दमदार खेल।
       *[5] उस्ताद की टक्कर का खेल।
    }
grade-method = तुक्के को 0 और उस्ताद के खेल को 100 मानें, तो { $count } अहम फ़ैसलों में आपका खेल { $percent }% रहा।
grade-none = इस खेल में अहम फ़ैसले इतने कम थे कि सही परख नहीं हो सकती।

puzzles = पहेलियाँ
puzzle = पहेली
puzzles-today = आज की पहेलियाँ
puzzles-more = और पहेलियाँ
puzzle-task = एक चाल साफ़ तौर पर सबसे अच्छी है। कौन-सी?
puzzles-done = आज की पाँचों पहेलियाँ हो गईं। कल नई मिलेंगी।
