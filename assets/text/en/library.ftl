## The library. In this file $why is a whole sentence.

library = All games
library-empty = No games yet.
library-more = Show more
# A small button beside a warning that the storage is full. It leads to the library.
make-room = Make room
library-full = To make room, save a backup and then delete old games.
delete-oldest = Delete the oldest
delete-oldest-title = Delete the oldest games?
delete-oldest-text = Finished games to be deleted: { $count }. Only a backup can bring them back.

## The day of a game, on its card

day-today = Today
day-yesterday = Yesterday
day-of-week =
    { $weekday ->
       *[1] Monday
        [2] Tuesday
        [3] Wednesday
        [4] Thursday
        [5] Friday
        [6] Saturday
        [7] Sunday
    }
# Short, for the two dates below.
day-month =
    { $month ->
       *[1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
        [12] Dec
    }
day-of-year = { $day } { $month }
day-in-full = { $day } { $month } { $year }

## The backup

backup-note = A backup is one file with your games, people, rules and settings.
# These two buttons share a row.
backup-save = Save a backup
backup-restore = Restore
backup-restoring = Restoring…
backup-not-written = The backup would be over 20 MB. Delete some games first.
backup-refused = Nothing was restored from this file. { $why }
backup-too-large = It is over 20 MB, too large to be a backup.
backup-not-a-backup = It is not a Ludo backup.
backup-cut-short = It is cut short: its end is missing.
backup-damaged = It is damaged.
restored-games = Games restored: { $count }
restored-people = People restored: { $count }
restored-sets = Sets of rules restored: { $count }
restored-settings = Settings restored
restored-nothing = Everything in this backup is already here.
restored-left-out = Games that could not be saved: { $count }. { $why }
restored-no-settings = The people, rules and settings could not be saved. { $why }
restored-unreadable = Games that could not be read: { $count }.
restored-newer = Games from a newer version of Ludo, which need an update: { $count }.
restored-unreadable-people = People who could not be read from the file: { $count }.
restored-unreadable-sets = Sets of rules that could not be read: { $count }.

## Only in Safari, and in other browsers on an iPhone or iPad

safari-forgets = This browser deletes your games after 7 days without a visit.
# One of these two follows it, on a button that leads to the steps.
safari-add-to-home-screen = Add Ludo to the Home Screen to keep them.
safari-add-to-dock = Add Ludo to the Dock to keep them.
safari-title = Keep your games
safari-why = The installed app does not delete your games. A backup carries them over to it.
# The last step. $library and $restore are the labels of two buttons.
safari-restore = Open Ludo from its new icon. In the menu, choose “{ $library }”, then “{ $restore }”.
