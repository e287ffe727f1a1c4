## A helping hand, for one player

# Also a label under that player's name: 14 letters at most.
helping-hand = Helping hand
# These three share one row: 10 letters each at most.
hand-none = None
hand-little = A little
hand-lot = A lot
# The three sentences below follow it, and are about that player.
hand-has = { $name } has a helping hand.
hand-arrived =
    { $count ->
        [one] One piece begins at the goal.
       *[other] { $count } pieces begin at the goal.
    }
hand-comes-out = Any roll brings a piece out.
hand-finishes = No exact roll is needed to reach the goal.
hand-fair = The dice stay fair.
hand-too-late = A helping hand cannot be added in the middle of a game.

## The voice

setting-voice = Voice
voice-missing = This device has no voice for this language.
# Never shown. The other codes by which speech engines name this language, such as those of ISO 639-2.
voice-languages = eng
# Before a button that turns on the voice and the calm pace: 26 letters at most.
voice-offer = Play slowly, with a voice?
voice-offer-yes = Yes
# The rest are spoken to a small child, and never shown. Keep them very short.
voice-your-turn = { $name }, your turn.
voice-goal = { $name } reached the goal!
# $roll is a number. $rest is who rolled it, “line-pick”, or one of the four sentences below.
voice-after-roll = { $roll }. { $rest }
voice-needs-six =
    { $enter ->
       *[six] You need a six.
        [one-or-six] You need a one or a six.
    }
voice-too-high = That is too high. You need a { $needs }.
voice-third-six = Too many sixes.
voice-blocked = The way is blocked.

## Players, in a game's menu. The five buttons have 12 letters each at most.

# A bot plays for this person until they are back.
players-leave = Step out
# This person is back, and takes the seat again.
players-back = I’m back
# A person takes a bot's seat.
players-take = Take over
# That person returns the seat to whoever had it before.
players-give-back = Give back
# A latecomer takes an empty colour.
players-join = Join
players-covered = A bot is covering
# The bot that plays for a person. It takes the place of $name in lines such as “line-moved”.
stand-in = { $name }’s bot
players-waiting = Joins after this move
players-edit = Change { $name }

## Finish for us: the app plays the rest of the game

finish-for-us = Finish for us
finish-title = Finish the game for you?
finish-text = The Expert bot plays everyone’s remaining turns, with the app’s dice. It takes about ten seconds, and you can stop it.
finish-yes = Yes, finish it
finish-stop = Stop
line-finishing = Finishing the game…
