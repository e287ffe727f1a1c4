rules = Règles
house-rules = Règles maison
about-minutes = { $minutes } min
may-not-end = Fin incertaine
make-our-own = Créer nos règles
preset-classic = Normal
preset-quick = Rapide
preset-teams = Équipes
preset-classic-note = Un 6 pour sortir, étoiles sûres
preset-quick-note = Pions sortis, un seul suffit
preset-teams-note = Deux contre deux
preset-first-game = Première partie
preset-first-game-note = On ne mange pas, sortie libre, deux pions chacun
preset-popular-apps = Comme d’autres applis
preset-popular-apps-note = Sans barrages, on relance plus souvent
presets-regional = Autour du monde
presets-regional-note = Chaque famille a ses règles : ce n’est qu’une base.
preset-south-asian = Asie du Sud
preset-south-asian-note = Cumule tes six, mange avant d’arriver
preset-west-african = Afrique de l’Ouest
preset-west-african-note = Deux dés, sans étoiles, qui mange file à l’arrivée
preset-british = Royaume-Uni
preset-british-note = Sans étoiles, tout 6 fait relancer
preset-central-european = Europe centrale
preset-central-european-note = Trois essais pour un 6, ni étoiles ni barrages

preset-family = Nos règles
preset-changed = Modifié
own-save = Garder
own-back = Retour aux règles modifiées
own-name = Nom
own-edit = Renommer ou supprimer « { $name } »
own-replace = Remplacer « { $name } »
own-replace-title = Remplacer « { $name } » ?
own-replace-yes = Oui, remplacer
own-delete-title = Supprimer « { $name } » ?
own-lost = Les règles enregistrées sous ce nom seront perdues.
own-no-name = Écris d’abord un nom.
own-name-taken = Ce nom est déjà pris.
own-name-too-long = Trop long : 24 lettres au plus.
own-full = Il y a de la place pour cinq variantes. Remplaces-en une, ou supprimes-en une.

real-die = Vrai dé
real-die-note = Lance ton dé et touche le chiffre.
take-backs = Annulations
take-backs-note = On peut annuler un coup.
hints = Conseils
hints-note = L’ampoule montre un bon coup.

rules-starting = Départ
rules-rolling = Lancers
rules-capturing = Manger
rules-finishing = Arrivée
rule-try = Essayer : { $rule }
rule-no-effect = Sans effet avec tes autres règles.
rule-limited = { $note } Tes autres règles limitent ce choix.
rule-no-captures = Sans effet, car on ne mange pas.

rule-enter = Pour sortir
rule-enter-value =
    { $enter ->
       *[six] 6
        [one-or-six] 1 ou 6
        [any] Libre
    }
rule-enter-note =
    { $enter ->
       *[six] Seul un 6 fait sortir un pion.
        [one-or-six] Un 1 ou un 6 fait sortir un pion.
        [any] Tout lancer fait sortir un pion.
    }
rule-tries = Trois essais
rule-tries-note = Sans pion dehors, tu as trois essais.
rule-head-start = Pions déjà sortis
rule-head-start-note =
    { $head-start ->
        [0] Tous les pions commencent à l’écurie.
        [1] Un pion commence sur la case départ.
       *[other] { $head-start } pions commencent sur la case départ.
    }
rule-arrived = Pions déjà arrivés
rule-arrived-note =
    { $arrived ->
        [0] Aucun pion ne commence à l’arrivée.
        [1] Un pion commence à l’arrivée.
       *[other] { $arrived } pions commencent à l’arrivée.
    }
rule-teams = Équipes
rule-teams-note = Rouge et Jaune jouent contre Vert et Bleu.

rule-dice = Dés
rule-dice-value =
    { $dice ->
       *[one] Un
        [gathered] 6 cumulés
        [two] Deux
    }
rule-dice-note =
    { $dice ->
       *[one] Lance un dé et avance un pion.
        [gathered] Après un 6, relance avant de jouer, jusqu’à trois dés. Chaque dé fait un coup.
        [two] Lance deux dés. Chaque dé fait un coup.
    }
rule-third-six = Troisième six
rule-third-six-value =
    { $third-six ->
       *[void] Est perdu
        [counts] Compte
    }
rule-third-six-void =
    { $dice ->
       *[one] Le troisième 6 de suite est perdu, et le tour passe.
        [gathered] Avec trois 6, tout est perdu, et le tour passe.
        [two] Le troisième double 6 de suite est perdu, et le tour passe.
    }
rule-third-six-counts =
    { $dice ->
       *[one] Le troisième 6 de suite compte aussi.
        [gathered] Joue les trois 6, puis relance.
        [two] Le troisième double 6 de suite compte aussi.
    }
rule-dead-six = Six injouable
rule-dead-six-passes =
    { $dice ->
       *[one] Un 6 injouable ne fait pas relancer.
        [gathered] Trois 6 injouables ne font pas relancer.
        [two] Un double 6 injouable ne fait pas relancer.
    }
rule-dead-six-rolls =
    { $dice ->
       *[one] Même injouable, un 6 fait relancer.
        [gathered] Même injouables, trois 6 font relancer.
        [two] Même injouable, un double 6 fait relancer.
    }
rule-dead-six-value =
    { $dead-six ->
       *[passes] On passe
        [rolls-again] On relance
    }

rule-safe = Cases sûres
rule-safe-value =
    { $safe ->
       *[stars] Étoiles
        [starts] Départs
        [none] Aucune
        [all] Toutes
    }
rule-safe-note =
    { $safe ->
       *[stars] Sur les huit étoiles, personne ne se fait manger.
        [starts] Seules les quatre cases départ sont sûres.
        [none] Aucune case du parcours n’est sûre.
        [all] Personne ne se fait jamais manger.
    }
rule-blockades = Barrages
rule-blockades-value =
    { $blockades ->
       *[everywhere] Partout
        [off-stars] Hors abri
        [none] Jamais
    }
rule-blockades-note =
    { $blockades ->
       *[everywhere] L’adversaire ne peut ni tomber sur une paire ni la dépasser.
        [off-stars] Une paire bloque l’adversaire, sauf sur une étoile.
        [none] Une paire ne bloque personne.
    }
rule-capture = Obligation de manger
rule-capture-note = Si tu peux manger, tu dois le faire.
rule-capture-roll = Manger et relancer
rule-capture-roll-note =
    { $capture-roll ->
       *[on] Manger un pion fait relancer.
        [off] Manger un pion ne fait pas relancer.
    }
rule-capturer = Manger et s’envoler
rule-capturer-value =
    { $capturer ->
       *[stays] Non
        [goal] Toujours
        [goal-counted] S’il peut
    }
rule-capturer-note =
    { $capturer ->
       *[stays] Le pion qui mange reste sur place.
        [goal] Le pion qui mange vole jusqu’à l’arrivée.
        [goal-counted] Le pion qui mange vole jusqu’à l’arrivée. S’il est le seul à pouvoir jouer l’autre dé, il continue sans manger.
    }

rule-home = Manger d’abord
rule-home-note = Une porte ferme ton couloir tant que tu n’as pas mangé de pion.
rule-finish = Pour arriver
rule-finish-value =
    { $finish ->
       *[exact] Pile
        [any] Libre
        [bounce] Rebond
    }
rule-finish-note =
    { $finish ->
       *[exact] Pour arriver, il faut tomber juste.
        [any] Un lancer trop fort mène aussi à l’arrivée.
        [bounce] Si le lancer est trop fort, le pion touche l’arrivée puis recule.
    }
rule-goal-roll = Arriver et relancer
rule-goal-roll-note =
    { $goal-roll ->
       *[off] Atteindre l’arrivée ne fait pas relancer.
        [on] Atteindre l’arrivée fait relancer.
    }
rule-to-win = Pions pour gagner
rule-to-win-note =
    { $to-win ->
        [1] Il te faut un pion à l’arrivée.
       *[other] Il te faut { $to-win } pions à l’arrivée.
    }
