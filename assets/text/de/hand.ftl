your-dice = Deine Würfel
die-in-hand = Die { $roll } ziehen
die-spent = Die { $roll } ist gezogen
whole-hand = { $dice } mit einer Figur
move-with-dice = { $words } Mit { $dice }.
line-roll-next = { $name }, der nächste Würfel
line-try-again =
    { $left ->
        [1] { $name }, letzter Versuch!
       *[other] { $name }, noch { $left } Versuche
    }
line-dice-lost = { $name } kann { $dice } nicht ziehen.
line-must-capture = { $name }, du musst schlagen
line-gate-opened = { $name } öffnet das Tor!
why-must-capture = Wer schlagen kann, muss schlagen.
effect-bounce = Zurück
effect-round = Umrunden
effect-count-on = Weiter
line-counts-on = Kein Schlagen: { $name } muss mit dem anderen Würfel weiterziehen.
line-bounced = { $name } würfelt zu hoch und prallt ab.
line-went-round = { $name } dreht noch eine Runde. Schlagen öffnet das Tor.
gate-closed = Tor zu
place-behind-start = direkt vor dem Startfeld
