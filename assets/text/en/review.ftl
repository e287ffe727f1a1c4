back = Back

## The review

# Looking back at a finished game. 10 letters at most.
review = Look back
review-chart = Chance of winning, roll by roll
review-chart-note = Lines show the chances of winning. Faces mark where the game turned.
review-first-win = The chart stops at the first win, at roll { $number }.
review-previous = Previous roll
review-next = Next roll
# “Roll” is a noun here.
review-roll = Roll { $number }
review-roll-of = Roll { $number } of { $count }
review-end = The end
play-from-here = Play from here
# Shows the whole game quickly.
playback-start = Watch the replay
playback-pause = Pause
review-figures = The figures
review-explained = These points are not a score. A roll that lifts your chance of winning from 25% to 35% is worth 10 points.
review-rough = With these rules or a helping hand, the figures are rough.
review-place =
    { NUMBER($place, type: "ordinal") ->
        [one] { $place }st place
        [two] { $place }nd place
        [few] { $place }rd place
       *[other] { $place }th place
    }
review-luck = Luck
luck-good = The dice were kind.
luck-even = The dice were about even.
luck-bad = The dice were unkind.
# $points comes with its sign, as in +12, and cannot choose a plural.
luck-points = The dice changed the chance of winning by { $points } points.
review-captures = Captures
review-captures-count = Made: { $made }. Suffered: { $suffered }.

## The dice

dice = Dice
dice-fair = Are the dice fair?
dice-answer = Yes, the dice are fair. Every number has the same chance, for people and bots alike.
dice-answer-real = The app’s dice are fair. The rolls of your own die are only counted here.
dice-show-proof = Show the proof
dice-fingerprint = The app’s rolls all come from one secret number. This is its fingerprint (SHA-256):
dice-secret = Note it down. The number tells every roll to come, so it stays hidden while the game can go on.
dice-key = This is the secret number:
dice-match = Rolls checked against the number: { $count }. All match.
dice-mismatch = Some rolls do not match the number.
dice-real = Not from the number: the rolls of a real die ({ $count }).
dice-practice = Not from the number: the rolls set for this practice ({ $count }).
dice-proves = If the fingerprint is the same at the start and at the end, nobody changed the rolls during the game. It does not show how the secret number was chosen.
dice-hash-command = In a terminal, this prints the fingerprint:
dice-rolls-command = These print each colour’s rolls:
dice-chart-note = The dashed line is one roll in six. Fair dice wander around it.
# Only in games with several dice.
dice-each-counts = Here each die counts as one roll.
dice-none = No rolls yet.
dice-too-few = There are too few rolls to tell anything yet.
# How often one side of the die came up.
dice-face = Face { $face }: { $count }
dice-oddity =
    The most unusual number was the { $face }: it came in { $count } of { $rolls } rolls, and about { $each } would be usual. { $games ->
        [0] With fair dice, a difference this big happens in fewer than 1 game in 100.
       *[other] With fair dice, a difference this big happens in about { $games } games in 100.
    }
dice-drought =
    { $length } rolls without a six: that happens 1 time in { $odds }. { $games ->
        [0] In { $among } rolls, such a wait comes in under 1% of games.
       *[other] In { $among } rolls, such a wait comes in about { $games }% of games.
    }
show-key = Show the secret number
show-key-title = Show it now?
show-key-yes = Yes, show it
cannot-go-on = This reveals all the rolls still to come, so the game cannot go on afterwards.
# $why is one of the whole “storage” sentences.
show-key-refused = That did not work, because the game could not be saved. { $why }

## Sharing

share = Share
share-note = The link and the text hold the whole game, with the names. Nothing is uploaded.
share-now-title = Share now?
share-now-yes = Yes, share it
share-too-long = This game is too long to share as a link or a text.
share-link = Share a link
share-text = Share the text
share-copy-link = Copy the link
share-copy-text = Copy the text
share-save = Save as a file
share-saved = Saved as { $path }
share-not-saved = The file could not be written.
share-copied = Copied
share-not-copied = It could not be copied. Select the text and copy it.

## Deleting a game, and opening a shared one

delete = Delete
delete-title = Delete this game?
delete-text = It cannot be brought back.
delete-unfinished = This game is unfinished. It cannot be brought back.
delete-confirm = Yes, delete
open-shared = Open a shared game
open-paste = Paste its text or link here
open = Open
open-file = Choose a file

## A shared game that cannot be opened

share-too-large = It is over 1 MB, too large to be a game.
share-too-many-rolls = It has over 20,000 rolls, too many to open.
share-not-text = It cannot be read as text.
# Keep “Ludo game” in English.
share-not-a-game = There is no game in it. A game’s text begins with “Ludo game”.
share-no-line-breaks = Its line breaks have been lost. Copy it again, or send it as a link or a file.
share-newer = It is from a newer version of Ludo. Update Ludo to open it.
share-cut-short = It stops before the end of the game.
# $fault is one of the whole sentences below.
share-line = Line { $line }: { $fault }
share-unreadable = “{ $text }” is not a part of a game.
share-bad-setup = The seats, rules and first colour make no game.
# $text is a colour.
share-others-turn = It is { $text }’s turn.
share-wrong-roll = The game’s own dice give { $actual }, not { $said }.
share-not-a-throw = The rules of this game give another number of dice here.
share-illegal-move = A move is against the rules.
share-not-allowed = The game does not allow that here.
