lobby-players = Joueurs ({ $seated } sur { $most })
lobby-opens = Qui commence : { $name }
lobby-opens-at-random = Qui commence : au hasard
lobby-waiting-for = { $name } va lancer la partie
lobby-waiting-for-host = L’hôte va lancer la partie
lobby-first-to-sit = Qui s’assoit en premier devient l’hôte
lobby-empty = Personne n’est encore à table.
lobby-add-bot = Ajouter un bot
lobby-opener = Qui commence
lobby-random = Au hasard
lobby-no-seat = Tu n’as pas de place : tu ne ferais que regarder.
lobby-need-two = En attente de joueurs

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
invite-this-wifi = Valable sur ce Wi-Fi.
invite-anyone = Valable pour tout le monde, partout.
invite-elsewhere = Des amis ailleurs ?

people-gone = Cette personne est partie.
people-options = Options pour { $name }
people-move-up = Faire monter { $name }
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
people-sit-next = Jouer la prochaine partie
people-plays-next = Joue la prochaine partie
people-returning = J’ai déjà une place
people-which-seat = Quelle est ta place ?
people-rename = Renommer
people-cup = Choisir un gobelet
people-cup-for = Choisir un gobelet pour { $name }
people-take-back = Reprendre la place
people-allow = Oui
people-deny = Non
people-takeover =
    { $you ->
        [yes] L’hôte n’est plus là. Tu prends le relais dans { $seconds } s.
       *[no] L’hôte n’est plus là. { $name } prend le relais dans { $seconds } s.
    }

tag-bot = Bot { $level }
tag-you = Toi
tag-here = Cet appareil
tag-host = Hôte

settings-timer = Temps par tour
settings-timer-hint = Une fois écoulé, un remplaçant joue jusqu’au retour de la personne.
settings-speed-hint = Le rythme auquel les bots jouent et les gobelets se lèvent. En mode Rapide, la manche suivante commence toute seule.
settings-odds-hint = Qui doit jouer voit les chances, d’après ses dés et les enchères.
settings-hints-hint = À ton tour, un bouton propose un coup et dit pourquoi.
settings-lock = Verrouiller le salon
settings-lock-hint = Personne d’autre ne peut entrer, regarder ni ouvrir les analyses sans l’accord de l’hôte.
settings-seconds =
    { $seconds ->
        [0] Libre
       *[other] { $seconds } s
    }

club-take-over = Devenir l’hôte
tournament-title = Tournoi
tournament-offer = Plus de monde ? Organise un tournoi
