play-round = Round { $round }
play-heading = Round { $round } · { dice-count }
play-new-round = Round { $round }, con { dice-count } sul tavolo.
play-bid = Dico { bid }
play-dice-left = Ha { dice-count }
play-points = { $points }/{ $limit } pt
play-points-taken = { points-count } su { $limit }
play-race-points = { $points } su { $goal } punti
play-hand = { play-dice-of }: { $faces }.
play-pass-to = Passa a { $name }
play-peek = Sbircia sotto il bicchiere di { $name }
play-stand-in-for = Metti un sostituto per { $name }
play-reacted = { $name }: { $reaction }
play-someone = Qualcuno
play-table = Il tavolo
play-controls = I tuoi comandi
play-wild = Gli 1 sono jolly
play-not-wild = Senza jolly
play-palifico = Palifico
play-paused = In pausa
play-resumed = La partita riprende.
play-resume = Riprendi
play-all-bids = Le puntate di questo round
play-count = Quanti
play-face = Che faccia
play-fewer = Meno
play-more = Più
play-no-raise = Rilanci finiti
play-your-dice = I tuoi dadi
play-sending = Invio la tua mossa…
play-hide-dice = Nascondi i miei dadi
play-show-dice = Mostra i miei dadi
play-tap-to-see = Tocca per vedere i dadi
play-hold-to-peek = Tieni premuto il tuo bicchiere per sbirciare.
play-watching = Stai guardando questa partita.
play-queued = Hai un posto nella prossima partita.
play-reclaim = Rivoglio il mio posto
play-play-next = Gioca la prossima
play-skip = Salta al risultato
play-keep-watching = Resta a guardare
play-see-result = Vedi il risultato
play-react = Reagisci
play-talk = Di’ qualcosa
play-palifico-round =
    { $palifico ->
        [strict] Palifico! Gli 1 non sono jolly e nessuno può cambiare faccia.
       *[lenient] Palifico! Gli 1 non sono jolly e può cambiare faccia solo chi ha un unico dado.
    }
play-turn =
    { $you ->
        [yes] Tocca a te
       *[no] Tocca a { $name }
    }
play-bidder =
    { $you ->
        [yes] Tu dici
       *[no] { $name } dice
    }
play-bids =
    { $you ->
        [yes] Dici { bid }.
       *[no] { $name } dice { bid }.
    }
play-dice-of =
    { $you ->
        [yes] I tuoi dadi
       *[no] I dadi di { $name }
    }
play-die =
    { $mark ->
        [match] { $face } conta
        [wild] { $face } jolly
       *[other] { $face }
    }
play-you-are-out =
    { $shared ->
        [yes] Qui siete tutti fuori.
       *[no] Sei fuori. Resta a gufare.
    }
play-take-back =
    { $you ->
        [yes] Riprendi il tuo posto
       *[no] Riecco { $name }
    }
play-next =
    { $seconds ->
        [none] Prossimo round
       *[other] Prossimo round ({ $seconds })
    }
play-next-soon =
    { $seconds ->
        [none] In attesa del prossimo round
       *[other] Prossimo round tra { $seconds }
    }

odds-liar = Dubito { $chance }
odds-exact = Esatto { $chance }
odds-raise = Puntata { $chance }
odds-standing = { bid }: probabilità { $chance }

reaction-1f602 = Risata
reaction-1f631 = Spavento
reaction-1f914 = Mmm
reaction-1f44f = Applausi
reaction-1f525 = Alla grande
reaction-1f925 = Pinocchio

reveal-more = +{ $count }
reveal-fewer = −{ $count }
reveal-others-out = { reveal-others-lose } Fuori: { $out }.
reveal-counted = Trovati
reveal-counting = Si conta…
guess-turn =
    { $you ->
        [yes] Indovina tu
       *[no] Indovina { $name }
    }
guess-waiting = Il tavolo indovina
guess-question = Vero o falso?
reveal-scores =
    { $sign ->
        [1] { $you ->
            [yes] Fai { $count } punti.
           *[no] { $name } fa { $count } punti.
        }
        [-1] { $you ->
            [yes] Perdi un punto.
           *[no] { $name } perde un punto.
        }
       *[other] { $you ->
            [yes] Non hai punti da perdere.
           *[no] { $name } non ha punti da perdere.
        }
    }
reveal-guessed =
    { $right ->
        [yes] Indovinato: +1.
       *[no] Non hai indovinato.
    }
reveal-stamp-exact =
    { $met ->
        [yes] Esatto
       *[no] Mancato
    }
reveal-stamp =
    { $met ->
        [yes] Vero
       *[no] Falso
    }
reveal-needed =
    { $count ->
        [one] Ne manca { $count }
       *[other] Ne mancano { $count }
    }
reveal-skip = Salta il conteggio
reveal-of = su
reveal-called =
    { $you ->
        [yes] Dici «{ $call }» a { $bidder }, che ha puntato { bid }.
       *[no] { $yourBid ->
            [yes] { $name } dice «{ $call }» alla tua puntata: { bid }.
           *[no] { $name } dice «{ $call }» a { $bidder }, che ha puntato { bid }.
        }
    }
reveal-found =
    { $count ->
        [0] Non c’è
        [one] C’è
       *[other] Ci sono
    } { dice-of-face }{ $wilds }{ reveal-no-wilds }, quindi { $why }.
reveal-wilds =
    { $count ->
        [0] { "" }
        [one] , contando un jolly
       *[other] , contando { spelled-count } jolly
    }
reveal-no-wilds =
    { $notWild ->
        [palifico] { " " }(palifico: niente jolly)
        [zhai] { " " }(zhai: gli 1 non contano)
       *[no] { "" }
    }
reveal-liar =
    { $met ->
        [yes] la puntata era vera
       *[no] la puntata era falsa
    }
reveal-gap =
    { $count ->
        [0] la puntata era esatta
       *[other] { $met ->
            [yes] la puntata era vera, con { reveal-dice } in più
           *[no] la puntata era troppo alta di { reveal-dice }
        }
    }
reveal-exact =
    { $right ->
        [yes] la puntata era esatta
       *[no] la puntata non era esatta
    }
reveal-loses =
    { $you ->
        [yes] Perdi un dado.
       *[no] { $name } perde un dado.
    }
reveal-loses-last =
    { $you ->
        [yes] Perdi { reveal-all-dice } e sei fuori.
       *[no] { $name } perde { reveal-all-dice } ed è fuori.
    }
reveal-all-dice =
    { $count ->
        [1] l’ultimo dado
       *[other] tutti e { spelled-count } i dadi
    }
reveal-loses-gap =
    { $you ->
        [yes] Perdi la differenza: { reveal-dice }.
       *[no] { $name } perde la differenza: { reveal-dice }.
    }
reveal-dice =
    { $count ->
        [one] { spelled-count } dado
       *[other] { spelled-count } dadi
    }
reveal-others-lose =
    { $you ->
        [yes] Tutti tranne te perdono un dado.
       *[no] Tutti tranne { $name } perdono un dado.
    }
reveal-regains =
    { $you ->
        [yes] Recuperi un dado.
       *[no] { $name } recupera un dado.
    }
reveal-full-cup =
    { $you ->
        [yes] Hai ragione, ma hai già tutti i dadi.
       *[no] { $name } ha ragione, ma ha già tutti i dadi.
    }
reveal-takes-point =
    { $you ->
        [yes] Prendi un punto.
       *[no] { $name } prende un punto.
    }
reveal-others-take =
    { $you ->
        [yes] Tutti tranne te prendono un punto.
       *[no] Tutti tranne { $name } prendono un punto.
    }
reveal-point-off =
    { $you ->
        [yes] Ti togli un punto.
       *[no] { $name } si toglie un punto.
    }
reveal-no-point =
    { $you ->
        [yes] Hai ragione, ma non hai punti da togliere.
       *[no] { $name } ha ragione, ma non ha punti da togliere.
    }

fair-warning =
    { $fault ->
        [cup] Attenzione: il bicchiere mostrato come tuo nel round { $round } non è quello che avevi ricevuto.
       *[commitment] Attenzione: i dadi mostrati nel round { $round } non sono quelli tirati dal server.
    }
