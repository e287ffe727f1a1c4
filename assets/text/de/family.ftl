helping-hand = Extrahilfe
hand-none = Keine
hand-little = Etwas
hand-lot = Viel
hand-has = { $name } hat eine Hilfe.
hand-arrived =
    { $count ->
        [one] Eine Figur beginnt im Ziel.
       *[other] { $count } Figuren beginnen im Ziel.
    }
hand-comes-out = Raus geht es mit jeder Zahl.
hand-finishes = Ins Ziel geht es auch ohne genaue Zahl.
hand-fair = Die Würfel bleiben fair.
hand-too-late = Mitten im Spiel lässt sich keine Extrahilfe hinzufügen.

setting-voice = Stimme
voice-missing = Dieses Gerät hat keine Stimme für diese Sprache.
voice-languages = deu ger
voice-offer = Langsam und mit Ansage?
voice-offer-yes = Ja
voice-your-turn = { $name }, du bist dran.
voice-goal = { $name } kommt ins Ziel!
voice-after-roll = Eine { $roll }! { $rest }
voice-needs-six =
    { $enter ->
       *[six] Du brauchst eine Sechs.
        [one-or-six] Du brauchst eine Eins oder eine Sechs.
    }
voice-too-high = Zu viel. Es muss eine { $needs } sein.
voice-third-six = Zu viele Sechsen.
voice-blocked = Da geht es nicht weiter.

players-leave = Kurz weg
players-back = Wieder da
players-take = Übernehmen
players-give-back = Zurückgeben
players-join = Mitspielen
players-covered = Ein Bot springt ein
stand-in = Bot für { $name }
players-waiting = Steigt nach diesem Zug ein
players-edit = { $name } ändern

finish-for-us = Für uns zu Ende spielen
finish-title = Soll die App für euch zu Ende spielen?
finish-text = Der Profi-Bot zieht für euch, mit den Würfeln der App. Das dauert etwa zehn Sekunden, und ihr könnt ihn anhalten.
finish-yes = Ja, zu Ende spielen
finish-stop = Stopp
line-finishing = Die App spielt zu Ende …
