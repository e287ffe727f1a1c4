reason-wins = Damit gewinnst du.
against-wins = Damit lässt du den Sieg liegen.
reason-captures = Damit schlägst du { $name }.
reason-opens-home = Damit schlägst du { $name } und öffnest das Tor.
against-spares = So verpasst du es, { $name } zu schlagen.
reason-escapes = So entkommst du { $name }.
reason-avoids = So hältst du Abstand zu { $name }.
reason-lessens-risk =
    { $faces ->
        [none] Danach kann { $name } nur mit { $percent } % der Würfe schlagen.
       *[other] Danach kann { $name } nur mit einer { $faces } schlagen.
    }
against-exposes =
    { $faces ->
        [none] { $name } kann mit { $percent } % der Würfe schlagen.
       *[other] { $name } kann mit einer { $faces } schlagen.
    }
either = { $one } oder { $other }
reason-risks-less =
    { $count ->
        [one] { $name } erreicht dann nur eine Figur, die erst { $count } Feld weit ist.
       *[other] { $name } erreicht dann nur eine Figur, die erst { $count } Felder weit ist.
    }
against-risks-more =
    { $count ->
        [one] { $name } erreicht dann eine Figur, die schon { $count } Feld weit ist.
       *[other] { $name } erreicht dann eine Figur, die schon { $count } Felder weit ist.
    }
reason-chases =
    { $faces ->
        [none] Danach kannst du { $name } mit { $percent } % der Würfe schlagen.
       *[other] Danach kannst du { $name } mit einer { $faces } schlagen.
    }
against-chases =
    { $faces ->
        [none] Danach kannst du { $name } nur mit { $percent } % der Würfe schlagen.
       *[other] Danach kannst du { $name } nur mit einer { $faces } schlagen.
    }
against-out-of-reach = So bleibt { $name } außer Reichweite.
reason-keeps-distance = So steht keine Figur ungeschützt direkt vor { $name }.
against-ahead =
    { $count ->
        [one] Eine Figur steht dann ungeschützt { $count } Feld vor { $name }.
       *[other] Eine Figur steht dann ungeschützt { $count } Felder vor { $name }.
    }
reason-shelters = So stehen weniger Figuren ungeschützt.
against-open =
    { $count ->
        [one] Eine Figur steht dann ungeschützt, und { $count } gegnerische Figur muss noch an ihr vorbei.
       *[other] Eine Figur steht dann ungeschützt, und { $count } gegnerische Figuren müssen noch an ihr vorbei.
    }
reason-hurries = So kommt eine Figur voran, die noch geschlagen werden kann.
against-idle = Du verbrauchst den Wurf auf der Zielgeraden, wo keine Gefahr droht.
reason-follows =
    { $count ->
        [one] So lauert eine Figur { $count } Feld hinter { $name }.
       *[other] So lauert eine Figur { $count } Felder hinter { $name }.
    }
against-follows = Dann ist keine Figur dicht hinter { $name }.
reason-blocks =
    { $count ->
        [one] So steht eine Mauer { $count } Feld vor { $name }.
       *[other] So steht eine Mauer { $count } Felder vor { $name }.
    }
against-blocks = Dann ist dieses Feld für { $name } frei.
reason-out = So kommt eine Figur raus.
against-out = Dann wartet eine Figur mehr im Haus.
reason-column = So ist eine Figur endgültig in Sicherheit.
against-column = Dann bleibt eine Figur mehr auf der Bahn.
reason-goal = So kommt eine Figur ins Ziel.
against-goal = Dann ist eine Figur weniger im Ziel.
reason-keeps-moving = Danach kannst du bei { $percent } % deiner Würfe ziehen.
against-stuck = Danach kannst du nur bei { $percent } % deiner Würfe ziehen.
reason-wastes-less = So nutzt du mehr von deinem Wurf.
against-wastes =
    { $count ->
        [one] Du verschenkst { $count } Feld mehr von deinem Wurf.
       *[other] Du verschenkst { $count } Felder mehr von deinem Wurf.
    }
reason-none = Der Profi würde so ziehen. Einen einzelnen Grund gibt es nicht.
against-none = Damit gewinnst du seltener.

hint = Tipp

coach-right = Ja, genau!
coach-wrong = Nicht ganz.
coach-shown = Das ist der beste Zug.
coach-no-best = Hier ist kein Zug klar der beste.
coach-played = Dein Zug im Spiel
coach-tried = Dein Versuch
coach-best = Bester Zug
coach-other = Ein anderer Zug
coach-to-win = Siegchance
coach-as-good = Er ist ungefähr genauso gut.
coach-there-is-better = Es gibt einen besseren Zug.
coach-show-me = Zeig es mir
coach-move = Jetzt: { $from }. Danach: { $to }.
coach-step = { $number } von { $count }
review-working = Züge werden geprüft …

moments = Drei Züge zum Üben
moments-short = Meine Züge
moments-fewer = Züge zum Üben
moments-task = Hier gab es einen besseren Zug. Findest du ihn?
moments-best-find = Keine klaren Fehler! Das war dein stärkster Zug.
moments-none = In diesem Spiel gab es keine klaren Fehler und keine schweren Entscheidungen.
moments-end = Das war’s, { $name }. Gut mitgedacht!
grade-ask = Wie war ich?
grade-words =
    { $stars ->
        [1] Es gibt noch viel zu entdecken.
        [2] Darauf kannst du aufbauen.
        [3] Viele gute Züge.
        [4] Stark gespielt.
       *[5] So gut wie der Profi.
    }
grade-found = Bei { $found } von { $count } wichtigen Entscheidungen hast du den besten Zug gefunden.
mistake-danger = Am meisten gekostet hat dich, Figuren in Gefahr stehen zu lassen.
mistake-capture = Am meisten gekostet hat dich, aufs Schlagen zu verzichten.
mistake-chase = Am meisten gekostet hat dich, nicht hinter Figuren zu bleiben, die du schlagen könntest.
mistake-yard = Am meisten gekostet hat dich, Figuren nicht herauszuholen, als es ging.
mistake-blockade = Am meisten gekostet hat dich, Mauern nicht zu bauen oder zu halten.
mistake-finish = Am meisten gekostet hat dich, kurz vor dem Ziel die falsche Figur zu ziehen.
grade-none = Für eine faire Bewertung gab es zu wenige wichtige Entscheidungen.

puzzles = Rätsel
puzzles-finished = Für heute gelöst
puzzle = Ein Rätsel
puzzles-today = Rätsel des Tages
puzzles-more = Mehr Rätsel
puzzle-task = Ein Zug ist klar der beste. Welcher?
puzzle-open-task = Hier ist kein Zug klar der beste. Welchen wählst du?
puzzles-done = Das waren die fünf für heute. Morgen gibt es neue.
puzzles-right = { $count } von 5 hattest du beim ersten Versuch richtig.
