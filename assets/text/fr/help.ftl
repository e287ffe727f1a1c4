help = Aide
help-pages = Pages
help-how = Règles
help-tips = Astuces
help-questions = Questions
help-lessons = Toutes les leçons

how-aim = Le but
how-aim-text = Fais le tour du plateau avec tes pions, jusqu’à l’arrivée, au centre.
route-map = Le chemin de Rouge : sortir de l’écurie, faire le tour dans le sens des aiguilles d’une montre, puis suivre son couloir jusqu’à l’arrivée.
how-board-text = Chaque couleur a son écurie dans un coin, et sa case départ à côté. On suit le parcours clair dans le sens des aiguilles d’une montre.
how-setup = Pour commencer
how-setup-text = Tu as quatre pions. Ils partent de ta case départ.
how-turn = À ton tour
how-turn-text = Si tu peux jouer, tu dois jouer. On tourne dans le sens des aiguilles d’une montre.
how-dice-text = Touche un dé, puis le pion qui doit le jouer. Le bouton de la somme donne tous les dés au même pion.
how-sixes = Les six
how-six-text = Après avoir joué un 6, tu relances.
how-double-six-text = Un double 6 fait relancer. Un seul 6, non.
how-capture = Manger un pion
how-capture-text =
    { $safe ->
        [none] Tombe sur un pion adverse seul : il retourne à son écurie.
       *[other] Tombe sur un pion adverse seul : il retourne à son écurie, sauf s’il est sur une étoile.
    }
how-one-extra = Les lancers en plus ne s’additionnent pas.
how-pair-text = Une paire, c’est deux pions de même couleur sur une case. On ne peut jamais la manger.
how-gate-text = En attendant, tes pions refont le tour du plateau.
how-gate-teams = La porte s’ouvre aussi si ton partenaire mange un pion.
how-column = Le couloir
how-column-text = Le couloir de ta couleur mène à l’arrivée. Seuls tes pions y entrent.
how-teams-text = Entre partenaires, on ne se mange pas et on ne se bloque pas.
how-winning = Gagner
how-winning-text = Qui y parvient en premier gagne. S’il reste au moins deux joueurs, ils peuvent continuer.
how-winning-teams = Ensuite, tu joues les pions de ton partenaire. Vous gagnez quand les deux couleurs ont fini.
how-spare-pieces = Tes autres pions restent sur place et ne bloquent personne.
how-origin = D’où vient le Ludo ?
how-origin-text = Le Ludo vient du pachisi, joué en Inde depuis des siècles, sur un tissu, avec des coquillages en guise de dés.

try-move = Lance, puis choisis un pion.
try-out = Lance, et essaie de sortir.
try-sixes = Lance, et vois ce que font les six.
try-blue = Lance, et tombe sur le pion bleu.
try-yellow = Lance, et tombe sur le pion jaune.
try-pair = Lance, et tente de passer la paire bleue.
try-front = Lance, et essaie le pion de tête.
try-goal = Lance, et file vers l’arrivée.
try-missed = C’était un autre pion. Réessaie, et touche celui que montre la main.

tip-choice = Sors plusieurs pions
tip-choice-text = Plus tu as de pions dehors, plus tu as de choix.
tip-capture = Mange le pion de tête
tip-capture-text = C’est en fin de parcours que perdre un pion fait le plus mal.
tip-shelter = Mets-toi à l’abri
tip-shelter-text =
    { $safe ->
        [none] Si on te suit de près, fais une paire ou sauve-toi.
       *[other] Si on te suit de près, attends sur une étoile ou fais une paire.
    }
tip-spare = Profite des gros lancers
tip-spare-text = Donne-les à un pion qui a encore du chemin à faire.

ask-yard = Pourquoi mon pion ne sort-il pas ?
ask-yard-blockade = Une paire adverse sur ta case départ t’empêche de sortir.
ask-sixes = Et si je fais trois six ?
ask-exact = Et si je dépasse l’arrivée ?
ask-take-back = Puis-je annuler un coup ?
ask-take-back-text = Oui, avec la flèche du haut, tant qu’un humain n’a pas lancé le dé pour un nouveau tour. Les dés restent les mêmes. Tu peux désactiver cela dans Autres règles.
ask-take-back-off = Pas dans cette partie. Avant de jouer, active Annulations dans Autres règles.
ask-hint = À quoi sert l’ampoule ?
ask-hint-text = Elle montre le coup que jouerait le robot expert, et dit pourquoi.
ask-real-die = Peut-on jouer avec un vrai dé ?
ask-real-die-text = Oui. Active Vrai dé dans Autres règles. Lance ton dé et touche le chiffre. En cas d’erreur, touche Corriger.
ask-real-die-on = C’est déjà le cas ici. Lance ton dé et touche le chiffre. En cas d’erreur, touche Corriger.
ask-faster = Peut-on aller plus vite ?
ask-faster-text = Oui, avec Rythme et Lancer pour moi, dans le menu.
ask-faster-real = Oui, avec Rythme, dans le menu.
ask-child = Un jeune enfant peut-il jouer ?
ask-child-text = Oui. Choisis Première partie, ou donne-lui un Coup de pouce. Avec Voix, dans le menu, le jeu est annoncé à voix haute.
ask-leave = Et si quelqu’un arrive ou s’en va ?
ask-leave-text = Ouvre Joueurs dans le menu de la partie. À l’heure du coucher, Finir pour nous joue la partie jusqu’au bout.
ask-alone = Puis-je jouer en solo ?
ask-alone-text = Oui. Un robot peut prendre n’importe quelle place. Il a les mêmes dés que toi, et ne triche pas.
ask-leaderboard = Y a-t-il un classement ?
ask-leaderboard-text = Non. Il n’y a ni compte, ni publicité, ni pistage.
ask-offline = Peut-on jouer hors ligne ?
ask-offline-text = Oui. La page web n’a besoin du réseau que la première fois. La partie est enregistrée après chaque lancer.
