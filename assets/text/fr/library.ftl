library = Toutes les parties
library-empty = Pas encore de partie.
library-more = Voir la suite
make-room = Faire de la place
library-full = Pour faire de la place, fais une sauvegarde, puis supprime de vieilles parties.
delete-oldest = Supprimer les plus anciennes
delete-oldest-title = Supprimer les plus anciennes parties ?
delete-oldest-text = Parties finies à supprimer : { $count }. Seule une sauvegarde pourra les ramener.
day-today = Aujourd’hui
day-yesterday = Hier
day-of-week =
    { $weekday ->
       *[1] Lundi
        [2] Mardi
        [3] Mercredi
        [4] Jeudi
        [5] Vendredi
        [6] Samedi
        [7] Dimanche
    }
day-month =
    { $month ->
       *[1] janv.
        [2] févr.
        [3] mars
        [4] avr.
        [5] mai
        [6] juin
        [7] juil.
        [8] août
        [9] sept.
        [10] oct.
        [11] nov.
        [12] déc.
    }
day-of-year = { $day } { $month }
day-in-full = { $day } { $month } { $year }
backup-note = Une sauvegarde est un fichier avec tes parties, tes joueurs, tes règles et tes réglages.
backup-save = Sauvegarder
backup-restore = Restaurer
backup-restoring = Restauration…
backup-not-written = La sauvegarde dépasserait 20 Mo. Supprime d’abord des parties.
backup-refused = Rien n’a été restauré depuis ce fichier. { $why }
backup-too-large = Il dépasse 20 Mo : c’est trop pour une sauvegarde.
backup-not-a-backup = Ce n’est pas une sauvegarde de Ludo.
backup-cut-short = Il est coupé : la fin manque.
backup-damaged = Il est abîmé.
restored-games = Parties restaurées : { $count }
restored-people = Joueurs restaurés : { $count }
restored-sets = Variantes restaurées : { $count }
restored-settings = Réglages restaurés
restored-nothing = Tout ce que contient cette sauvegarde est déjà là.
restored-left-out = Parties impossibles à enregistrer : { $count }. { $why }
restored-no-settings = Impossible d’enregistrer les joueurs, les règles et les réglages. { $why }
restored-unreadable = Parties illisibles : { $count }.
restored-newer = Parties d’une version plus récente de Ludo, qui demandent une mise à jour : { $count }.
restored-unreadable-people = Joueurs illisibles dans le fichier : { $count }.
restored-unreadable-sets = Variantes illisibles : { $count }.
safari-forgets = Ce navigateur efface tes parties après 7 jours sans visite.
safari-add-to-home-screen = Ajoute Ludo à l’écran d’accueil pour les garder.
safari-add-to-dock = Ajoute Ludo au Dock pour les garder.
safari-title = Garde tes parties
safari-why = L’appli installée n’efface pas tes parties. Une sauvegarde permet de les y transférer.
safari-restore = Ouvre Ludo par sa nouvelle icône. Dans le menu, choisis « { $library } », puis « { $restore } ».
