help = Help
help-pages = Pages
# These three share one row: 10 letters each at most.
help-how = Rules
help-tips = Tips
help-questions = Questions
help-lessons = All lessons

## How to play. The notes of the house rules stand between these lines.

how-aim = The aim
how-aim-text = Race your pieces round the board and into the goal in the middle.
# Describes a picture to a screen reader.
route-map = Red’s way: out of its yard, clockwise round the board, and along its home path to the goal.
how-board-text = Each colour has a yard in its corner, and a start square beside it. Everyone walks the pale track clockwise.
how-setup = Setting up
how-setup-text = You have four pieces. Each one enters the board at your start square.
how-turn = A turn
how-turn-text = If you can move, you must. Turns go clockwise.
# Only with several dice. The button shows their sum, such as 3+2.
how-dice-text = Tap a die, and then the piece for it. The button with the sum gives them all to one piece.
how-sixes = Sixes
how-six-text = A move with a 6 earns another roll.
how-double-six-text = A double 6 earns another roll. A single 6 does not.
how-capture = Captures
how-capture-text =
    { $safe ->
        [none] Land on an opponent’s lone piece, and it goes back to its yard.
       *[other] Land on an opponent’s lone piece, and it goes back to its yard, unless it is on a star.
    }
how-one-extra = You get only one extra roll, even if a move earns it twice.
how-pair-text = A pair is two pieces of one colour on one square. It is never captured.
# Follows “A gate shuts your home path until you have captured a piece.”
how-gate-text = Until you capture, your pieces keep going round the board.
how-gate-teams = Your partner’s capture opens it too.
how-column = The home path
how-column-text = The path in your colour leads to the goal. Only your pieces may enter it.
how-teams-text = Partners never capture or block each other.
how-winning = Winning
# Follows “You need 4 pieces at the goal.”, as does the next.
how-winning-text = The first player to get them there wins. The others may play on for second place.
how-winning-teams = When you have finished, you move your partner’s pieces. You win when both of you have finished.
how-spare-pieces = Your spare pieces stay put, and stop nobody.
how-origin = Where does Ludo come from?
how-origin-text = Ludo comes from Pachisi, which has been played in India for hundreds of years, on a cloth, with shells for dice.

## What to do on a small board

try-move = Roll, then pick a piece.
try-out = Roll, and try to bring a piece out.
try-sixes = Roll, and see what sixes do.
try-blue = Roll, and land on the blue piece.
try-yellow = Roll, and land on the yellow piece.
try-pair = Roll, and try to pass the blue pair.
try-front = Roll, and try the front piece.
try-goal = Roll, and head for the goal.
try-missed = That was another piece. Try again, and tap the one that the hand points at.

## Tips

tip-choice = Get several pieces out
tip-choice-text = With more pieces out, you have more moves to choose from.
tip-capture = Capture the runner
tip-capture-text = A capture hurts most near the end of the lap.
tip-shelter = Take shelter
tip-shelter-text =
    { $safe ->
        [none] When someone is close behind you, make a pair or run.
       *[other] When someone is close behind you, wait on a star or make a pair.
    }
tip-spare = Use high rolls well
tip-spare-text = Give them to a piece that still has far to go.

## Questions

ask-yard = Why can’t my piece leave the yard?
ask-yard-blockade = An opponent’s pair on your start square keeps you in.
ask-sixes = What do three sixes do?
ask-exact = What if I roll too high for the goal?
ask-take-back = Can I take a move back?
ask-take-back-text = Yes. Tap the arrow at the top before the next person rolls. You keep the number that you rolled. You can switch this off under More.
ask-take-back-off = Not in this game. Switch on Take-backs under More before a game.
ask-hint = What does the light bulb do?
ask-hint-text = It shows the move that the Expert bot would make, and why.
ask-real-die = Can we use a real die?
ask-real-die-text = Yes. Switch on Real die under More. Roll your own die, and tap the number that it shows. If you tap the wrong one, tap Fix roll.
ask-real-die-on = This game does. Roll your own die, and tap the number that it shows. If you tap the wrong one, tap Fix roll.
ask-faster = Can it go faster?
ask-faster-text = Yes. The menu has Speed and Roll for me.
ask-faster-real = Yes. The menu has Speed.
ask-child = Can a small child play?
ask-child-text = Yes. Choose First game, or give their seat a Helping hand. Voice, in the menu, says the game aloud.
ask-leave = What if someone comes or goes?
ask-leave-text = Open Players in the game’s menu. At bedtime, Finish for us plays the game to its end.
ask-alone = Can I play alone?
ask-alone-text = Yes. Any seat can be a bot. Bots roll the same fair dice as you.
ask-leaderboard = Is there a leaderboard?
ask-leaderboard-text = No. There is no account, advertising or tracking.
ask-offline = Does it work offline?
ask-offline-text = Yes. The web page needs a network only the first time. Your game is saved after every roll.
