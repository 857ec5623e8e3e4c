story-flawless =
    { $you ->
        [yes] Non hai perso neanche un dado.
       *[no] { $name } non ha perso neanche un dado.
    }
story-no_points =
    { $you ->
        [yes] Non hai preso neanche un punto.
       *[no] { $name } non ha preso neanche un punto.
    }
story-comeback =
    { $you ->
        [yes] Hai rimontato da un dado contro { $dice }.
       *[no] { $name } ha rimontato da un dado contro { $dice }.
    }
story-brink =
    { $you ->
        [yes] Hai rimontato a un punto dalla sconfitta.
       *[no] { $name } ha rimontato a un punto dalla sconfitta.
    }
story-overtook =
    { $you ->
        [yes] Hai rimontato { points-count }.
       *[no] { $name } ha rimontato { points-count }.
    }
story-streak =
    { $you ->
        [yes] Hai azzeccato { $calls } chiamate di fila.
       *[no] { $name } ha azzeccato { $calls } chiamate di fila.
    }
story-duel = Il duello finale è durato { $rounds } round.
story-last_dice = Si è decisa con un dado a testa.
story-length =
    { $rounds ->
        [one] È bastato un round.
       *[other] Ci sono voluti { $rounds } round.
    }

story-bluff_caught =
    { $you ->
        [yes] L’hai chiusa scoprendo un bluff: { bid }.
       *[no] { $name } l’ha chiusa scoprendo un bluff: { bid }.
    }
story-bluff_true =
    { $you ->
        [yes] Decisivo il tuo bluff, che si è avverato: { bid }.
       *[no] Decisivo il bluff di { $name }, che si è avverato: { bid }.
    }
story-call_right =
    { $you ->
        [yes] L’hai chiusa con un «Dubito» giusto su { bid }.
       *[no] { $name } l’ha chiusa con un «Dubito» giusto su { bid }.
    }
story-bid_held =
    { $you ->
        [yes] Decisiva la tua puntata, che ha retto: { bid }.
       *[no] Decisiva la puntata di { $name }, che ha retto: { bid }.
    }
story-exact_right =
    { $you ->
        [yes] L’hai chiusa chiamando esattamente { bid }.
       *[no] { $name } l’ha chiusa chiamando esattamente { bid }.
    }
story-exact_wrong =
    { $you ->
        [yes] È finita quando hai sbagliato una chiamata esatta.
       *[no] È finita quando { $name } ha sbagliato una chiamata esatta.
    }
story-guess_right =
    { $you ->
        [yes] Hai vinto indovinando l’ultima.
       *[no] { $name } ha vinto indovinando l’ultima.
    }
