privacy = Confidentialité
privacy-nothing = Ludo ne collecte rien sur toi ni sur tes enfants. Il n’y a ni compte, ni publicité, ni pistage.
privacy-stored = Tes parties, les noms que tu saisis et tes réglages restent sur cet appareil. S’il fait ses propres sauvegardes, ils peuvent en faire partie. La voix n’utilise que les voix installées sur l’appareil.
privacy-shared = Ludo n’envoie rien de tout cela. Une image, un lien, un texte ou une sauvegarde que tu partages contient les noms des joueurs, et ne va que là où tu l’envoies.
privacy-web = Dans un navigateur, Ludo télécharge ses fichiers et ses mises à jour depuis son site. Comme tout site, celui-ci voit alors ton adresse internet.
privacy-delete = Tu peux supprimer des parties et des personnes dans l’appli. Pour tout supprimer, efface ses données dans les réglages de l’appareil ou du navigateur. Pour toute question, utilise le contact indiqué là où tu as obtenu Ludo.
