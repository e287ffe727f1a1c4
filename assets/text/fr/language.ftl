# Model-written. It awaits a native speaker's review.

language-name = Français
language-direction = ltr
language-line-height = 1.2
language-font = system-ui, sans-serif

app-name = Ludo
try-again = Réessayer
loading-failed = Ludo n’a pas pu se charger. Vérifie la connexion.
crashed = Il y a eu un problème. Ta partie enregistrée est intacte.
loading-too-old = Ce navigateur est trop ancien pour Ludo, ou WebAssembly y est désactivé.
web-view-too-old = La vue web de cet appareil est trop ancienne. Mets à jour Android System WebView, ou le système de l’appareil.
system-photos = Ludo enregistre l’image de ta partie dans tes photos.

languages-device = Utiliser la langue de l’appareil

languages-note = Sauf en anglais, les textes sont écrits par une IA et attendent la relecture d’un locuteur natif.
languages-missing = Impossible de charger : { $name }. Vérifie la connexion.
languages-loading = Chargement de la langue…
