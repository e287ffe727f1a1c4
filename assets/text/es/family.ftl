helping-hand = Ayuda extra
hand-none = Ninguna
hand-little = Un poco
hand-lot = Mucha
hand-has = { $name } tiene una ayuda.
hand-arrived =
    { $count ->
        [one] Una ficha empieza en la meta.
       *[other] { $count } fichas empiezan en la meta.
    }
hand-comes-out = Sale con cualquier número.
hand-finishes = Llega a la meta sin el número exacto.
hand-fair = Los dados siguen siendo justos.
hand-too-late = No se puede añadir ayuda extra a mitad de la partida.

setting-voice = Voz
voice-missing = Este dispositivo no tiene voz para este idioma.
voice-languages = spa
voice-offer = ¿Despacio y con voz?
voice-offer-yes = Sí
voice-your-turn = { $name }, te toca.
voice-goal = ¡{ $name } llega a la meta!
voice-after-roll = { $roll }. { $rest }
voice-needs-six =
    { $enter ->
       *[six] Hace falta un seis.
        [one-or-six] Hace falta un uno o un seis.
    }
voice-too-high = Es mucho. Hace falta un { $needs }.
voice-third-six = Demasiados seises.
voice-blocked = No se puede pasar.

players-leave = Ya vuelvo
players-back = Ya volví
players-take = Relevar
players-give-back = Devolver
players-join = Unirse
players-covered = Un bot juega en su lugar
stand-in = Bot de { $name }
players-waiting = Entra tras esta jugada
players-edit = Editar a { $name }

finish-for-us = Acabar por nosotros
finish-title = ¿Dejar que la app acabe la partida?
finish-text = El bot experto mueve por las personas, con los dados de la app. Tarda unos diez segundos y puedes pararlo.
finish-yes = Sí, que la acabe
finish-stop = Parar
line-finishing = Acabando la partida…
