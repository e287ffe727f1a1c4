library = Alle Spiele
library-empty = Noch keine Spiele.
library-more = Mehr zeigen
make-room = Platz schaffen
library-full = Um Platz zu schaffen, speichere eine Sicherung und lösche dann alte Spiele.
delete-oldest = Die ältesten löschen
delete-oldest-title = Die ältesten Spiele löschen?
delete-oldest-text = Beendete Spiele, die gelöscht werden: { $count }. Nur eine Sicherung holt sie zurück.
day-today = Heute
day-yesterday = Gestern
day-of-week =
    { $weekday ->
       *[1] Montag
        [2] Dienstag
        [3] Mittwoch
        [4] Donnerstag
        [5] Freitag
        [6] Samstag
        [7] Sonntag
    }
day-month =
    { $month ->
       *[1] Jan.
        [2] Feb.
        [3] März
        [4] Apr.
        [5] Mai
        [6] Juni
        [7] Juli
        [8] Aug.
        [9] Sept.
        [10] Okt.
        [11] Nov.
        [12] Dez.
    }
day-of-year = { $day }. { $month }
day-in-full = { $day }. { $month } { $year }
backup-note = Eine Sicherung ist eine Datei mit euren Spielen, Personen, Regeln und Einstellungen.
backup-save = Sicherung speichern
backup-restore = Wiederherstellen
backup-restoring = Einen Moment …
backup-not-written = Die Sicherung wäre größer als 20 MB. Lösche zuerst einige Spiele.
backup-refused = Aus dieser Datei wurde nichts übernommen. { $why }
backup-too-large = Mit über 20 MB ist sie zu groß für eine Sicherung.
backup-not-a-backup = Sie ist keine Ludo-Sicherung.
backup-cut-short = Sie ist unvollständig: Das Ende fehlt.
backup-damaged = Sie ist beschädigt.
restored-games = Übernommene Spiele: { $count }
restored-people = Übernommene Personen: { $count }
restored-sets = Übernommene Varianten: { $count }
restored-settings = Einstellungen übernommen
restored-nothing = Alles aus dieser Sicherung ist schon da.
restored-left-out = Spiele, die sich nicht speichern ließen: { $count }. { $why }
restored-no-settings = Personen, Regeln und Einstellungen ließen sich nicht speichern. { $why }
restored-unreadable = Spiele, die sich nicht lesen ließen: { $count }.
restored-newer = Spiele aus einer neueren Ludo-Version, die ein Update brauchen: { $count }.
restored-unreadable-people = Personen, die sich nicht aus der Datei lesen ließen: { $count }.
restored-unreadable-sets = Varianten, die sich nicht lesen ließen: { $count }.
safari-forgets = Dieser Browser löscht eure Spiele nach 7 Tagen ohne Besuch.
safari-add-to-home-screen = Auf dem Home-Bildschirm behält Ludo sie.
safari-add-to-dock = Im Dock behält Ludo sie.
safari-title = Spiele behalten
safari-why = Die installierte App löscht deine Spiele nicht. Mit einer Sicherung holst du sie hinüber.
safari-restore = Öffne Ludo über das neue Symbol. Wähle im Menü „{ $library }“, dann „{ $restore }“.
