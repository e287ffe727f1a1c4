helping-hand = Coup de pouce
hand-none = Aucun
hand-little = Petit
hand-lot = Grand
hand-has = { $name } a un coup de pouce.
hand-arrived =
    { $count ->
        [one] Un pion est déjà à l’arrivée.
       *[other] { $count } pions sont déjà à l’arrivée.
    }
hand-comes-out = Tout lancer fait sortir un pion.
hand-finishes = Pas besoin de tomber juste pour arriver.
hand-fair = Les dés restent équitables.
hand-too-late = On ne peut pas ajouter de coup de pouce en cours de partie.

setting-voice = Voix
voice-missing = Cet appareil n’a pas de voix pour cette langue.
voice-languages = fra fre
voice-offer = Lentement, avec la voix ?
voice-offer-yes = Oui
voice-your-turn = { $name }, à toi de jouer.
voice-goal = { $name } atteint l’arrivée !
voice-after-roll = { $roll }. { $rest }
voice-needs-six =
    { $enter ->
       *[six] Il faut faire six.
        [one-or-six] Il faut faire un ou six.
    }
voice-too-high = C’est trop. Il faut faire { $needs }.
voice-third-six = Ça fait trop de six.
voice-blocked = Le chemin est bloqué.

players-leave = Je m’absente
players-back = Me revoilà
players-take = Remplacer
players-give-back = Rendre
players-join = Rejoindre
players-covered = Un robot joue à sa place
stand-in = Robot de { $name }
players-waiting = Entre en jeu après ce coup
players-edit = Modifier { $name }

finish-for-us = Finir pour nous
finish-title = Finir la partie à votre place ?
finish-text = Le robot expert joue pour vous, avec les dés de l’appli. Cela prend une dizaine de secondes, et vous pouvez l’arrêter.
finish-yes = Oui, la finir
finish-stop = Arrêter
line-finishing = L’appli finit la partie…
