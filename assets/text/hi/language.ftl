# Model-written. It awaits a native speaker's review.

language-name = हिन्दी
language-direction = ltr
language-line-height = 1.5
language-font = system-ui, sans-serif

app-name = लूडो
try-again = फिर कोशिश करें
loading-failed = लूडो लोड नहीं हुआ। इंटरनेट जाँचें।
crashed = कुछ गड़बड़ हो गई। आपका सेव किया खेल सुरक्षित है।
loading-too-old = यह ब्राउज़र लूडो के लिए बहुत पुराना है, या इसमें WebAssembly बंद है।
web-view-too-old = इस डिवाइस का WebView बहुत पुराना है। Android System WebView या डिवाइस का सिस्टम अपडेट करें।
system-photos = लूडो आपके खेल की तस्वीर आपकी फ़ोटो में सेव करता है।

languages-device = डिवाइस की भाषा रखें
languages-note = अंग्रेज़ी के अलावा सभी भाषाओं का पाठ AI मॉडल ने लिखा है। किसी मातृभाषी ने इसे अभी नहीं जाँचा।
languages-missing = { $name } लोड नहीं हुई। इंटरनेट जाँचें।
languages-loading = भाषा लोड हो रही है…
