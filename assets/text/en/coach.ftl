## Why one move is better than another. Each “reason” is a whole sentence about the better move, and
## the “against” after it is one about the other move. “It” is that move. $name is an opponent.

reason-wins = It wins the game.
against-wins = It lets the win go by.
reason-captures = It captures { $name }.
reason-opens-home = It captures { $name } and opens the gate.
against-spares =
    { $count ->
        [one] It spares { $name }’s piece, which has come { $count } square.
       *[other] It spares { $name }’s piece, which has come { $count } squares.
    }
reason-escapes = It gets away from { $name }.
against-stays = It leaves a piece where { $name } has a { $percent }% chance to capture it with one roll.
reason-avoids = It keeps clear of { $name }.
reason-lessens-risk = It gives { $name } only a { $percent }% chance to capture.
against-exposes = It gives { $name } a { $percent }% chance to capture with one roll.
reason-risks-less =
    { $count ->
        [one] { $name } can then reach only a piece that has come { $count } square.
       *[other] { $name } can then reach only a piece that has come { $count } squares.
    }
against-risks-more =
    { $count ->
        [one] It lets { $name } reach a piece that has come { $count } square.
       *[other] It lets { $name } reach a piece that has come { $count } squares.
    }
reason-chases = It gives you a { $percent }% chance to capture { $name } next.
against-chases =
    { $percent ->
        [0] It leaves { $name } out of your reach.
       *[other] It gives you only a { $percent }% chance to capture { $name }.
    }
# “In the open” is alone and on no star, so that the piece can be captured.
reason-keeps-distance = It leaves nothing in the open just ahead of { $name }.
against-ahead =
    { $count ->
        [one] It leaves a piece in the open, { $count } square ahead of { $name }.
       *[other] It leaves a piece in the open, { $count } squares ahead of { $name }.
    }
reason-shelters = It leaves fewer pieces in the open.
against-open =
    { $count ->
        [one] It leaves a piece in the open that { $count } opposing piece has yet to pass.
       *[other] It leaves a piece in the open that { $count } opposing pieces have yet to pass.
    }
reason-hurries = It hurries a piece that can still be captured.
against-idle = It spends the roll in the home column, where nothing can be captured.
reason-follows =
    { $count ->
        [one] It keeps a piece { $count } square behind { $name }, ready to strike.
       *[other] It keeps a piece { $count } squares behind { $name }, ready to strike.
    }
against-follows = It leaves no piece close behind { $name }.
reason-blocks =
    { $count ->
        [one] It keeps a blockade { $count } square ahead of { $name }.
       *[other] It keeps a blockade { $count } squares ahead of { $name }.
    }
against-blocks = It leaves that square open to { $name }.
reason-out = It brings a piece out.
against-out = It leaves one more piece waiting in the yard.
reason-column = It takes a piece off the track for good.
against-column = It leaves one more piece on the track.
reason-goal = It reaches the goal.
against-goal = It leaves one piece fewer at the goal.
reason-keeps-moving = After it, { $percent }% of your rolls can move a piece.
against-stuck = After it, only { $percent }% of your rolls can move a piece.
reason-wastes-less = It uses more of the roll.
against-wastes =
    { $count ->
        [one] It wastes { $count } more square of the roll.
       *[other] It wastes { $count } more squares of the roll.
    }
# Where no single reason can be named. Expert is the strongest bot.
reason-none = Expert prefers it, for no single reason.
against-none = It wins less often.

## Hints. $reason and $against are whole sentences from above.

hint = Hint
line-hint = Try this move. { $reason }

## After a try

# These two come before a “reason”: the first if the player found the move, the second if not.
coach-right = Yes!
coach-this-one = This one is better.
coach-wrong = Not quite.
# Under a board that shows a capture which could follow.
coach-danger = { $name } would capture with { $roll }.
# Five labels for a row with a move's chance: 12 letters each at most.
coach-better = Better
coach-played = You played
coach-tried = Just now
coach-best = Best
coach-next-best = Next best
coach-chance = Your chance of winning
coach-chance-rough = Your chance of winning, roughly
# For screen readers. $from and $to are “place” labels.
coach-move = Now: { $from }. Then: { $to }.
# For screen readers: a step, or a number of stars.
coach-step = { $number } of { $count }
review-working = Looking at the choices…

## The choices that cost a player most. The two titles have 22 letters at most.

moments = Your three moments
# The same on a small button: 10 letters at most.
moments-short = Moments
moments-fewer = Your moments
moments-task = There was a better move here. Can you find it?
# It comes before a “reason”.
moments-best-find = No clear mistakes! Here is your best find.
moments-none = No clear mistakes, and no hard choices, in this game.
moments-end = That’s all, { $name }. Well tried!
grade-ask = How did I do?
# Kind, and true. One star is as good as picking at random, and five as good as Expert.
grade-words =
    { $stars ->
        [1] Plenty still to discover.
        [2] A start to build on.
        [3] Many good picks.
        [4] Strong play.
       *[5] As sharp as Expert.
    }
# $count is 6 or more.
grade-method = In the { $count } choices that mattered, you came { $percent }% of the way from guessing to Expert’s play.
grade-none = Too few choices mattered in this game for a fair grade.

## Puzzles

# A small button beside Play: 10 letters at most.
puzzles = Puzzles
puzzle = A puzzle
# These two are titles too: 22 letters at most.
puzzles-today = Today’s puzzles
puzzles-more = More puzzles
puzzle-task = One move is clearly best. Which?
puzzles-done = That’s today’s five. There are new ones tomorrow.
