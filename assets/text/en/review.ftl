back = Back
review-pages = Pages

## The review

review = Review
review-chart = Chance of winning, roll by roll
review-chart-note = The lines show each colour’s chance of winning, and the faces mark where the game turned.
review-first-win = The lines and the luck stop at the first win, at roll { $number }.
review-previous = Previous roll
review-next = Next roll
review-roll = Roll { $number }
review-roll-of = Roll { $number } of { $count }
review-end = The end
review-better = The piece with the light bulb was a better pick: it { $reason }.
play-from-here = Play from here
film-play = Play the film
film-pause = Pause
review-coaching = Show better moves
review-figures = The figures
review-players = Luck or skill?
review-explained = Each figure is in points: going from a 25% chance of winning to 35% is 10 points. What the others give away raises your chance too, but in Ludo the dice decide most of it.
review-rough = Expert has not learned these house rules well, so the figures are rough.
review-working = Looking at the choices…
review-place = Place { $place }
review-luck = Luck
luck-good = The dice were kind.
luck-even = The dice were about even.
luck-bad = The dice were unkind.
luck-points = Points: { $points }
skill-sharp = Very sharp picks.
skill-good = Mostly good picks.
skill-bold = Some daring picks.
skill-none = Never more than one move.
review-choices = Choices
review-choices-count =
    { $count ->
        [0] There was never more than one move.
       *[other] Good picks: { $good } of { $count }. { $points ->
            [0] Next to nothing was given away.
            [one] Gave away { $points } point.
           *[other] Gave away { $points } points.
        }
    }
review-captures = Captures
review-captures-count = Made { $made }, suffered { $suffered }.
review-cost =
    { $points ->
        [one] Cost { $points } point
       *[other] Cost { $points } points
    }

## The dice

dice = Dice
dice-fair = Are the dice fair?
dice-proof = Fixed before the first move
dice-fingerprint = The app’s rolls in this game all come from one secret key. This is the key’s fingerprint (SHA-256):
dice-secret = Note it down or take a photo. The key itself can be shown after the game.
dice-key = This is the key:
dice-match = Rolls checked against the key: { $count }. All match.
dice-mismatch = Some rolls do not match the key.
dice-real = Not covered by the key: the rolls of a real die ({ $count }).
dice-practice = Not covered by the key: the rolls that were set for this practice ({ $count }).
dice-proves = If you noted the fingerprint at the start and it is the same at the end, that proves that each colour’s rolls were fixed before the first move. Nothing that happened in the game could change them. It does not prove how the key was picked.
dice-yourself = Check it yourself
dice-hash-command = In a terminal, this prints the fingerprint:
dice-rolls-command = These print each colour’s rolls, which should be the ones below them:
dice-rolls = Everyone’s rolls
dice-chart-note = The dashed line is an even sixth. Fair dice wander above and below it.
dice-none = No rolls yet.
dice-face = Face { $face }: { $count }
dice-expected = Rolls: { $count }. An even sixth is about { $each }.
dice-drought =
    { $length } rolls without a six: that happens 1 time in { $odds }. Somewhere in { $among } rolls, so long a wait comes in { $games ->
        [0] less than 1 game
        [one] about { $games } game
       *[other] about { $games } games
    } out of 100.
show-key = Show the dice key
show-key-title = Show the dice key?
show-key-text = It tells every roll to come, so nobody can play on or take back in this game afterwards.
show-key-yes = Yes, show it

## Sharing

share = Share
share-note = The link and the text each hold the whole game, with the players’ names. Nothing is uploaded.
share-secret = A shared game includes its dice key, so that anyone can check the rolls.
share-link = Share a link
share-text = Share the text
share-copy-link = Copy the link
share-copy-text = Copy the text
share-save = Save as a file
share-saved = Saved as { $path }
share-not-saved = The file could not be written.
share-copied = Copied
share-not-copied = It could not be copied. Select the text and copy it yourself.

## Past games

past-games = Past games
past-note = The last 20 finished games stay on this device.
past-none = No game has been finished yet. The last 20 will stay here, on this device.
delete = Delete
delete-title = Delete this game?
delete-text = It cannot be brought back.
delete-confirm = Yes, delete
ago-minutes =
    { $count ->
        [0] Just now
       *[other] { $count } min ago
    }
ago-hours =
    { $count ->
        [one] { $count } hour ago
       *[other] { $count } hours ago
    }
ago-days =
    { $count ->
        [one] { $count } day ago
       *[other] { $count } days ago
    }
open-shared = Open a shared game
open-paste = Paste its text or link here
open = Open
open-file = Choose a file

## A shared game that cannot be opened

share-too-large = It is over 1 MB, too large to be a game.
share-too-many-rolls = It has over 20,000 rolls, too many to open.
share-not-text = It cannot be read as text.
share-not-a-game = There is no game in it. A game’s text begins with “Ludo game”.
share-newer = It is from a newer version of Ludo. Update Ludo to open it.
share-cut-short = It stops before the end of the game. Part of it may have been cut off.
share-line = Line { $line }: { $fault }
share-unreadable = “{ $text }” cannot be read as a part of a game.
share-bad-setup = The seats, rules and first colour make no game.
share-others-turn = It is { $text }’s turn.
share-wrong-roll = The dice key gives { $actual }, not { $said }.
share-not-a-throw = The rules of this game give another number of dice here.
share-illegal-move = A move is against the rules.
share-not-allowed = The game does not allow that here.
