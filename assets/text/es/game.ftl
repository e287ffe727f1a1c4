new-game = Nueva partida
leave-for-now = Salir por ahora
take-back = Deshacer
paused = En pausa
unpause = Seguir
history = Qué pasó
history-empty = Aún no ha pasado nada.
practice = Práctica
cannot-save = No se puede guardar la partida. { $why }
too-soon = Espera un momento y toca
roll = Tirada
key-space = Espacio
roll-the-die = Tirar el dado
real-die-faces = Lo que marca tu dado
correct-roll = Corregir
tabletop-offer = ¿Están alrededor de la tableta?
moves = Tus jugadas
partner = Pareja: { $name }
pieces-at-goal = En la meta: { $count } de { $needed }

effect-capture = Comer
effect-goal = Meta
effect-out = Salir
effect-column = Pasillo
effect-blockade = Barrera
effect-safe = Seguro
effect-walk = Avanzar
effect-escapes = Huir
effect-nears = Riesgo

line-turn = Turno de { $name }
line-roll = ¡{ $name }, te toca!
line-roll-again = ¡{ $name }, otra vez!
line-roll-real = { $name }, toca lo que salió
line-rolled = { $name } sacó { $roll }
line-pick = { $name }, elige ficha
line-pick-for-partner = { $name }, mueve por tu pareja
line-moved =
    { $effect ->
        [capture] ¡{ $name } sacó { $roll } y comió a { $victims }!
        [goal] ¡{ $name } sacó { $roll } y llegó a la meta!
        [out] { $name } sacó { $roll } y salió.
        [column] { $name } sacó { $roll } y entró al pasillo.
        [blockade] { $name } sacó { $roll } y formó barrera.
        [safe] { $name } sacó { $roll } y pisó una estrella.
       *[walk] { $name } sacó { $roll } y avanzó.
    }
news-captured = ¡{ $name } comió a { $victims }!
line-passed = { $name } sacó { $roll }. { $why }
line-forced = Solo hay una jugada. { $why }
line-placed =
    { $place ->
        [1] ¡{ $name }: 1.er lugar!
        [2] ¡{ $name }: 2.º lugar!
       *[3] ¡{ $name }: 3.er lugar!
    }
line-won =
    { $count ->
        [one] ¡Gana { $names }!
       *[other] ¡Ganan { $names }!
    }
line-took-back = { $name } deshizo su jugada.
line-corrected = { $name } corrigió la tirada.
line-played-on = El resto sigue jugando.
first-blockade = Dos fichas juntas forman barrera: los demás no pasan.
first-star = En una estrella no se come a nadie.
first-exact-finish = A la meta se llega con el número exacto.

why-needs-six =
    { $enter ->
       *[six] Para salir hace falta un 6.
        [one-or-six] Para salir hace falta un 1 o un 6.
    }
why-too-high = Para llegar hace falta un { $needs }.
why-blocked = Hay una barrera de { $name }.
why-third-six =
    { $dice ->
       *[one] El tercer seis seguido no vale.
        [two] El tercer doble seis no vale.
        [gathered] Los tres seises se pierden.
    }
why-at-goal = Esa ficha ya llegó.
why-not-yours = No te toca mover esa ficha.

no-network = Experto no cargó. Revisa la conexión.
expert-missing = Experto no cargó: juega Normal en su lugar

rematch = Revancha
well-played = ¡Buena partida!
finished-by-bot = Un bot terminó esta partida.
finished-by-bot-for = Un bot terminó la partida por { $name }.
highlights = Lo mejor
watch-again = Ver de nuevo
share-picture = Enviar imagen
play-on = Seguir
take-backs-used = Jugadas deshechas: { $count }

board = Tablero
board-in-words = Dónde están las fichas
pieces-of = { $name }: { $places }.
piece-label =
    { $colour ->
       *[red] Ficha roja, { $place }
        [green] Ficha verde, { $place }
        [yellow] Ficha amarilla, { $place }
        [blue] Ficha azul, { $place }
    }
piece-in-blockade = { $place }, en barrera
piece-pursued =
    { $gap ->
        [one] { $place }, con { $name } { $gap } casilla detrás
       *[other] { $place }, con { $name } { $gap } casillas detrás
    }
move-label = { $effect }. Ahora: { $from }. Después: { $to }.
move-danger = Ahí { $name } podría comerla.
place-yard = en casa
place-start = en la salida
place-track = en la casilla { $steps }
place-star = en la estrella de la casilla { $steps }
place-column = en el pasillo, a { $left } de la meta
place-goal = en la meta
