home-games-failed = { home-games } : { $why }
home-tagline = Secoue. Annonce. Bluffe. Sauve tes dés.
home-learn = Apprendre à jouer
home-learn-hint = Deux minutes suffisent
home-progress = Tes progrès
home-computer = Jouer contre l’ordi
home-pass = Chacun son tour
home-invite = Inviter des amis
home-code = Tu as un code de salon ?
home-join = Entrer
home-tv = Lancer sur cette télé
home-games = Tes parties
home-clubs = Tes clubs
home-club-visited = Dernière visite : { $date }
home-game =
    { $phase ->
        [over] Voir le résultat
       *[other] Reprendre ta partie
    }

setup-player = Joueur { $number }
setup-remove = Retirer { $player }
error-same_rows = Les joueurs { $first } et { $second } ont le même nom. Changes-en un.
setup-level = Niveau
setup-players = Joueurs, toi y compris
setup-more = Règles et options
setup-bots = Bots
setup-anonymous = Joueur
setup-add-person = Ajouter quelqu’un

level-easy = Facile
level-medium = Moyen
level-hard = Difficile
level-expert = Expert
level-master = Maître
level-hint-easy = Joue à l’instinct. Idéal pour débuter.
level-hint-medium = Connaît les probabilités, et s’y tient.
level-hint-hard = Devine aussi tes dés d’après tes enchères.
level-hint-expert = Retient qui a menti, et bluffe à son tour.
level-hint-master = Le plus fort. Il apprend tes manies en jouant.
home-daily = Les cinq du jour
ladder-play = Défier { $name }
ladder-place = Rival { $number } sur { $of }
setup-rival = Choisir un rival
setup-anyone = N’importe qui
