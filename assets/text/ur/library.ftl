library = ساری بازیاں
library-empty = ابھی کوئی بازی نہیں۔
library-more = مزید دکھائیں
make-room = جگہ بنائیں
library-full = جگہ بنانے کے لیے پہلے بیک اپ لیں، پھر پرانی بازیاں مٹائیں۔
delete-oldest = سب سے پرانی مٹائیں
delete-oldest-title = سب سے پرانی بازیاں مٹا دیں؟
delete-oldest-text = اتنی مکمل بازیاں مٹیں گی: { $count }۔ یہ صرف بیک اپ سے واپس آئیں گی۔

day-today = آج
day-yesterday = کل
day-of-week =
    { $weekday ->
       *[1] پیر
        [2] منگل
        [3] بدھ
        [4] جمعرات
        [5] جمعہ
        [6] ہفتہ
        [7] اتوار
    }
day-month =
    { $month ->
       *[1] جنوری
        [2] فروری
        [3] مارچ
        [4] اپریل
        [5] مئی
        [6] جون
        [7] جولائی
        [8] اگست
        [9] ستمبر
        [10] اکتوبر
        [11] نومبر
        [12] دسمبر
    }
day-of-year = { $day } { $month }
day-in-full = { $day } { $month } { $year }

backup-note = بیک اپ ایک فائل ہے جس میں آپ کی بازیاں، کھلاڑی، اصول اور ترتیبات ہوتی ہیں۔
backup-save = بیک اپ لیں
backup-restore = بحال کریں
backup-restoring = بحالی جاری ہے…
backup-not-written = بیک اپ 20 ایم بی سے بڑا ہو جائے گا۔ پہلے کچھ بازیاں مٹائیں۔
backup-refused = اس فائل سے کچھ بحال نہیں ہوا۔ { $why }
backup-too-large = یہ 20 ایم بی سے زیادہ ہے، بیک اپ اتنا بڑا نہیں ہوتا۔
backup-not-a-backup = یہ لڈو کا بیک اپ نہیں ہے۔
backup-cut-short = یہ ادھوری ہے: آخری حصہ غائب ہے۔
backup-damaged = یہ خراب ہے۔
restored-games = بحال ہونے والی بازیاں: { $count }
restored-people = بحال ہونے والے کھلاڑی: { $count }
restored-sets = بحال ہونے والے اصولوں کے سیٹ: { $count }
restored-settings = ترتیبات بحال ہو گئیں
restored-nothing = اس بیک اپ کا سب کچھ یہاں پہلے سے ہے۔
restored-left-out = جو بازیاں محفوظ نہ ہو سکیں: { $count }۔ { $why }
restored-no-settings = کھلاڑی، اصول اور ترتیبات محفوظ نہ ہو سکیں۔ { $why }
restored-unreadable = جو بازیاں پڑھی نہ جا سکیں: { $count }۔
restored-newer = لڈو کے نئے ورژن کی بازیاں، جن کے لیے اپ ڈیٹ چاہیے: { $count }۔
restored-unreadable-people = جو کھلاڑی فائل سے پڑھے نہ جا سکے: { $count }۔
restored-unreadable-sets = اصولوں کے جو سیٹ پڑھے نہ جا سکے: { $count }۔

safari-forgets = یہ براؤزر 7 دن نہ کھولنے پر آپ کی بازیاں مٹا دیتا ہے۔
safari-add-to-home-screen = بچانے کے لیے لڈو کو ہوم اسکرین پر رکھیں۔
safari-add-to-dock = بچانے کے لیے لڈو کو Dock میں رکھیں۔
safari-title = اپنی بازیاں بچائیں
safari-why = انسٹال کی ہوئی ایپ آپ کی بازیاں نہیں مٹاتی۔ بیک اپ سے انہیں اس میں لے جا سکتے ہیں۔
safari-restore = لڈو کو نئے آئیکن سے کھولیں۔ مینو میں ”{ $library }“، پھر ”{ $restore }“ چنیں۔
