reason-wins = इससे जीत होगी।
against-wins = जीत का मौका हाथ से निकल जाएगा।
reason-captures = { $name } की गोटी कटेगी।
reason-opens-home = { $name } की गोटी कटेगी और फाटक खुलेगा।
against-spares = { $name } की गोटी काटने का मौका छूट जाएगा।
reason-escapes = गोटी { $name } से बच निकलेगी।
reason-avoids = { $name } से दूरी रहेगी।
reason-lessens-risk =
    { $faces ->
        [none] इसके बाद { $name } से कटने का खतरा सिर्फ़ { $percent }% रहेगा।
       *[other] इसके बाद { $name } का { $faces } आने पर ही गोटी कटेगी।
    }
against-exposes =
    { $faces ->
        [none] { $name } से कटने का खतरा { $percent }% रहेगा।
       *[other] { $name } का { $faces } आया तो गोटी कट जाएगी।
    }
either = { $one } या { $other }
reason-risks-less = { $name } की पहुँच में सिर्फ़ वह गोटी रहेगी जो { $count } कदम चली है।
against-risks-more = { $name } की पहुँच में वह गोटी रहेगी जो { $count } कदम चल चुकी है।
reason-chases =
    { $faces ->
        [none] अगली बार { $name } की गोटी काटने की { $percent }% संभावना रहेगी।
       *[other] अगली बार { $faces } आया तो { $name } की गोटी काट सकेंगे।
    }
against-chases =
    { $faces ->
        [none] अगली बार { $name } की गोटी काटने की सिर्फ़ { $percent }% संभावना रहेगी।
       *[other] अगली बार { $faces } आने पर ही { $name } की गोटी काट सकेंगे।
    }
against-out-of-reach = { $name } की गोटी आपकी पहुँच से बाहर रहेगी।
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

coach-right = हाँ, यही है!
coach-wrong = थोड़ी चूक हो गई।
coach-shown = सबसे अच्छी चाल यह है।
coach-no-best = यहाँ कोई चाल साफ़ तौर पर सबसे अच्छी नहीं है।
coach-played = खेल में आपकी चाल
coach-tried = आपकी कोशिश
coach-best = सबसे अच्छी चाल
coach-other = दूसरी चाल
coach-to-win = जीत
coach-as-good = यह भी लगभग उतनी ही अच्छी है।
coach-there-is-better = इससे अच्छी चाल भी है।
coach-show-me = जवाब दिखाएँ
coach-move = अभी: { $from }। फिर: { $to }।
coach-step = { $count } में से { $number }
review-working = चालें परखी जा रही हैं…

moments = तीन चालें, फिर से
moments-short = मेरी चालें
moments-fewer = चालें, फिर से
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
grade-found = { $count } अहम फ़ैसलों में से { $found } में आपने सबसे अच्छी चाल चली।
mistake-danger = सबसे ज़्यादा नुकसान गोटियों को खतरे में छोड़ने से हुआ।
mistake-capture = सबसे ज़्यादा नुकसान काटने के मौके छोड़ने से हुआ।
mistake-chase = सबसे ज़्यादा नुकसान विरोधी गोटियों का पीछा न करने से हुआ।
mistake-yard = सबसे ज़्यादा नुकसान मौका होने पर गोटियाँ न खोलने से हुआ।
mistake-blockade = सबसे ज़्यादा नुकसान दीवार न बनाने या न टिकाने से हुआ।
mistake-finish = सबसे ज़्यादा नुकसान मंज़िल के पास गलत गोटी चलने से हुआ।
grade-none = इस खेल में अहम फ़ैसले इतने कम थे कि सही परख नहीं हो सकती।

puzzles = पहेलियाँ
puzzles-finished = आज की पूरी हो गईं
puzzle = पहेली
puzzles-today = आज की पहेलियाँ
puzzles-more = और पहेलियाँ
puzzle-task = एक चाल साफ़ तौर पर सबसे अच्छी है। कौन-सी?
puzzle-open-task = यहाँ कोई चाल साफ़ तौर पर सबसे अच्छी नहीं है। आप कौन-सी चुनेंगे?
puzzles-done = आज की पाँचों पहेलियाँ हो गईं। कल नई मिलेंगी।
puzzles-right = 5 में से { $count } आपने पहली ही कोशिश में हल कीं।
