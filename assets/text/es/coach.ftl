reason-wins = Ganas la partida.
against-wins = Dejas escapar la victoria.
reason-captures = Le comes una ficha a { $name }.
reason-opens-home = Le comes una ficha a { $name } y abres la puerta.
against-spares = Dejas pasar la ocasión de comer a { $name }.
reason-escapes = Escapas de { $name }.
reason-avoids = Evitas a { $name }.
reason-lessens-risk =
    { $faces ->
        [none] Después, { $name } solo puede comer con el { $percent }% de las tiradas.
       *[other] Después, { $name } solo puede comer si saca { $faces }.
    }
against-exposes =
    { $faces ->
        [none] { $name } puede comer con el { $percent }% de las tiradas.
       *[other] { $name } puede comer si saca { $faces }.
    }
either = { $one } o { $other }
reason-risks-less =
    { $count ->
        [one] Así { $name } solo alcanza una ficha que lleva { $count } casilla.
       *[other] Así { $name } solo alcanza una ficha que lleva { $count } casillas.
    }
against-risks-more =
    { $count ->
        [one] Así { $name } puede alcanzar una ficha que ya lleva { $count } casilla.
       *[other] Así { $name } puede alcanzar una ficha que ya lleva { $count } casillas.
    }
reason-chases =
    { $faces ->
        [none] Después puedes comer a { $name } con el { $percent }% de las tiradas.
       *[other] Después puedes comer a { $name } si sacas { $faces }.
    }
against-chases =
    { $faces ->
        [none] Después solo puedes comer a { $name } con el { $percent }% de las tiradas.
       *[other] Después solo puedes comer a { $name } si sacas { $faces }.
    }
against-out-of-reach = { $name } queda fuera de tu alcance.
reason-keeps-distance = No dejas ninguna ficha desprotegida justo delante de { $name }.
against-ahead =
    { $count ->
        [one] Dejas una ficha desprotegida { $count } casilla por delante de { $name }.
       *[other] Dejas una ficha desprotegida { $count } casillas por delante de { $name }.
    }
reason-shelters = Dejas menos fichas desprotegidas.
against-open =
    { $count ->
        [one] Dejas una ficha desprotegida, y aún debe pasarla { $count } ficha rival.
       *[other] Dejas una ficha desprotegida, y aún deben pasarla { $count } fichas rivales.
    }
reason-hurries = Avanzas una ficha que aún te pueden comer.
against-idle = Gastas la tirada en el pasillo, donde no hay peligro.
reason-follows =
    { $count ->
        [one] Mantienes una ficha al acecho, { $count } casilla por detrás de { $name }.
       *[other] Mantienes una ficha al acecho, { $count } casillas por detrás de { $name }.
    }
against-follows = No te queda ninguna ficha justo detrás de { $name }.
reason-blocks =
    { $count ->
        [one] Mantienes una barrera { $count } casilla por delante de { $name }.
       *[other] Mantienes una barrera { $count } casillas por delante de { $name }.
    }
against-blocks = Le dejas libre esa casilla a { $name }.
reason-out = Sacas una ficha.
against-out = Dejas una ficha más esperando en casa.
reason-column = Pones una ficha a salvo para siempre.
against-column = Dejas una ficha más en el camino.
reason-goal = Llegas a la meta.
against-goal = Te queda una ficha menos en la meta.
reason-keeps-moving = Después podrás mover con el { $percent }% de tus tiradas.
against-stuck = Después solo podrás mover con el { $percent }% de tus tiradas.
reason-wastes-less = Aprovechas mejor la tirada.
against-wastes =
    { $count ->
        [one] Desperdicias { $count } casilla más de la tirada.
       *[other] Desperdicias { $count } casillas más de la tirada.
    }
reason-none = El bot experto la prefiere, por una suma de motivos.
against-none = Con ella se gana menos veces.

hint = Pista

coach-right = ¡Sí, es esa!
coach-wrong = No exactamente.
coach-shown = Esta es la mejor jugada.
coach-no-best = Aquí ninguna jugada es claramente la mejor.
coach-played = Tu jugada en la partida
coach-tried = Tu intento
coach-best = La mejor jugada
coach-other = Otra jugada
coach-to-win = de ganar
coach-as-good = Es casi igual de buena.
coach-there-is-better = Hay una jugada mejor.
coach-show-me = Muéstramela
coach-move = Ahora: { $from }. Después: { $to }.
coach-step = { $number } de { $count }
review-working = Revisando las jugadas…

moments = Tres jugadas para repetir
moments-short = Mis jugadas
moments-fewer = Jugadas para repetir
moments-task = Aquí había una jugada mejor. ¿La encuentras?
moments-best-find = ¡Ningún error claro! Este fue tu mayor acierto.
moments-none = En esta partida no hubo errores claros ni decisiones difíciles.
moments-end = Eso es todo, { $name }. ¡Buen trabajo!
grade-ask = ¿Qué tal jugué?
grade-words =
    { $stars ->
        [1] Queda mucho por descubrir.
        [2] Por algo se empieza.
        [3] Muchas buenas jugadas.
        [4] Muy bien jugado.
       *[5] A la altura del bot experto.
    }
grade-found = Encontraste la mejor jugada en { $found } de las { $count } decisiones importantes.
mistake-danger = Lo que más te costó fue dejar fichas donde podían comerlas.
mistake-capture = Lo que más te costó fue no comer cuando podías.
mistake-chase = Lo que más te costó fue no seguir de cerca fichas que podías comer.
mistake-yard = Lo que más te costó fue no sacar fichas cuando podías.
mistake-blockade = Lo que más te costó fue no formar o mantener barreras.
mistake-finish = Lo que más te costó fue mover la ficha equivocada cerca de la meta.
grade-none = Hubo muy pocas decisiones importantes para darte una nota justa.

puzzles = Retos
puzzles-finished = Los de hoy están resueltos
puzzle = Un reto
puzzles-today = Los retos de hoy
puzzles-more = Más retos
puzzle-task = Una jugada es claramente la mejor. ¿Cuál?
puzzle-open-task = Aquí ninguna jugada es claramente la mejor. ¿Cuál eliges?
puzzles-done = Esos fueron los cinco de hoy. Mañana habrá otros.
puzzles-right = Acertaste { $count } de 5 al primer intento.
