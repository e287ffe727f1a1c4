# Model-written. It awaits a native speaker's review.

language-name = Deutsch
language-direction = ltr
language-line-height = 1.2
language-font = system-ui, sans-serif

app-name = Ludo
try-again = Erneut versuchen
loading-failed = Ludo konnte nicht geladen werden. Prüfe die Verbindung.
crashed = Etwas ist schiefgegangen. Dein Spielstand ist sicher.
loading-too-old = Dieser Browser ist zu alt für Ludo, oder WebAssembly ist aus.
web-view-too-old = Die Web-Ansicht dieses Geräts ist zu alt für Ludo. Aktualisiere Android System WebView oder das System des Geräts.
system-photos = Ludo speichert das Bild deines Spiels in deinen Fotos.

languages-device = Sprache des Geräts verwenden

languages-note = Alle außer Englisch stammen von einer KI. Die muttersprachliche Prüfung steht noch aus.
languages-missing = { $name } konnte nicht geladen werden. Prüfe die Verbindung.
languages-loading = Die Sprache wird geladen …
