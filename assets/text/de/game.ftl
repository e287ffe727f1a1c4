new-game = Neues Spiel
leave-for-now = Später weiterspielen
take-back = Zug zurück
paused = Pause
unpause = Weiter
history = Spielverlauf
history-empty = Noch ist nichts passiert.
practice = Übung
cannot-save = Das Spiel lässt sich nicht speichern. { $why }
too-soon = Warte kurz und tippe dann
roll = Wurf
key-space = Leertaste
roll-the-die = Würfeln
real-die-faces = Was dein Würfel zeigt
correct-roll = Ändern
tabletop-offer = Sitzt ihr rund ums Tablet?
moves = Deine Züge
partner = Im Team: { $name }
pieces-at-goal = Im Ziel: { $count } von { $needed }

effect-capture = Schlagen
effect-goal = Ziel
effect-out = Start
effect-column = Zielweg
effect-blockade = Mauer
effect-safe = Sicher
effect-walk = Ziehen
effect-escapes = Fliehen
effect-nears = Riskant

line-turn = { $name } ist dran
line-roll = { $name }, dein Wurf!
line-roll-again = { $name }, noch mal!
line-roll-real = { $name }, tipp deine Zahl an
line-rolled = { $name } würfelt { $roll }
line-pick = { $name }, wähl eine Figur
line-pick-for-partner = { $name }, zieh für dein Team
line-moved =
    { $effect ->
        [capture] { $name } würfelt { $roll } und schlägt { $victims }!
        [goal] { $name } würfelt { $roll } und kommt ins Ziel!
        [out] { $name } würfelt { $roll } und kommt raus.
        [column] { $name } zieht mit { $roll } auf die Zielgerade.
        [blockade] { $name } würfelt { $roll } und baut eine Mauer.
        [safe] { $name } zieht mit { $roll } auf einen Stern.
       *[walk] { $name } würfelt { $roll } und zieht.
    }
news-captured = { $name } schlägt { $victims }!
line-passed = { $name } würfelt { $roll }. { $why }
line-forced = Nur ein Zug. { $why }
line-placed =
    { $place ->
        [1] { $name } holt Platz 1!
        [2] { $name } holt Platz 2!
       *[3] { $name } holt Platz 3!
    }
line-won =
    { $count ->
        [one] { $names } gewinnt!
       *[other] { $names } gewinnen!
    }
line-took-back = { $name } nimmt einen Zug zurück.
line-corrected = { $name } korrigiert den Wurf.
line-played-on = Weiter geht’s um die Plätze.
quip-captures =
    { $key ->
       *[red-1] Tut tut!
        [red-2] Bahn frei!
        [green-1] Ups, sorry!
        [green-2] Pardon!
        [yellow-1] Hab dich!
        [yellow-2] Erwischt!
        [blue-1] Wusch!
        [blue-2] Glänzend!
    }
quip-captured =
    { $key ->
       *[red-1] Autsch, Rost!
        [red-2] Schepper!
        [green-1] Oje!
        [green-2] Na, zurück!
        [yellow-1] Nicht übel!
        [yellow-2] Ach nee!
        [blue-1] Huiii!
        [blue-2] Sternchen!
    }
quip-six =
    { $key ->
       *[red-1] Los geht’s!
        [red-2] Vollgas!
        [green-1] Endlich!
        [green-2] Wartet mal!
        [yellow-1] Ich komme!
        [yellow-2] Obacht!
        [blue-1] Abflug!
        [blue-2] Mein Stern!
    }
first-blockade = Zwei auf einem Feld sind eine Mauer. Sie hält andere auf.
first-star = Ein Stern ist sicher: Dort wird niemand geschlagen.
first-exact-finish = Ins Ziel geht es nur mit genauer Zahl.

why-needs-six =
    { $enter ->
       *[six] Raus geht es nur mit einer 6.
        [one-or-six] Raus geht es nur mit 1 oder 6.
    }
why-too-high = Zu hoch: Ins Ziel führt nur eine { $needs }.
why-blocked = Die Mauer von { $name } ist im Weg.
why-third-six =
    { $dice ->
       *[one] Die dritte 6 in Folge zählt nicht.
        [two] Die dritte Doppel-6 zählt nicht.
        [gathered] Alle drei Sechsen verfallen.
    }
why-at-goal = Die Figur ist schon im Ziel.
why-not-yours = Die Figur darfst du nicht ziehen.

no-network = Profi nicht geladen. Prüfe die Verbindung.
expert-missing = Profi nicht geladen, Normal springt ein

rematch = Revanche
stronger-bots = Stärkere Bots
gentler-bots = Leichtere Bots
well-played = Alle haben gut gespielt.
well-played-by = Gut gespielt, { $names }!
finished-by-bot = Ein Bot hat dieses Spiel beendet.
finished-by-bot-for = Ein Bot hat das Spiel für { $name } beendet.
highlights = Höhepunkte
watch-again = Ansehen
share-picture = Bild teilen
play-on = Weiter
take-backs-used = Züge zurückgenommen: { $count }

board = Spielbrett
board-in-words = Wo die Figuren stehen
pieces-of = { $name }: { $places }.
piece-label =
    { $colour ->
       *[red] Rote Figur, { $place }
        [green] Grüne Figur, { $place }
        [yellow] Gelbe Figur, { $place }
        [blue] Blaue Figur, { $place }
    }
piece-in-blockade = { $place }, in einer Mauer
piece-pursued =
    { $gap ->
        [one] { $place }, { $name } ist ein Feld dahinter
       *[other] { $place }, { $name } ist { $gap } Felder dahinter
    }
move-label = { $effect }. Jetzt: { $from }. Danach: { $to }.
move-danger = Dort könnte { $name } sie schlagen.
place-yard = im Haus
place-start = auf dem Startfeld
place-track = auf Feld { $steps }
place-star = auf dem Stern auf Feld { $steps }
place-column = auf der Zielgeraden, noch { $left } bis zum Ziel
place-goal = im Ziel
