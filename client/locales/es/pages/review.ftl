review-title = Análisis: partida { $number }
review-lost = Derrota de { $names } con { points-count }.
review-round = Ronda { $round } de { $rounds }
review-see = Ver ronda { $round }
review-out-of = { $part } de { $whole }
review-called =
    { $you ->
        [yes] Dijiste
       *[no] { $name } dijo
    } { $move ->
        [exact] «{ $call }»: justo { bid }.
       *[liar] «{ $call }» a { bid }.
    }
review-bid =
    { $you ->
        [yes] Dijiste
       *[no] { $name } dijo
    } { $bluff ->
        [yes] { bid }, de farol.
       *[no] { bid }.
    }
review-odds =
    { $move ->
        [bid] { $chance } de ser verdad
       *[other] { $chance } de acertar
    }
review-moment-odds = Con lo que sabía, tenía un { review-odds }.
review-moment-lost = Aun así, salió mal.
review-line = { $name }: { $counts }.
review-column-player = Jugador
review-column-bluffs = Faroles
review-column-calls = Aciertos
review-column-guesses = Adivinó
review-loading = Repasando la partida…
review-too-early = Aún no ha terminado ninguna ronda de esta partida.
review-unfinished = Sin terminar
review-to-table = Volver a la mesa
review-moments-title = Momentos
review-players = Faroles y dudas
review-none = –
review-previous = Ronda anterior
review-next = Ronda siguiente
review-bluff = Farol
review-progress = Tu progreso
review-choose = Elige una jugada para ver el porqué de su nota.
review-download = Descargar el registro
review-terms = Las probabilidades se calculan con los dados de cada jugador, las apuestas y las rondas anteriores. Un farol es una apuesta con menos del 50%. Una jugada solo baja de nota si la de tu guía era al menos diez puntos más probable. Una buena jugada puede perder, y la precisión de una sola partida es aproximada.
review-won =
    { $count ->
        [1] Ganó { $names }
       *[other] Ganaron { $names }
    }
review-chart =
    { $loss ->
        [point] Puntos, ronda a ronda
        [race] La carrera, ronda a ronda
       *[other] Dados, ronda a ronda
    }
review-about =
    { $rounds ->
        [one] { $rules } · { $rounds } ronda
       *[other] { $rules } · { $rounds } rondas
    }
review-truth =
    { $right ->
        [yes] Verdad
       *[no] Mentira
    }
review-rightness =
    { $right ->
        [yes] Acierto
       *[no] Fallo
    }

moment-best_bluff = El mejor farol
moment-sharpest_call = El mejor olfato
moment-costliest_move = La jugada más cara
moment-none-best_bluff = Ningún farol destacó.
moment-none-sharpest_call = Nadie destacó al dudar.
moment-none-costliest_move = Todas las jugadas fueron buenas.

review-whose = Jugador
review-accuracy-hint = Sobre 100, según tu guía.
review-costliest = Las decisiones más caras
review-no-slips = Ninguna: todas las jugadas fueron buenas.
review-no-moves = Ninguna: a este asiento nunca le llegó el turno.
review-better-move = Con { $held } en mano, la probabilidad de { bid } era del { $chance }, y había una jugada mejor.
review-try = Reintentar
review-show-answer = Ver solución
review-played = Jugada
review-advised = Tu guía juega
review-masters-idea = Para probar, de Maestro:
review-accuracy =
    { $you ->
        [yes] Tu precisión
       *[no] Precisión
    }

grade-good = Buena
grade-doubtful = Floja
grade-blunder = Error
grade-count-good =
    { $count ->
        [one] { $count } buena
       *[other] { $count } buenas
    }
grade-count-doubtful =
    { $count ->
        [one] { $count } floja
       *[other] { $count } flojas
    }
grade-count-blunder =
    { $count ->
        [one] { $count } error
       *[other] { $count } errores
    }

habit-name-never_bluffs = Hábito: ser un libro abierto
habit-name-overbids = Hábito: apuestas arriesgadas
habit-name-calls_too_soon = Hábito: dudar muy pronto
habit-name-calls_too_late = Hábito: dudar muy tarde
habit-never_bluffs = Las { $of } apuestas fueron a la cara más fuerte que se podía apostar, y eso delata la mano.
habit-overbids = En { $cases } de { $of } apuestas había otra mucho más segura.
habit-calls_too_soon = En { $cases } de { $of } «Dudos» era mejor subir.
habit-calls_too_late = En { $cases } de las { $of } apuestas de las que tu guía habría dudado, la respuesta fue subir.
review-habit-used = { $level } estaba en la mesa, y aprovecha hábitos así para leer las apuestas.

review-luck = Suerte
review-luck-hint = Cómo cayeron los dados no influye en la nota.
review-showdowns =
    { $showdowns ->
        [0] Este asiento no tuvo ningún duelo.
       *[other] Duelos ganados: { $won } de { $showdowns }.
    }
review-luck-split = Victorias con una mala jugada: { $lucky }. Derrotas con una buena: { $unlucky }.

attempt-title = Otro intento: ronda { $round }
attempt-table =
    { dice-count } en la mesa, { $hidden ->
        [one] { $hidden } oculto
       *[other] { $hidden } ocultos
    }
attempt-earlier = Apuestas anteriores
attempt-opening = Aún no ha apostado nadie, así que abres tú.
attempt-answer = Tu respuesta:
attempt-another = Probar otra
attempt-done = Listo
attempt-hand =
    { $you ->
        [yes] Tus dados
       *[no] Tienes los dados de { $name }
    }
fair-checked = Dados verificados
fair-unwitnessed = Dados sin verificar
fair-failed = Verificación fallida
