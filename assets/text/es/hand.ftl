your-dice = Tus dados
die-in-hand = Jugar el { $roll }
die-spent = El { $roll } ya se jugó
whole-hand = { $dice } con una ficha
move-with-dice = { $words } Con { $dice }.
line-roll-next = { $name }, toca el otro dado
line-try-again =
    { $left ->
        [1] ¡{ $name }, último intento!
       *[other] { $name }, { $left } intentos más
    }
line-dice-lost = { $name } no puede usar { $dice }.
line-must-capture = { $name }, debes comer
line-gate-opened = ¡{ $name } abrió la puerta!
why-must-capture = Si puedes comer, debes hacerlo.
effect-bounce = Rebote
effect-round = Vuelta
effect-count-on = Seguir
line-counts-on = No come: { $name } debe seguir con el otro dado.
line-bounced = { $name } se pasó y rebotó.
line-went-round = { $name } da otra vuelta. Comer abre la puerta.
gate-closed = puerta cerrada
place-behind-start = justo antes de la salida
