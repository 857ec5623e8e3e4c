play-round = Ronda { $round }
play-heading = Ronda { $round } · { dice-count }
play-new-round = Ronda { $round }, con { dice-count } en la mesa.
play-bid = Digo { bid }
play-dice-left = Tiene { dice-count }
play-points = { $points }/{ $limit } pts
play-points-taken = { points-count } de { $limit }
play-race-points = { $points } de { $goal } puntos
play-hand = { play-dice-of }: { $faces }.
play-pass-to = Pásaselo a { $name }
play-peek = Mirar bajo el cubilete de { $name }
play-stand-in-for = Poner un suplente por { $name }
play-reacted = { $name }: { $reaction }
play-someone = Alguien
play-table = La mesa
play-controls = Tus controles
play-wild = Ases comodines
play-not-wild = Sin comodines
play-palifico = Palifico
play-paused = En pausa
play-resumed = Sigue la partida.
play-resume = Seguir
play-all-bids = Apuestas de esta ronda
play-count = Cuántos
play-face = Qué cara
play-fewer = Menos
play-more = Más
play-no-raise = No se puede subir
play-your-dice = Tus dados
play-sending = Enviando tu jugada…
play-hide-dice = Ocultar mis dados
play-show-dice = Mostrar mis dados
play-tap-to-see = Toca para ver tus dados
play-hold-to-peek = Mantén pulsado tu cubilete para mirar.
play-watching = Estás mirando esta partida.
play-queued = Tienes asiento en la próxima partida.
play-reclaim = Recuperar mi asiento
play-play-next = Jugar la próxima
play-skip = Saltar al resultado
play-keep-watching = Seguir mirando
play-see-result = Ver el resultado
play-react = Reaccionar
play-talk = Decir algo
play-palifico-round =
    { $palifico ->
        [strict] ¡Palifico! Los ases no son comodines y nadie puede cambiar la cara.
       *[lenient] ¡Palifico! Los ases no son comodines y solo cambia la cara quien tenga un único dado.
    }
play-turn =
    { $you ->
        [yes] Te toca
       *[no] Turno de { $name }
    }
play-bidder =
    { $you ->
        [yes] Tú dices
       *[no] { $name } dice
    }
play-bids =
    { $you ->
        [yes] Dices { bid }.
       *[no] { $name } dice { bid }.
    }
play-dice-of =
    { $you ->
        [yes] Tus dados
       *[no] Dados de { $name }
    }
play-die =
    { $mark ->
        [match] { $face } cuenta
        [wild] { $face } comodín
       *[other] { $face }
    }
play-you-are-out =
    { $shared ->
        [yes] Aquí ya nadie tiene dados.
       *[no] Estás fuera. Quédate a abuchear.
    }
play-take-back =
    { $you ->
        [yes] Volver a mi asiento
       *[no] Ya volvió { $name }
    }
play-next =
    { $seconds ->
        [none] Siguiente ronda
       *[other] Siguiente ronda ({ $seconds })
    }
play-next-soon =
    { $seconds ->
        [none] Esperando la siguiente ronda
       *[other] Siguiente ronda en { $seconds }
    }

odds-liar = Dudo { $chance }
odds-exact = Exacto { $chance }
odds-raise = Subir { $chance }
odds-standing = { bid }: { $chance } probable

reaction-1f602 = Risa
reaction-1f631 = Susto
reaction-1f914 = Mmm
reaction-1f44f = Aplausos
reaction-1f525 = En racha
reaction-1f925 = Pinocho

reveal-more = +{ $count }
reveal-fewer = −{ $count }
reveal-others-out = { reveal-others-lose } Fuera: { $out }.
reveal-counted = Hay
reveal-counting = Contando…
guess-turn =
    { $you ->
        [yes] Tú decides
       *[no] Decide { $name }
    }
guess-waiting = La mesa decide
guess-question = ¿Verdad o mentira?
reveal-scores =
    { $sign ->
        [1] { $you ->
            [yes] Ganas { $count } puntos.
           *[no] { $name } gana { $count } puntos.
        }
        [-1] { $you ->
            [yes] Pierdes un punto.
           *[no] { $name } pierde un punto.
        }
       *[other] { $you ->
            [yes] No tienes puntos que perder.
           *[no] { $name } no tiene puntos que perder.
        }
    }
reveal-guessed =
    { $right ->
        [yes] Acertaste: +1.
       *[no] No acertaste.
    }
reveal-stamp-exact =
    { $met ->
        [yes] Exacto
       *[no] Fallo
    }
reveal-stamp =
    { $met ->
        [yes] Verdad
       *[no] Mentira
    }
reveal-needed =
    { $count ->
        [one] Falta { $count }
       *[other] Faltan { $count }
    }
reveal-skip = Saltar el recuento
reveal-of = de
reveal-called =
    { $you ->
        [yes] Dices «{ $call }» a { $bidder }, que apostó { bid }.
       *[no] { $yourBid ->
            [yes] { $name } dice «{ $call }» a tu apuesta de { bid }.
           *[no] { $name } dice «{ $call }» a { $bidder }, que apostó { bid }.
        }
    }
reveal-found =
    { $count ->
        [0] No hay { face }{ $wilds }{ reveal-no-wilds }, así que { $why }.
       *[other] Hay { dice-of-face }{ $wilds }{ reveal-no-wilds }, así que { $why }.
    }
reveal-wilds =
    { $count ->
        [0] { "" }
        [one] , contando { spelled-count } comodín
       *[other] , contando { spelled-count } comodines
    }
reveal-no-wilds =
    { $notWild ->
        [palifico] { " " }(palifico: sin comodines)
        [zhai] { " " }(zhai: los ases no cuentan)
       *[no] { "" }
    }
reveal-liar =
    { $met ->
        [yes] era verdad
       *[no] era mentira
    }
reveal-gap =
    { $count ->
        [0] la apuesta era exacta
       *[other] { $met ->
            [yes] era verdad, con { reveal-dice } de sobra
           *[no] la apuesta se pasó por { reveal-dice }
        }
    }
reveal-exact =
    { $right ->
        [yes] la apuesta era exacta
       *[no] la apuesta no era exacta
    }
reveal-loses =
    { $you ->
        [yes] Pierdes un dado.
       *[no] { $name } pierde un dado.
    }
reveal-loses-last =
    { $you ->
        [yes] Pierdes { reveal-all-dice } y quedas fuera.
       *[no] { $name } pierde { reveal-all-dice } y queda fuera.
    }
reveal-all-dice =
    { $count ->
        [1] un dado
       *[other] los { spelled-count } dados
    }
reveal-loses-gap =
    { $you ->
        [yes] Pierdes la diferencia: { reveal-dice }.
       *[no] { $name } pierde la diferencia: { reveal-dice }.
    }
reveal-dice =
    { $count ->
        [one] { spelled-count } dado
       *[other] { spelled-count } dados
    }
reveal-others-lose =
    { $you ->
        [yes] Todos menos tú pierden un dado.
       *[no] Todos menos { $name } pierden un dado.
    }
reveal-regains =
    { $you ->
        [yes] Recuperas un dado.
       *[no] { $name } recupera un dado.
    }
reveal-full-cup =
    { $you ->
        [yes] Aciertas, pero tienes el cubilete lleno.
       *[no] { $name } acierta, pero tiene el cubilete lleno.
    }
reveal-takes-point =
    { $you ->
        [yes] Sumas un punto.
       *[no] { $name } suma un punto.
    }
reveal-others-take =
    { $you ->
        [yes] Todos menos tú suman un punto.
       *[no] Todos menos { $name } suman un punto.
    }
reveal-point-off =
    { $you ->
        [yes] Te quitas un punto.
       *[no] { $name } se quita un punto.
    }
reveal-no-point =
    { $you ->
        [yes] Aciertas, pero no tienes puntos que quitarte.
       *[no] { $name } acierta, pero no tiene puntos que quitarse.
    }

fair-warning =
    { $fault ->
        [cup] Atención: el cubilete que aparece como tuyo en la ronda { $round } no es el que te tocó.
       *[commitment] Atención: los dados mostrados en la ronda { $round } no son los que tiró el servidor.
    }
