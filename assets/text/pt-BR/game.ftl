new-game = Novo jogo
leave-for-now = Sair por enquanto
take-back = Desfazer
paused = Em pausa
unpause = Continuar
history = Histórico
history-empty = Nada aconteceu ainda.
practice = Treino
cannot-save = Não dá para salvar este jogo. { $why }
too-soon = Espere um pouco e toque
roll = Lance
key-space = Espaço
roll-the-die = Jogar o dado
real-die-faces = O que deu no dado
correct-roll = Corrigir
tabletop-offer = Todos em volta do tablet?
moves = Suas jogadas
partner = Dupla: { $name }
pieces-at-goal = Na chegada: { $count } de { $needed }

effect-capture = Capturar
effect-goal = Chegada
effect-out = Sair
effect-column = Reta
effect-blockade = Barreira
effect-safe = Seguro
effect-walk = Andar
effect-escapes = Fugir
effect-nears = Risco

line-turn = Vez de { $name }
line-roll = { $name }, sua vez!
line-roll-again = { $name }, de novo!
line-roll-real = { $name }, marque quanto deu
line-rolled = { $name } tirou { $roll }
line-pick = { $name }, mova um peão
line-pick-for-partner = { $name }, jogue pela sua dupla
line-moved =
    { $effect ->
        [capture] { $name } tirou { $roll } e pegou { $victims }!
        [goal] { $name } tirou { $roll } e chegou!
        [out] { $name } tirou { $roll } e saiu.
        [column] { $name } tirou { $roll } e entrou na reta final.
        [blockade] { $name } tirou { $roll } e fez barreira.
        [safe] { $name } tirou { $roll } e parou na estrela.
       *[walk] { $name } tirou { $roll } e andou.
    }
news-captured = { $name } pegou { $victims }!
line-passed = { $name } tirou { $roll }. { $why }
line-forced = Só há uma jogada. { $why }
line-placed =
    { $place ->
        [1] { $name } em 1º lugar!
        [2] { $name } em 2º lugar!
       *[3] { $name } em 3º lugar!
    }
line-won =
    { $count ->
        [one] { $names } venceu!
       *[other] { $names } venceram!
    }
line-took-back = { $name } desfez a jogada.
line-corrected = { $name } corrigiu o dado.
line-played-on = O jogo segue para quem ficou.
quip-captures =
    { $key ->
       *[red-1] Bi-bi!
        [red-2] Passando!
        [green-1] Opa, foi mal!
        [green-2] Licença!
        [yellow-1] Te peguei!
        [yellow-2] Tá com você!
        [blue-1] Zum!
        [blue-2] Brilhei!
    }
quip-captured =
    { $key ->
       *[red-1] Minhas peças!
        [red-2] Clang!
        [green-1] Ai, ai!
        [green-2] Lá vou eu!
        [yellow-1] Boa!
        [yellow-2] Não creio!
        [blue-1] Uhuuu!
        [blue-2] Vi estrelas!
    }
quip-six =
    { $key ->
       *[red-1] Partiu!
        [red-2] Pé na tábua!
        [green-1] Até que enfim!
        [green-2] Me esperem!
        [yellow-1] Cheguei!
        [yellow-2] Cuidado!
        [blue-1] Decolar!
        [blue-2] Que sorte!
    }
first-blockade = Dois na mesma casa fazem barreira: os outros não passam.
first-star = Na estrela, ninguém come seu peão.
first-exact-finish = Só chega com o número exato.

why-needs-six =
    { $enter ->
       *[six] Só sai da base com 6.
        [one-or-six] Só sai da base com 1 ou 6.
    }
why-too-high = Passou: só chega tirando { $needs }.
why-blocked = A barreira de { $name } fecha o caminho.
why-third-six =
    { $dice ->
       *[one] O terceiro 6 seguido não vale.
        [two] O terceiro 6 duplo não vale.
        [gathered] Três 6: nenhum vale.
    }
why-at-goal = Esse peão já chegou.
why-not-yours = Você não pode mover esse peão.

no-network = O Craque não carregou. Confira a conexão.
expert-missing = O Craque não carregou: o Normal joga por ele

rematch = Revanche
stronger-bots = Robôs mais fortes
gentler-bots = Robôs mais fáceis
well-played = Bom jogo, pessoal!
well-played-by = Belo jogo, { $names }!
finished-by-bot = Um robô terminou este jogo.
finished-by-bot-for = Um robô terminou o jogo por { $name }.
highlights = Destaques
watch-again = Ver de novo
share-picture = Enviar imagem
play-on = Continuar
take-backs-used = Jogadas desfeitas: { $count }

board = Tabuleiro
board-in-words = Onde estão os peões
pieces-of = { $name }: { $places }.
piece-label =
    { $colour ->
       *[red] Peão vermelho, { $place }
        [green] Peão verde, { $place }
        [yellow] Peão amarelo, { $place }
        [blue] Peão azul, { $place }
    }
piece-in-blockade = { $place }, numa barreira
piece-pursued =
    { $gap ->
        [one] { $place }, com { $name } { $gap } casa atrás
       *[other] { $place }, com { $name } { $gap } casas atrás
    }
move-label = { $effect }. Agora: { $from }. Depois: { $to }.
move-danger = Ali { $name } pode pegá-lo.
place-yard = na base
place-start = na casa de saída
place-track = na casa { $steps }
place-star = na estrela da casa { $steps }
place-column = na reta final, a { $left } da chegada
place-goal = na chegada
