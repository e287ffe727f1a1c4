# Model-written. It awaits a native speaker's review.

language-name = বাংলা
language-direction = ltr
language-line-height = 1.5
language-font = system-ui, sans-serif

app-name = লুডু
try-again = আবার চেষ্টা করো
loading-failed = লুডু লোড হয়নি। নেট আছে তো?
crashed = কিছু একটা গোলমাল হয়েছে। সেভ করা খেলা ঠিক আছে।
loading-too-old = এই ব্রাউজার লুডুর জন্য বেশি পুরোনো, নয়তো এতে WebAssembly বন্ধ।
web-view-too-old = এই ডিভাইসের WebView খুব পুরোনো। Android System WebView বা ডিভাইসের সিস্টেম আপডেট করো।
system-photos = লুডু তোমার খেলার ছবি গ্যালারিতে সেভ করে।

languages-device = ডিভাইসের ভাষা ব্যবহার করো
languages-note = ইংরেজি ছাড়া সবই এআই মডেলের লেখা, মাতৃভাষীর যাচাই এখনো বাকি।
languages-missing = { $name } লোড হয়নি। নেট আছে তো?
languages-loading = ভাষা লোড হচ্ছে…
