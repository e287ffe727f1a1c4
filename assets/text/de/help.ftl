help = Hilfe
help-pages = Seiten
help-how = Regeln
help-tips = Tipps
help-questions = Fragen
help-lessons = Alle Lektionen

how-aim = Darum geht’s
how-aim-text = Bring deine Figuren einmal ums Brett und ins Ziel in der Mitte.
route-map = Der Weg von Rot: aus dem Haus, im Uhrzeigersinn ums Brett und über die Zielgerade ins Ziel.
how-board-text = Jede Farbe hat ein Haus in ihrer Ecke und daneben ein Startfeld. Alle ziehen im Uhrzeigersinn über die helle Bahn.
how-setup = Der Aufbau
how-setup-text = Du hast vier Figuren. Sie laufen von deinem Startfeld los.
how-turn = Du bist dran
how-turn-text = Wer ziehen kann, muss ziehen. Es geht im Uhrzeigersinn reihum.
how-dice-text = Tipp einen Würfel an und dann die Figur dafür. Mit dem Summenknopf zieht eine Figur alle Würfel.
how-sixes = Sechsen
how-six-text = Nach einem Zug mit einer 6 würfelst du noch mal.
how-double-six-text = Nach einer Doppel-6 würfelst du noch mal, nach einer einzelnen 6 nicht.
how-capture = Schlagen
how-capture-text =
    { $safe ->
        [none] Landest du auf einer einzelnen gegnerischen Figur, muss sie zurück in ihr Haus.
       *[other] Landest du auf einer einzelnen gegnerischen Figur, muss sie zurück in ihr Haus, außer sie steht auf einem Stern.
    }
how-one-extra = Extrawürfe lassen sich nicht sammeln.
how-pair-text = Zwei Figuren einer Farbe auf einem Feld sind ein Paar. Es wird nie geschlagen.
how-gate-text = Bis dahin drehen deine Figuren weitere Runden.
how-gate-teams = Das Tor öffnet sich auch, wenn deine Partnerfarbe schlägt.
how-column = Die Zielgerade
how-column-text = Der Weg in deiner Farbe führt ins Ziel. Er ist nur für deine Figuren.
how-teams-text = Im Team schlägt und blockiert man sich nie.
how-winning = Gewinnen
how-winning-text = Wer das zuerst schafft, gewinnt. Sind noch zwei oder mehr übrig, dürfen sie weiterspielen.
how-winning-teams = Dann ziehst du für deine Partnerfarbe. Ihr gewinnt, wenn beide fertig sind.
how-spare-pieces = Deine übrigen Figuren bleiben stehen und halten niemanden auf.
how-origin = Woher kommt Ludo?
how-origin-text = Ludo stammt von Pachisi ab. Das spielt man in Indien seit Jahrhunderten, auf einem Tuch und mit Muscheln als Würfeln.

try-move = Würfle und wähl eine Figur.
try-out = Würfle und versuch rauszukommen.
try-sixes = Würfle. Was passiert bei Sechsen?
try-blue = Würfle und zieh auf die blaue Figur.
try-yellow = Würfle und zieh auf die gelbe Figur.
try-pair = Würfle. Kommst du am blauen Paar vorbei?
try-front = Würfle und nimm die vorderste Figur.
try-goal = Würfle und zieh Richtung Ziel.
try-missed = Das war eine andere Figur. Versuch es noch mal und tipp auf die, auf die die Hand zeigt.

tip-choice = Bring mehrere Figuren raus
tip-choice-text = Je mehr Figuren draußen sind, desto mehr Züge hast du zur Wahl.
tip-capture = Schlag die Vordersten
tip-capture-text = Kurz vor der Zielgeraden tut der Verlust einer Figur am meisten weh.
tip-shelter = Geh in Deckung
tip-shelter-text =
    { $safe ->
        [none] Ist jemand dicht hinter dir, bilde ein Paar oder lauf weg.
       *[other] Ist jemand dicht hinter dir, warte auf einem Stern oder bilde ein Paar.
    }
tip-spare = Nutze hohe Würfe gut
tip-spare-text = Gib sie einer Figur, die es noch weit hat.

ask-yard = Warum kommt meine Figur nicht aus dem Haus?
ask-yard-blockade = Ein gegnerisches Paar auf deinem Startfeld versperrt dir den Weg.
ask-sixes = Was passiert bei drei Sechsen?
ask-exact = Und wenn ich fürs Ziel zu hoch würfle?
ask-take-back = Kann ich einen Zug zurücknehmen?
ask-take-back-text = Ja, mit dem Pfeil oben, bis wieder ein Mensch an die Reihe kommt und würfelt. Die Würfe bleiben gleich. Unter „Mehr“ kannst du das abschalten.
ask-take-back-off = In diesem Spiel nicht. Schalte vor dem Spiel unter „Mehr“ die Option „Zug zurück“ ein.
ask-hint = Was macht die Glühbirne?
ask-hint-text = Sie zeigt, wie der Profi-Bot ziehen würde, und warum.
ask-real-die = Können wir einen echten Würfel nehmen?
ask-real-die-text = Ja. Schalte „Echter Würfel“ unter „Mehr“ ein. Würfle selbst und tipp die Zahl an. Vertippt? Dann hilft „Ändern“.
ask-real-die-on = Das tut ihr schon. Würfle selbst und tipp die Zahl an. Vertippt? Dann hilft „Ändern“.
ask-faster = Geht es auch schneller?
ask-faster-text = Ja. Im Menü gibt es „Tempo“ und „Für mich würfeln“.
ask-faster-real = Ja. Im Menü gibt es „Tempo“.
ask-child = Kann ein kleines Kind mitspielen?
ask-child-text = Ja. Wähle „Erstes Spiel“ oder gib seinem Platz „Extrahilfe“. Mit „Stimme“ im Menü wird das Spiel laut angesagt.
ask-leave = Und wenn jemand dazukommt oder geht?
ask-leave-text = Öffne im Menü des Spiels „Wer spielt?“. Ist Schlafenszeit, spielt die App mit „Für uns zu Ende spielen“ den Rest.
ask-alone = Kann ich allein spielen?
ask-alone-text = Ja. Auf jedem Platz kann ein Bot sitzen. Bots haben dieselben fairen Würfel wie du.
ask-leaderboard = Gibt es eine Bestenliste?
ask-leaderboard-text = Nein. Es gibt kein Konto, keine Werbung und kein Tracking.
ask-offline = Geht es ohne Internet?
ask-offline-text = Ja. Die Webseite braucht nur beim ersten Mal Internet. Dein Spiel wird nach jedem Wurf gespeichert.
