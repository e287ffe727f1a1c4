library = सारे खेल
library-empty = अभी कोई खेल नहीं है।
library-more = और दिखाएँ
make-room = जगह बनाएँ
library-full = जगह बनाने के लिए पहले बैकअप लें, फिर पुराने खेल मिटाएँ।
delete-oldest = सबसे पुराने मिटाएँ
delete-oldest-title = सबसे पुराने खेल मिटाएँ?
delete-oldest-text = पूरे हो चुके इतने खेल मिटेंगे: { $count }। वे सिर्फ़ बैकअप से वापस आएँगे।

day-today = आज
day-yesterday = कल
day-of-week =
    { $weekday ->
       *[1] सोमवार
        [2] मंगलवार
        [3] बुधवार
        [4] गुरुवार
        [5] शुक्रवार
        [6] शनिवार
        [7] रविवार
    }
day-month =
    { $month ->
       *[1] जन॰
        [2] फ़र॰
        [3] मार्च
        [4] अप्रैल
        [5] मई
        [6] जून
        [7] जुल॰
        [8] अग॰
        [9] सित॰
        [10] अक्टू॰
        [11] नव॰
        [12] दिस॰
    }
day-of-year = { $day } { $month }
day-in-full = { $day } { $month } { $year }

backup-note = बैकअप एक फ़ाइल है, जिसमें आपके खेल, खिलाड़ी, नियम और सेटिंग होते हैं।
backup-save = बैकअप लें
backup-restore = वापस लाएँ
backup-restoring = वापस ला रहे हैं…
backup-not-written = बैकअप 20 MB से बड़ा हो जाएगा। पहले कुछ खेल मिटाएँ।
backup-refused = इस फ़ाइल से कुछ वापस नहीं आया। { $why }
backup-too-large = यह 20 MB से बड़ी है। बैकअप इतना बड़ा नहीं होता।
backup-not-a-backup = यह लूडो का बैकअप नहीं है।
backup-cut-short = यह अधूरी है: आखिरी हिस्सा गायब है।
backup-damaged = यह खराब है।
restored-games = वापस आए खेल: { $count }
restored-people = वापस आए खिलाड़ी: { $count }
restored-sets = वापस आए नियमों के सेट: { $count }
restored-settings = सेटिंग वापस आ गई
restored-nothing = इस बैकअप का सब कुछ यहाँ पहले से है।
restored-left-out = जो खेल सहेजे नहीं जा सके: { $count }। { $why }
restored-no-settings = खिलाड़ी, नियम और सेटिंग सहेजे नहीं जा सके। { $why }
restored-unreadable = जो खेल पढ़े नहीं जा सके: { $count }।
restored-newer = लूडो के नए संस्करण के खेल, जिनके लिए अपडेट चाहिए: { $count }।
restored-unreadable-people = जो खिलाड़ी फ़ाइल से पढ़े नहीं जा सके: { $count }।
restored-unreadable-sets = नियमों के जो सेट पढ़े नहीं जा सके: { $count }।

safari-forgets = 7 दिन न खोलने पर यह ब्राउज़र आपके खेल मिटा देता है।
safari-add-to-home-screen = उन्हें बचाने के लिए लूडो को होम स्क्रीन में जोड़ें।
safari-add-to-dock = उन्हें बचाने के लिए लूडो को Dock में जोड़ें।
safari-title = अपने खेल बचाएँ
safari-why = इंस्टॉल किया ऐप आपके खेल नहीं मिटाता। बैकअप से उन्हें उसमें ले जा सकते हैं।
safari-restore = लूडो को नए आइकन से खोलें। मेन्यू में “{ $library }”, फिर “{ $restore }” चुनें।
