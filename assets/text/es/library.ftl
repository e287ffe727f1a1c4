library = Todas las partidas
library-empty = Aún no hay partidas.
library-more = Ver más
make-room = Hacer espacio
library-full = Para hacer espacio, guarda una copia y luego borra partidas antiguas.
delete-oldest = Borrar las más antiguas
delete-oldest-title = ¿Borrar las partidas más antiguas?
delete-oldest-text = Partidas terminadas que se borrarán: { $count }. Solo se recuperan con una copia de seguridad.
day-today = Hoy
day-yesterday = Ayer
day-of-week =
    { $weekday ->
       *[1] Lunes
        [2] Martes
        [3] Miércoles
        [4] Jueves
        [5] Viernes
        [6] Sábado
        [7] Domingo
    }
day-month =
    { $month ->
       *[1] ene
        [2] feb
        [3] mar
        [4] abr
        [5] may
        [6] jun
        [7] jul
        [8] ago
        [9] sept
        [10] oct
        [11] nov
        [12] dic
    }
day-of-year = { $day } { $month }
day-in-full = { $day } { $month } { $year }
backup-note = Una copia de seguridad es un archivo con tus partidas, personas, reglas y ajustes.
backup-save = Guardar copia
backup-restore = Restaurar
backup-restoring = Restaurando…
backup-not-written = La copia pasaría de 20 MB. Borra antes algunas partidas.
backup-refused = No se restauró nada de este archivo. { $why }
backup-too-large = Pasa de 20 MB: demasiado para ser una copia de seguridad.
backup-not-a-backup = No es una copia de seguridad de Ludo.
backup-cut-short = Está cortado: le falta el final.
backup-damaged = Está dañado.
restored-games = Partidas restauradas: { $count }
restored-people = Personas restauradas: { $count }
restored-sets = Variantes restauradas: { $count }
restored-settings = Ajustes restaurados
restored-nothing = Todo lo de esta copia ya está aquí.
restored-left-out = Partidas que no se pudieron guardar: { $count }. { $why }
restored-no-settings = No se pudieron guardar las personas, las reglas ni los ajustes. { $why }
restored-unreadable = Partidas que no se pudieron leer: { $count }.
restored-newer = Partidas de una versión más nueva de Ludo, que necesitan actualizarlo: { $count }.
restored-unreadable-people = Personas que no se pudieron leer del archivo: { $count }.
restored-unreadable-sets = Variantes que no se pudieron leer: { $count }.
safari-forgets = Este navegador borra tus partidas tras 7 días sin entrar.
safari-add-to-home-screen = Añade Ludo a la pantalla de inicio para conservarlas.
safari-add-to-dock = Añade Ludo al Dock para conservarlas.
safari-title = Conserva tus partidas
safari-why = La app instalada no borra tus partidas. Con una copia de seguridad las pasas a ella.
safari-restore = Abre Ludo desde su nuevo icono. En el menú, elige «{ $library }» y luego «{ $restore }».
