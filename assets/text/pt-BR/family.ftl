helping-hand = Ajuda extra
hand-none = Nenhuma
hand-little = Um pouco
hand-lot = Muita
hand-has = { $name } tem uma ajuda.
hand-arrived =
    { $count ->
        [one] Um peão começa na chegada.
       *[other] { $count } peões começam na chegada.
    }
hand-comes-out = Sai com qualquer número.
hand-finishes = Chega sem o número exato.
hand-fair = Os dados continuam honestos.
hand-too-late = Não dá para incluir ajuda extra no meio do jogo.

setting-voice = Voz
voice-missing = Este aparelho não tem voz para este idioma.
voice-languages = por
voice-offer = Devagar e com voz?
voice-offer-yes = Sim
voice-your-turn = { $name }, é a sua vez.
voice-goal = { $name } chegou!
voice-after-roll = Deu { $roll }. { $rest }
voice-needs-six =
    { $enter ->
       *[six] Tem que tirar seis.
        [one-or-six] Tem que tirar um ou seis.
    }
voice-too-high = Passou. Tem que tirar { $needs }.
voice-third-six = É seis demais.
voice-blocked = O caminho está fechado.

players-leave = Já volto
players-back = Voltei
players-take = Assumir
players-give-back = Devolver
players-join = Entrar
players-covered = Um robô joga no lugar
stand-in = Robô de { $name }
players-waiting = Entra depois desta jogada
players-edit = Editar { $name }

finish-for-us = Terminar por nós
finish-title = Terminar o jogo por vocês?
finish-text = O Robô craque joga pelas pessoas, com os dados do app. Leva uns dez segundos, e dá para parar no meio.
finish-yes = Sim, terminar
finish-stop = Parar
line-finishing = Terminando o jogo…
