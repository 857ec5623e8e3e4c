lobby-your-name = Ton nom
lobby-welcome = Prends une chaise
people-sit = S’asseoir
lobby-full = Toutes les places sont prises, mais tu peux regarder.
lobby-last-game = Revoir la dernière partie
lobby-start = Lancer la partie
lobby-joined =
    { $you ->
        [yes] Tu prends place.
       *[no] { $name } prend place.
    }

invite-title = Inviter

people-add-here = Ajouter un joueur ici
people-device-of = L’appareil utilisé par { $names }
people-claim-lapsed = Ta demande de place a expiré en ton absence. Redemande.
people-ask-host = Demander
people-watcher =
    { $tv ->
        [yes] Télé { $tag }
       *[no] Invité { $tag }
    }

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
settings-odds = Afficher les chances
settings-hints = Conseils
settings-speed = Vitesse
settings-relaxed = Tranquille
settings-normal = Normale
settings-fast = Rapide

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
