reason-wins = Tu gagnes la partie.
against-wins = Tu laisses passer la victoire.
reason-captures = Tu manges { $name }.
reason-opens-home = Tu manges { $name } et tu ouvres la porte.
against-spares =
    { $count ->
        [one] Tu épargnes { $name }, dont le pion a déjà fait { $count } case.
       *[other] Tu épargnes { $name }, dont le pion a déjà fait { $count } cases.
    }
reason-escapes = Tu échappes à { $name }.
against-stays = Tu laisses un pion là où { $name } a { $percent } % de chances de le manger en un lancer.
reason-avoids = Tu évites { $name }.
reason-lessens-risk = { $name } n’a alors que { $percent } % de chances de te manger.
against-exposes = { $name } a alors { $percent } % de chances de te manger en un lancer.
reason-risks-less =
    { $count ->
        [one] { $name } ne menace alors qu’un pion qui a fait { $count } case.
       *[other] { $name } ne menace alors qu’un pion qui a fait { $count } cases.
    }
against-risks-more =
    { $count ->
        [one] { $name } menace alors un pion qui a déjà fait { $count } case.
       *[other] { $name } menace alors un pion qui a déjà fait { $count } cases.
    }
reason-chases = Tu as ensuite { $percent } % de chances de manger { $name }.
against-chases =
    { $percent ->
        [0] { $name } reste hors de ta portée.
       *[other] Tu n’as que { $percent } % de chances de manger { $name }.
    }
reason-keeps-distance = Tu ne laisses aucun pion à découvert juste devant { $name }.
against-ahead =
    { $count ->
        [one] Tu laisses un pion à découvert, { $count } case devant { $name }.
       *[other] Tu laisses un pion à découvert, { $count } cases devant { $name }.
    }
reason-shelters = Tu laisses moins de pions à découvert.
against-open =
    { $count ->
        [one] Tu laisses à découvert un pion que { $count } pion adverse doit encore dépasser.
       *[other] Tu laisses à découvert un pion que { $count } pions adverses doivent encore dépasser.
    }
reason-hurries = Tu avances un pion qui peut encore se faire manger.
against-idle = Tu utilises le lancer dans le couloir, où l’on ne risque rien.
reason-follows =
    { $count ->
        [one] Tu gardes un pion à l’affût, { $count } case derrière { $name }.
       *[other] Tu gardes un pion à l’affût, { $count } cases derrière { $name }.
    }
against-follows = Tu n’as aucun pion juste derrière { $name }.
reason-blocks =
    { $count ->
        [one] Tu gardes un barrage { $count } case devant { $name }.
       *[other] Tu gardes un barrage { $count } cases devant { $name }.
    }
against-blocks = Tu laisses cette case libre pour { $name }.
reason-out = Tu sors un pion.
against-out = Un pion de plus attend à l’écurie.
reason-column = Tu mets un pion à l’abri pour de bon.
against-column = Un pion de plus reste sur le parcours.
reason-goal = Tu mènes un pion à l’arrivée.
against-goal = Tu as un pion de moins à l’arrivée.
reason-keeps-moving = Ensuite, { $percent } % de tes lancers seront jouables.
against-stuck = Ensuite, seulement { $percent } % de tes lancers seront jouables.
reason-wastes-less = Tu profites mieux du lancer.
against-wastes =
    { $count ->
        [one] Tu gaspilles { $count } case de plus sur ce lancer.
       *[other] Tu gaspilles { $count } cases de plus sur ce lancer.
    }
reason-none = Le robot expert préfère ce coup, pour un ensemble de raisons.
against-none = Ce coup gagne moins souvent.

hint = Conseil
line-hint = Essaie ce coup. { $reason }

coach-right = Oui !
coach-this-one = Ce coup-ci est meilleur.
coach-wrong = Pas tout à fait.
coach-danger = { $name } mangerait en faisant { $roll }.
coach-better = Mieux
coach-played = Ton coup
coach-tried = Ton essai
coach-best = Le meilleur
coach-next-best = 2e choix
coach-chance = Tes chances de gagner
coach-chance-rough = Tes chances de gagner, à peu près
coach-move = Avant : { $from }. Après : { $to }.
coach-step = { $number } sur { $count }
review-working = Examen des choix…

moments = Tes trois moments clés
moments-short = Moments
moments-fewer = Tes moments clés
moments-task = Il y avait un meilleur coup ici. Sauras-tu le trouver ?
moments-best-find = Aucune erreur nette ! Voici ton plus beau coup.
moments-none = Ni erreur nette ni choix difficile dans cette partie.
moments-end = C’est tout, { $name }. Bel effort !
grade-ask = J’ai bien joué ?
grade-words =
    { $stars ->
        [1] Encore plein de choses à découvrir.
        [2] C’est un début.
        [3] Beaucoup de bons choix.
        [4] Très bien joué.
       *[5] Au niveau du robot expert.
    }
grade-method = Sur les { $count } choix qui comptaient, tu as fait { $percent } % du chemin entre le hasard et le jeu du robot expert.
grade-none = Trop peu de choix ont compté dans cette partie pour donner une note juste.

puzzles = Défis
puzzle = Un défi
puzzles-today = Les défis du jour
puzzles-more = D’autres défis
puzzle-task = Un coup est nettement le meilleur. Lequel ?
puzzles-done = Voilà pour les cinq du jour. Il y en aura d’autres demain.
