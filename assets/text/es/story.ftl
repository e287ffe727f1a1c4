comeback = ¡Qué remontada!
comeback-text =
    { $count ->
        [one] { $name } remontó { $count } casilla y ganó
       *[other] { $name } remontó { $count } casillas y ganó
    }
comeback-chance = { $name } llegó a tener solo un { $count }%
photo-finish = Por muy poco
photo-finish-text =
    { $count ->
        [one] { $name } ganó a { $other } por { $count } casilla
       *[other] { $name } ganó a { $other } por { $count } casillas
    }
late-capture = Justo a tiempo
late-capture-text = { $name } comió a { $other } casi en la meta
revenge = Te la devuelvo
revenge-text = { $name } se desquitó de { $other }
spree = Una tras otra
spree-text =
    { $count ->
        [one] { $name } comió { $count } ficha en un turno
       *[other] { $name } comió { $count } fichas en un turno
    }
hunter = ¡Qué apetito!
hunter-text =
    { $count ->
        [one] { $name } comió { $count } ficha
       *[other] { $name } comió { $count } fichas
    }
sent-back = ¡Ay!
sent-back-text =
    { $count ->
        [one] { $name } volvió a casa { $count } vez
       *[other] { $name } volvió a casa { $count } veces
    }
flawless = Ni un rasguño
flawless-text = { $name } no perdió fichas
wall = Por aquí no
wall-text =
    { $count ->
        [one] La barrera de { $name } duró { $count } tirada
       *[other] La barrera de { $name } duró { $count } tiradas
    }
escape = Por un pelo
escape-text =
    { $count ->
        [one] { $name } esquivó { $count } tirada y escapó
       *[other] { $name } esquivó { $count } tiradas y escapó
    }
long-wait = ¡Por fin!
long-wait-text =
    { $count ->
        [one] { $name } pasó { $count } tirada sin un 6
       *[other] { $name } pasó { $count } tiradas sin un 6
    }
sixes = Máquina de seises
sixes-text =
    { $count ->
        [one] { $name } sacó { $count } seis
       *[other] { $name } sacó { $count } seises
    }
big-turn = ¡Qué carrera!
big-turn-text =
    { $count ->
        [one] { $name } avanzó { $count } casilla en un turno
       *[other] { $name } avanzó { $count } casillas en un turno
    }
first-in = Primera llegada
first-in-text = { $name } estrenó la meta
arrived = ¡Lo logró!
arrived-text =
    { $count ->
        [one] { $name } llevó { $count } ficha a la meta
       *[other] { $name } llevó { $count } fichas a la meta
    }

story-comeback = ¡Una remontada con solo un { $count }% de probabilidad!
story-close = Por poco: { $other } iba delante cerca del final.
story-led = Una ventaja que duró casi toda la partida.
story-swings =
    { $count ->
        [one] La ventaja cambió de manos { $count } vez.
       *[other] La ventaja cambió de manos { $count } veces.
    }
story-won-by =
    { $count ->
        [one] A { $other } aún le faltaba { $count } casilla.
       *[other] A { $other } aún le faltaban { $count } casillas.
    }
story-lasted =
    { $count ->
        [one] Una partida de { $count } tirada.
       *[other] Una partida de { $count } tiradas.
    }
