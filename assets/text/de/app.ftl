close = Schließen
done = Fertig
next = Weiter
both = { $one } und { $other }

colour-red = Rot
colour-green = Grün
colour-yellow = Gelb
colour-blue = Blau
robot-red = Rosti
robot-green = Pieps
robot-yellow = Blitz
robot-blue = Robbi
face-name =
    { $face ->
       *[fox] Fuchs
        [panda] Panda
        [frog] Frosch
        [cat] Katze
        [dog] Hund
        [rabbit] Hase
        [bear] Bär
        [lion] Löwe
        [owl] Eule
        [monkey] Affe
        [penguin] Pinguin
        [elephant] Elefant
    }

players = Wer spielt?
play = Spielen
player-person = Mensch
player-easy = Bot: leicht
player-casual = Bot: locker
player-normal = Bot: normal
player-expert = Bot: Profi
likes-front = { $name } rennt gern mit der vordersten Figur.
likes-rear = { $name } holt gern die hinterste Figur nach.
likes-chase = { $name } jagt gern andere Figuren.
likes-stars = { $name } hüpft gern von Stern zu Stern.
name-of-seat = Name für { $colour }
name-too-long = Zu lang: höchstens 24 Zeichen. Angezeigt wird „{ $name }“.
name-shared = So heißt schon jemand am Tisch.
seat-player = Wer spielt?
seat-face = Gesicht
seat-colour = Farbe
seat-add = { $colour } dazu
seat-people = Schon mal dabei
seat-forget = { $name } entfernen
forget-title = { $name } aus der Liste entfernen?
forget-text = Es wird kein Spiel gelöscht.
forget-yes = Ja, entfernen
menu = Menü
more-rules = Mehr
more-rules-note = Regeln
resume = Weiter
unfinished-games = Angefangene Spiele
install = Ludo installieren
install-on-ios = Tippe zum Installieren auf „Teilen“, dann auf „Zum Home-Bildschirm“.
install-on-mac = Wähle zum Installieren „Ablage“, dann „Zum Dock hinzufügen“.
install-needs-https = Öffne Ludo zum Installieren über HTTPS.
teams-turned-off = Teams gehen nur zu viert und sind jetzt aus.
teams-added-seats = Teams gehen nur zu viert. Jetzt gibt es vier Plätze.

damaged-game = Ein Spielstand war beschädigt.
damaged-oversized = Ein Spielstand ist mit über 1 MB zu groß zum Öffnen.
damaged-spare = Die Ersatzkopie eines Spielstands war beschädigt.
damaged-settings = Die Einstellungen waren beschädigt und wurden zurückgesetzt.
notice-set-aside = { $damage } Die Datei wurde beiseitegelegt, nicht gelöscht.
notice-left = { $damage } Die Datei ließ sich nicht verschieben. { $why }
notice-unreadable = Der Speicher ist gerade nicht lesbar. Er bleibt unverändert.
notice-not-deleted = Das Spiel ließ sich nicht löschen. { $why }
notice-game-not-saved = Ein Spiel ist nicht gespeichert und geht verloren, wenn Ludo geschlossen wird. { $why }
notice-settings-not-saved = Die Änderung ließ sich nicht speichern. { $why }
notice-recovered = Stattdessen wurde die letzte heile Kopie geöffnet.
notice-newer = Ein Spielstand stammt aus einer neueren Version. Aktualisiere Ludo, um ihn zu öffnen.
notice-taken-over = Dein Spiel wurde in einem anderen Fenster geöffnet oder ersetzt. Hier ist es deshalb angehalten.
notice-deleted = Dein Spiel wurde in einem anderen Fenster gelöscht.
notice-no-randomness = Dieses Gerät liefert keine Zufallszahlen. So kann kein Spiel beginnen.
storage-full = Der Speicher ist voll.
storage-denied = Das Gerät erlaubt kein Speichern.
storage-unreadable = Der Speicher ist nicht lesbar.
storage-occupied = Dort ist schon ein anderes Spiel gespeichert.
storage-too-large = Das Spiel ist größer als 1 MB.

cancel = Abbrechen

settings = Einstellungen
setting-language = Sprache
setting-table = Tisch
theme-auto = Auto
theme-name =
    { $table ->
       *[felt] Filz
        [daylight] Tag
        [night] Nacht
    }
setting-pace = Tempo
pace-calm = Ruhig
pace-brisk = Flott
pace-instant = Sofort
setting-sound = Ton
setting-vibration = Vibration
setting-forced = Von selbst ziehen
setting-forced-note = Wenn nur ein Zug geht. Nicht mit echtem Würfel.
setting-roll = Für mich würfeln
setting-roll-note = Das Spiel wartet nur, wenn du die Wahl hast.
setting-tabletop = Tischmodus
setting-tabletop-note = Leg das Gerät flach hin. Jeder Platz zeigt nach außen.

link-title = Dieser Link öffnet kein Spiel
link-to-setup = Spiel aufbauen
link-too-long = Der Link ist länger als 4 kB.
link-no-position = Der Link enthält keine Stellung.
link-no-choice = Ein Rätsel braucht einen Wurf, der sich auf mehr als eine Art ziehen lässt.
link-unknown-part = „{ $text }“ gehört nicht in einen Übungslink.
link-repeated = „{ $text }“ steht zweimal im Link.
link-bad-value = „{ $part }“ kann nicht „{ $text }“ sein.
link-seat-mismatch = Plätze und Stellung widersprechen sich darin, ob { $text } mitspielt.
link-position-form = Die Stellung hat nicht die Form { $text }: vier Farben, wer dran ist, und die Sechsen.
link-piece-count = { $text } braucht genau vier Figuren.
link-bad-place = „{ $text }“ ist kein Feld für eine Figur. Nimm x oder 0 bis 56.
link-bad-turn = „{ $text }“ ist keine Farbe, die würfeln kann. Nimm r, g, y oder b.
link-bad-sixes = „{ $text }“ ist keine Anzahl von Sechsen. Nimm 0, 1 oder 2.
link-too-few = Ein Spiel braucht mindestens zwei Farben.
link-teams = Teams brauchen alle vier Farben.
link-empty-seat = { $text } ist dran, aber der Platz ist leer.
link-shared-square = { $one } und { $other } können nicht beide auf Feld { $square } stehen: Es hat keinen Stern.
link-bad-mark = „{ $text }“ ist kein gültiger Zusatz. Zuerst darf tries:1 oder tries:2 stehen, dann captured: und danach helped:, beide mit Buchstaben in der Reihenfolge rgyb.
link-needs-tries = „tries:“ braucht die Regel tries:three.
link-needs-home = „{ $text }“ braucht die Regel home:after-capture, ohne safe:all.
link-marked-empty = „captured:“ nennt { $text }, aber der Platz ist leer.
link-helped-empty = „helped:“ nennt { $text }, aber der Platz ist leer.
link-marked-alone = „captured:“ nennt { $text } und muss daher auch die Partnerfarbe nennen.
