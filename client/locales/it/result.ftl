result-game = Partita { $number }
# It can stand anywhere that a name can, so it takes no article.
result-stand-in = { $name } (sostituto)
result-again = Gioca ancora
result-review = Analisi
result-waiting = In attesa dell’host
result-wins =
    { $count ->
        [1] { $you ->
            [yes] Hai vinto!
           *[no] Vince { $names }!
        }
       *[other] { $you ->
            [yes] { $names } vincete a pari merito!
           *[no] Vincono { $names }!
        }
    }
result-loses =
    { $count ->
        [1] { $you ->
            [yes] Perdi con { points-count }.
           *[no] { $names } perde con { points-count }.
        }
       *[other] { $you ->
            [yes] { $names } perdete con { points-count }.
           *[no] { $names } perdono con { points-count }.
        }
    }
result-points = { $points } pt
result-place = { $place }º
result-tally =
    { $wins ->
        [one] { $wins } vittoria
       *[other] { $wins } vittorie
    }
result-guess =
    { $lie ->
        [yes] Ha scelto falso
       *[no] Ha scelto vero
    }
standings-title = Classifica
standings-loading = Conto le vittorie…
tournament-back = Torna al torneo
