help = Help
help-pages = Pages
help-how = Rules
help-tips = Tips
help-questions = Questions

## How to play

how-origin = Where Ludo comes from
how-origin-text = Ludo is a simpler child of Pachisi, a race game that has been played in India for hundreds of years on a cross-shaped cloth, with cowrie shells for dice.
how-aim = The aim
how-aim-text =
    Race your pieces once round the board and into the goal in the middle. { $teams ->
       *[off] The first to get there with { $to-win } of them wins.
        [on] You play with the colour opposite you, and each of you needs { $to-win } of them there.
    }
route-map = Red’s way: out of its yard, once round the board clockwise, and along its home column to the goal.
how-board = The board
how-board-text = Each colour has a yard in its corner and a start square beside it. Everyone shares the pale track, and walks it clockwise. The path in your own colour is your home column: it leads to the goal, and nobody else may enter it.
how-setup = Setting up
how-setup-text =
    Two to four play, with four pieces each. Red begins, or the next colour clockwise if nobody plays red, and in a rematch the next player does. { rule-head-start-note } { rule-enter-note } It goes to your start square and no further.
how-setup-try =
    { $head-start ->
        [4] Tap the die, then set off.
       *[other] Tap the die, then bring a piece out.
    }
how-turn = A turn
how-turn-text = Roll the die, and move one piece by the whole roll. If you can move, you must. If you cannot, the turn goes to the next player clockwise.
how-turn-try = Tap the die, then pick either piece.
how-sixes = Sixes
how-sixes-text =
    A move with a 6 earns another roll. { $dead-six ->
       *[passes] A 6 that no piece can use ends your turn.
        [rolls-again] So does a 6 that no piece can use.
    } { ask-sixes-text }
how-sixes-try = You have just rolled two sixes. Roll once more.
how-capture = Captures
how-capture-text = Land exactly on an opponent’s lone piece, and it goes back to its yard. { rule-capture-roll-note } { $capture-roll ->
       *[on] A capture with a 6 earns just one roll, not two.
        [off] A 6 still earns its own.
    }
how-capture-try = Roll, and land on the blue piece.
how-safe = Safe squares
how-safe-text = Nothing is captured on a star, so different colours can share one. There are eight, and the start squares are among them.
how-safe-try = Roll, and join the blue piece on the star.
how-blockade = Blockades
how-blockade-text =
    Two pieces of one colour on one square are never captured. { $blockades ->
       *[everywhere] They make a blockade: no opponent may land on it or pass it. Your own never stops you.
        [off-stars] Except on a star, they make a blockade: no opponent may land on it or pass it. Your own never stops you.
        [none] In this game they stop nobody.
    }
how-blockade-try =
    { $blockades ->
        [none] Roll, and walk past the blue pair.
       *[other] Roll, and try to pass the blue pair. Then make a pair of your own.
    }
how-column = The home column
how-column-text = After its lap, a piece turns into its home column, where nothing can capture it. { rule-finish-note } { rule-goal-roll-note }
how-column-try = Roll, and try the piece that is nearest the goal.
how-winning = Winning
how-winning-text =
    { $teams ->
       *[off] The first colour with { $to-win } of its pieces at the goal wins. If two or more are left, they may play on for the other places.
        [on] Partners never capture or block each other. With { $to-win } of your pieces at the goal you are finished, and your rolls move your partner’s pieces. A team wins when both are finished.
    }
how-winning-try = Roll, and bring the winning piece to the goal.

## Tips

tip-choice = Get several pieces out
tip-choice-text = With one piece out, the die decides everything. With two or three, every roll offers a choice.
tip-capture = Capture the runner
tip-capture-text = A capture hurts most when the victim is near the goal: it has its whole lap to walk again.
tip-shelter = Take shelter
tip-shelter-text =
    { $blockades ->
        [none] When someone is within six squares behind you, wait on a star or stand in a pair.
       *[other] When someone is within six squares behind you, wait on a star, or keep a blockade between you and them.
    }
tip-spare = Keep a piece back
tip-spare-text =
    { $finish ->
       *[exact] The exact finish refuses high rolls. A piece that is still on the track can use them.
        [any] Here any high roll finishes a piece. Save those for a piece that is still on the track, and finish with small ones.
    }

## Questions

ask-yard = Why can’t my piece leave the yard?
ask-yard-text =
    { rule-enter-note } { $blockades ->
        [everywhere] An opponent’s blockade on your start square keeps you in, too.
       *[other] Nothing else can keep you in.
    }
ask-sixes = What do three sixes do?
ask-sixes-text =
    { $third-six ->
       *[void] A third six in a row is void: nothing moves and the turn ends. The first two moves stand.
        [counts] A third six in a row is played like any other.
    }
ask-exact = Does the goal need an exact roll?
ask-exact-text =
    { $finish ->
       *[exact] Yes. If the roll is too high, move another piece or wait.
        [any] Not in this game: a roll that is too high reaches the goal too.
    }
ask-take-back = Can I take a move back?
ask-take-back-text = Yes. The arrow at the top returns to your last choice, until a person rolls in a later turn. The roll stays the same, and so do the rolls to come. It can be switched off under More.
ask-hint = What does the light bulb do?
ask-hint-text = It gives a hint: it marks the move that the Expert bot would make, and says why. You still choose.
ask-real-die = Can we use a real die?
ask-real-die-text = Yes. Switch on Real die under More, roll your own, and tap the number. If you tap the wrong one, press Fix roll. Bots use the app’s die.
ask-faster = Can it go faster?
ask-faster-text = Yes. The menu has the pace, and Roll for me. If you play alone, a tap hurries the bots.
ask-alone = Can I play alone?
ask-alone-text = Yes, against bots. On the first screen, any seat can be a bot. They roll the same fair dice as you, and never see a roll before it comes.
ask-leaderboard = Is there a leaderboard?
ask-leaderboard-text = No. This is a family game on one screen, with no account, advertisement or tracking.
ask-offline = Does it work offline?
ask-offline-text = Yes. The apps never need a network, and the web page needs one only for its first visit. Your game is saved after every roll.
