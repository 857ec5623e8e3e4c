rules-card-basics = { dice-count } por cabeza. { $raises ->
       *[any_face] Sube con más dados, o con los mismos de una cara más alta.
        [no_lower_face] Sube con más dados, o con los mismos de una cara más alta. La cara nunca puede bajar.
        [count_or_face] Sube la cantidad o la cara, pero nunca las dos a la vez.
    }
rules-card-timer = { $seconds } segundos por turno; después juega un suplente por ti.
rules-title = Reglas de la casa
rules-preset = Juego (duración con { $seats } jugadores)
rules-length = aprox. { $minutes } min
rules-suggest-party = ¿{ $people } personas? Fiesta es corto y nadie queda fuera.
rules-accept-party = Jugar a Fiesta
rules-card-liar = O di «Dudo»: quien se equivoca { $loss ->
       *[die] pierde un dado.
        [difference] pierde tantos dados como la diferencia con la apuesta. Si era exacta, pierden uno todos menos quien apostó.
        [point] suma un punto y conserva sus dados.
        [race] pierde un punto, y quien acierta gana dos.
    } { $opens ->
       *[loser] Luego abre quien se equivocó.
        [winner] Luego abre quien acertó.
    } { rules-card-end }
rules-card-guess = Tras un «Dudo», los demás eligen verdad o mentira, y acertar da un punto. Nadie pierde dados ni baja de cero.
rules-card-end =
    { $loss ->
        [race] { rules-card-guess } Gana quien llegue a { points-count } y vaya primero en solitario.
        [point] La partida termina cuando alguien llega a { $points ->
            [one] un punto
           *[other] { $points } puntos
        }. Gana quien tenga menos.
       *[other] Gana la última persona con dados.
    }
rules-card-no-palifico = Nunca hay palifico, porque nadie baja a un solo dado.
rules-card-palifico = Palifico: la primera vez que abres tras quedarte con un dado, con tres o más en juego, los ases no son comodines{ $ones ->
        [zhai] , no hay zhai ni apertura mínima
       *[other] { "" }
    } y { $palifico ->
        [strict] nadie puede cambiar la cara que elijas.
       *[lenient] solo quien tenga un único dado puede cambiar la cara.
    }
rules-card-hints = Hay pistas: cualquiera puede pedir una en su turno.
rules-card-odds = Se muestran las probabilidades, calculadas con tus dados y las apuestas.

rule-dice = Dados por cabeza
rule-ones = Ases (los 1)
rule-ones-wild = Comodín
    .card = Los ases (los 1) son comodines: valen por cualquier cara y no se puede apostar a ellos.
rule-ones-plain = Normales
    .card = Los ases (los 1) no son comodines: son la cara más baja.
rule-ones-aces = Perudo
    .card = Los ases (los 1) son comodines, y se puede apostar a ellos salvo al abrir: para pasar a ases, di la mitad (redondeando hacia arriba); para dejarlos, el doble más uno.
rule-ones-stars = Estrellas
    .card = Los ases (los 1) son comodines, y se puede apostar a ellos incluso al abrir. Una apuesta a ases queda justo por debajo del doble de otra cara: dos ases superan a tres seises, pero no a cuatro doses.
rule-ones-zhai = Zhai
    .card = Los ases (los 1) son comodines salvo si la apuesta es zhai, y apostar a ases siempre lo es. Las caras van del 2 al 6, y luego el as. Cualquier subida puede ser zhai. Salir de zhai es fei: al menos el doble, con una cara del 2 al 6.
    .opening = Abre con al menos un dado por cada persona en juego, y uno más si no es zhai{ $oneDieEach ->
        [yes] { " " }(o con todos los dados).
       *[no] .
    }
rule-exact = Cantar exacto
rule-exact-off = No
rule-exact-spot_on = Exacto
    .card = «Exacto» dice que hay justo lo apostado. { $loss ->
        [point] Si aciertas, los demás suman un punto. Si no, lo sumas tú.
        [race] Si aciertas, ganas tres puntos. Si no, pierdes uno.
       *[other] Si aciertas, los demás pierden un dado. Si no, lo pierdes tú.
    } Luego abres tú.
rule-exact-calza = Calzo
    .card = «Calzo» dice que hay justo lo apostado. Solo en tu turno. { $loss ->
        [point] Si aciertas, te quitas un punto, si tienes. Si no, sumas uno.
        [race] Si aciertas, ganas tres puntos. Si no, pierdes uno.
       *[other] Si aciertas, recuperas un dado perdido. Si no, pierdes uno.
    } Luego abres tú. No vale con solo dos en juego{ $hasPalifico ->
       *[yes] , ni en una ronda de palifico.
        [no] .
    }
rule-palifico = Palifico
rule-palifico-off = No
rule-palifico-strict = Estricto
    .card =
        { $hasPalifico ->
           *[yes] { rules-card-palifico }
            [no] { rules-card-no-palifico }
        }
rule-palifico-lenient = Flexible
    .card = { rule-palifico-strict.card }
rule-raises = Subidas
rule-raises-any_face = Cualquier cara
rule-raises-no_lower_face = Sin bajar de cara
rule-raises-count_or_face = Cantidad o cara
rule-loss = Equivocarse cuesta
rule-loss-die = Un dado
rule-loss-difference = La diferencia
rule-loss-point = Un punto
rule-loss-race = Un punto en la carrera
rule-points = Puntos para terminar
rule-opens = La siguiente ronda la abre
rule-opens-loser = Quien pierde
rule-opens-winner = Quien gana

preset-classic = Clásico
    .hint = Ases comodines. Salva tu último dado.
preset-no_wilds = Sin comodín
    .hint = Un as es solo un 1.
preset-spot_on = Exacto
    .hint = Si aciertas justo, el resto pierde un dado.
preset-perudo = Perudo
    .hint = Apuesta a ases, con calzo y palifico.
preset-party = Fiesta
    .hint = Carrera a 10 puntos. Todos adivinan.
preset-bluff = Bluff
    .hint = Pierdes la diferencia en dados.
preset-chui_niu = Chui Niu
    .hint = Por puntos. Zhai anula los comodines.
preset-custom = A medida

call-shout = ¡{ $call }!
call-liar = Dudo
call-spot_on = Exacto
call-calza = Calzo
call-off = Exacto
