standings-period = Période
standings-tonight = Ce soir
standings-season = Saison
standings-all = Général
standings-season-number = Saison { $number }
standings-earlier = Saison précédente
standings-later = Saison suivante
standings-game-count =
    { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }
standings-games-between = { standings-game-count } · { $dates }
standings-empty = La couronne est à prendre
standings-empty-hint = Finissez une partie : qui la gagne prend la tête.
standings-empty-club-hint = Finissez une partie à deux personnes ou plus : qui la gagne prend la tête.
standings-none = Aucune partie ne compte ici
standings-none-hint = Les parties rayées ne comptent pas, ni celles jouées par moins de deux personnes.
standings-game-on = Une partie est en cours.
standings-to-table = À table

standings-no-leader = Personne n’a encore gagné.
standings-leads =
    { $count ->
        [1] { $names } mène avec { result-tally }.
       *[other] { $names } mènent à égalité, avec { result-tally }.
    }
standings-led =
    { $count ->
        [1] { $names } a fini en tête avec { result-tally }.
       *[other] { $names } ont fini en tête à égalité, avec { result-tally }.
    }
standings-player = Nom
standings-games = Part.
standings-wins = Vict.
standings-par = Écart
standings-par-hint = L’écart, c’est ton nombre de victoires en plus de la moyenne attendue à des tables de même taille.
standings-tap-hint = Choisis un nom pour voir ses face-à-face.
standings-everyone =
    { $count ->
        [one] Voir { $count } joueur
       *[other] Voir les { $count } joueurs
    }
standings-unlisted =
    { $count ->
        [one] { $count } autre nom figure sur ton téléphone.
       *[other] { $count } autres noms figurent sur ton téléphone.
    }

standings-titles = Titres
honour-streak = Inarrêtable
    .feat =
        { $count ->
            [one] { $count } victoire
           *[other] { $count } victoires d’affilée
        }
honour-lie_detector = Œil de lynx
    .feat =
        { $count ->
            [one] { $count } mensonge démasqué
           *[other] { $count } mensonges démasqués
        }
honour-bluffer = As du baratin
    .feat =
        { $count ->
            [one] { $count } mensonge passé inaperçu
           *[other] { $count } mensonges passés inaperçus
        }
honour-flawless = Intouchable
    .feat =
        { $count ->
            [one] { $count } victoire sans perdre une manche
           *[other] { $count } victoires sans perdre une manche
        }
honour-comeback = Trompe-la-mort
    .feat =
        { $count ->
            [one] { $count } victoire avec un seul dé
           *[other] { $count } victoires avec un seul dé
        }

standings-record =
    { $wins ->
        [one] { $wins } victoire en { standings-game-count }.
       *[other] { $wins } victoires en { standings-game-count }.
    }
standings-versus-par = Écart : { $figure }
standings-head-to-head = Face-à-face
standings-head-to-head-hint = Combien de fois { $name } a fini devant chaque adversaire, et combien de fois derrière.
standings-ahead-behind = { $ahead } fois devant, { $behind } fois derrière
standings-not-listed = { $name } n’a aucune partie ici.

standings-past-nights = Soirées passées
standings-no-nights = Vos soirées s’afficheront ici dès que vous aurez joué.
standings-night-top =
    { $count ->
        [0] Personne n’a gagné.
        [1] { $names } a fini en tête.
       *[other] { $names } ont fini en tête.
    }
standings-games-title = Parties
standings-game-at = Partie { $number } · { $time }
standings-won =
    { $count ->
        [1] { $names } a gagné.
       *[other] { $names } ont gagné.
    }
standings-ahead-of = Ensuite : { $names }.
standings-solo = Moins de deux personnes ont joué : elle ne compte pas.
standings-review = Analyser la partie { $number }
standings-more = Voir plus
standings-download = Exporter les résultats (Excel)
    .game = Partie
    .ended = Fin
    .season = Saison
    .night = Soirée
    .name = Nom
    .bot = Niveau de l’ordinateur
    .place = Place
    .won = Victoire
    .left = Départ avant la fin
    .players = Joueurs
    .cut = Les parties plus anciennes ne sont que dans results.csv.

standings-strike = Rayer
standings-strike-game = Rayer la partie { $number }
standings-put-back = Rétablir
standings-put-back-game = Rétablir la partie { $number }
standings-struck = Rayée : elle ne compte pas.
standings-strike-night = Rayer toute la soirée
standings-strike-night-sure = Rayer toutes les parties terminées de cette soirée ({ $day }) ? Elles ne compteront plus, sauf si vous les rétablissez.
standings-put-back-night = Rétablir toute la soirée
standings-put-back-night-sure = Rétablir toutes les parties rayées de cette soirée ({ $day }), même celles rayées une à une ?
standings-rename = Renommer ou fusionner
standings-rename-label = Nom correct
standings-rename-save = Valider
standings-rename-hint = Le nom change dans tous les résultats, et à la table.
standings-rename-sure = Remplacer { $name } par { $to } ? Si { $to } figure déjà dans une partie qui ne compte pas, les deux ne feront plus qu’une personne, sans retour possible.
standings-merge-with = Ou même personne que
standings-merge = Fusionner
standings-merge-sure = Fusionner { $name } avec { $to } ? Toutes ses parties compteront pour { $to }. C’est définitif.
error-playing_together = Ces deux noms sont dans la partie en cours : impossible de les fusionner.
error-no_such_name = Personne ne porte ce nom au classement.
error-played_together = Ces deux noms ont joué ensemble la partie { $game } : impossible de les fusionner.
error-no_such_result = Cette partie n’a pas de résultat.
error-no_such_period = Cette soirée ou cette saison n’existe pas pour cette table.
