close = Fermer
done = OK
next = Suivant
both = { $one } et { $other }

colour-red = Rouge
colour-green = Vert
colour-yellow = Jaune
colour-blue = Bleu
robot-red = Boulon
robot-green = Bip
robot-yellow = Zigzag
robot-blue = Turbo
face-name =
    { $face ->
       *[fox] Renard
        [panda] Panda
        [frog] Grenouille
        [cat] Chat
        [dog] Chien
        [rabbit] Lapin
        [bear] Ours
        [lion] Lion
        [owl] Hibou
        [monkey] Singe
        [penguin] Pingouin
        [elephant] Éléphant
    }

players = Joueurs
play = Jouer
player-person = Humain
player-easy = Robot facile
player-casual = Robot relax
player-normal = Robot moyen
player-expert = Robot expert
likes-front = { $name } aime foncer avec son pion de tête.
likes-rear = { $name } aime faire avancer son dernier pion.
likes-chase = { $name } aime poursuivre les autres pions.
likes-stars = { $name } aime sauter d’étoile en étoile.
name-of-seat = Nom pour { $colour }
name-too-long = Trop long : 24 lettres au plus. Il deviendra « { $name } ».
name-shared = Un autre joueur porte déjà ce nom.
seat-player = Qui joue
seat-face = Animal
seat-colour = Couleur
seat-add = Ajouter { $colour }
seat-people = Ont déjà joué
seat-forget = Retirer { $name }
forget-title = Retirer { $name } de la liste ?
forget-text = Aucune partie n’est supprimée.
forget-yes = Oui, retirer
menu = Menu
more-rules = Autres
more-rules-note = règles
resume = Reprendre
unfinished-games = Parties en cours
install = Installer Ludo
install-on-ios = Pour l’installer, touche Partager, puis Sur l’écran d’accueil.
install-on-mac = Pour l’installer, choisis Fichier, puis Ajouter au Dock.
install-needs-https = Pour installer Ludo, ouvre-le en HTTPS.
teams-turned-off = Il faut être quatre : les équipes sont désactivées.
teams-added-seats = En équipes, on joue à quatre : voici donc quatre places.

damaged-game = Une partie enregistrée était abîmée.
damaged-oversized = Une partie enregistrée dépasse 1 Mo : impossible de l’ouvrir.
damaged-spare = La copie de secours d’une partie était abîmée.
damaged-settings = Le fichier des réglages était abîmé : retour aux réglages habituels.
notice-set-aside = { $damage } Le fichier est mis de côté, pas supprimé.
notice-left = { $damage } Le fichier n’a pas pu être déplacé. { $why }
notice-unreadable = Le stockage est illisible pour l’instant. Rien n’y est modifié.
notice-not-deleted = La partie n’a pas pu être supprimée. { $why }
notice-game-not-saved = Une partie n’est pas enregistrée et sera perdue à la fermeture de Ludo. { $why }
notice-settings-not-saved = Impossible d’enregistrer ce changement. { $why }
notice-recovered = La dernière bonne copie a été ouverte à la place.
notice-newer = Une partie vient d’une version plus récente. Mets Ludo à jour pour l’ouvrir.
notice-taken-over = Ta partie a été ouverte ou remplacée dans une autre fenêtre. Elle s’est donc arrêtée ici.
notice-deleted = Ta partie a été supprimée dans une autre fenêtre.
notice-no-randomness = Cet appareil ne tire aucun nombre au hasard : impossible de jouer.
storage-full = Le stockage est plein.
storage-denied = L’appareil refuse d’enregistrer.
storage-unreadable = Le stockage est illisible.
storage-occupied = Une autre partie est enregistrée à sa place.
storage-too-large = La partie dépasse 1 Mo.

cancel = Annuler

settings = Réglages
setting-language = Langue
setting-table = Table
theme-auto = Auto
theme-name =
    { $table ->
       *[felt] Tapis
        [daylight] Jour
        [night] Nuit
    }
setting-pace = Rythme
pace-calm = Calme
pace-brisk = Vif
pace-instant = Éclair
setting-sound = Son
setting-vibration = Vibration
setting-forced = Jouer les coups forcés
setting-forced-note = Le seul coup possible se joue tout seul, sauf avec un vrai dé.
setting-roll = Lancer pour moi
setting-roll-note = Le jeu ne s’arrête que pour un choix.
setting-tabletop = Sur la table
setting-tabletop-note = Pose l’appareil à plat. Chaque place fait face à son joueur.

link-title = Ce lien n’ouvre pas de partie
link-to-setup = Créer une partie
link-too-long = Le lien dépasse 4 ko.
link-no-position = Le lien ne contient pas de position.
link-no-choice = Un défi demande un lancer qui peut se jouer de plusieurs façons.
link-unknown-part = Un lien d’exercice n’a pas de « { $text } ».
link-repeated = Le lien donne deux fois « { $text } ».
link-bad-value = « { $part } » ne peut pas valoir « { $text } ».
link-seat-mismatch = Les places et la position se contredisent sur la présence de { $text }.
link-position-form = La position n’a pas la forme { $text } : quatre couleurs, le tour et les six.
link-piece-count = { $text } doit avoir exactement quatre pions.
link-bad-place = « { $text } » n’est pas une case pour un pion. Mets x, ou de 0 à 56.
link-bad-turn = « { $text } » n’est pas une couleur. Mets r, g, y ou b.
link-bad-sixes = « { $text } » n’est pas un nombre de six. Mets 0, 1 ou 2.
link-too-few = Il faut au moins deux couleurs.
link-teams = En équipes, il faut les quatre couleurs.
link-empty-seat = C’est à { $text } de jouer, mais sa place est vide.
link-shared-square = { $one } et { $other } ne peuvent pas partager la case { $square }, sans étoile.
link-bad-mark = « { $text } » n’est pas une marque. On peut mettre tries:1 ou tries:2, puis captured: et enfin helped:, ces deux-là avec des lettres dans l’ordre rgyb.
link-needs-tries = « tries: » demande la règle tries:three.
link-needs-home = « { $text } » demande la règle home:after-capture, sans safe:all.
link-marked-empty = « captured: » cite { $text }, mais sa place est vide.
link-helped-empty = « helped: » cite { $text }, mais sa place est vide.
link-marked-alone = « captured: » cite { $text }, et doit donc aussi citer son partenaire.
