reason-wins = Damit gewinnst du.
against-wins = Damit lässt du den Sieg liegen.
reason-captures = Damit schlägst du { $name }.
reason-opens-home = Damit schlägst du { $name } und öffnest das Tor.
against-spares =
    { $count ->
        [one] Du verschonst eine Figur von { $name }, die schon { $count } Feld weit ist.
       *[other] Du verschonst eine Figur von { $name }, die schon { $count } Felder weit ist.
    }
reason-escapes = So entkommst du { $name }.
against-stays = Eine Figur bleibt dort, wo { $name } sie mit einem Wurf zu { $percent } % schlagen kann.
reason-avoids = So hältst du Abstand zu { $name }.
reason-lessens-risk = So kann { $name } dich nur zu { $percent } % schlagen.
against-exposes = So kann { $name } dich mit einem Wurf zu { $percent } % schlagen.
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
reason-chases = Danach kannst du { $name } zu { $percent } % schlagen.
against-chases =
    { $percent ->
        [0] So bleibt { $name } außer Reichweite.
       *[other] Danach kannst du { $name } nur zu { $percent } % schlagen.
    }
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
line-hint = Probier diesen Zug. { $reason }

coach-right = Genau!
coach-this-one = Dieser Zug ist besser.
coach-wrong = Nicht ganz.
coach-danger = { $name } würde mit { $roll } schlagen.
coach-better = Besser
coach-played = Dein Zug
coach-tried = Dein Versuch
coach-best = Bester Zug
coach-next-best = Zweitbester
coach-chance = Deine Siegchance
coach-chance-rough = Deine Siegchance, grob geschätzt
coach-move = Jetzt: { $from }. Danach: { $to }.
coach-step = { $number } von { $count }
review-working = Züge werden geprüft …

moments = Deine drei Momente
moments-short = Momente
moments-fewer = Deine Momente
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
grade-method = Bei den { $count } wichtigen Entscheidungen hast du { $percent } % des Wegs vom Raten zum Profi geschafft.
grade-none = Für eine faire Bewertung gab es zu wenige wichtige Entscheidungen.

puzzles = Rätsel
puzzle = Ein Rätsel
puzzles-today = Rätsel des Tages
puzzles-more = Mehr Rätsel
puzzle-task = Ein Zug ist klar der beste. Welcher?
puzzles-done = Das waren die fünf für heute. Morgen gibt es neue.
