back = Voltar

review = Análise
review-chart = Chance de vencer, lance a lance
review-chart-note = As linhas mostram as chances de vencer. Os bichos marcam as viradas.
review-first-win = O gráfico para na primeira vitória, no lance { $number }.
review-previous = Lance anterior
review-next = Próximo lance
review-roll = Lance { $number }
review-roll-of = Lance { $number } de { $count }
review-end = Fim
play-from-here = Jogar daqui
playback-start = Ver o filme
playback-pause = Pausar
review-figures = Os números
review-explained = Ir de 25% para 35% de chance de vencer são 10 pontos. No Ludo, o dado decide quase tudo.
review-rough = Com estas regras ou com ajuda extra, os números são aproximados.
review-place = { $place }º lugar
review-luck = Sorte
luck-good = O dado ajudou.
luck-even = O dado ficou na média.
luck-bad = O dado não ajudou.
luck-points = Os dados mudaram a chance de vencer em { $points } pontos.
review-captures = Peões comidos
review-captures-count = Comeu: { $made }. Perdeu: { $suffered }.

dice = Dados
dice-fair = Os dados são honestos?
dice-answer = Sim, os dados são justos. Cada número tem a mesma chance, para pessoas e robôs.
dice-answer-real = Os dados do app são justos. Os lances do seu próprio dado são apenas contados aqui.
dice-show-proof = Ver a prova
dice-fingerprint = Todos os lances do app vêm de um único número secreto. Esta é a impressão digital dele (SHA-256):
dice-secret = Anote. O número revela todos os próximos lances, por isso fica oculto enquanto o jogo puder continuar.
dice-key = Este é o número secreto:
dice-match = Lances conferidos com o número secreto: { $count }. Todos batem.
dice-mismatch = Alguns lances não batem com o número secreto.
dice-real = Os lances de dado real ({ $count }) não vêm do número secreto.
dice-practice = Os lances preparados para este treino ({ $count }) não vêm do número secreto.
dice-proves = Se a impressão digital é a mesma no início e no fim, ninguém mudou os lances durante o jogo. Ela não mostra como o número secreto foi escolhido.
dice-hash-command = Num terminal, isto mostra a impressão digital:
dice-rolls-command = Estes mostram os lances de cada cor:
dice-chart-note = A linha tracejada é um lance em seis. Dados honestos oscilam em volta dela.
dice-each-counts = Aqui cada dado conta como um lance.
dice-none = Nenhum lance ainda.
dice-too-few = Ainda há poucos lances para dizer algo.
dice-face = Face { $face }: { $count }
dice-oddity =
    O número mais incomum foi o { $face }: saiu em { $count } de { $rolls } lances, e a média seria { $each }. { $games ->
        [0] Um dado justo se afasta tanto em menos de 1% dos jogos.
       *[other] Um dado justo se afasta tanto em cerca de { $games }% dos jogos.
    }
dice-drought =
    { $length } lances sem um 6: isso acontece 1 vez em { $odds }. { $games ->
        [0] Em { $among } lances, essa espera acontece em menos de 1% dos jogos.
       *[other] Em { $among } lances, essa espera acontece em cerca de { $games }% dos jogos.
    }
show-key = Mostrar o número secreto
show-key-title = Mostrar agora?
show-key-yes = Sim, mostrar
cannot-go-on = Isso revela todos os próximos lances, então o jogo não poderá continuar.
show-key-refused = Não deu certo, porque não foi possível salvar o jogo. { $why }

share = Enviar
share-note = O link e o texto contêm o jogo inteiro, com os nomes. Nada vai para um servidor.
share-now-title = Enviar agora?
share-now-yes = Sim, enviar
share-too-long = Este jogo é longo demais para enviar como link ou texto.
share-link = Enviar um link
share-text = Enviar o texto
share-copy-link = Copiar o link
share-copy-text = Copiar o texto
share-save = Salvar arquivo
share-saved = Salvo como { $path }
share-not-saved = Não foi possível gravar o arquivo.
share-copied = Copiado
share-not-copied = Não deu para copiar. Selecione o texto e copie.

delete = Apagar
delete-title = Apagar este jogo?
delete-text = Não dá para recuperar depois.
delete-unfinished = Este jogo ainda não acabou. Não dá para recuperar depois.
delete-confirm = Sim, apagar
open-shared = Abrir jogo recebido
open-paste = Cole aqui o texto ou o link
open = Abrir
open-file = Escolher arquivo

share-too-large = Passa de 1 MB, grande demais para ser um jogo.
share-too-many-rolls = Tem mais de 20.000 lances, demais para abrir.
share-not-text = Não dá para ler como texto.
share-not-a-game = Não há jogo aqui. O texto de um jogo começa com “Ludo game”.
share-no-line-breaks = As quebras de linha se perderam. Copie de novo, ou envie como link ou arquivo.
share-newer = É de uma versão mais nova. Atualize o Ludo para abrir.
share-cut-short = O texto acaba antes do fim do jogo.
share-line = Linha { $line }: { $fault }
share-unreadable = “{ $text }” não faz parte de um jogo.
share-bad-setup = Os lugares, as regras e a primeira cor não formam um jogo.
share-others-turn = É a vez do { $text }.
share-wrong-roll = Os dados do próprio jogo dão { $actual }, não { $said }.
share-not-a-throw = As regras deste jogo pedem outra quantidade de dados aqui.
share-illegal-move = Uma jogada vai contra as regras.
share-not-allowed = O jogo não permite isso aqui.
