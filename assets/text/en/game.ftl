new-game = New game
take-back = Take back
paused = Paused
unpause = Continue
history = What happened
history-empty = Nothing has happened yet.
practice = Practice
cannot-save = This game cannot be saved. { $why }
roll = Roll
key-space = Space
roll-the-die = Roll the die
real-die-faces = What your die shows
correct-roll = Fix roll
finish-at-once = Skip to the end
hurry = Faster
run-the-race = Run the race to the end
moves = Your moves
partner = Partner: { $name }
pieces-at-goal = { $count } of { $needed ->
        [one] { $needed } piece
       *[other] { $needed } pieces
    } at the goal

## What a move does, on its card. These must be short.

effect-capture = Get { $name }
effect-goal = To the goal
effect-out = Come out
effect-column = Turn in
effect-blockade = Block
effect-safe = To the star
effect-walk = Walk { $steps }
card-front = Front one
card-second = 2nd one
card-third = 3rd one
card-middle = Middle one
card-back = Last one

## What is going on

line-turn = { $name }’s turn
line-begins = { $name } begins.
line-roll = { $name }, your roll!
line-roll-again = { $name }, roll again!
line-roll-real = { $name }, tap what you rolled
line-rolled = { $name } rolled { $roll }
line-pick = { $name }, pick a piece
line-pick-for-partner = { $name }, move for your partner
line-moved =
    { $effect ->
        [capture] { $name } rolled { $roll } and captured { $victims }!
        [goal] { $name } rolled { $roll } and reached the goal!
        [out] { $name } rolled { $roll } and came out.
        [column] { $name } rolled { $roll } and entered the home column.
        [blockade] { $name } rolled { $roll } and made a blockade.
        [safe] { $name } rolled { $roll } and reached a star.
       *[walk] { $name } rolled { $roll } and moved.
    }
line-passed = { $name } rolled { $roll }. { $why }
line-placed =
    { $place ->
        [1] { $name } is first!
        [2] { $name } is second!
       *[3] { $name } is third!
    }
line-won =
    { $count ->
        [one] { $names } wins!
       *[other] { $names } win!
    }
line-took-back = { $name } took a move back.
line-corrected = { $name } corrected the roll.
line-played-on = The game goes on for the other places.
first-blockade = Two of a colour on one square make a wall that others cannot pass.
first-star = A star is safe: nobody is captured there.
first-exact-finish = The goal takes an exact roll. Too high, and the piece waits.

## Why a piece cannot move

why-needs-six =
    { $enter ->
       *[six] It takes a 6 to leave the yard.
        [one-or-six] It takes a 1 or a 6 to leave the yard.
    }
why-too-high = Too high: the goal needs exactly { $needs }.
why-blocked = { $name }’s blockade is in the way.
why-third-six = A third six in a row does not count.
why-at-goal = That piece has finished.
why-not-yours = That is not your piece to move.

## Hints. Each reason follows “it”.

hint = Hint
line-hint = Try this one: it { $reason }.
reason-wins = wins the game
reason-captures = captures { $name }
reason-opens-home = captures { $name } and opens the way home
reason-goal = reaches the goal
reason-escapes = gets out of { $name }’s reach
reason-out = brings a piece out
reason-column = enters the home column
reason-blockade = makes a blockade
reason-star = reaches a safe star
reason-chases = puts { $name } within reach
reason-avoids = keeps out of { $name }’s reach
reason-shelter = leaves your safe piece safe
reason-best = gives the best chance
no-network = Expert has not loaded. Check the connection.
expert-missing = Expert has not loaded, so Normal plays for it

## The result

rematch = Rematch
well-played = Well played, everyone.
highlights = Highlights
watch-again = Watch again
share-picture = Share a picture
play-on = Play on
take-backs-used = { $count ->
        [one] { $count } move was
       *[other] { $count } moves were
    } taken back.

## For screen readers

board = Board
board-in-words = Where the pieces are
pieces-of = { $name }: { $places }.
piece-label = { $colour } piece, { $place }
piece-in-blockade = { $place }, in a blockade
piece-pursued = { $place }, with { $name } { $gap } behind
move-label = { $effect }: now { $from }, then { $to }
place-yard = in the yard
place-start = on the start square
place-track = at step { $steps }
place-star = on the star at step { $steps }
place-column = in the home column, { $left } from the goal
place-goal = at the goal
