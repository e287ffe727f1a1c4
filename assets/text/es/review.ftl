back = Volver

review = Repaso
review-chart = Probabilidad de ganar, tirada a tirada
review-chart-note = Las líneas son la probabilidad de ganar. Las caras marcan los momentos clave.
review-first-win = El gráfico termina con la primera victoria, en la tirada { $number }.
review-previous = Tirada anterior
review-next = Tirada siguiente
review-roll = Tirada { $number }
review-roll-of = Tirada { $number } de { $count }
review-end = Fin
play-from-here = Jugar desde aquí
playback-start = Ver la película
playback-pause = Pausa
review-figures = Las cifras
review-explained = Pasar del 25% al 35% de probabilidad de ganar son 10 puntos. En el Ludo, los dados deciden casi todo.
review-rough = Con estas reglas o con ayuda extra, las cifras son aproximadas.
review-place =
    { $place ->
        [1] { $place }.er lugar
        [3] { $place }.er lugar
       *[other] { $place }.º lugar
    }
review-luck = Suerte
luck-good = Los dados ayudaron.
luck-even = Ni buena ni mala suerte.
luck-bad = Los dados no ayudaron.
luck-points = Los dados cambiaron la probabilidad de ganar en { $points } puntos.
review-captures = Fichas comidas
review-captures-count = Rivales: { $made }. Propias: { $suffered }.

dice = Dados
dice-fair = ¿Son justos los dados?
dice-answer = Sí, los dados son justos. Cada número tiene la misma probabilidad, para personas y bots por igual.
dice-answer-real = Los dados de la app son justos. Las tiradas de tu propio dado solo se cuentan aquí.
dice-show-proof = Ver la prueba
dice-fingerprint = Todas las tiradas de la app salen de un mismo número secreto. Esta es su huella (SHA-256):
dice-secret = Anótala. El número revela todas las tiradas futuras, así que sigue oculto mientras la partida pueda continuar.
dice-key = Este es el número secreto:
dice-match = Tiradas comprobadas con el número secreto: { $count }. Todas coinciden.
dice-mismatch = Algunas tiradas no coinciden con el número secreto.
dice-real = Las tiradas de un dado real ({ $count }) no salen del número secreto.
dice-practice = Las tiradas preparadas para esta práctica ({ $count }) no salen del número secreto.
dice-proves = Si la huella es la misma al principio y al final, nadie cambió las tiradas durante la partida. No muestra cómo se eligió el número secreto.
dice-hash-command = En una terminal, esto muestra la huella:
dice-rolls-command = Esto muestra las tiradas de cada color:
dice-chart-note = La línea de rayas marca una de cada seis tiradas. Un dado justo queda cerca.
dice-each-counts = Aquí cada dado cuenta como una tirada.
dice-none = Aún no hay tiradas.
dice-too-few = Aún hay muy pocas tiradas para decir nada.
dice-face = Cara { $face }: { $count }
dice-oddity =
    El número más llamativo fue el { $face }: salió en { $count } de { $rolls } tiradas, y la media sería { $each }. { $games ->
        [0] Un dado justo se desvía tanto en menos del 1 % de las partidas.
       *[other] Un dado justo se desvía tanto en cerca del { $games } % de las partidas.
    }
dice-drought =
    Tiradas seguidas sin un seis: { $length }. Pasa 1 vez de cada { $odds }. { $games ->
        [0] En { $among } tiradas, una espera así se da en menos del 1% de las partidas.
       *[other] En { $among } tiradas, una espera así se da en cerca del { $games }% de las partidas.
    }
show-key = Mostrar el número secreto
show-key-title = ¿Mostrarlo ahora?
show-key-yes = Sí, mostrarlo
cannot-go-on = Esto revela todas las tiradas futuras, así que después la partida no podrá continuar.
show-key-refused = No fue posible, porque no se pudo guardar la partida. { $why }

share = Compartir
share-note = El enlace y el texto llevan toda la partida, con los nombres. No se sube nada a internet.
share-now-title = ¿Compartir ahora?
share-now-yes = Sí, compartir
share-too-long = Esta partida es demasiado larga para compartirla como enlace o texto.
share-link = Enviar enlace
share-text = Enviar texto
share-copy-link = Copiar enlace
share-copy-text = Copiar texto
share-save = Guardar archivo
share-saved = Se guardó como { $path }
share-not-saved = No se pudo guardar el archivo.
share-copied = Copiado
share-not-copied = No se pudo copiar. Selecciona el texto y cópialo.

delete = Borrar
delete-title = ¿Borrar esta partida?
delete-text = No se podrá recuperar.
delete-unfinished = Esta partida no ha terminado. No se podrá recuperar.
delete-confirm = Sí, borrar
open-shared = Abrir partida compartida
open-paste = Pega aquí su texto o enlace
open = Abrir
open-file = Elegir archivo

share-too-large = Pasa de 1 MB: demasiado para ser una partida.
share-too-many-rolls = Tiene más de 20 000 tiradas: demasiadas para abrirla.
share-not-text = No se puede leer como texto.
share-not-a-game = No contiene una partida. El texto de una partida empieza con «Ludo game».
share-no-line-breaks = Se perdieron los saltos de línea. Copia el texto otra vez, o envíalo como enlace o archivo.
share-newer = Es de una versión más nueva de Ludo. Actualiza Ludo para abrirla.
share-cut-short = Se corta antes del final de la partida.
share-line = Línea { $line }: { $fault }
share-unreadable = «{ $text }» no es parte de una partida.
share-bad-setup = Los puestos, las reglas y el primer color no forman una partida.
share-others-turn = Le toca a { $text }.
share-wrong-roll = Los dados de la partida dan { $actual }, no { $said }.
share-not-a-throw = Las reglas de esta partida piden aquí otra cantidad de dados.
share-illegal-move = Una jugada va contra las reglas.
share-not-allowed = La partida no permite eso aquí.
