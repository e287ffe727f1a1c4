new-game = New game
# In a game's menu. It leads to the first screen, and the game is kept.
leave-for-now = Leave for now
# A small button: 12 letters at most.
take-back = Take back
paused = Paused
unpause = Continue
history = What happened
history-empty = Nothing has happened yet.
# A ribbon on the board's corner: one word.
practice = Practice
cannot-save = This game cannot be saved. { $why }
# Taps that come too fast are being ignored.
too-soon = Wait a moment, then tap
# A noun: the heading of a column of rolls.
roll = Roll
# The keyboard's space bar.
key-space = Space
roll-the-die = Roll the die
real-die-faces = What your die shows
# A small button: 9 letters at most.
correct-roll = Fix roll
# Before a button that turns on Tabletop.
tabletop-offer = Turn each seat to face its player?
moves = Your moves
partner = Partner: { $name }
pieces-at-goal = At the goal: { $count } of { $needed }

## What a move does, on its card. One word or two, of 9 letters at most.

effect-capture = Capture
effect-goal = Goal
# Leaves the yard.
effect-out = Bring out
# Enters the home path.
effect-column = Home path
# Makes a blockade.
effect-blockade = Blockade
effect-safe = Safe
effect-walk = Walk
# Gets out of an opponent's reach.
effect-escapes = Escape
# A warning: it lands where an opponent could capture it.
effect-nears = Risky

## What is going on. Keep these short. $name is any player, whose gender is not known.

line-turn = { $name }’s turn
line-roll = { $name }, your roll!
line-roll-again = { $name }, roll again!
# The die is a real one on the table.
line-roll-real = { $name }, tap what you rolled
line-rolled = { $name } rolled { $roll }
line-pick = { $name }, pick a piece
line-pick-for-partner = { $name }, move for your partner
# $victims is one name, or two joined by “both”.
line-moved =
    { $effect ->
        [capture] { $name } rolled { $roll } and captured { $victims }!
        [goal] { $name } rolled { $roll } and reached the goal!
        [out] { $name } rolled { $roll } and brought a piece out.
        [column] { $name } rolled { $roll } and entered the home path.
        [blockade] { $name } rolled { $roll } and made a blockade.
        [safe] { $name } rolled { $roll } and reached a star.
       *[walk] { $name } rolled { $roll } and moved.
    }
# In the news. $victims as above.
news-captured = { $name } captured { $victims }!
# $why is one of the whole “why” sentences below.
line-passed = { $name } rolled { $roll }. { $why }
# $why is what stops another piece: “why-blocked” or “why-too-high”.
line-forced = Only one move. { $why }
line-placed =
    { $place ->
        [1] { $name } is first!
        [2] { $name } is second!
       *[3] { $name } is third!
    }
# $count is 2 when a team wins.
line-won =
    { $count ->
        [one] { $names } wins!
       *[other] { $names } win!
    }
line-took-back = { $name } took a move back.
line-corrected = { $name } corrected the roll.
line-played-on = Playing on for the other places.
# A robot’s good-natured remark when it captures: 14 letters at most. Red is an old racer, green is gentle,
# yellow is cheeky, and blue loves stars.
quip-captures =
    { $key ->
       *[red-1] Beep beep!
        [red-2] Coming by!
        [green-1] Oops, sorry!
        [green-2] Pardon me!
        [yellow-1] Gotcha!
        [yellow-2] Tag!
        [blue-1] Zoom!
        [blue-2] Star move!
    }
# When it is captured.
quip-captured =
    { $key ->
       *[red-1] My bolts!
        [red-2] Clank!
        [green-1] Oh, dear!
        [green-2] Back I go!
        [yellow-1] Nice one!
        [yellow-2] No way!
        [blue-1] Whee!
        [blue-2] I see stars!
    }
# When a long wait for a six is over.
quip-six =
    { $key ->
       *[red-1] Off I go!
        [red-2] Full speed!
        [green-1] At last!
        [green-2] Wait for me!
        [yellow-1] Here I come!
        [yellow-2] Watch out!
        [blue-1] Lift-off!
        [blue-2] Lucky star!
    }
# These three explain a rule when it first comes up: 60 letters at most.
first-blockade = Two on a square make a blockade, which others cannot pass.
first-star = A star is safe: nobody is captured there.
first-exact-finish = You need the exact number to reach the goal.

## Why a piece cannot move

why-needs-six =
    { $enter ->
       *[six] It takes a 6 to leave the yard.
        [one-or-six] It takes a 1 or a 6 to leave the yard.
    }
why-too-high = That is too high. The goal needs exactly { $needs }.
why-blocked = { $name }’s blockade is in the way.
why-third-six =
    { $dice ->
       *[one] A third 6 in a row does not count.
        [two] A third double 6 does not count.
        [gathered] That is three 6s, so none of them counts.
    }
why-at-goal = That piece has finished.
why-not-yours = That is not your piece to move.

## Without Expert

# Expert and Normal are the bots' levels.
no-network = The Expert bot has not loaded. Check the connection.
expert-missing = The Expert bot has not loaded, so a Normal bot plays

## The result

rematch = Rematch
# These two start a rematch. They lie beside it, on up to two short lines.
stronger-bots = Try stronger bots
gentler-bots = Try gentler bots
well-played = Well played, everyone.
# $names is one name, or two joined by “both”.
well-played-by = Well played, { $names }!
finished-by-bot = A bot finished this game.
finished-by-bot-for = A bot finished the game for { $name }.
highlights = Highlights
watch-again = Watch again
share-picture = Share a picture
# This, “review” and “take-back” share one row of buttons: 10 letters each at most.
play-on = Play on
take-backs-used = Moves taken back: { $count }

## For screen readers. Each “place” is a label that stands alone in a list.

board = Board
board-in-words = Where the pieces are
pieces-of = { $name }: { $places }.
piece-label =
    { $colour ->
       *[red] Red piece, { $place }
        [green] Green piece, { $place }
        [yellow] Yellow piece, { $place }
        [blue] Blue piece, { $place }
    }
piece-in-blockade = { $place }, in a blockade
# $gap is a number of squares, from 1 to 6.
piece-pursued =
    { $gap ->
        [one] { $place }, and { $name } is { $gap } square behind it
       *[other] { $place }, and { $name } is { $gap } squares behind it
    }
# $effect is what the move's card says.
move-label = { $effect }. Now: { $from }. Then: { $to }.
# It follows such a move.
move-danger = { $name } could capture it there.
place-yard = in the yard
place-start = on the start square
place-track = on square { $steps }
place-star = on the star at square { $steps }
place-column = in the home path, { $left } from the goal
place-goal = at the goal
