## Several dice, tries, and the gate before the home path. $dice is written like 6+2.

your-dice = Your dice
die-in-hand = Play the { $roll }
die-spent = The { $roll } is played
whole-hand = { $dice } with one piece
# $words is a whole move, as a screen reader says it.
move-with-dice = { $words } With { $dice }.
line-roll-next = { $name }, tap the next die
line-try-again =
    { $left ->
        [1] { $name }, last try!
       *[other] { $name }, { $left } tries left
    }
line-dice-lost = { $name } cannot use { $dice }.
line-must-capture = { $name }, you must capture
line-gate-opened = { $name } opened the gate to the home path!
why-must-capture = You must capture when you can.
# On a move's card: very short.
effect-bounce = Bounce
# On a move's card: very short. The piece passes its closed gate.
effect-round = Extra lap
# On a move's card: very short. The piece may not capture, and must go on with the other die.
effect-count-on = Move on
line-counts-on = { $name } cannot capture, as this piece must also use the other die.
line-bounced = { $name } rolled too high and bounced back.
line-went-round = { $name } goes round again. A capture opens the gate.
gate-closed = gate closed
place-behind-start = just before the start square
