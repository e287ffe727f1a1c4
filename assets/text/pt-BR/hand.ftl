your-dice = Seus dados
die-in-hand = Usar o { $roll }
die-spent = O { $roll } já foi usado
whole-hand = { $dice } com um peão
move-with-dice = { $words } Com { $dice }.
line-roll-next = { $name }, marque o próximo dado
line-try-again =
    { $left ->
        [1] { $name }, última chance!
       *[other] { $name }, mais { $left } chances
    }
line-dice-lost = { $name } não pode usar { $dice }.
line-must-capture = { $name }, tem que comer
line-gate-opened = { $name } abriu o portão!
why-must-capture = Se der, tem que comer.
effect-bounce = Voltar
effect-round = Volta
effect-count-on = Seguir
line-counts-on = Não come: { $name } tem que seguir com o outro dado.
line-bounced = { $name } bateu e voltou.
line-went-round = { $name } dá outra volta. Comer abre o portão.
gate-closed = portão fechado
place-behind-start = logo antes da casa de saída
