back = Zurück

review = Rückblick
review-chart = Siegchance, Wurf für Wurf
review-chart-note = Linien zeigen die Siegchancen, Gesichter die Wendepunkte.
review-first-win = Die Kurve endet beim ersten Sieg, bei Wurf { $number }.
review-previous = Voriger Wurf
review-next = Nächster Wurf
review-roll = Wurf { $number }
review-roll-of = Wurf { $number } von { $count }
review-end = Ende
play-from-here = Ab hier spielen
playback-start = Film abspielen
playback-pause = Pause
review-figures = Die Zahlen
review-explained = Steigt die Siegchance von 25 % auf 35 %, sind das 10 Punkte. Bei Ludo entscheidet vor allem der Würfel.
review-rough = Mit diesen Regeln oder mit Extrahilfe sind die Zahlen nur grob geschätzt.
review-place = { $place }. Platz
review-luck = Glück
luck-good = Der Würfel meinte es gut.
luck-even = Glück und Pech glichen sich aus.
luck-bad = Viel Würfelpech.
luck-points = Die Würfel haben die Siegchance um { $points } Punkte verändert.
review-captures = Schlagen
review-captures-count = Ausgeteilt: { $made }. Eingesteckt: { $suffered }.

dice = Würfel
dice-fair = Sind die Würfel fair?
dice-answer = Ja, die Würfel sind fair. Jede Zahl hat dieselbe Chance, für Menschen wie für Bots.
dice-answer-real = Die Würfel der App sind fair. Die Würfe eures eigenen Würfels werden hier nur gezählt.
dice-show-proof = Beweis zeigen
dice-fingerprint = Alle Würfe der App stammen aus einer einzigen geheimen Zahl. Das ist ihr Fingerabdruck (SHA-256):
dice-secret = Notiere ihn. Die Zahl verrät alle kommenden Würfe und bleibt deshalb verborgen, solange das Spiel weitergehen kann.
dice-key = Das ist die geheime Zahl:
dice-match = Mit der geheimen Zahl geprüfte Würfe: { $count }. Alle stimmen.
dice-mismatch = Manche Würfe passen nicht zur geheimen Zahl.
dice-real = Nicht aus der geheimen Zahl: die Würfe mit echtem Würfel ({ $count }).
dice-practice = Nicht aus der geheimen Zahl: die für diese Übung vorgegebenen Würfe ({ $count }).
dice-proves = Ist der Fingerabdruck am Anfang und am Ende gleich, hat niemand die Würfe während des Spiels verändert. Wie die geheime Zahl gewählt wurde, zeigt er nicht.
dice-hash-command = Im Terminal gibt das den Fingerabdruck aus:
dice-rolls-command = Das gibt die Würfe jeder Farbe aus:
dice-chart-note = Die gestrichelte Linie steht für jeden sechsten Wurf. Faire Würfel schwanken um sie herum.
dice-each-counts = Hier zählt jeder Würfel als ein Wurf.
dice-none = Noch keine Würfe.
dice-too-few = Es sind noch zu wenige Würfe, um etwas zu sagen.
dice-face = Augenzahl { $face }: { $count }
dice-oddity =
    Am auffälligsten war die { $face }: Sie fiel bei { $count } von { $rolls } Würfen, im Schnitt wären es { $each }. { $games ->
        [0] Faire Würfel weichen in weniger als 1 % der Spiele so weit ab.
       *[other] Faire Würfel weichen in etwa { $games } % der Spiele so weit ab.
    }
dice-drought =
    { $length }-mal keine Sechs: Das passiert in 1 von { $odds } Fällen. { $games ->
        [0] Bei { $among } Würfen gibt es so eine Flaute in unter 1 % der Spiele.
       *[other] Bei { $among } Würfen gibt es so eine Flaute in etwa { $games } % der Spiele.
    }
show-key = Geheime Zahl zeigen
show-key-title = Jetzt zeigen?
show-key-yes = Ja, zeigen
cannot-go-on = Das verrät alle kommenden Würfe, deshalb kann das Spiel danach nicht weitergehen.
show-key-refused = Das ging nicht, weil sich das Spiel nicht speichern ließ. { $why }

share = Teilen
share-note = Link und Text enthalten das ganze Spiel samt Namen. Nichts wird hochgeladen.
share-now-title = Jetzt teilen?
share-now-yes = Ja, teilen
share-too-long = Dieses Spiel ist zu lang, um es als Link oder Text zu teilen.
share-link = Link teilen
share-text = Text teilen
share-copy-link = Link kopieren
share-copy-text = Text kopieren
share-save = Als Datei speichern
share-saved = Gespeichert als { $path }
share-not-saved = Die Datei ließ sich nicht speichern.
share-copied = Kopiert
share-not-copied = Das Kopieren ging nicht. Markiere den Text und kopiere ihn selbst.

delete = Löschen
delete-title = Dieses Spiel löschen?
delete-text = Es lässt sich nicht zurückholen.
delete-unfinished = Dieses Spiel ist noch nicht zu Ende. Es lässt sich nicht zurückholen.
delete-confirm = Ja, löschen
open-shared = Geteiltes Spiel öffnen
open-paste = Text oder Link hier einfügen
open = Öffnen
open-file = Datei wählen

share-too-large = Mit über 1 MB ist das zu groß für ein Spiel.
share-too-many-rolls = Über 20.000 Würfe sind zu viele zum Öffnen.
share-not-text = Das lässt sich nicht als Text lesen.
share-not-a-game = Darin ist kein Spiel. Der Text eines Spiels beginnt mit „Ludo game“.
share-no-line-breaks = Die Zeilenumbrüche sind verloren gegangen. Kopiere den Text noch einmal oder schicke ihn als Link oder Datei.
share-newer = Das Spiel stammt aus einer neueren Version. Aktualisiere Ludo, um es zu öffnen.
share-cut-short = Der Text bricht vor dem Spielende ab.
share-line = Zeile { $line }: { $fault }
share-unreadable = „{ $text }“ ist kein Teil eines Spiels.
share-bad-setup = Plätze, Regeln und erste Farbe ergeben kein Spiel.
share-others-turn = { $text } ist dran.
share-wrong-roll = Die Würfel des Spiels ergeben { $actual }, nicht { $said }.
share-not-a-throw = Die Regeln dieses Spiels verlangen hier eine andere Anzahl Würfel.
share-illegal-move = Ein Zug verstößt gegen die Regeln.
share-not-allowed = Das erlaubt das Spiel hier nicht.
