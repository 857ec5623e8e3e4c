result-game = Partida { $number }
# It can stand anywhere that a name can, so it takes no article.
result-stand-in = { $name } (suplente)
result-again = Otra partida
result-review = Análisis
result-waiting = Esperando al anfitrión
result-wins =
    { $count ->
        [1] { $you ->
            [yes] ¡Ganaste!
           *[no] ¡Gana { $names }!
        }
       *[other] { $you ->
            [yes] { $names }: ¡victoria compartida!
           *[no] ¡Ganan { $names }!
        }
    }
result-loses =
    { $count ->
        [1] { $you ->
            [yes] Pierdes con { points-count }.
           *[no] { $names } pierde con { points-count }.
        }
       *[other] { $you ->
            [yes] { $names }: derrota con { points-count }.
           *[no] { $names } pierden con { points-count }.
        }
    }
result-points =
    { $points ->
        [one] { $points } pt
       *[other] { $points } pts
    }
result-place = { $place }.º
result-tally =
    { $wins ->
        [one] { $wins } victoria
       *[other] { $wins } victorias
    }
result-guess =
    { $lie ->
        [yes] Eligió mentira
       *[no] Eligió verdad
    }
standings-title = Ranking
standings-loading = Contando victorias…
tournament-back = Volver al torneo
