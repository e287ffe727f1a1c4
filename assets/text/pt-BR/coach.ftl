reason-wins = Você ganha o jogo.
against-wins = Você deixa a vitória escapar.
reason-captures = Você come um peão de { $name }.
reason-opens-home = Você come um peão de { $name } e abre o portão.
against-spares = Você perde a chance de comer um peão de { $name }.
reason-escapes = Você foge de { $name }.
reason-avoids = Você fica longe de { $name }.
reason-lessens-risk =
    { $faces ->
        [none] Depois, { $name } só pode comer em { $percent }% dos lances.
       *[other] Depois, { $name } só pode comer tirando { $faces }.
    }
against-exposes =
    { $faces ->
        [none] { $name } pode comer em { $percent }% dos lances.
       *[other] { $name } pode comer tirando { $faces }.
    }
either = { $one } ou { $other }
reason-risks-less =
    { $count ->
        [one] Assim, { $name } só alcança um peão que andou { $count } casa.
       *[other] Assim, { $name } só alcança um peão que andou { $count } casas.
    }
against-risks-more =
    { $count ->
        [one] Assim, { $name } alcança um peão que já andou { $count } casa.
       *[other] Assim, { $name } alcança um peão que já andou { $count } casas.
    }
reason-chases =
    { $faces ->
        [none] Depois, você pode comer um peão de { $name } em { $percent }% dos lances.
       *[other] Depois, você pode comer um peão de { $name } tirando { $faces }.
    }
against-chases =
    { $faces ->
        [none] Depois, você só pode comer um peão de { $name } em { $percent }% dos lances.
       *[other] Depois, você só pode comer um peão de { $name } tirando { $faces }.
    }
against-out-of-reach = { $name } fica fora do seu alcance.
reason-keeps-distance = Nenhum peão fica desprotegido logo à frente de { $name }.
against-ahead =
    { $count ->
        [one] Um peão fica desprotegido, { $count } casa à frente de { $name }.
       *[other] Um peão fica desprotegido, { $count } casas à frente de { $name }.
    }
reason-shelters = Menos peões ficam desprotegidos.
against-open =
    { $count ->
        [one] Um peão fica desprotegido, e { $count } peão adversário ainda vai passar por ele.
       *[other] Um peão fica desprotegido, e { $count } peões adversários ainda vão passar por ele.
    }
reason-hurries = Você adianta um peão que ainda pode ser comido.
against-idle = Você gasta o lance na reta final, onde não há perigo.
reason-follows =
    { $count ->
        [one] Um peão fica de tocaia, { $count } casa atrás de { $name }.
       *[other] Um peão fica de tocaia, { $count } casas atrás de { $name }.
    }
against-follows = Nenhum peão fica logo atrás de { $name }.
reason-blocks =
    { $count ->
        [one] Você mantém uma barreira { $count } casa à frente de { $name }.
       *[other] Você mantém uma barreira { $count } casas à frente de { $name }.
    }
against-blocks = Essa casa fica livre para { $name }.
reason-out = Você tira um peão da base.
against-out = Um peão a mais fica esperando na base.
reason-column = Um peão fica a salvo de vez.
against-column = Um peão a mais fica na trilha.
reason-goal = Você leva um peão à chegada.
against-goal = Você fica com um peão a menos na chegada.
reason-keeps-moving = Depois, dá para andar em { $percent }% dos seus lances.
against-stuck = Depois, só dá para andar em { $percent }% dos seus lances.
reason-wastes-less = Você aproveita melhor o lance.
against-wastes =
    { $count ->
        [one] Você desperdiça { $count } casa a mais do lance.
       *[other] Você desperdiça { $count } casas a mais do lance.
    }
reason-none = O Craque prefere esta, por uma soma de motivos.
against-none = Com ela, você ganha menos vezes.

hint = Dica

coach-right = Isso mesmo!
coach-wrong = Não é bem essa.
coach-shown = Esta é a melhor jogada.
coach-no-best = Aqui nenhuma jogada é claramente a melhor.
coach-played = Sua jogada no jogo
coach-tried = Sua tentativa
coach-best = A melhor jogada
coach-other = Outra jogada
coach-to-win = de vencer
coach-as-good = É quase tão boa quanto.
coach-there-is-better = Há uma jogada melhor.
coach-show-me = Mostrar
coach-move = Agora: { $from }. Depois: { $to }.
coach-step = { $number } de { $count }
review-working = Analisando as escolhas…

moments = Três jogadas para refazer
moments-short = Jogadas
moments-fewer = Jogadas para refazer
moments-task = Aqui havia uma jogada melhor. Consegue achar?
moments-best-find = Nenhum erro claro! Esta foi sua melhor sacada.
moments-none = Este jogo não teve erros claros nem escolhas difíceis.
moments-end = É isso, { $name }. Valeu o esforço!
grade-ask = Como me saí?
grade-words =
    { $stars ->
        [1] Ainda há muito para descobrir.
        [2] Já é um começo.
        [3] Muitas boas escolhas.
        [4] Jogou muito bem.
       *[5] No nível do Craque.
    }
grade-found = Você achou a melhor jogada em { $found } das { $count } escolhas importantes.
mistake-danger = O que mais custou foi deixar peões onde podiam ser comidos.
mistake-capture = O que mais custou foi deixar de comer quando podia.
mistake-chase = O que mais custou foi não ficar atrás de peões que podia comer.
mistake-yard = O que mais custou foi não tirar peões da base quando podia.
mistake-blockade = O que mais custou foi não formar ou manter barreiras.
mistake-finish = O que mais custou foi mover o peão errado perto da chegada.
grade-none = Este jogo teve poucas escolhas importantes para dar uma nota justa.

puzzles = Desafios
puzzles-finished = Os de hoje estão resolvidos
puzzle = Um desafio
puzzles-today = Desafios de hoje
puzzles-more = Mais desafios
puzzle-task = Uma jogada é claramente a melhor. Qual?
puzzle-open-task = Aqui nenhuma jogada é claramente a melhor. Qual você escolhe?
puzzles-done = Esses foram os cinco de hoje. Amanhã tem mais.
puzzles-right = Você acertou { $count } de 5 na primeira tentativa.
