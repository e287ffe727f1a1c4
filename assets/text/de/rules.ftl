rules = Regeln
house-rules = Hausregeln
about-minutes = { $minutes } Min.
may-not-end = Evtl. endlos
make-our-own = Eigene Regeln
preset-classic = Standard
preset-quick = Schnell
preset-teams = Teams
preset-classic-note = Mit 6 raus, Sterne sind sicher
preset-quick-note = Vorsprung, eine Figur reicht
preset-teams-note = Zwei gegen zwei
preset-first-game = Erstes Spiel
preset-first-game-note = Kein Schlagen, mit jeder Zahl raus, je zwei Figuren
preset-popular-apps = Wie andere Apps
preset-popular-apps-note = Keine Mauern, mehr Extrawürfe
presets-regional = Aus aller Welt
presets-regional-note = Jede Familie spielt anders. Das sind nur Vorschläge.
preset-south-asian = Südasien
preset-south-asian-note = Sechsen sammeln, erst schlagen, dann ins Ziel
preset-west-african = Westafrika
preset-west-african-note = Zwei Würfel, keine Sterne, wer schlägt, fliegt ins Ziel
preset-british = Britisch
preset-british-note = Keine Sterne, nach jeder 6 noch mal
preset-central-european = Mittel­europa
preset-central-european-note = Drei Versuche, keine Sterne, keine Mauern

preset-family = Eigene
preset-changed = Geändert
own-save = Speichern
own-back = Zurück zu den geänderten Regeln
own-name = Name
own-edit = „{ $name }“ umbenennen oder löschen
own-replace = „{ $name }“ ersetzen
own-replace-title = „{ $name }“ ersetzen?
own-replace-yes = Ja, ersetzen
own-delete-title = „{ $name }“ löschen?
own-lost = Die Regeln unter diesem Namen gehen verloren.
own-no-name = Gib zuerst einen Namen ein.
own-name-taken = Den Namen gibt es schon.
own-name-too-long = Zu lang: höchstens 24 Zeichen.
own-full = Es ist Platz für fünf Varianten. Ersetze oder lösche zuerst eine.

real-die = Echter Würfel
real-die-note = Würfle selbst und tipp die Zahl an.
take-backs = Zug zurück
take-backs-note = Züge lassen sich zurücknehmen.
hints = Tipps
hints-note = Die Glühbirne zeigt einen guten Zug.

rules-starting = Start
rules-rolling = Würfeln
rules-capturing = Schlagen
rules-finishing = Ziel
rule-try = Ausprobieren: { $rule }
rule-no-effect = Bei euren anderen Regeln ändert das nichts.
rule-limited = { $note } Eure anderen Regeln schränken diese Wahl ein.
rule-no-captures = Das ändert nichts, da nie geschlagen wird.

rule-enter = Rauskommen
rule-enter-value =
    { $enter ->
       *[six] 6
        [one-or-six] 1 oder 6
        [any] Jede Zahl
    }
rule-enter-note =
    { $enter ->
       *[six] Nur eine 6 bringt eine Figur raus.
        [one-or-six] Eine 1 oder 6 bringt eine Figur raus.
        [any] Jede Zahl bringt eine Figur raus.
    }
rule-tries = Drei Versuche
rule-tries-note = Ist keine Figur draußen, hast du drei Versuche.
rule-head-start = Vorsprung
rule-head-start-note =
    { $head-start ->
        [0] Alle Figuren beginnen im Haus.
        [1] Eine Figur beginnt auf dem Startfeld.
       *[other] { $head-start } Figuren beginnen auf dem Startfeld.
    }
rule-arrived = Schon im Ziel
rule-arrived-note =
    { $arrived ->
        [0] Keine Figur beginnt im Ziel.
        [1] Eine Figur beginnt im Ziel.
       *[other] { $arrived } Figuren beginnen im Ziel.
    }
rule-teams = Teams
rule-teams-note = Rot und Gelb spielen gegen Grün und Blau.

rule-dice = Würfel
rule-dice-value =
    { $dice ->
       *[one] Einer
        [gathered] Sammeln
        [two] Zwei
    }
rule-dice-note =
    { $dice ->
       *[one] Wirf einen Würfel und zieh eine Figur.
        [gathered] Nach einer 6 würfelst du weiter, bevor du ziehst, bis zu drei Würfel. Jeder ist ein Zug.
        [two] Wirf zwei Würfel. Jeder ist ein Zug.
    }
rule-third-six = Dritte Sechs
rule-third-six-value =
    { $third-six ->
       *[void] Verfällt
        [counts] Zählt
    }
rule-third-six-void =
    { $dice ->
       *[one] Die dritte 6 in Folge verfällt, und die nächste Farbe ist dran.
        [gathered] Alle drei Sechsen verfallen, und die nächste Farbe ist dran.
        [two] Die dritte Doppel-6 in Folge verfällt, und die nächste Farbe ist dran.
    }
rule-third-six-counts =
    { $dice ->
       *[one] Auch die dritte 6 in Folge zählt.
        [gathered] Zieh alle drei Sechsen und würfle noch mal.
        [two] Auch die dritte Doppel-6 in Folge zählt.
    }
rule-dead-six = Sechs ohne Zug
rule-dead-six-passes =
    { $dice ->
       *[one] Eine 6 ohne Zug bringt keinen Extrawurf.
        [gathered] Drei Sechsen ohne Zug bringen keinen Extrawurf.
        [two] Eine Doppel-6 ohne Zug bringt keinen Extrawurf.
    }
rule-dead-six-rolls =
    { $dice ->
       *[one] Auch eine 6 ohne Zug bringt einen Extrawurf.
        [gathered] Auch drei Sechsen ohne Zug bringen einen Extrawurf.
        [two] Auch eine Doppel-6 ohne Zug bringt einen Extrawurf.
    }
rule-dead-six-value =
    { $dead-six ->
       *[passes] Kein Wurf
        [rolls-again] Extrawurf
    }

rule-safe = Sichere Felder
rule-safe-value =
    { $safe ->
       *[stars] 8 Sterne
        [starts] 4 Sterne
        [none] Keine
        [all] Alle
    }
rule-safe-note =
    { $safe ->
       *[stars] Auf den acht Sternen wird niemand geschlagen.
        [starts] Nur die vier Startfelder sind sicher.
        [none] Kein Feld der Bahn ist sicher.
        [all] Niemand wird je geschlagen.
    }
rule-blockades = Mauern
rule-blockades-value =
    { $blockades ->
       *[everywhere] Überall
        [off-stars] Ohne Stern
        [none] Nie
    }
rule-blockades-note =
    { $blockades ->
       *[everywhere] Gegner dürfen weder auf ein Paar noch daran vorbei.
        [off-stars] Ein Paar hält Gegner auf, außer auf einem Stern.
        [none] Ein Paar hält niemanden auf.
    }
rule-capture = Schlagzwang
rule-capture-note = Wer schlagen kann, muss schlagen.
rule-capture-roll = Wurf nach Schlagen
rule-capture-roll-note =
    { $capture-roll ->
       *[on] Schlagen bringt einen Extrawurf.
        [off] Schlagen bringt keinen Extrawurf.
    }
rule-capturer = Schlagen und fliegen
rule-capturer-value =
    { $capturer ->
       *[stays] Nein
        [goal] Immer
        [goal-counted] Fast immer
    }
rule-capturer-note =
    { $capturer ->
       *[stays] Eine Figur, die schlägt, bleibt dort stehen.
        [goal] Eine Figur, die schlägt, fliegt ins Ziel.
        [goal-counted] Eine Figur, die schlägt, fliegt ins Ziel. Kann nur sie den anderen Würfel ziehen, zieht sie stattdessen weiter.
    }

rule-home = Erst schlagen
rule-home-note = Ein Tor sperrt deine Zielgerade, bis du schlägst.
rule-finish = Ins Ziel kommen
rule-finish-value =
    { $finish ->
       *[exact] Genau
        [any] Auch mehr
        [bounce] Abprallen
    }
rule-finish-note =
    { $finish ->
       *[exact] Ins Ziel geht es nur mit genauer Zahl.
        [any] Auch ein zu hoher Wurf führt ins Ziel.
        [bounce] Was du zu viel würfelst, gehst du vom Ziel zurück.
    }
rule-goal-roll = Wurf nach dem Ziel
rule-goal-roll-note =
    { $goal-roll ->
       *[off] Ein Zug ins Ziel bringt keinen Extrawurf.
        [on] Ein Zug ins Ziel bringt einen Extrawurf.
    }
rule-to-win = Figuren zum Sieg
rule-to-win-note =
    { $to-win ->
        [1] Du brauchst eine Figur im Ziel.
       *[other] Du brauchst { $to-win } Figuren im Ziel.
    }
