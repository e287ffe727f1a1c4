close = Fechar
done = Pronto
next = Próximo
both = { $one } e { $other }

colour-red = Vermelho
colour-green = Verde
colour-yellow = Amarelo
colour-blue = Azul
robot-red = Faísca
robot-green = Kiwi
robot-yellow = Pipoca
robot-blue = Bip
face-name =
    { $face ->
       *[fox] Raposa
        [panda] Panda
        [frog] Sapo
        [cat] Gato
        [dog] Cachorro
        [rabbit] Coelho
        [bear] Urso
        [lion] Leão
        [owl] Coruja
        [monkey] Macaco
        [penguin] Pinguim
        [elephant] Elefante
    }

players = Jogadores
play = Jogar
player-person = Pessoa
player-easy = Robô fácil
player-casual = Robô casual
player-normal = Robô normal
player-expert = Robô craque
likes-front = { $name } gosta de correr com o peão da frente.
likes-rear = { $name } gosta de adiantar o peão de trás.
likes-chase = { $name } gosta de perseguir os outros peões.
likes-stars = { $name } gosta de pular de estrela em estrela.
name-of-seat = Nome para { $colour }
name-too-long = Use até 24 letras. Vai aparecer como “{ $name }”.
name-shared = Outro jogador já tem este nome.
seat-player = Quem joga
seat-face = Bicho
seat-colour = Cor
seat-add = Incluir { $colour }
seat-people = Já jogaram
seat-forget = Remover { $name }
forget-title = Remover { $name } da lista?
forget-text = Nenhum jogo é apagado.
forget-yes = Sim, remover
menu = Menu
more-rules = Mais
more-rules-note = regras
resume = Continuar
unfinished-games = Jogos em andamento
install = Instalar o Ludo
install-on-ios = Para instalar, toque em Compartilhar e em Adicionar à Tela de Início.
install-on-mac = Para instalar, escolha Arquivo e Adicionar ao Dock.
install-needs-https = Para instalar o Ludo, abra-o por HTTPS.
teams-turned-off = Duplas desligadas: precisa de quatro jogadores.
teams-added-seats = Em duplas jogam quatro, então agora são quatro lugares.

damaged-game = Um jogo salvo estava danificado.
damaged-oversized = Um jogo salvo passa de 1 MB, grande demais para abrir.
damaged-spare = A cópia reserva de um jogo estava danificada.
damaged-settings = Os ajustes estavam danificados e voltaram ao padrão.
notice-set-aside = { $damage } O arquivo foi guardado à parte, não apagado.
notice-left = { $damage } Não foi possível mover o arquivo. { $why }
notice-unreadable = Não dá para ler o armazenamento agora. Nada foi alterado.
notice-not-deleted = Não foi possível apagar o jogo. { $why }
notice-game-not-saved = Um jogo não está salvo e será perdido ao fechar o Ludo. { $why }
notice-settings-not-saved = Não deu para salvar a mudança. { $why }
notice-recovered = Abrimos a última cópia boa.
notice-newer = Um jogo salvo é de uma versão mais nova. Atualize o Ludo para abri-lo.
notice-taken-over = Seu jogo foi aberto ou substituído em outra janela, por isso parou aqui.
notice-deleted = Seu jogo foi apagado em outra janela.
notice-no-randomness = Este aparelho não gerou números aleatórios, então não dá para começar um jogo.
storage-full = O armazenamento está cheio.
storage-denied = O aparelho não permite salvar.
storage-unreadable = Não dá para ler o armazenamento.
storage-occupied = Há outro jogo salvo no lugar dele.
storage-too-large = O jogo passa de 1 MB.

cancel = Cancelar

settings = Ajustes
setting-language = Idioma
setting-table = Mesa
theme-auto = Auto
theme-name =
    { $table ->
       *[felt] Feltro
        [daylight] Dia
        [night] Noite
    }
setting-pace = Ritmo
pace-calm = Calmo
pace-brisk = Ágil
pace-instant = Na hora
setting-sound = Som
setting-vibration = Vibração
setting-forced = Jogada automática
setting-forced-note = Quando só há uma jogada. Não vale com dado real.
setting-roll = Dado automático
setting-roll-note = O jogo só para quando há uma escolha.
setting-tabletop = Modo mesa
setting-tabletop-note = Deite o aparelho. Cada lugar fica virado para quem joga.

link-title = Este link não abre um jogo
link-to-setup = Montar um jogo
link-too-long = O link passa de 4 kB.
link-no-position = O link não tem posição.
link-no-choice = Um desafio precisa de um lance que possa ser jogado de mais de um jeito.
link-unknown-part = Um link de treino não tem “{ $text }”.
link-repeated = O link traz “{ $text }” duas vezes.
link-bad-value = “{ $part }” não pode ser “{ $text }”.
link-seat-mismatch = Lugares e posição não batem: { $text } joga ou não?
link-position-form = A posição não está no formato { $text }: quatro cores, a vez e os seis.
link-piece-count = { $text } precisa de exatamente quatro peões.
link-bad-place = “{ $text }” não é lugar de peão. Use x ou de 0 a 56.
link-bad-turn = “{ $text }” não indica a cor da vez. Use r, g, y ou b.
link-bad-sixes = “{ $text }” não é uma contagem de seis. Use 0, 1 ou 2.
link-too-few = Um jogo precisa de pelo menos duas cores.
link-teams = As duplas precisam das quatro cores.
link-empty-seat = É a vez do { $text }, mas esse lugar está vazio.
link-shared-square = { $one } e { $other } não podem dividir a casa { $square }, que não tem estrela.
link-bad-mark = “{ $text }” não é uma marca. Primeiro pode vir tries:1 ou tries:2, depois captured: e então helped:, estes dois com letras na ordem rgyb.
link-needs-tries = “tries:” exige a regra tries:three.
link-needs-home = “{ $text }” exige a regra home:after-capture, sem safe:all.
link-marked-empty = “captured:” cita { $text }, mas esse lugar está vazio.
link-helped-empty = “helped:” cita { $text }, mas esse lugar está vazio.
link-marked-alone = “captured:” cita { $text }, então deve citar também sua dupla.
