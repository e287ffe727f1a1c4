privacy = Datenschutz
privacy-nothing = Ludo sammelt nichts über dich oder deine Kinder. Es gibt kein Konto, keine Werbung und kein Tracking.
privacy-stored = Deine Spiele, eingegebene Namen und Einstellungen liegen auf diesem Gerät. Wenn das Gerät selbst Sicherungen anlegt, können sie darin enthalten sein. Die Ansage nutzt nur Stimmen, die auf dem Gerät installiert sind.
privacy-shared = Ludo selbst sendet nichts davon irgendwohin. Ein Bild, ein Link, ein Text oder eine Sicherung, die du teilst, enthält die Namen der Mitspielenden und geht nur dorthin, wohin du sie schickst.
privacy-web = Im Browser lädt Ludo seine Dateien und Updates von seiner Website. Wie jede Website sieht sie dabei deine Internetadresse.
privacy-delete = Spiele und Personen kannst du in der App löschen. Um alles zu löschen, entferne ihre Daten in den Einstellungen des Geräts oder Browsers. Bei Fragen nutze den Kontakt, der dort steht, wo du Ludo bekommen hast.
