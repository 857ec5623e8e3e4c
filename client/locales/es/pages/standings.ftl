standings-period = Periodo
standings-tonight = Hoy
standings-season = Temporada
standings-all = Histórico
standings-season-number = Temporada { $number }
standings-earlier = Temporada anterior
standings-later = Temporada siguiente
standings-game-count =
    { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }
standings-games-between = { standings-game-count } · { $dates }
standings-empty = La corona busca dueño
standings-empty-hint = Termina una partida, y quien gane irá en cabeza.
standings-empty-club-hint = Termina una partida con dos personas o más, y quien gane irá en cabeza.
standings-none = Aquí no cuenta ninguna partida
standings-none-hint = No cuentan las partidas anuladas ni las de menos de dos personas.
standings-game-on = Hay una partida en curso.
standings-to-table = A la mesa

standings-no-leader = Aún no ha ganado nadie.
standings-leads =
    { $count ->
        [1] { $names } lidera con { result-tally }.
       *[other] { $names } lideran, con { result-tally } por cabeza.
    }
standings-led =
    { $count ->
        [1] { $names } terminó en cabeza con { result-tally }.
       *[other] { $names } empataron en cabeza con { result-tally }.
    }
standings-player = Jugador
# Partidas jugadas and partidas ganadas, as in a league table.
standings-games = PJ
standings-wins = PG
standings-par = vs par
standings-par-hint = PJ: jugadas. PG: ganadas. «vs par» es cuántas partidas más ganaste que un jugador promedio en mesas del mismo tamaño.
standings-tap-hint = Elige un nombre para ver su cara a cara.
standings-everyone =
    { $count ->
        [one] Ver { $count } jugador
       *[other] Ver los { $count } jugadores
    }
standings-unlisted =
    { $count ->
        [one] En tu teléfono aparece { $count } jugador más.
       *[other] En tu teléfono aparecen { $count } jugadores más.
    }

standings-titles = Títulos
honour-streak = Imparable
    .feat =
        { $count ->
            [one] { $count } victoria
           *[other] { $count } victorias seguidas
        }
honour-lie_detector = Detector de mentiras
    .feat =
        { $count ->
            [one] { $count } mentira descubierta
           *[other] { $count } mentiras descubiertas
        }
honour-bluffer = Pico de oro
    .feat =
        { $count ->
            [one] { $count } mentira sin castigo
           *[other] { $count } mentiras sin castigo
        }
honour-flawless = Intocable
    .feat =
        { $count ->
            [one] { $count } victoria sin perder una ronda
           *[other] { $count } victorias sin perder una ronda
        }
honour-comeback = Escapista
    .feat =
        { $count ->
            [one] { $count } victoria con el último dado
           *[other] { $count } victorias con el último dado
        }

standings-record =
    { $games ->
        [one] Ganó { $wins } de { $games } partida.
       *[other] Ganó { $wins } de { $games } partidas.
    }
standings-versus-par = { $figure } vs par
standings-head-to-head = Cara a cara
standings-head-to-head-hint = Cuántas veces quedó { $name } por delante de cada rival, y cuántas por detrás.
standings-ahead-behind = Delante en { $ahead }, detrás en { $behind }
standings-not-listed = { $name } no tiene partidas aquí.

standings-past-nights = Otras noches
standings-no-nights = Tus noches aparecerán aquí cuando hayas jugado.
standings-night-top =
    { $count ->
        [0] No ganó nadie.
        [1] { $names } terminó en cabeza.
       *[other] { $names } terminaron en cabeza.
    }
standings-games-title = Partidas
standings-game-at = Partida { $number } · { $time }
standings-won =
    { $count ->
        [1] Ganó { $names }.
       *[other] Ganaron { $names }.
    }
standings-ahead-of = Detrás: { $names }.
standings-solo = Jugaron menos de dos personas, así que no cuenta.
standings-review = Analizar la partida { $number }
standings-more = Ver más
standings-download = Descargar resultados (Excel)
    .game = Partida
    .ended = Fin
    .season = Temporada
    .night = Noche
    .name = Nombre
    .bot = Nivel de la máquina
    .place = Puesto
    .won = Ganó
    .left = Se fue antes
    .players = Jugadores
    .cut = Las partidas anteriores solo están en results.csv.

standings-strike = Anular
standings-strike-game = Anular la partida { $number }
standings-put-back = Restaurar
standings-put-back-game = Restaurar la partida { $number }
standings-struck = Anulada, así que no cuenta.
standings-strike-night = Anular toda la noche
standings-strike-night-sure = ¿Anular todas las partidas terminadas de esta noche ({ $day })? No contarán a menos que las restaures.
standings-put-back-night = Restaurar toda la noche
standings-put-back-night-sure = ¿Restaurar todas las partidas anuladas de esta noche ({ $day }), incluso las anuladas una a una?
standings-rename = Renombrar o unir
standings-rename-label = Nombre correcto
standings-rename-save = Guardar
standings-rename-hint = El nombre cambia en todos los resultados y en la mesa.
standings-rename-sure = ¿Cambiar { $name } por { $to }? Si { $to } ya figura en una partida que no cuenta, pasarán a ser la misma persona. Eso no se puede deshacer.
standings-merge-with = O es la misma persona que
standings-merge = Unir
standings-merge-sure = ¿Unir { $name } con { $to }? Todas sus partidas contarán para { $to }. No se puede deshacer.
error-playing_together = Esos dos nombres están en la partida en curso, así que no se pueden unir.
error-no_such_name = Nadie se llama así en el ranking.
error-played_together = Esos dos nombres jugaron la partida { $game }, así que no se pueden unir.
error-no_such_result = Esa partida no tiene resultado.
error-no_such_period = Esta mesa no ha tenido esa noche o temporada.
