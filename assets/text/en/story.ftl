## Highlights: a playful title of 20 letters at most, and a line of about 35 about a player

comeback = What a comeback
comeback-text = { $name } won from { $count } squares behind
# $count is a chance of winning.
comeback-chance = { $name } was down to { $count }%
photo-finish = Photo finish
photo-finish-text =
    { $count ->
        [one] { $name } beat { $other } by { $count } square
       *[other] { $name } beat { $other } by { $count } squares
    }
late-capture = Just in time
late-capture-text = { $name } caught { $other } near the goal
revenge = Right back at you
revenge-text = { $name } got { $other } straight back
spree = One after another
spree-text = { $name } made { $count } captures in one turn
hunter = Top hunter
hunter-text = { $name } made { $count } captures
sent-back = Ouch
sent-back-text = { $name } was sent back { $count } times
flawless = Not a scratch
flawless-text = { $name } was never sent back
wall = No way through
wall-text = { $name }’s blockade held for { $count } rolls
escape = Narrow escape
escape-text = { $name } dodged { $count } rolls and got away
long-wait = At last
long-wait-text = { $name } waited { $count } rolls for a six
sixes = Six machine
sixes-text = { $name } rolled { $count } sixes
big-turn = What a dash
big-turn-text = { $name } ran { $count } squares in one turn
first-in = First one in
first-in-text = { $name } reached the goal first
arrived = Made it
arrived-text =
    { $count ->
        [one] { $name } brought { $count } piece to the goal
       *[other] { $name } brought { $count } pieces to the goal
    }

## A game in one sentence, under the winners’ names

story-comeback = A comeback from a chance of { $count }%!
story-close = A close one: { $other } was ahead near the end.
story-led = A lead that held for most of the way.
story-swings = The lead changed { $count } times.
story-won-by =
    { $count ->
        [one] { $other } still had { $count } square to go.
       *[other] { $other } still had { $count } squares to go.
    }
story-lasted =
    { $count ->
        [one] A game of { $count } roll.
       *[other] A game of { $count } rolls.
    }
