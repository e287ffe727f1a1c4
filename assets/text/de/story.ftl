comeback = Tolle Aufholjagd
comeback-text =
    { $count ->
        [one] { $name } holte { $count } Feld auf und gewann
       *[other] { $name } holte { $count } Felder auf und gewann
    }
comeback-chance = { $name } hatte nur noch { $count } % Chance
photo-finish = Haarscharf
photo-finish-text =
    { $count ->
        [one] { $name } gewann { $count } Feld vor { $other }
       *[other] { $name } gewann { $count } Felder vor { $other }
    }
late-capture = Gerade noch
late-capture-text = { $name } schlug { $other } kurz vorm Ziel
revenge = Wie du mir …
revenge-text = { $name } zahlte es { $other } sofort heim
spree = Schlag auf Schlag
spree-text = { $name } schlug { $count }-mal am Stück
hunter = Auf der Jagd
hunter-text = { $name } schlug { $count }-mal zu
sent-back = Autsch
sent-back-text = { $name } musste { $count }-mal zurück
flawless = Ohne Kratzer
flawless-text = { $name } wurde nie geschlagen
wall = Kein Durchkommen
wall-text =
    { $count ->
        [one] Die Mauer von { $name } hielt { $count } Wurf
       *[other] Die Mauer von { $name } hielt { $count } Würfe
    }
escape = Knapp entwischt
escape-text =
    { $count ->
        [one] { $name } überstand { $count } heiklen Wurf
       *[other] { $name } überstand { $count } heikle Würfe
    }
long-wait = Endlich
long-wait-text =
    { $count ->
        [one] { $name } wartete { $count } Wurf auf eine 6
       *[other] { $name } wartete { $count } Würfe auf eine 6
    }
sixes = Sechsermaschine
sixes-text =
    { $count ->
        [one] { $name } würfelte { $count } Sechs
       *[other] { $name } würfelte { $count } Sechsen
    }
big-turn = Was für ein Sprint
big-turn-text =
    { $count ->
        [one] { $name } lief { $count } Feld am Stück
       *[other] { $name } lief { $count } Felder am Stück
    }
first-in = Zuerst im Ziel
first-in-text = { $name } kam zuerst ins Ziel
arrived = Geschafft
arrived-text =
    { $count ->
        [one] { $name } brachte { $count } Figur ins Ziel
       *[other] { $name } brachte { $count } Figuren ins Ziel
    }

story-comeback = Nur { $count } % Chance und doch gewonnen!
story-close = Das war knapp: { $other } lag kurz vor Schluss vorn.
story-led = Meist in Führung, dann der Sieg.
story-swings = Die Führung wechselte { $count }-mal.
story-won-by =
    { $count ->
        [one] { $other } hatte noch { $count } Feld vor sich.
       *[other] { $other } hatte noch { $count } Felder vor sich.
    }
story-lasted =
    { $count ->
        [one] Ein Spiel mit { $count } Wurf.
       *[other] Ein Spiel mit { $count } Würfen.
    }
