comeback = Quelle remontée !
comeback-text =
    { $count ->
        [one] { $name } a comblé { $count } case de retard
       *[other] { $name } a comblé { $count } cases de retard
    }
comeback-chance = { $name } n’avait que { $count } % de chances
photo-finish = Sur le fil
photo-finish-text =
    { $count ->
        [one] { $name } a battu { $other } à { $count } case près
       *[other] { $name } a battu { $other } à { $count } cases près
    }
late-capture = Juste à temps
late-capture-text = { $name } a mangé { $other } près de l’arrivée
revenge = Chacun son tour
revenge-text = { $name } a rendu la pareille à { $other }
spree = Coup sur coup
spree-text = { $name } a mangé { $count } pions en un tour
hunter = Quel appétit !
hunter-text =
    { $count ->
        [one] { $name } a mangé { $count } pion
       *[other] { $name } a mangé { $count } pions
    }
sent-back = Aïe !
sent-back-text =
    { $count ->
        [one] { $name } : { $count } retour à l’écurie
       *[other] { $name } : { $count } retours à l’écurie
    }
flawless = Pas une égratignure
flawless-text = { $name } n’a perdu aucun pion
wall = On ne passe pas
wall-text =
    { $count ->
        [one] { $name } a fait barrage durant { $count } lancer
       *[other] { $name } a fait barrage durant { $count } lancers
    }
escape = De justesse
escape-text =
    { $count ->
        [one] { $name } a échappé à { $count } lancer
       *[other] { $name } a échappé à { $count } lancers
    }
long-wait = Enfin !
long-wait-text = { $name } a fait { $count } lancers sans six
sixes = Machine à six
sixes-text = { $name } a obtenu { $count } six
big-turn = Quel sprint !
big-turn-text = { $name } a fait { $count } cases en un tour
first-in = En tête
first-in-text = { $name } a rentré le premier pion
arrived = À bon port
arrived-text =
    { $count ->
        [one] { $name } a mené { $count } pion à l’arrivée
       *[other] { $name } a mené { $count } pions à l’arrivée
    }

story-comeback = Une remontée avec seulement { $count } % de chances !
story-close = C’était serré : { $other } menait peu avant la fin.
story-led = En tête presque du début à la fin.
story-swings = Tout a basculé { $count } fois.
story-won-by =
    { $count ->
        [one] Il restait { $count } case à faire à { $other }.
       *[other] Il restait { $count } cases à faire à { $other }.
    }
story-lasted =
    { $count ->
        [one] Une partie en { $count } lancer.
       *[other] Une partie en { $count } lancers.
    }
