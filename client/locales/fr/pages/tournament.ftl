### Tournaments.

tournament-about = De 4 à 200 personnes. Tout le monde scanne un code, et le téléphone dit où s’asseoir.
tournament-name = Nom de l’événement
tournament-heats = Tours avant la finale
tournament-more = Tables, chrono et règles
tournament-format = { $rules }, par tables de { $seats } au plus
tournament-table-size = Places par table
tournament-minutes = Minutes par tour
tournament-no-clock = Sans chrono
tournament-turn-seconds = Secondes pour jouer
tournament-length = Compte environ { $minutes } min, quel que soit le nombre de joueurs.
tournament-create = Ouvrir les inscriptions
tournament-heat = Tour { $heat } sur { $heats }
tournament-after-heat = Après le tour { $heat } sur { $heats }
tournament-final = La finale
tournament-results = Résultats
tournament-last-round = Dernière manche
tournament-time-is-up = Le temps est écoulé. Chaque table finit sa manche.
tournament-next-heat-in = Prochain tour dans
tournament-final-in = La finale dans
tournament-withdrawn = Tu as abandonné, et tu gardes tes points.
tournament-entered = Garde cette page ouverte. Elle affichera ta table au début du premier tour.
tournament-final-is-on = Les premiers jouent pour le titre.
tournament-away = Tu n’as pas joué de toute une partie : tu n’auras une table qu’à ton retour.
tournament-come-back = Je suis de retour
tournament-from-next = Tu joues à partir du prochain tour.
tournament-top-play = Les { $count } premiers présents jouent la finale.
tournament-start = Lancer le tournoi
tournament-next-heat = Lancer le tour suivant
tournament-start-final = Lancer la finale
tournament-download = Télécharger les résultats
tournament-pause = Tout mettre en pause
tournament-entrants = Inscrits et bots
tournament-entry-open = Inscriptions ouvertes
tournament-search = Chercher un nom
tournament-rename = Renommer { $name }
tournament-save = Renommer
tournament-remove = Exclure { $name }
tournament-sure-remove = Exclure quelqu’un retire pour de bon son nom et ses points du tournoi.
tournament-private-link = Organiser depuis un autre appareil
tournament-private-about = Quiconque ouvre ce lien peut diriger le tournoi. Ne l’affiche pas devant les invités.
tournament-private-show = Afficher le lien privé
tournament-private-renew = Le remplacer, et ne laisser que cet appareil aux commandes
tournament-recovered = Cet appareil peut maintenant diriger le tournoi.
tournament-claimed = Un téléphone qui affiche { $tag } demande l’inscription de { $name }.
tournament-claiming = Pour continuer en tant que { $name }, montre ceci à l’admin : { $tag }
tournament-new-phone = Mon inscription est sur un autre téléphone
tournament-ask = Demander
tournament-entry-gone = Cet appareil n’a plus d’inscription.
tournament-withdraw = Abandonner
tournament-sure-withdraw = Tu gardes tes points, mais tu n’auras plus de table. Si une partie est en cours, un remplaçant la finit.
tournament-leaderboard = Classement
tournament-leaders = En tête
tournament-how = Chaque tour est une partie, qui rapporte de 100 points pour la première place à 0 pour la dernière. Après le tour { $heats }, les { $seats } premiers jouent le titre en finale.
tournament-watch = Regarder une table
tournament-table = Table { $number }
tournament-with = avec { $names }
tournament-you-are-in = Tu y es !
tournament-your-turn = C’est déjà à toi.
tournament-arrive = Je suis à table
tournament-your-games = Revoir tes parties
tournament-welcome = Tu en es, { $name } !
tournament-rank = Rang { $rank } sur { $count }
tournament-place = Tour { $heat } : place { $place } sur { $seats }, { points-count }
tournament-final-place = La finale : place { $place } sur { $seats }
tournament-missed = Tour { $heat } : manqué, aucun point
tournament-join = Inscris-toi au tournoi
tournament-play-too = Tu joues aussi ?
tournament-enter = S’inscrire
tournament-join-late = Encore ouvert
tournament-live = En direct de la table { $number }
tournament-rose = Monte de { $count }
tournament-fell = Descend de { $count }
error-tournament_organiser_only = Seul l’admin peut faire ça.
error-not_entered = Cet appareil n’est pas inscrit.
error-already_entered = Cet appareil est déjà inscrit.
error-entry_closed = Les inscriptions sont closes, mais tu peux regarder.
error-no_such_entrant = Cette personne n’est pas dans ce tournoi.
error-no_such_claim = Ce téléphone ne le demande plus.
error-too_few_entrants = Il faut être au moins { $least }
error-already_started = Le tournoi a déjà commencé.
error-not_under_way = Le tournoi n’est pas en cours.
error-no_break = La pause est finie.
error-tournament_not_found = Aucun tournoi n’a ce code. Il a peut-être été fermé, ou a expiré.
error-tournament_full = Les { $most } places sont prises, mais tu peux regarder.
error-name_entered = Ce nom est déjà inscrit. Ajoute une initiale, ou essaies-en un autre.
error-entry_removed = L’admin a exclu cet appareil du tournoi.
error-too_many_tournaments = Ton réseau a créé autant de tournois que le serveur le permet pour l’instant.
error-tournaments_full = Ce serveur n’a pas de place pour un autre tournoi.
error-tournaments_busy = Ce serveur ne peut pas mener plus de tournois à la fois. Réessaie quand l’un sera fini.
tournament-tables-playing =
    { $count ->
        [one] { $count } table joue encore.
       *[other] { $count } tables jouent encore.
    }
tournament-count =
    { $count ->
        [one] { $count } inscrit
       *[other] { $count } inscrits
    }
tournament-champion =
    { $you ->
        [yes] Tu remportes le tournoi !
       *[no] { $name } remporte le tournoi !
    }
tournament-final-decides = Les points viennent des tours. La finale décide des premiers rangs.
