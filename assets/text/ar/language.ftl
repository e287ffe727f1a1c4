# Model-written. It awaits a native speaker's review.

language-name = العربية
language-direction = rtl
language-line-height = 1.5
language-font = system-ui, sans-serif

app-name = لودو
try-again = إعادة المحاولة
loading-failed = تعذّر تحميل لودو. يرجى فحص الاتصال.
crashed = حدث خطأ. لعبتك المحفوظة سليمة.
loading-too-old = هذا المتصفح أقدم من أن يشغّل لودو، أو أن WebAssembly معطل فيه.
web-view-too-old = مكوّن WebView في هذا الجهاز قديم جدًا. يلزم تحديث Android System WebView أو نظام الجهاز.
system-photos = تحفظ لودو صورة لعبتك في صورك.

languages-device = استخدام لغة الجهاز
languages-note = كل اللغات عدا الإنجليزية كتبها ذكاء اصطناعي، وتنتظر مراجعة من أهلها.
languages-missing = تعذّر تحميل { $name }. يرجى فحص الاتصال.
languages-loading = جارٍ تحميل اللغة…
