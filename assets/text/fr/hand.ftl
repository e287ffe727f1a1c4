your-dice = Tes dés
die-in-hand = Jouer le { $roll }
die-spent = Le { $roll } est joué
whole-hand = { $dice } avec un pion
move-with-dice = { $words } Avec { $dice }.
line-roll-next = { $name }, touche l’autre dé
line-try-again =
    { $left ->
        [1] { $name }, dernier essai !
       *[other] { $name }, encore { $left } essais
    }
line-dice-lost = { $name } ne peut pas jouer { $dice }.
line-must-capture = { $name }, tu dois manger
line-gate-opened = { $name } ouvre la porte !
why-must-capture = Si tu peux, tu dois manger.
effect-bounce = Rebond
effect-round = Tour
effect-count-on = Continuer
line-counts-on = { $name } ne mange pas et doit continuer avec l’autre dé.
line-bounced = { $name } va trop loin et recule.
line-went-round = { $name } refait le tour. Manger ouvre la porte.
gate-closed = porte fermée
place-behind-start = juste avant la case départ
