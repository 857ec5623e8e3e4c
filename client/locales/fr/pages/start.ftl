start-too-old = Ce navigateur est trop ancien pour Dés menteurs, qui demande au moins Chrome 108, Safari 16 (iOS 16) ou Firefox 121. Pour une télé, ouvre plutôt le jeu sur un ordinateur portable. Caste ensuite l’onglet depuis Chrome, ou branche l’ordinateur avec un câble HDMI.
start-no-script = Dés menteurs a besoin de JavaScript.
start-failed = Les fichiers du jeu ne se sont pas chargés. Recharge la page. Si un proxy le sert sous un chemin comme /dice, il faut définir --root-path sur le serveur.
start-preview = Viens jouer aux Dés menteurs
start-preview-text = Secoue. Annonce. Bluffe. Ça se joue dans le navigateur, sans appli ni compte.
start-preview-picture = Des gobelets et des dés sur un tapis vert
