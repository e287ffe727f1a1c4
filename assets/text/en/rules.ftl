## Presets. A name fits two lines of 10 letters, and a note is a short list.

rules = Rules
house-rules = House rules
about-minutes = { $minutes } min
# In the place of the minutes: 14 letters at most.
may-not-end = May never end
make-our-own = Make our own
# Classic, Quick and First game stand side by side on the first screen: 10 letters at most.
preset-classic = Classic
preset-quick = Quick
preset-teams = Teams
preset-classic-note = A 6 brings a piece out, and stars are safe
preset-quick-note = A head start, and one piece at the goal wins
preset-teams-note = Two against two
# For small children.
preset-first-game = First game
preset-first-game-note = For small children: no captures, and two pieces each
# The rules of the well-known Ludo apps.
preset-popular-apps = Like other apps
preset-popular-apps-note = No blockades, more extra rolls
presets-regional = Around the world
presets-regional-note = Families differ, so these are just a starting point.
preset-south-asian = South Asian
preset-south-asian-note = Roll all your 6s first, and capture to finish
preset-west-african = West African
preset-west-african-note = Two dice, no stars, and a capture takes you to the goal
preset-british = British
preset-british-note = No stars, every 6 rolls again
preset-central-european = Central European
preset-central-european-note = Three tries for a 6, no stars, no blockades

## Rules that a family saves under a name

preset-family = Our own
# Rules that have been changed, and have no name yet.
preset-changed = Changed
own-save = Save
own-back = Back to the changed rules
# The name of a set of rules.
own-name = Name
own-edit = Rename or delete “{ $name }”
own-replace = Replace “{ $name }”
own-replace-title = Replace “{ $name }”?
own-replace-yes = Yes, replace
own-delete-title = Delete “{ $name }”?
own-lost = The rules saved under this name will be lost.
own-no-name = Type a name first.
own-name-taken = That name is taken.
own-name-too-long = Too long: 24 letters at most.
own-full = You can save five sets of rules. Replace one, or delete one first.

## Table options

real-die = Real die
real-die-note = Roll your own die, and tap the number that it shows.
take-backs = Take-backs
take-backs-note = A move can be taken back.
hints = Hints
hints-note = The light bulb shows a good move.

## House rules. Each has a name, and a note that is also a line of the help. The choices in a
## “value” share one row: 10 letters each at most. A rule without one is a switch.

rules-starting = Starting
rules-rolling = Rolling
rules-capturing = Capturing
rules-finishing = Finishing
# A button that opens a small board. $rule is a rule's name.
rule-try = Try it: { $rule }
rule-no-effect = No effect with your other rules.
# $note is a whole sentence on what the rule then does.
rule-limited = { $note } Your other rules limit this choice.
rule-no-captures = No effect, as nothing is captured.

# A piece comes out of its yard.
rule-enter = Leaving the yard
rule-enter-value =
    { $enter ->
       *[six] 6
        [one-or-six] 1 or 6
        [any] Any roll
    }
rule-enter-note =
    { $enter ->
       *[six] Only a 6 brings a piece out.
        [one-or-six] A 1 or a 6 brings a piece out.
        [any] Any roll brings a piece out.
    }
rule-tries = Three tries
rule-tries-note = With no piece out, you get three tries.
rule-head-start = Head start
rule-head-start-note =
    { $head-start ->
        [0] All pieces begin in the yard.
        [1] One piece begins on the start square.
       *[other] { $head-start } pieces begin on the start square.
    }
rule-arrived = Already at the goal
rule-arrived-note =
    { $arrived ->
        [0] No piece begins at the goal.
        [1] One piece begins at the goal.
       *[other] { $arrived } pieces begin at the goal.
    }
rule-teams = Teams
rule-teams-note = Red and Yellow play against Green and Blue.

rule-dice = Dice
rule-dice-value =
    { $dice ->
       *[one] One
        [gathered] 6s first
        [two] Two
    }
rule-dice-note =
    { $dice ->
       *[one] Roll one die, and move one piece.
        [gathered] After a 6, roll again before you move, up to three dice. Each die is a move.
        [two] Roll two dice. Each die is a move.
    }
rule-third-six = Third six
rule-third-six-value =
    { $third-six ->
       *[void] Is lost
        [counts] Counts
    }
rule-third-six-void =
    { $dice ->
       *[one] A third 6 in a row is lost, and the turn ends.
        [gathered] If you roll three 6s, none of them counts and your turn ends.
        [two] A third double 6 in a row is lost, and the turn ends.
    }
rule-third-six-counts =
    { $dice ->
       *[one] A third 6 in a row counts too.
        [gathered] Play three 6s, then roll again.
        [two] A third double 6 in a row counts too.
    }
rule-dead-six = Six with no move
rule-dead-six-passes =
    { $dice ->
       *[one] A 6 with no move earns no extra roll.
        [gathered] Three 6s with no move earn no extra roll.
        [two] A double 6 with no move earns no extra roll.
    }
rule-dead-six-rolls =
    { $dice ->
       *[one] A 6 with no move still earns another roll.
        [gathered] Three 6s with no move still earn another roll.
        [two] A double 6 with no move still earns another roll.
    }
rule-dead-six-value =
    { $dead-six ->
       *[passes] Turn ends
        [rolls-again] Roll again
    }

rule-safe = Safe squares
# Four choices in one row: 8 letters each at most.
rule-safe-value =
    { $safe ->
       *[stars] 8 stars
        [starts] 4 stars
        [none] None
        [all] All
    }
rule-safe-note =
    { $safe ->
       *[stars] Nobody is captured on the eight stars.
        [starts] Only the four start squares are safe.
        [none] No square on the track is safe.
        [all] Nobody is ever captured.
    }
# A pair is two pieces of one colour on one square.
rule-blockades = Blockades
rule-blockades-value =
    { $blockades ->
       *[everywhere] Anywhere
        [off-stars] Not on stars
        [none] Never
    }
rule-blockades-note =
    { $blockades ->
       *[everywhere] A pair makes a blockade: opponents cannot land on it or pass it.
        [off-stars] A pair makes a blockade that stops opponents, except on a star.
        [none] A pair stops nobody.
    }
rule-capture = Must capture
rule-capture-note = If you can capture, you must.
rule-capture-roll = Roll after a capture
rule-capture-roll-note =
    { $capture-roll ->
       *[on] A capture earns another roll.
        [off] A capture earns no extra roll.
    }
rule-capturer = Capture shortcut
rule-capturer-value =
    { $capturer ->
       *[stays] No
        [goal] Always
        [goal-counted] Not always
    }
rule-capturer-note =
    { $capturer ->
       *[stays] A piece that captures stays there.
        [goal] A piece that captures goes straight to the goal.
        [goal-counted] A piece that captures goes straight to the goal. But if no other piece can use the other die, it must move on and does not capture.
    }

rule-home = Capture to finish
rule-home-note = A gate shuts your home path until you have captured a piece.
rule-finish = Reaching the goal
rule-finish-value =
    { $finish ->
       *[exact] Exact
        [any] Any roll
        [bounce] Bounce
    }
rule-finish-note =
    { $finish ->
       *[exact] You need the exact number to reach the goal.
        [any] Too high a roll reaches the goal too.
        [bounce] Too high a roll walks to the goal and back.
    }
rule-goal-roll = Roll after the goal
rule-goal-roll-note =
    { $goal-roll ->
       *[off] Reaching the goal earns no extra roll.
        [on] Reaching the goal earns another roll.
    }
rule-to-win = Pieces needed
rule-to-win-note =
    { $to-win ->
        [1] You need one piece at the goal.
       *[other] You need { $to-win } pieces at the goal.
    }
