close = Close
done = Done
next = Next
# Joins the names of two players.
both = { $one } and { $other }

# A colour is also the name of a player who has given none, so it must work as a name.
colour-red = Red
colour-green = Green
colour-yellow = Yellow
colour-blue = Blue
# The bots' names: friendly, and 6 letters at most. Invent your own.
robot-red = Rusty
robot-green = Pip
robot-yellow = Zap
robot-blue = Bolt
face-name =
    { $face ->
       *[fox] Fox
        [panda] Panda
        [frog] Frog
        [cat] Cat
        [dog] Dog
        [rabbit] Rabbit
        [bear] Bear
        [lion] Lion
        [owl] Owl
        [monkey] Monkey
        [penguin] Penguin
        [elephant] Elephant
    }

## The first screen

players = Players
# The big button that starts a game. One short word.
play = Play
# These four stand side by side: 12 letters at most.
player-person = Person
player-easy = Easy bot
# Between Easy and Normal: it plays for fun.
player-casual = Casual bot
player-normal = Normal bot
player-expert = Expert bot
# These four describe a Casual robot. $name is the robot’s.
likes-front = { $name } likes to race with its front piece.
likes-rear = { $name } likes to help its last piece catch up.
likes-chase = { $name } likes to chase other pieces.
likes-stars = { $name } likes to hop from star to star.
name-of-seat = Name for { $colour }
name-too-long = Too long: 24 letters at most. It will show as “{ $name }”.
name-shared = Another player already has this name.
seat-player = Who plays
seat-face = Face
seat-colour = Colour
seat-add = Add { $colour }
# The heading of the people who have played on this device.
seat-people = Played before
seat-forget = Remove { $name }
forget-title = Remove { $name } from the list?
forget-text = No game is deleted.
forget-yes = Yes, remove
menu = Menu
# A card with two lines of 8 letters at most.
more-rules = More
more-rules-note = rules
# On the card of a game that can be played further. One short word.
resume = Resume
unfinished-games = Unfinished games
install = Install Ludo
# Use the words of the iPhone's own menu.
install-on-ios = To install, tap Share, then Add to Home Screen.
# Use the words of Safari's own menu on a Mac.
install-on-mac = To install, choose File, then Add to Dock.
install-needs-https = To install Ludo, open it over HTTPS.
teams-turned-off = Teams need four players, so they are now off.
teams-added-seats = Teams need four players, so there are now four seats.

damaged-game = A saved game was damaged.
damaged-oversized = A saved game is over 1 MB, too large to open.
damaged-spare = A saved game’s spare copy was damaged.
damaged-settings = The settings file was damaged, so the usual settings are back.
# $damage is one of the whole sentences above, and $why one of the “storage” sentences below.
notice-set-aside = { $damage } It cannot be opened, but it has not been deleted.
notice-left = { $damage } It could not be moved. { $why }
notice-unreadable = The storage cannot be read just now. It is left untouched.
notice-not-deleted = The game could not be deleted. { $why }
notice-game-not-saved = A game is not saved, and will be lost when Ludo is closed. { $why }
notice-settings-not-saved = The change could not be saved. { $why }
notice-recovered = The last good copy was opened instead.
notice-newer = A saved game is from a newer version of Ludo. Update Ludo to open it.
notice-taken-over = Your game was opened or replaced in another window, so it has stopped here.
notice-deleted = Your game was deleted in another window.
notice-no-randomness = This device gave no random numbers, so no game can start.
storage-full = The storage is full.
storage-denied = The device does not allow saving.
storage-unreadable = The storage cannot be read.
storage-occupied = Another game is stored in its place.
storage-too-large = The game is over 1 MB.

cancel = Cancel

## Settings

settings = Settings
setting-language = Language
# The look of the table. Its four choices share one row: 9 letters each at most.
setting-table = Background
theme-auto = Auto
theme-name =
    { $table ->
       *[felt] Green
        [daylight] Daylight
        [night] Night
    }
# Its three choices share one row: 10 letters each at most.
setting-pace = Speed
pace-calm = Calm
pace-brisk = Brisk
pace-instant = Instant
setting-sound = Sound
setting-vibration = Vibration
setting-forced = Move for me
setting-forced-note = When only one move is possible, the app makes it, unless you roll a real die.
setting-roll = Roll for me
setting-roll-note = The game stops only for a choice.
setting-tabletop = Tabletop
setting-tabletop-note = Lay the device flat. Each seat faces its player.

## A practice link that cannot be opened

link-title = This link does not open a game
link-to-setup = Set up a game
link-too-long = The link is longer than 4 kB.
link-no-position = The link has no position.
link-no-choice = A puzzle needs one roll that can be played in more than one way.
link-unknown-part = A practice link has no “{ $text }”.
link-repeated = The link gives “{ $text }” twice.
link-bad-value = “{ $part }” cannot be “{ $text }”.
# In this message, link-piece-count and link-empty-seat, $text is a colour.
link-seat-mismatch = The seats and the position disagree on whether { $text } plays.
link-position-form = The position is not in the form { $text }: four colours, the turn and the sixes.
link-piece-count = { $text } needs exactly four pieces.
link-bad-place = “{ $text }” is not a place for a piece. Use x or 0 to 56.
link-bad-turn = “{ $text }” is not a colour to roll. Use r, g, y or b.
link-bad-sixes = “{ $text }” is not a count of sixes. Use 0, 1 or 2.
link-too-few = A game needs at least two colours.
link-teams = Teams need all four colours.
link-empty-seat = It is { $text }’s turn, but that seat is empty.
link-shared-square = { $one } and { $other } cannot share square { $square }, which has no star.
# In the next six, words with a colon are typed in a link, and stay in English.
link-bad-mark = “{ $text }” is not a mark. First may come tries:1 or tries:2, then captured:, and then helped:, each with letters in the order rgyb.
link-needs-tries = “tries:” needs the rule tries:three.
link-needs-home = “{ $text }” needs the rule home:after-capture, without safe:all.
link-marked-empty = “captured:” names { $text }, but that seat is empty.
link-helped-empty = “helped:” names { $text }, but that seat is empty.
link-marked-alone = “captured:” names { $text }, so it must name the partner too.
