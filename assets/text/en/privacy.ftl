## The privacy policy. It is also a page of the site, so each of these is one line of plain text.

privacy = Privacy
privacy-nothing = Ludo collects nothing about you or your children. It has no account, no advertisements and no tracking.
privacy-stored = Your games, the names that you type and your settings are stored on this device. If the device makes its own backups, they may be among them. The voice uses only speech that is installed on the device.
privacy-shared = Ludo itself sends none of this anywhere. A picture, a link, a text or a backup that you share holds the players’ names, and goes only where you send it.
privacy-web = In a browser, Ludo downloads its files and updates from its site. Like any site, that one sees your internet address when it does.
privacy-delete = You can delete games and people in the app. To delete everything, clear its data in the device’s or the browser’s settings. For questions, use the contact that is given where you got Ludo.
