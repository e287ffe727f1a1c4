comeback = Que virada
comeback-text = { $name } estava { $count } casas atrás e venceu
comeback-chance = { $name } chegou a ter só { $count }%
photo-finish = Por um triz
photo-finish-text =
    { $count ->
        [one] { $name } venceu { $other } por { $count } casa
       *[other] { $name } venceu { $other } por { $count } casas
    }
late-capture = Na hora H
late-capture-text = { $name } pegou { $other } quase no fim
revenge = Toma lá, dá cá
revenge-text = { $name } deu o troco em { $other }
spree = Um atrás do outro
spree-text = { $name } comeu { $count } peões na mesma vez
hunter = Que fome!
hunter-text = { $name } comeu { $count } peões
sent-back = Ai!
sent-back-text = { $name } voltou à base { $count } vezes
flawless = Sem um arranhão
flawless-text = { $name } nunca voltou à base
wall = Aqui não passa
wall-text = A barreira de { $name } durou { $count } lances
escape = Foi por pouco
escape-text = { $name } escapou de { $count } lances
long-wait = Até que enfim
long-wait-text = { $name } esperou { $count } lances por um 6
sixes = Máquina de seis
sixes-text = { $name } tirou seis { $count } vezes
big-turn = Que arrancada
big-turn-text = { $name } correu { $count } casas de uma vez
first-in = Primeira chegada
first-in-text = { $name } chegou antes de todos
arrived = Chegou lá
arrived-text =
    { $count ->
        [one] { $name } levou { $count } peão à chegada
       *[other] { $name } levou { $count } peões à chegada
    }

story-comeback = Uma virada com só { $count }% de chance!
story-close = Foi apertado: { $other } liderava perto do fim.
story-led = Na frente quase o jogo todo.
story-swings = A liderança mudou { $count } vezes.
story-won-by =
    { $count ->
        [one] Ainda faltava { $count } casa para { $other }.
       *[other] Ainda faltavam { $count } casas para { $other }.
    }
story-lasted =
    { $count ->
        [one] Um jogo de { $count } lance.
       *[other] Um jogo de { $count } lances.
    }
