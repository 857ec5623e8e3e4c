lobby-players = Joueurs ({ $seated } sur { $most })
lobby-opens = Qui commence : { $name }
lobby-opens-at-random = Qui commence : au hasard
lobby-waiting-for = { $name } va lancer la partie
lobby-waiting-for-host = L’hôte va lancer la partie
lobby-first-to-sit = Qui s’assoit en premier devient l’hôte
lobby-welcome = Prends une chaise
lobby-your-name = Ton nom
lobby-full = Toutes les places sont prises, mais tu peux regarder.
lobby-empty = Personne n’est encore à table.
lobby-add-bot = Ajouter un bot
lobby-last-game = Revoir la dernière partie
lobby-opener = Qui commence
lobby-random = Au hasard
lobby-start = Lancer la partie
lobby-no-seat = Tu n’as pas de place : tu ne ferais que regarder.
lobby-need-two = En attente de joueurs
lobby-joined =
    { $you ->
        [yes] Tu prends place.
       *[no] { $name } prend place.
    }

invite-title = Inviter
invite-scan = Scan ou code
invite-code = Code du salon
invite-qr = QR code de l’invitation
invite-copy = Copier le lien
invite-share = Partager
invite-locked = Ce salon est verrouillé. Pour entrer, il faut demander à l’hôte.
invite-copied = Lien copié.
invite-copy-by-hand = Le lien est sélectionné : il n’y a plus qu’à le copier.
invite-localhost = Les téléphones ne peuvent pas ouvrir « localhost ». Saisis l’adresse de cet ordinateur sur ton réseau, comme 192.168.1.20.
invite-address = Adresse pour les téléphones
invite-use = OK
invite-change = Changer d’adresse

people-options = Options pour { $name }
people-move-up = Faire monter { $name }
people-device-of = L’appareil utilisé par { $names }
people-claimed = { $device } demande à jouer pour { $name }.
people-claimed-all = { $device } demande à jouer pour { $name }.
people-claiming-as = Tu es « { $device } ». L’hôte doit accepter que tu joues pour { $name }.
people-claiming-all = Tu es « { $device } ». L’hôte doit accepter que tu joues pour { $name }.
people-knocked = { $name } demande à entrer.
people-lent = En ton absence, un autre appareil a pris le relais pour { $name }.
people-role-lent = En ton absence, un autre appareil a repris cette table.
people-let-it-be = Laisser ainsi
people-bot-gives-way = La table est pleine : un bot cède sa place.
people-name = Nom
people-sit = S’asseoir
people-sit-next = Jouer la prochaine partie
people-add-here = Ajouter un joueur ici
people-plays-next = Joue la prochaine partie
people-returning = J’ai déjà une place
people-which-seat = Quelle est ta place ?
people-rename = Renommer
people-cup = Choisir un gobelet
people-cup-for = Choisir un gobelet pour { $name }
people-take-back = Reprendre la place
people-allow = Oui
people-deny = Non
people-claim-lapsed = Ta demande de place a expiré en ton absence. Redemande.
people-ask-host = Demander
people-watcher =
    { $tv ->
        [yes] Télé { $tag }
       *[no] Invité { $tag }
    }
people-takeover =
    { $you ->
        [yes] L’hôte n’est plus là. Tu prends le relais dans { $seconds } s.
       *[no] L’hôte n’est plus là. { $name } prend le relais dans { $seconds } s.
    }

tag-bot = Bot { $level }
tag-you = Toi
tag-here = Cet appareil
tag-host = Hôte
tag-away = Hors ligne
tag-out = Hors jeu
tag-ready = OK
tag-stand-in = Remplaçant
tag-moved = Transfert
tag-left = A quitté

menu-this-device = Salon { $code } · cet appareil est { $tag }
menu-title = Menu
menu-pause = Mettre en pause
menu-end-game = Arrêter la partie
menu-sure-end = Personne ne gagne, et tout le monde retourne en salle d’attente.
menu-to-lobby = Changer joueurs ou règles
menu-last-round = Dés révélés
menu-players = Joueurs
menu-tv = Passer en mode télé
menu-play-here = Jouer sur cet appareil
menu-home = Accueil
menu-leave = Quitter le salon
menu-sure-leave = Cet appareil libère ses places. Si une partie est en cours, un remplaçant la finit.
menu-sure-leave-club = Cet appareil libère ses places, et le club reste sur son accueil. Si une partie est en cours, un remplaçant la finit.
menu-mute = Couper le son
menu-unmute = Activer le son
menu-mute-talk = Masquer émojis et phrases
menu-unmute-talk = Afficher émojis et phrases

club-keep = Garder cette table
club-title = Club
club-recovered = Cet appareil est maintenant admin du club. Ouvre « Club » dans le menu.
club-gone = Le club { $club } n’existe plus. Il a été supprimé, ou est resté trop longtemps inactif.
club-forget = Oublier ce club
club-sure-forget =
    { $organiser ->
        [yes] Le club quitte l’accueil de cet appareil, et continue sans lui. Seul le lien admin pourra te rendre ton rôle.
       *[no] Le club quitte l’accueil de cet appareil. Tes résultats restent dans son classement.
    }

settings-title = Réglages
settings-timer = Temps par tour
settings-timer-hint = Une fois écoulé, un remplaçant joue jusqu’au retour de la personne.
settings-odds = Afficher les chances
settings-odds-hint = Chacun voit les chances d’une enchère, d’après ses seuls dés.
settings-hints = Conseils
settings-hints-hint = À ton tour, un bouton propose un coup et dit pourquoi.
settings-lock = Verrouiller le salon
settings-lock-hint = Personne d’autre ne peut entrer, regarder ni ouvrir les analyses sans l’accord de l’hôte.
settings-seconds =
    { $seconds ->
        [0] Libre
       *[other] { $seconds } s
    }

notice-stand_in = Un remplaçant joue pour { $name }.
notice-timed_out = Temps écoulé : un remplaçant joue pour { $name }.
notice-taken_back = { $name } est de retour.
notice-left = { $name } a quitté la table.
notice-removed = L’hôte a retiré { $name } de la table.
notice-queued = { $name } jouera la prochaine partie.
notice-renamed = { $name } s’appelle maintenant { $to }.
notice-game_ended = L’hôte a arrêté la partie.
notice-restored = Cette table a été restaurée depuis une sauvegarde. Toute manche en cours a de nouveaux dés.
notice-failed_over = Le stockage du serveur a été interrompu, et les derniers coups sont peut-être perdus. Toute manche en cours a de nouveaux dés.
notice-seat_recovered = { $name } a repris sa place à un autre appareil. Toute manche en cours a de nouveaux dés.
notice-host-tv = La télé est maintenant l’hôte.
notice-you-removed = L’hôte t’a fait quitter la table.
notice-claim_denied = L’hôte a refusé que tu joues pour { $name }.
notice-seat_moved =
    { $count ->
        [0] { $name } joue maintenant sur un autre appareil.
       *[other] { $name } joue maintenant sur l’appareil utilisé par { $to }.
    }
notice-seat_moved_to_host =
    { $count ->
        [0] { $name } joue maintenant sur l’appareil de l’hôte.
       *[other] { $name } joue maintenant sur l’appareil de l’hôte, avec { $to }.
    }
notice-host =
    { $count ->
        [0] L’hôte est maintenant quelqu’un du public.
        [1] { $to } est maintenant l’hôte.
       *[other] { $to } sont maintenant les hôtes.
    }
club-take-over = Devenir l’hôte
