## Why one move is better than another. Each “reason” is a whole sentence about the better move, and
## the “against” after it is one about the other move. “It” is that move. $name is an opponent.

reason-wins = It wins the game.
against-wins = It lets the win go by.
reason-captures = It captures { $name }.
reason-opens-home = It captures { $name } and opens the gate to your home path.
against-spares = It misses the chance to capture { $name }.
reason-escapes = It gets away from { $name }.
reason-avoids = It keeps clear of { $name }.
reason-lessens-risk =
    { $faces ->
        [none] After it, { $name } can capture with only { $percent }% of rolls.
       *[other] After it, { $name } can capture only with a { $faces }.
    }
# $faces is such as “3 or 5”. With several dice it is “none”, and $percent is told instead.
against-exposes =
    { $faces ->
        [none] { $name } can capture with { $percent }% of rolls.
       *[other] { $name } can capture with a { $faces }.
    }
# Joins the numbers of a die, as in “2, 3 or 5”.
either = { $one } or { $other }
reason-risks-less =
    { $count ->
        [one] { $name } could then capture only a piece that has moved just { $count } square.
       *[other] { $name } could then capture only a piece that has moved just { $count } squares.
    }
against-risks-more =
    { $count ->
        [one] { $name } could capture a piece that has already moved { $count } square.
       *[other] { $name } could capture a piece that has already moved { $count } squares.
    }
reason-chases =
    { $faces ->
        [none] After it, you can capture { $name } with { $percent }% of rolls.
       *[other] After it, you can capture { $name } with a { $faces }.
    }
against-chases =
    { $faces ->
        [none] After it, you can capture { $name } with only { $percent }% of rolls.
       *[other] After it, you can capture { $name } only with a { $faces }.
    }
against-out-of-reach = It leaves { $name } out of your reach.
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
reason-hurries = It brings a piece that is still in danger closer to safety.
against-idle = It uses the roll on a piece that is already safe.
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
reason-column = It moves a piece onto your home path, where it is safe.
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
reason-none = The Expert bot finds it a little better overall.
against-none = It wins less often.

## Hints. A hint is one of the “reason” sentences.

hint = Hint

## After a try

# These four are headings above the moves.
coach-right = Yes, that’s it!
coach-wrong = Not quite.
coach-shown = Here is the best move.
coach-no-best = No move is clearly best here.
# Four labels for the row of a move.
coach-played = Your move in the game
coach-tried = Your try
coach-best = Best move
coach-other = Another move
# Under a chance such as “41%”: 10 letters at most.
coach-to-win = to win
coach-as-good = It is about as good.
coach-there-is-better = There is a better move.
# A small button that gives the answer.
coach-show-me = Show me
# For screen readers. $from and $to are “place” labels.
coach-move = Now: { $from }. Then: { $to }.
# For screen readers: a step, or a number of stars.
coach-step = { $number } of { $count }
review-working = Looking at the choices…

## The choices that cost a player most. The two titles have 22 letters at most.

moments = Three moves to try again
# The same on a small button: 10 letters at most.
moments-short = My moves
moments-fewer = Moves to try again
moments-task = There was a better move here. Can you find it?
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
       *[5] As good as the Expert bot.
    }
# $count is 6 or more.
grade-found = You found the best move in { $found } of the { $count } choices that mattered.
mistake-danger = What cost you most was leaving pieces where they could be captured.
mistake-capture = What cost you most was passing up captures.
mistake-chase = What cost you most was not staying behind pieces that you could capture.
mistake-yard = What cost you most was not bringing pieces out when you could.
mistake-blockade = What cost you most was not making or keeping blockades.
mistake-finish = What cost you most was moving the wrong piece near the goal.
grade-none = Too few choices mattered in this game for a fair grade.

## Puzzles

# A small button beside Play: 10 letters at most.
puzzles = Puzzles
# For screen readers: the tick on that button.
puzzles-finished = Today’s are done
puzzle = A puzzle
# These two are titles too: 22 letters at most.
puzzles-today = Today’s puzzles
puzzles-more = More puzzles
puzzle-task = One move is clearly best. Which?
puzzle-open-task = No move is clearly best here. Which would you pick?
puzzles-done = That’s today’s five. There are new ones tomorrow.
puzzles-right = You got { $count } of 5 right at the first try.
