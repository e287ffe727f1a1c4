## Highlights: a title, and a line about a player

comeback = What a comeback
comeback-text = { $name } won from { $count } squares behind
comeback-chance = { $name } was down to { $count }%
photo-finish = Photo finish
photo-finish-text = { $name } beat { $other } by { $count ->
        [one] { $count } square
       *[other] { $count } squares
    }
late-capture = Just in time
late-capture-text = { $name } caught { $other } near the end of the lap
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
same-roll = Again and again
same-roll-text = { $name } rolled a { $roll }, { $count } times in a row
big-turn = What a dash
big-turn-text = { $name } ran { $count } squares in one turn
first-in = First one in
first-in-text = { $name } reached the goal first
first-out = Quick start
first-out-text = { $name } was first out of the yard
arrived = Made it
arrived-text = { $name } brought { $count ->
        [one] { $count } piece
       *[other] { $count } pieces
    } to the goal
walker = On the move
walker-text = { $name } walked { $count ->
        [one] { $count } square
       *[other] { $count } squares
    }
roller = Keen roller
roller-pips = { $name } rolled { $count } in all
roller-text = { $name } rolled the die { $count ->
        [one] { $count } time
       *[other] { $count } times
    }
company = Good company
company-text = { $name } joined in

## A game in one sentence

story-comeback = { $name } came back from a chance of { $count }% to win.
story-close = { $name } won, though { $other } was ahead near the end.
story-led = { $name } led for most of the way.
story-swings = The lead changed { $count } times before { $name } won.
story-plain = { $name } got there first.
