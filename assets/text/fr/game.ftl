new-game = Nouvelle partie
leave-for-now = Quitter pour l’instant
take-back = Annuler
paused = En pause
unpause = Continuer
history = Coups joués
history-empty = Rien pour l’instant.
practice = Exercice
cannot-save = Impossible d’enregistrer la partie. { $why }
too-soon = Attends un peu, puis touche
roll = Lancer
key-space = Espace
roll-the-die = Lancer le dé
real-die-faces = Ce que montre ton dé
correct-roll = Corriger
tabletop-offer = Assis autour de la tablette ?
moves = Tes coups
partner = Avec { $name }
pieces-at-goal = À l’arrivée : { $count } sur { $needed }

effect-capture = Manger
effect-goal = Arrivée
effect-out = Sortir
effect-column = Couloir
effect-blockade = Barrage
effect-safe = Abri
effect-walk = Avancer
effect-escapes = Fuir
effect-nears = Risqué

line-turn = À { $name } de jouer
line-roll = { $name }, à toi !
line-roll-again = { $name }, relance !
line-roll-real = { $name }, touche ton chiffre
line-rolled = { $name } fait { $roll }
line-pick = { $name }, choisis un pion
line-pick-for-partner = { $name }, joue pour ton équipe
line-moved =
    { $effect ->
        [capture] { $name } fait { $roll } et mange { $victims } !
        [goal] { $name } fait { $roll } et atteint l’arrivée !
        [out] { $name } fait { $roll } et sort.
        [column] { $name } fait { $roll } et entre dans le couloir.
        [blockade] { $name } fait { $roll } et forme un barrage.
        [safe] { $name } fait { $roll } et atteint une étoile.
       *[walk] { $name } fait { $roll } et avance.
    }
news-captured = { $name } a mangé { $victims } !
line-passed = { $name } fait { $roll }. { $why }
line-forced = Un seul coup possible. { $why }
line-placed =
    { $place ->
        [1] { $name } : 1re place !
        [2] { $name } : 2e place !
       *[3] { $name } : 3e place !
    }
line-won =
    { $count ->
        [one] { $names } gagne !
       *[other] { $names } gagnent !
    }
line-took-back = { $name } annule un coup.
line-corrected = { $name } corrige le lancer.
line-played-on = On joue pour les autres places.
quip-captures =
    { $key ->
       *[red-1] Tut tut !
        [red-2] Place !
        [green-1] Oups !
        [green-2] Pardon !
        [yellow-1] Je t’ai eu !
        [yellow-2] Touché !
        [blue-1] Zoum !
        [blue-2] Brillant !
    }
quip-captured =
    { $key ->
       *[red-1] Mes boulons !
        [red-2] Clang !
        [green-1] Oh là là !
        [green-2] Demi-tour !
        [yellow-1] Bien joué !
        [yellow-2] Pas vrai !
        [blue-1] Youhou !
        [blue-2] Des étoiles !
    }
quip-six =
    { $key ->
       *[red-1] C’est parti !
        [red-2] Pleins gaz !
        [green-1] Enfin !
        [green-2] J’arrive !
        [yellow-1] Me voilà !
        [yellow-2] Gare à vous !
        [blue-1] Décollage !
        [blue-2] Quelle veine !
    }
first-blockade = Deux pions sur une case barrent la route aux autres.
first-star = Sur une étoile, personne ne se fait manger.
first-exact-finish = Pour arriver, il faut tomber juste.

why-needs-six =
    { $enter ->
       *[six] Il faut un 6 pour sortir.
        [one-or-six] Il faut un 1 ou un 6 pour sortir.
    }
why-too-high = C’est trop : il faut faire { $needs } pile.
why-blocked = { $name } fait barrage.
why-third-six =
    { $dice ->
       *[one] Le 3e six de suite ne compte pas.
        [two] Le 3e double six ne compte pas.
        [gathered] Les trois six sont perdus.
    }
why-at-goal = Ce pion est déjà arrivé.
why-not-yours = Ce pion n’est pas à toi.

no-network = Expert n’est pas chargé. Vérifie la connexion.
expert-missing = Expert n’est pas chargé : Moyen le remplace

rematch = Revanche
stronger-bots = Robots plus forts
gentler-bots = Robots plus doux
well-played = Bravo à tout le monde !
well-played-by = Bravo, { $names } !
finished-by-bot = Un robot a terminé cette partie.
finished-by-bot-for = Un robot a terminé la partie pour { $name }.
highlights = Temps forts
watch-again = Revoir
share-picture = Partager l’image
play-on = Continuer
take-backs-used = Coups annulés : { $count }

board = Plateau
board-in-words = Où sont les pions
pieces-of = { $name } : { $places }.
piece-label =
    { $colour ->
       *[red] Pion rouge, { $place }
        [green] Pion vert, { $place }
        [yellow] Pion jaune, { $place }
        [blue] Pion bleu, { $place }
    }
piece-in-blockade = { $place }, dans un barrage
piece-pursued =
    { $gap ->
        [one] { $place }, avec { $name } { $gap } case derrière
       *[other] { $place }, avec { $name } { $gap } cases derrière
    }
move-label = { $effect }. Avant : { $from }. Après : { $to }.
move-danger = Là, { $name } pourrait le manger.
place-yard = à l’écurie
place-start = sur la case départ
place-track = sur la case { $steps }
place-star = sur l’étoile de la case { $steps }
place-column =
    { $left ->
        [one] dans le couloir, à { $left } case de l’arrivée
       *[other] dans le couloir, à { $left } cases de l’arrivée
    }
place-goal = à l’arrivée
