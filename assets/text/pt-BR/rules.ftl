rules = Regras
house-rules = Regras da casa
about-minutes = { $minutes } min
may-not-end = Talvez sem fim
make-our-own = Criar as nossas
preset-classic = Clássico
preset-quick = Rápido
preset-teams = Duplas
preset-classic-note = Sai com 6, estrela protege
preset-quick-note = Começa fora, basta um peão
preset-teams-note = Dois contra dois
preset-first-game = Primeiro jogo
preset-first-game-note = Sem comer, sai com qualquer número, dois peões cada
preset-popular-apps = Como outros apps
preset-popular-apps-note = Sem barreiras, mais lances extras
presets-regional = Pelo mundo
presets-regional-note = Cada família joga de um jeito: aqui vão umas ideias.
preset-south-asian = Sul da Ásia
preset-south-asian-note = Junte os 6, coma antes de chegar
preset-west-african = África Ocidental
preset-west-african-note = Dois dados, sem estrelas, quem come voa para a chegada
preset-british = Britânico
preset-british-note = Sem estrelas, todo 6 dá outro lance
preset-central-european = Europa Central
preset-central-european-note = Três chances para o 6, sem estrelas nem barreiras

preset-family = As nossas
preset-changed = Alteradas
own-save = Salvar
own-back = Voltar às regras alteradas
own-name = Nome
own-edit = Renomear ou apagar “{ $name }”
own-replace = Substituir “{ $name }”
own-replace-title = Substituir “{ $name }”?
own-replace-yes = Sim, substituir
own-delete-title = Apagar “{ $name }”?
own-lost = As regras salvas com este nome serão perdidas.
own-no-name = Digite um nome antes.
own-name-taken = Esse nome já existe.
own-name-too-long = Use até 24 letras.
own-full = Só cabem cinco conjuntos de regras. Substitua ou apague um.

real-die = Dado real
real-die-note = Jogue o seu e toque no número.
take-backs = Desfazer
take-backs-note = Vale desfazer uma jogada.
hints = Dicas
hints-note = A lâmpada mostra uma boa jogada.

rules-starting = Saída
rules-rolling = Dados
rules-capturing = Comer
rules-finishing = Chegada
rule-try = Testar: { $rule }
rule-no-effect = Com estas regras, não muda nada.
rule-limited = { $note } Suas outras regras limitam esta opção.
rule-no-captures = Não muda nada: ninguém come.

rule-enter = Sair da base
rule-enter-value =
    { $enter ->
       *[six] 6
        [one-or-six] 1 ou 6
        [any] Qualquer
    }
rule-enter-note =
    { $enter ->
       *[six] O peão só sai com 6.
        [one-or-six] O peão sai com 1 ou 6.
        [any] O peão sai com qualquer número.
    }
rule-tries = Três chances
rule-tries-note = Sem peão em jogo, você tem três chances.
rule-head-start = Começar fora
rule-head-start-note =
    { $head-start ->
        [0] Todos os peões começam na base.
        [1] Um peão começa na casa de saída.
       *[other] { $head-start } peões começam na casa de saída.
    }
rule-arrived = Já na chegada
rule-arrived-note =
    { $arrived ->
        [0] Nenhum peão começa na chegada.
        [1] Um peão começa na chegada.
       *[other] { $arrived } peões começam na chegada.
    }
rule-teams = Duplas
rule-teams-note = Vermelho e Amarelo contra Verde e Azul.

rule-dice = Dados
rule-dice-value =
    { $dice ->
       *[one] Um
        [gathered] Juntar 6
        [two] Dois
    }
rule-dice-note =
    { $dice ->
       *[one] Jogue um dado e mova um peão.
        [gathered] Tirou 6? Jogue de novo antes de andar, até três dados. Cada dado é uma jogada.
        [two] Jogue dois dados. Cada dado é uma jogada.
    }
rule-third-six = Terceiro 6
rule-third-six-value =
    { $third-six ->
       *[void] Não vale
        [counts] Vale
    }
rule-third-six-void =
    { $dice ->
       *[one] O terceiro 6 seguido não vale, e a vez passa.
        [gathered] Com três 6, nenhum vale, e a vez passa.
        [two] O terceiro 6 duplo seguido não vale, e a vez passa.
    }
rule-third-six-counts =
    { $dice ->
       *[one] O terceiro 6 seguido também vale.
        [gathered] Use os três 6 e jogue de novo.
        [two] O terceiro 6 duplo seguido também vale.
    }
rule-dead-six = Seis sem jogada
rule-dead-six-passes =
    { $dice ->
       *[one] Um 6 sem jogada não dá outro lance.
        [gathered] Três 6 sem jogada não dão outro lance.
        [two] Um 6 duplo sem jogada não dá outro lance.
    }
rule-dead-six-rolls =
    { $dice ->
       *[one] Mesmo sem jogada, o 6 dá outro lance.
        [gathered] Mesmo sem jogada, três 6 dão outro lance.
        [two] Mesmo sem jogada, o 6 duplo dá outro lance.
    }
rule-dead-six-value =
    { $dead-six ->
       *[passes] Passa
        [rolls-again] De novo
    }

rule-safe = Casas seguras
rule-safe-value =
    { $safe ->
       *[stars] 8 casas
        [starts] 4 casas
        [none] Nenhuma
        [all] Todas
    }
rule-safe-note =
    { $safe ->
       *[stars] Ninguém come nas oito estrelas.
        [starts] Só as quatro casas de saída são seguras.
        [none] Nenhuma casa da trilha é segura.
        [all] Nenhum peão é comido.
    }
rule-blockades = Barreiras
rule-blockades-value =
    { $blockades ->
       *[everywhere] Sempre
        [off-stars] Só comuns
        [none] Nunca
    }
rule-blockades-note =
    { $blockades ->
       *[everywhere] Adversário não passa por um par nem cai na casa dele.
        [off-stars] Um par barra os adversários nas casas comuns, não nas estrelas.
        [none] Um par não barra ninguém.
    }
rule-capture = Tem que comer
rule-capture-note = Se der para comer, tem que comer.
rule-capture-roll = Comeu, joga de novo
rule-capture-roll-note =
    { $capture-roll ->
       *[on] Quem come joga de novo.
        [off] Comeu, não joga de novo.
    }
rule-capturer = Comeu, voou
rule-capturer-value =
    { $capturer ->
       *[stays] Não
        [goal] Sempre
        [goal-counted] Se puder
    }
rule-capturer-note =
    { $capturer ->
       *[stays] O peão que come fica ali.
        [goal] O peão que come voa para a chegada.
        [goal-counted] O peão que come voa para a chegada. Se só ele puder usar o outro dado, segue em frente sem comer.
    }

rule-home = Comer antes
rule-home-note = O portão da reta final só abre se você comer.
rule-finish = Para chegar
rule-finish-value =
    { $finish ->
       *[exact] Exato
        [any] Qualquer
        [bounce] Bate-volta
    }
rule-finish-note =
    { $finish ->
       *[exact] Só chega com o número exato.
        [any] Chega mesmo se sobrar número.
        [bounce] Bate na chegada e volta o que sobrar.
    }
rule-goal-roll = Chegou, joga de novo
rule-goal-roll-note =
    { $goal-roll ->
       *[off] Chegou, não joga de novo.
        [on] Quem chega joga de novo.
    }
rule-to-win = Peões para ganhar
rule-to-win-note =
    { $to-win ->
        [1] Você precisa de um peão na chegada.
       *[other] Você precisa de { $to-win } peões na chegada.
    }
