rules = Reglas
house-rules = Reglas caseras
about-minutes = { $minutes } min
may-not-end = Quizá no acabe
make-our-own = Crear las nuestras
preset-classic = Clásico
preset-quick = Rápido
preset-teams = Equipos
preset-classic-note = Se sale con 6, estrellas seguras
preset-quick-note = Fichas ya fuera, basta con una
preset-teams-note = Dos contra dos
preset-first-game = Primera partida
preset-first-game-note = No se come, siempre se sale, dos fichas por color
preset-popular-apps = Como otras apps
preset-popular-apps-note = Sin barreras, más tiradas extra
presets-regional = Por el mundo
presets-regional-note = Cada familia juega a su modo: esto es solo un punto de partida.
preset-south-asian = Sur de Asia
preset-south-asian-note = Junta seises, come antes de la meta
preset-west-african = África Occidental
preset-west-african-note = Dos dados, sin estrellas, come y vuela a la meta
preset-british = Británico
preset-british-note = Sin estrellas, cada 6 da otra tirada
preset-central-european = Europa Central
preset-central-european-note = Tres intentos para el 6, sin estrellas ni barreras

preset-family = Las nuestras
preset-changed = A medida
own-save = Guardar
own-back = Volver a las reglas a medida
own-name = Nombre
own-edit = Renombrar o borrar «{ $name }»
own-replace = Reemplazar «{ $name }»
own-replace-title = ¿Reemplazar «{ $name }»?
own-replace-yes = Sí, reemplazar
own-delete-title = ¿Borrar «{ $name }»?
own-lost = Se perderán las reglas guardadas con este nombre.
own-no-name = Primero escribe un nombre.
own-name-taken = Ese nombre ya existe.
own-name-too-long = Muy largo: máximo 24 letras.
own-full = Caben cinco variantes. Antes, reemplaza o borra una.

real-die = Dado real
real-die-note = Tira tu dado y toca el número.
take-backs = Deshacer
take-backs-note = Se puede deshacer una jugada.
hints = Pistas
hints-note = La lucecita muestra una buena jugada.

rules-starting = Empezar
rules-rolling = Tirar
rules-capturing = Comer
rules-finishing = Llegar
rule-try = Probar: { $rule }
rule-no-effect = Sin efecto con tus otras reglas.
rule-limited = { $note } Tus otras reglas limitan esta opción.
rule-no-captures = Sin efecto, porque no se come.

rule-enter = Salir de casa
rule-enter-value =
    { $enter ->
       *[six] 6
        [one-or-six] 1 o 6
        [any] Cualquiera
    }
rule-enter-note =
    { $enter ->
       *[six] Solo se sale con un 6.
        [one-or-six] Se sale con un 1 o un 6.
        [any] Se sale con cualquier número.
    }
rule-tries = Tres intentos
rule-tries-note = Sin fichas fuera, tienes tres intentos.
rule-head-start = Fichas ya fuera
rule-head-start-note =
    { $head-start ->
        [0] Todas las fichas empiezan en casa.
        [1] Una ficha empieza en la salida.
       *[other] { $head-start } fichas empiezan en la salida.
    }
rule-arrived = Fichas ya en la meta
rule-arrived-note =
    { $arrived ->
        [0] Ninguna ficha empieza en la meta.
        [1] Una ficha empieza en la meta.
       *[other] { $arrived } fichas empiezan en la meta.
    }
rule-teams = Equipos
rule-teams-note = Rojo y Amarillo juegan contra Verde y Azul.

rule-dice = Dados
rule-dice-value =
    { $dice ->
       *[one] Uno
        [gathered] Juntar 6
        [two] Dos
    }
rule-dice-note =
    { $dice ->
       *[one] Tira un dado y mueve una ficha.
        [gathered] Tras un 6, vuelve a tirar antes de mover, hasta tres dados. Cada dado es una jugada.
        [two] Tira dos dados. Cada dado es una jugada.
    }
rule-third-six = Tercer seis
rule-third-six-value =
    { $third-six ->
       *[void] Se pierde
        [counts] Vale
    }
rule-third-six-void =
    { $dice ->
       *[one] El tercer 6 seguido se pierde y el turno termina.
        [gathered] Los tres seises se pierden y el turno termina.
        [two] El tercer doble 6 seguido se pierde y el turno termina.
    }
rule-third-six-counts =
    { $dice ->
       *[one] El tercer 6 seguido también vale.
        [gathered] Juega los tres seises y vuelve a tirar.
        [two] El tercer doble 6 seguido también vale.
    }
rule-dead-six = Seis sin jugada
rule-dead-six-passes =
    { $dice ->
       *[one] Un 6 sin jugada no da otra tirada.
        [gathered] Tres seises sin jugada no dan otra tirada.
        [two] Un doble 6 sin jugada no da otra tirada.
    }
rule-dead-six-rolls =
    { $dice ->
       *[one] Un 6 sin jugada también da otra tirada.
        [gathered] Tres seises sin jugada también dan otra tirada.
        [two] Un doble 6 sin jugada también da otra tirada.
    }
rule-dead-six-value =
    { $dead-six ->
       *[passes] No repite
        [rolls-again] Repite
    }

rule-safe = Casillas seguras
rule-safe-value =
    { $safe ->
       *[stars] Ocho
        [starts] Cuatro
        [none] Ninguna
        [all] Todas
    }
rule-safe-note =
    { $safe ->
       *[stars] En las ocho estrellas no se come a nadie.
        [starts] Solo son seguras las cuatro salidas.
        [none] Ninguna casilla del camino es segura.
        [all] Nunca se come a nadie.
    }
rule-blockades = Barreras
rule-blockades-value =
    { $blockades ->
       *[everywhere] Siempre
        [off-stars] Salvo en ★
        [none] Nunca
    }
rule-blockades-note =
    { $blockades ->
       *[everywhere] Los rivales no pueden caer sobre un par ni pasarlo.
        [off-stars] Un par frena a los rivales, salvo en una estrella.
        [none] Un par no frena a nadie.
    }
rule-capture = Comer es obligatorio
rule-capture-note = Si puedes comer, debes hacerlo.
rule-capture-roll = Tirar tras comer
rule-capture-roll-note =
    { $capture-roll ->
       *[on] Comer da otra tirada.
        [off] Comer no da otra tirada.
    }
rule-capturer = Comer y volar
rule-capturer-value =
    { $capturer ->
       *[stays] No
        [goal] Siempre
        [goal-counted] Si puede
    }
rule-capturer-note =
    { $capturer ->
       *[stays] La ficha que come se queda ahí.
        [goal] La ficha que come vuela a la meta.
        [goal-counted] La ficha que come vuela a la meta. Si solo ella puede usar el otro dado, sigue de largo sin comer.
    }

rule-home = Comer primero
rule-home-note = Una puerta cierra tu pasillo hasta que comas.
rule-finish = Llegar a la meta
rule-finish-value =
    { $finish ->
       *[exact] Exacto
        [any] Cualquiera
        [bounce] Rebote
    }
rule-finish-note =
    { $finish ->
       *[exact] A la meta se llega con el número exacto.
        [any] Aunque te pases, llegas a la meta.
        [bounce] Si te pasas, tocas la meta y retrocedes.
    }
rule-goal-roll = Tirar tras llegar
rule-goal-roll-note =
    { $goal-roll ->
       *[off] Llegar a la meta no da otra tirada.
        [on] Llegar a la meta da otra tirada.
    }
rule-to-win = Fichas para ganar
rule-to-win-note =
    { $to-win ->
        [1] Necesitas una ficha en la meta.
       *[other] Necesitas { $to-win } fichas en la meta.
    }
