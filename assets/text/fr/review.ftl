back = Retour

review = Bilan
review-chart = Chances de gagner, lancer par lancer
review-chart-note = Les courbes montrent les chances de gagner. Les têtes marquent les moments clés.
review-first-win = Le graphique s’arrête à la première victoire, au lancer { $number }.
review-previous = Lancer précédent
review-next = Lancer suivant
review-roll = Lancer { $number }
review-roll-of = Lancer { $number } sur { $count }
review-end = Fin
play-from-here = Rejouer d’ici
playback-start = Voir le film
playback-pause = Pause
review-figures = Les chiffres
review-explained = Passer de 25 % à 35 % de chances de gagner fait 10 points. Au Ludo, ce sont surtout les dés qui décident.
review-rough = Avec ces règles ou un coup de pouce, les chiffres sont approximatifs.
review-place =
    { NUMBER($place, type: "ordinal") ->
        [one] { $place }re place
       *[other] { $place }e place
    }
review-luck = Chance
luck-good = Les dés ont été gentils.
luck-even = Ni chance ni malchance.
luck-bad = Les dés ont été durs.
luck-points = Les dés ont changé les chances de gagner de { $points } points.
review-captures = Pions mangés
review-captures-count = Pris : { $made }. Perdus : { $suffered }.

dice = Dés
dice-fair = Les dés sont-ils équitables ?
dice-answer = Oui, les dés sont équitables. Chaque nombre a la même chance, pour les personnes comme pour les robots.
dice-answer-real = Les dés de l’appli sont équitables. Les lancers de ton propre dé sont seulement comptés ici.
dice-show-proof = Voir la preuve
dice-fingerprint = Tous les lancers de l’appli viennent d’un même nombre secret. Voici son empreinte (SHA-256) :
dice-secret = Note-la. Le nombre révèle tous les lancers à venir, il reste donc caché tant que la partie peut continuer.
dice-key = Voici le nombre secret :
dice-match = Lancers vérifiés avec ce nombre : { $count }. Tout correspond.
dice-mismatch = Certains lancers ne correspondent pas au nombre secret.
dice-real = Les lancers d’un vrai dé ({ $count }) ne viennent pas du nombre secret.
dice-practice = Les lancers prévus pour cet exercice ({ $count }) ne viennent pas du nombre secret.
dice-proves = Si l’empreinte est la même au début et à la fin, personne n’a modifié les lancers pendant la partie. Elle ne montre pas comment le nombre secret a été choisi.
dice-hash-command = Dans un terminal, ceci affiche l’empreinte :
dice-rolls-command = Et ceci, les lancers de chaque couleur :
dice-chart-note = Le pointillé marque un lancer sur six. Des dés équitables s’en écartent un peu.
dice-each-counts = Ici, chaque dé compte pour un lancer.
dice-none = Pas encore de lancer.
dice-too-few = Il y a encore trop peu de lancers pour conclure.
dice-face = Face { $face } : { $count }
dice-oddity =
    Le nombre le plus inhabituel est le { $face } : il est sorti { $count } fois sur { $rolls }, pour une moyenne de { $each }. { $games ->
        [0] Un dé équitable s’écarte autant dans moins de 1 % des parties.
       *[other] Un dé équitable s’écarte autant dans environ { $games } % des parties.
    }
dice-drought =
    { $length } lancers sans six : cela arrive 1 fois sur { $odds }. { $games ->
        [0] Sur { $among } lancers, une telle attente arrive dans moins de 1 % des parties.
       *[other] Sur { $among } lancers, une telle attente arrive dans environ { $games } % des parties.
    }
show-key = Afficher le nombre secret
show-key-title = L’afficher maintenant ?
show-key-yes = Oui, l’afficher
cannot-go-on = Cela révèle tous les lancers à venir, donc la partie ne pourra plus continuer.
show-key-refused = C’est impossible, car la partie n’a pas pu être enregistrée. { $why }

share = Partager
share-note = Le lien et le texte contiennent toute la partie, avec les noms. Rien n’est mis en ligne.
share-now-title = Partager maintenant ?
share-now-yes = Oui, partager
share-too-long = Cette partie est trop longue pour un lien ou un texte.
share-link = Partager un lien
share-text = Partager le texte
share-copy-link = Copier le lien
share-copy-text = Copier le texte
share-save = Enregistrer
share-saved = Enregistré sous { $path }
share-not-saved = Impossible d’écrire le fichier.
share-copied = Copié
share-not-copied = La copie a échoué. Sélectionne le texte et copie-le.

delete = Supprimer
delete-title = Supprimer cette partie ?
delete-text = Elle sera perdue pour de bon.
delete-unfinished = Cette partie n’est pas finie. Elle sera perdue pour de bon.
delete-confirm = Oui, supprimer
open-shared = Ouvrir une partie reçue
open-paste = Colle ici son texte ou son lien
open = Ouvrir
open-file = Choisir un fichier

share-too-large = Cela dépasse 1 Mo : c’est trop pour une partie.
share-too-many-rolls = Cela dépasse 20 000 lancers : c’est trop pour l’ouvrir.
share-not-text = Ce n’est pas un texte lisible.
share-not-a-game = Il n’y a pas de partie ici. Le texte d’une partie commence par « Ludo game ».
share-no-line-breaks = Les retours à la ligne ont disparu. Recopie le texte, ou envoie un lien ou un fichier.
share-newer = Elle vient d’une version plus récente. Mets Ludo à jour pour l’ouvrir.
share-cut-short = Le texte s’arrête avant la fin de la partie.
share-line = Ligne { $line } : { $fault }
share-unreadable = « { $text } » n’est pas un élément d’une partie.
share-bad-setup = Les places, les règles et la couleur qui commence ne forment pas une partie.
share-others-turn = C’est à { $text } de jouer.
share-wrong-roll = Les dés de la partie donnent { $actual }, et non { $said }.
share-not-a-throw = Les règles de cette partie demandent ici un autre nombre de dés.
share-illegal-move = Un coup est contraire aux règles.
share-not-allowed = Le jeu ne le permet pas ici.
