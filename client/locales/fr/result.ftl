result-game = Partie { $number }
result-stand-in = { $name } (remplaçant)
result-again = Rejouer
result-review = Analyse
result-waiting = On attend l’hôte
result-wins =
    { $count ->
        [1] { $you ->
            [yes] Tu gagnes !
           *[no] { $names } gagne !
        }
       *[other] { $you ->
            [yes] { $names }, vous gagnez !
           *[no] { $names } gagnent !
        }
    }
result-loses =
    { $count ->
        [1] { $you ->
            [yes] Tu perds avec { points-count }.
           *[no] { $names } perd avec { points-count }.
        }
       *[other] { $you ->
            [yes] { $names }, vous perdez avec { points-count }.
           *[no] { $names } perdent avec { points-count }.
        }
    }
result-points =
    { $points ->
        [one] { $points } pt
       *[other] { $points } pts
    }
# A bare rank has no gender, as 1er and 1re do.
result-place = { $place }.
result-tally =
    { $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    }
result-guess =
    { $lie ->
        [yes] Pronostic : faux
       *[no] Pronostic : vrai
    }
standings-title = Classement
standings-loading = On compte les victoires…
tournament-back = Retour au tournoi
