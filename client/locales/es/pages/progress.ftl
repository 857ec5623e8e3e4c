progress-title = Tu progreso
progress-levels = Contra cada nivel
progress-accuracy = Precisión, partida a partida
progress-scores = Precisión, desde la partida más antigua: { $scores }.
progress-score = Precisión{ "\u00A0" }{ $accuracy }
progress-games = Partidas anteriores
progress-no-games = Termina una partida en tu propio asiento y aparecerá aquí.
progress-kept = Esto se guarda solo en este navegador. El análisis de una partida se puede abrir mientras exista su sala.
progress-not-kept = Este navegador no deja que el juego guarde nada, así que tu progreso no se puede conservar.
progress-clear = Borrar mi progreso
progress-sure = ¿Borrar tu escalera, tu racha diaria, tu historial y tus partidas anteriores? No se puede deshacer.
progress-tally =
    { $played ->
        [0] Sin jugar
       *[other] Ganaste { $won } de { $played }
    }
progress-mean =
    { $count ->
        [one] { $mean } en tu única partida evaluada. Una sola dice poco, así que juega algunas más.
       *[other] { $mean } de promedio en tus últimas { $count } partidas.
    }
progress-game =
    { $won ->
        [yes] Ganaste a { $names }
       *[no] Perdiste contra { $names }
    }
progress-streak =
    { $days ->
        [0] Cinco apuestas al día: ¿verdad o mentira?
       *[other] Días seguidos: { $days }
    }
