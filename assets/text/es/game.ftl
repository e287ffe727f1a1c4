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
quip-captures =
    { $key ->
       *[red-1] ¡Pi, pi!
        [red-2] ¡Que voy!
        [green-1] ¡Uy, perdón!
        [green-2] ¡Permiso!
        [yellow-1] ¡Te pillé!
        [yellow-2] ¡Te tengo!
        [blue-1] ¡Zum!
        [blue-2] ¡Estelar!
    }
quip-captured =
    { $key ->
       *[red-1] ¡Mis tuercas!
        [red-2] ¡Clonc!
        [green-1] ¡Ay, ay!
        [green-2] ¡De vuelta!
        [yellow-1] ¡Muy buena!
        [yellow-2] ¡No me digas!
        [blue-1] ¡Yupiii!
        [blue-2] ¡Veo luces!
    }
quip-six =
    { $key ->
       *[red-1] ¡Allá voy!
        [red-2] ¡A todo gas!
        [green-1] ¡Por fin!
        [green-2] ¡Ya llego!
        [yellow-1] ¡Aquí estoy!
        [yellow-2] ¡Cuidado!
        [blue-1] ¡Despego!
        [blue-2] ¡Qué suerte!
    }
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
stronger-bots = Bots más fuertes
gentler-bots = Bots más fáciles
well-played = ¡Buena partida!
well-played-by = ¡Bien jugado, { $names }!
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
