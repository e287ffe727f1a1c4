# Model-written. It awaits a native speaker's review.

language-name = اردو
language-direction = rtl
language-line-height = 1.8
language-font = "Noto Nastaliq Urdu", "Urdu Typesetting", "Jameel Noori Nastaleeq", system-ui, sans-serif

app-name = لڈو
try-again = پھر کوشش کریں
loading-failed = لڈو لوڈ نہیں ہوئی۔ انٹرنیٹ دیکھ لیں۔
crashed = کچھ گڑبڑ ہو گئی۔ آپ کی بازی محفوظ ہے۔
loading-too-old = یہ براؤزر لڈو کے لیے پرانا ہے، یا اس میں WebAssembly بند ہے۔
web-view-too-old = اس ڈیوائس کا WebView بہت پرانا ہے۔ Android System WebView یا ڈیوائس کا سسٹم اپ ڈیٹ کریں۔
system-photos = لڈو آپ کی بازی کی تصویر آپ کی تصاویر میں محفوظ کرتی ہے۔

languages-device = آلے کی زبان رکھیں
languages-note = انگریزی کے سوا سب زبانیں اے آئی نے لکھی ہیں۔ اہلِ زبان کی نظرِ ثانی باقی ہے۔
languages-missing = { $name } لوڈ نہیں ہوئی۔ انٹرنیٹ دیکھ لیں۔
languages-loading = زبان لوڈ ہو رہی ہے…
