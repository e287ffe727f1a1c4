help = Ayuda
help-pages = Páginas
help-how = Reglas
help-tips = Consejos
help-questions = Preguntas
help-lessons = Todas las lecciones

how-aim = El objetivo
how-aim-text = Da la vuelta al tablero con tus fichas y llévalas a la meta, en el centro.
route-map = El camino de Rojo: sale de casa, da la vuelta al tablero en el sentido del reloj y sigue por su pasillo hasta la meta.
how-board-text = Cada color tiene su casa en una esquina y su salida al lado. Todos van por el camino claro, en el sentido del reloj.
how-setup = Para empezar
how-setup-text = Tienes cuatro fichas. Parten de tu casilla de salida.
how-turn = Un turno
how-turn-text = Si puedes mover, debes hacerlo. El turno pasa en el sentido del reloj.
how-dice-text = Toca un dado y luego la ficha que lo usará. El botón de la suma se los da todos a una sola ficha.
how-sixes = Los seises
how-six-text = Si mueves con un 6, vuelves a tirar.
how-double-six-text = Con un doble 6 vuelves a tirar. Con un solo 6, no.
how-capture = Comer
how-capture-text =
    { $safe ->
        [none] Si caes sobre una ficha rival que está sola, la mandas a su casa.
       *[other] Si caes sobre una ficha rival que está sola, la mandas a su casa, salvo que esté en una estrella.
    }
how-one-extra = Las tiradas extra no se acumulan.
how-pair-text = Un par son dos fichas del mismo color en una casilla. Nadie se las puede comer.
how-gate-text = Mientras tanto, tus fichas dan otra vuelta.
how-gate-teams = También se abre si come tu pareja.
how-column = El pasillo
how-column-text = El pasillo de tu color lleva a la meta. Solo entran tus fichas.
how-teams-text = No puedes comer ni bloquear a tu pareja.
how-winning = Ganar
how-winning-text = Gana quien lo logre antes. Si quedan dos o más, pueden seguir jugando.
how-winning-teams = Luego mueves las fichas de tu pareja. El equipo gana cuando terminan sus dos colores.
how-spare-pieces = Las fichas que te sobran se quedan quietas y no frenan a nadie.
how-origin = ¿De dónde viene el Ludo?
how-origin-text = El Ludo, como el parchís, viene del pachisi, que se juega en la India desde hace siglos, sobre una tela y con conchas marinas como dados.

try-move = Tira y elige una ficha.
try-out = Tira e intenta salir.
try-sixes = Tira y mira qué hace el seis.
try-blue = Tira y cae sobre la ficha azul.
try-yellow = Tira y cae sobre la ficha amarilla.
try-pair = Tira e intenta pasar el par azul.
try-front = Tira y prueba con la ficha de delante.
try-goal = Tira y ve hacia la meta.
try-missed = Esa era otra ficha. Prueba otra vez y toca la que señala la mano.

tip-choice = Saca varias fichas
tip-choice-text = Con más fichas fuera, tienes más jugadas para elegir.
tip-capture = Come la que va delante
tip-capture-text = Perder una ficha duele más al final de la vuelta.
tip-shelter = Busca refugio
tip-shelter-text =
    { $safe ->
        [none] Si alguien te sigue de cerca, forma un par o corre.
       *[other] Si alguien te sigue de cerca, espera en una estrella o forma un par.
    }
tip-spare = Aprovecha los números altos
tip-spare-text = Úsalos con una ficha que aún tenga mucho camino.

ask-yard = ¿Por qué mi ficha no sale de casa?
ask-yard-blockade = Un par rival en tu salida no te deja salir.
ask-sixes = ¿Qué pasa con tres seises?
ask-exact = ¿Y si me paso de la meta?
ask-take-back = ¿Puedo deshacer una jugada?
ask-take-back-text = Sí, con la flecha de arriba, hasta que una persona tire en otro turno. Los dados no cambian. Se desactiva en Más reglas.
ask-take-back-off = En esta partida no. Antes de empezar, activa Deshacer en Más reglas.
ask-hint = ¿Para qué sirve la lucecita?
ask-hint-text = Muestra la jugada que haría el bot experto, y por qué.
ask-real-die = ¿Podemos usar un dado real?
ask-real-die-text = Sí. Activa Dado real en Más reglas. Tira tu dado y toca el número. Si te equivocas, toca Corregir.
ask-real-die-on = En esta partida ya se usa. Tira tu dado y toca el número. Si te equivocas, toca Corregir.
ask-faster = ¿Puede ir más rápido?
ask-faster-text = Sí. En el menú están Ritmo y Tirar por mí.
ask-faster-real = Sí. En el menú está Ritmo.
ask-child = ¿Pueden jugar niños pequeños?
ask-child-text = Sí. Elige Primera partida o pon Ayuda extra en su puesto. Con Voz, en el menú, la partida se narra en voz alta.
ask-leave = ¿Y si alguien llega o se va?
ask-leave-text = Abre Jugadores en el menú de la partida. A la hora de dormir, Acabar por nosotros la juega hasta el final.
ask-alone = ¿Puedo jugar sin nadie más?
ask-alone-text = Sí. Cualquier puesto puede ser un bot. Los bots tiran los mismos dados que tú, sin trampa.
ask-leaderboard = ¿Hay una clasificación?
ask-leaderboard-text = No. No hay cuentas, anuncios ni rastreo.
ask-offline = ¿Funciona sin conexión?
ask-offline-text = Sí. La página solo necesita conexión la primera vez. La partida se guarda tras cada tirada.
