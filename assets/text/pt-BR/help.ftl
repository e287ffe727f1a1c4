help = Ajuda
help-pages = Páginas
help-how = Regras
help-tips = Dicas
help-questions = Dúvidas
help-lessons = Todas as lições

how-aim = O objetivo
how-aim-text = Dê a volta no tabuleiro e leve seus peões até a chegada, no centro.
route-map = O caminho do Vermelho: sai da base, dá a volta no sentido horário e segue pela reta final até a chegada.
how-board-text = Cada cor tem uma base no seu canto e uma casa de saída ao lado. Todos andam pela trilha clara, no sentido horário.
how-setup = Para começar
how-setup-text = Você tem quatro peões. Eles largam da sua casa de saída.
how-turn = Na sua vez
how-turn-text = Se der para andar, tem que andar. A vez passa no sentido horário.
how-dice-text = Toque num dado e depois no peão que vai usá-lo. O botão da soma dá todos a um peão só.
how-sixes = O seis
how-six-text = Quem anda com um 6 joga de novo.
how-double-six-text = Com 6 duplo, joga de novo. Com um 6 só, não.
how-capture = Comer
how-capture-text =
    { $safe ->
        [none] Caiu onde um peão adversário está sozinho? Você come, e ele volta para a base.
       *[other] Caiu onde um peão adversário está sozinho? Você come, e ele volta para a base. Na estrela, não pode comer.
    }
how-one-extra = Lances extras não se acumulam.
how-pair-text = Dois peões da mesma cor na mesma casa são um par. Ninguém come um par.
how-gate-text = Até lá, seus peões dão outra volta.
how-gate-teams = Se sua dupla comer, o portão também abre.
how-column = A reta final
how-column-text = O caminho da sua cor leva à chegada. Só os seus peões entram nele.
how-teams-text = Você não come nem barra peão da sua dupla.
how-winning = Quem ganha
how-winning-text = Ganha quem conseguir primeiro. Se sobrarem dois ou mais, eles podem continuar.
how-winning-teams = Depois você move os peões da sua dupla. Vocês ganham quando as duas cores terminam.
how-spare-pieces = Seus outros peões ficam parados e não barram ninguém.
how-origin = De onde vem o Ludo?
how-origin-text = O Ludo vem do Pachisi, jogado na Índia há centenas de anos, sobre um pano, com búzios no lugar dos dados.

try-move = Jogue o dado e escolha um peão.
try-out = Jogue e tente sair da base.
try-sixes = Jogue e veja o que o 6 faz.
try-blue = Jogue e caia no peão azul.
try-yellow = Jogue e caia no peão amarelo.
try-pair = Jogue e tente passar o par azul.
try-front = Jogue e mova o peão da frente.
try-goal = Jogue e vá para a chegada.
try-missed = Esse era outro peão. Tente de novo e toque no que a mão aponta.

tip-choice = Saia com vários peões
tip-choice-text = Com mais peões na trilha, você tem mais jogadas para escolher.
tip-capture = Coma o peão adiantado
tip-capture-text = Perder um peão no fim da volta dói mais.
tip-shelter = Proteja-se
tip-shelter-text =
    { $safe ->
        [none] Se vier alguém logo atrás, faça um par ou corra.
       *[other] Se vier alguém logo atrás, espere numa estrela ou faça um par.
    }
tip-spare = Use bem os números altos
tip-spare-text = Use no peão que ainda está longe da chegada.

ask-yard = Por que meu peão não sai da base?
ask-yard-blockade = Um par adversário na sua casa de saída não deixa você sair.
ask-sixes = E se eu tirar três 6?
ask-exact = E se o número passar da chegada?
ask-take-back = Posso desfazer uma jogada?
ask-take-back-text = Sim, com a seta no alto, até a vez passar e uma pessoa jogar o dado. Os dados não mudam. Dá para desligar isso em Mais regras.
ask-take-back-off = Neste jogo, não. Antes de começar, ligue Desfazer em Mais regras.
ask-hint = Para que serve a lâmpada?
ask-hint-text = Ela mostra a jogada que o Robô craque faria, e por quê.
ask-real-die = Dá para usar um dado de verdade?
ask-real-die-text = Sim. Ligue Dado real em Mais regras. Jogue o seu dado e toque no número. Se errar, use Corrigir.
ask-real-die-on = Este jogo já usa. Jogue o seu dado e toque no número. Se errar, use Corrigir.
ask-faster = Dá para ir mais rápido?
ask-faster-text = Sim. O menu tem Ritmo e Dado automático.
ask-faster-real = Sim. O menu tem Ritmo.
ask-child = Criança pequena pode jogar?
ask-child-text = Sim. Escolha Primeiro jogo ou dê Ajuda extra a ela. A opção Voz, no menu, narra o jogo em voz alta.
ask-leave = E se alguém chegar ou for embora?
ask-leave-text = Abra Jogadores no menu do jogo. Na hora de dormir, Terminar por nós leva o jogo até o fim.
ask-alone = Posso jogar sem mais ninguém?
ask-alone-text = Sim. Qualquer jogador pode ser um robô. Eles usam os mesmos dados honestos que você.
ask-leaderboard = Tem ranking?
ask-leaderboard-text = Não. Também não tem cadastro, anúncios nem rastreamento.
ask-offline = Funciona sem internet?
ask-offline-text = Sim. A página só precisa de internet na primeira vez. O jogo é salvo a cada lance.
