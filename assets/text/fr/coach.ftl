reason-wins = Tu gagnes la partie.
against-wins = Tu laisses passer la victoire.
reason-captures = Tu manges { $name }.
reason-opens-home = Tu manges { $name } et tu ouvres la porte.
against-spares = Tu rates l’occasion de manger { $name }.
reason-escapes = Tu échappes à { $name }.
reason-avoids = Tu évites { $name }.
reason-lessens-risk =
    { $faces ->
        [none] Ensuite, { $name } ne peut manger qu’avec { $percent } % des lancers.
       *[other] Ensuite, { $name } ne peut manger qu’en faisant { $faces }.
    }
against-exposes =
    { $faces ->
        [none] { $name } peut manger avec { $percent } % des lancers.
       *[other] { $name } peut manger en faisant { $faces }.
    }
either = { $one } ou { $other }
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
reason-chases =
    { $faces ->
        [none] Ensuite, tu peux manger { $name } avec { $percent } % des lancers.
       *[other] Ensuite, tu peux manger { $name } en faisant { $faces }.
    }
against-chases =
    { $faces ->
        [none] Ensuite, tu ne peux manger { $name } qu’avec { $percent } % des lancers.
       *[other] Ensuite, tu ne peux manger { $name } qu’en faisant { $faces }.
    }
against-out-of-reach = { $name } reste hors de ta portée.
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

coach-right = Oui, c’est ça !
coach-wrong = Pas tout à fait.
coach-shown = Voici le meilleur coup.
coach-no-best = Ici, aucun coup n’est nettement le meilleur.
coach-played = Ton coup dans la partie
coach-tried = Ton essai
coach-best = Le meilleur coup
coach-other = Un autre coup
coach-to-win = de gagner
coach-as-good = Il est à peu près aussi bon.
coach-there-is-better = Il y a un meilleur coup.
coach-show-me = Montre-moi
coach-move = Avant : { $from }. Après : { $to }.
coach-step = { $number } sur { $count }
review-working = Examen des choix…

moments = Trois coups à rejouer
moments-short = Mes coups
moments-fewer = Coups à rejouer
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
grade-found = Tu as trouvé le meilleur coup dans { $found } des { $count } choix importants.
mistake-danger = Ce qui t’a le plus coûté, c’est de laisser des pions là où on pouvait les manger.
mistake-capture = Ce qui t’a le plus coûté, c’est de ne pas manger quand tu le pouvais.
mistake-chase = Ce qui t’a le plus coûté, c’est de ne pas rester derrière des pions que tu pouvais manger.
mistake-yard = Ce qui t’a le plus coûté, c’est de ne pas sortir tes pions quand tu le pouvais.
mistake-blockade = Ce qui t’a le plus coûté, c’est de ne pas former ou garder de barrages.
mistake-finish = Ce qui t’a le plus coûté, c’est de jouer le mauvais pion près de l’arrivée.
grade-none = Trop peu de choix ont compté dans cette partie pour donner une note juste.

puzzles = Défis
puzzles-finished = Ceux du jour sont résolus
puzzle = Un défi
puzzles-today = Les défis du jour
puzzles-more = D’autres défis
puzzle-task = Un coup est nettement le meilleur. Lequel ?
puzzle-open-task = Ici, aucun coup n’est nettement le meilleur. Lequel choisis-tu ?
puzzles-done = Voilà pour les cinq du jour. Il y en aura d’autres demain.
puzzles-right = Tu en as réussi { $count } sur 5 du premier coup.
