close = Cerrar
done = Listo
next = Siguiente
both = { $one } y { $other }

colour-red = Rojo
colour-green = Verde
colour-yellow = Amarillo
colour-blue = Azul
robot-red = Tuerca
robot-green = Bip
robot-yellow = Chispa
robot-blue = Rayo
face-name =
    { $face ->
       *[fox] Zorro
        [panda] Panda
        [frog] Rana
        [cat] Gato
        [dog] Perro
        [rabbit] Conejo
        [bear] Oso
        [lion] León
        [owl] Búho
        [monkey] Mono
        [penguin] Pingüino
        [elephant] Elefante
    }

players = Jugadores
play = Jugar
player-person = Persona
player-easy = Bot fácil
player-casual = Bot casual
player-normal = Bot normal
player-expert = Bot experto
likes-front = A { $name } le gusta correr con su primera ficha.
likes-rear = A { $name } le gusta adelantar su última ficha.
likes-chase = A { $name } le gusta perseguir otras fichas.
likes-stars = A { $name } le gusta saltar de estrella en estrella.
name-of-seat = Nombre para { $colour }
name-too-long = Muy largo: máximo 24 letras. Se verá como «{ $name }».
name-shared = Otro jugador ya tiene este nombre.
seat-player = Quién juega
seat-face = Cara
seat-colour = Color
seat-add = Añadir { $colour }
seat-people = Ya jugaron
seat-forget = Quitar a { $name }
forget-title = ¿Quitar a { $name } de la lista?
forget-text = No se borra ninguna partida.
forget-yes = Sí, quitar
menu = Menú
more-rules = Más
more-rules-note = reglas
resume = Seguir
unfinished-games = Partidas sin terminar
install = Instalar Ludo
install-on-ios = Para instalar, toca Compartir y luego Añadir a pantalla de inicio (o Agregar a Inicio).
install-on-mac = Para instalar, elige Archivo y luego Añadir al Dock (o Agregar al Dock).
install-needs-https = Para instalar Ludo, ábrelo con HTTPS.
teams-turned-off = Los equipos necesitan cuatro jugadores, así que se desactivaron.
teams-added-seats = Los equipos necesitan cuatro jugadores, así que ahora hay cuatro.

damaged-game = Una partida guardada estaba dañada.
damaged-oversized = Una partida guardada pasa de 1 MB y no se puede abrir.
damaged-spare = La copia de repuesto de una partida estaba dañada.
damaged-settings = El archivo de ajustes estaba dañado, así que vuelven los ajustes iniciales.
notice-set-aside = { $damage } El archivo se apartó, sin borrarlo.
notice-left = { $damage } No se pudo mover. { $why }
notice-unreadable = Ahora no se puede leer el almacenamiento. Queda como estaba.
notice-not-deleted = No se pudo borrar la partida. { $why }
notice-game-not-saved = Hay una partida sin guardar, y se perderá al cerrar Ludo. { $why }
notice-settings-not-saved = No se pudo guardar el cambio. { $why }
notice-recovered = Se abrió la última copia en buen estado.
notice-newer = Hay una partida de una versión más nueva de Ludo. Actualiza Ludo para abrirla.
notice-taken-over = Tu partida se abrió o se reemplazó en otra ventana, así que aquí se ha detenido.
notice-deleted = Tu partida se borró en otra ventana.
notice-no-randomness = Este dispositivo no dio números al azar, así que no se puede empezar.
storage-full = No queda espacio.
storage-denied = El dispositivo no permite guardar.
storage-unreadable = No se puede leer el almacenamiento.
storage-occupied = Hay otra partida guardada en su lugar.
storage-too-large = La partida pasa de 1 MB.

cancel = Cancelar

settings = Ajustes
setting-language = Idioma
setting-table = Mesa
theme-auto = Auto
theme-name =
    { $table ->
       *[felt] Tapete
        [daylight] Día
        [night] Noche
    }
setting-pace = Ritmo
pace-calm = Tranquilo
pace-brisk = Ágil
pace-instant = Inmediato
setting-sound = Sonido
setting-vibration = Vibración
setting-forced = Jugadas obligadas
setting-forced-note = Se juegan solas, salvo con dado real.
setting-roll = Tirar por mí
setting-roll-note = El juego solo se detiene cuando hay que elegir.
setting-tabletop = Sobre la mesa
setting-tabletop-note = Deja el dispositivo sobre la mesa. Cada puesto mira hacia su jugador.

link-title = Este enlace no abre una partida
link-to-setup = Crear una partida
link-too-long = El enlace pasa de 4 kB.
link-no-position = El enlace no tiene posición.
link-no-choice = Un reto necesita una tirada que se pueda jugar de más de una forma.
link-unknown-part = Un enlace de práctica no lleva «{ $text }».
link-repeated = «{ $text }» aparece dos veces en el enlace.
link-bad-value = «{ $part }» no puede ser «{ $text }».
link-seat-mismatch = Los puestos y la posición no coinciden en si juega { $text }.
link-position-form = La posición no tiene la forma { $text }: cuatro colores, el turno y los seises.
link-piece-count = { $text } necesita exactamente cuatro fichas.
link-bad-place = «{ $text }» no es un lugar para una ficha. Usa x o de 0 a 56.
link-bad-turn = «{ $text }» no es un color que pueda tirar. Usa r, g, y o b.
link-bad-sixes = «{ $text }» no es una cantidad de seises. Usa 0, 1 o 2.
link-too-few = Una partida necesita al menos dos colores.
link-teams = Los equipos necesitan los cuatro colores.
link-empty-seat = Le toca a { $text }, pero ese puesto está vacío.
link-shared-square = { $one } y { $other } no pueden compartir la casilla { $square }, que no tiene estrella.
link-bad-mark = «{ $text }» no es una marca. Primero puede ir tries:1 o tries:2, luego captured: y después helped:, estas dos con letras en el orden rgyb.
link-needs-tries = «tries:» necesita la regla tries:three.
link-needs-home = «{ $text }» necesita la regla home:after-capture, sin safe:all.
link-marked-empty = «captured:» nombra a { $text }, pero ese puesto está vacío.
link-helped-empty = «helped:» nombra a { $text }, pero ese puesto está vacío.
link-marked-alone = «captured:» nombra a { $text }, así que debe nombrar también a su pareja.
