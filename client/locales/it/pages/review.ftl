review-title = Analisi: partita { $number }
review-lost = Sconfitta per { $names } con { points-count }.
review-round = Round { $round } di { $rounds }
review-see = Vedi round { $round }
review-out-of = { $part } su { $whole }
review-called =
    { $you ->
        [yes] Hai
       *[no] { $name } ha
    } { $move ->
        [exact] detto «{ $call }»: proprio { bid }.
       *[liar] detto «{ $call }» su { bid }.
    }
review-bid =
    { $you ->
        [yes] Hai
       *[no] { $name } ha
    } { $bluff ->
        [yes] bluffato con
       *[no] puntato
    } { bid }.
review-odds =
    { $move ->
        [bid] { $chance } che fosse vera
       *[other] { $chance } di indovinare
    }
review-moment-odds = Probabilità, per quel che sapeva: { review-odds }.
review-moment-lost = Eppure è andata male.
review-line = { $name }: { $counts }.
review-column-player = Giocatore
review-column-bluffs = Bluff
review-column-calls = Indovinate
review-column-guesses = Pronostici
review-loading = Ripasso la partita…
review-too-early = Non è ancora finito nessun round di questa partita.
review-unfinished = Non finita
review-to-table = Torna al tavolo
review-moments-title = Momenti
review-players = Bluff e chiamate
review-none = –
review-previous = Round precedente
review-next = Round successivo
review-bluff = Bluff
review-progress = I tuoi progressi
review-choose = Scegli una mossa per vedere il perché del suo voto.
review-download = Scarica la partita
review-terms = Le probabilità sono calcolate sui dadi di quel giocatore, sulle puntate e sui round precedenti. Un bluff è una puntata sotto il 50%. Una mossa è penalizzata solo se quella della guida aveva almeno dieci punti in più. Una buona mossa può perdere, e la precisione di una sola partita è approssimativa.
review-won =
    { $count ->
        [1] Ha vinto { $names }
       *[other] Hanno vinto { $names }
    }
review-chart =
    { $loss ->
        [point] Punti, round per round
        [race] La corsa, round per round
       *[other] Dadi, round per round
    }
review-about = { $rules } · { $rounds } round
review-truth =
    { $right ->
        [yes] Vera
       *[no] Falsa
    }
review-rightness =
    { $right ->
        [yes] Giusto
       *[no] Sbagliato
    }

moment-best_bluff = Il miglior bluff
moment-sharpest_call = Il miglior fiuto
moment-costliest_move = La mossa più cara
moment-none-best_bluff = Nessun bluff di rilievo.
moment-none-sharpest_call = Nessuna chiamata di rilievo.
moment-none-costliest_move = Tutte le mosse erano buone.

review-whose = Giocatore
review-accuracy-hint = Su 100, secondo la guida.
review-costliest = Le decisioni più care
review-no-slips = Nessuna: tutte le mosse erano buone.
review-no-moves = Nessuna: il turno non è mai arrivato a questo posto.
review-better-move = Con { $held } in mano, «{ bid }» aveva probabilità { $chance }, e c’era una mossa migliore.
review-try = Riprova
review-show-answer = Soluzione
review-played = Giocata
review-advised = Mossa della guida
review-masters-idea = Da provare, secondo Maestro:
review-accuracy =
    { $you ->
        [yes] La tua precisione
       *[no] Precisione
    }

grade-good = Buona
grade-doubtful = Debole
grade-blunder = Errore
grade-count-good =
    { $count ->
        [one] { $count } buona
       *[other] { $count } buone
    }
grade-count-doubtful =
    { $count ->
        [one] { $count } debole
       *[other] { $count } deboli
    }
grade-count-blunder =
    { $count ->
        [one] { $count } errore
       *[other] { $count } errori
    }

habit-name-never_bluffs = Abitudine: essere un libro aperto
habit-name-overbids = Abitudine: puntate rischiose
habit-name-calls_too_soon = Abitudine: dubitare troppo presto
habit-name-calls_too_late = Abitudine: dubitare troppo tardi
habit-never_bluffs = Tutte le { $of } puntate erano sulla faccia più forte tra quelle permesse, e questo scopre la mano.
habit-overbids = Per { $cases } puntate su { $of } ce n’era una molto più sicura.
habit-calls_too_soon = Per { $cases } «Dubito» su { $of } era meglio rilanciare.
habit-calls_too_late = Su { $of } puntate di cui la guida avrebbe dubitato, { $cases } hanno avuto invece un rilancio.
review-habit-used = Al tavolo c’era { $level }, che sfrutta abitudini così per leggere le puntate.

review-luck = Fortuna
review-luck-hint = Come sono usciti i dadi non conta per il voto.
review-showdowns =
    { $showdowns ->
        [0] Nessun duello per questo posto.
       *[other] Duelli vinti: { $won } su { $showdowns }.
    }
review-luck-split = Vittorie con una mossa debole: { $lucky }. Sconfitte con una buona: { $unlucky }.

attempt-title = Riprova: round { $round }
attempt-table =
    { dice-count } sul tavolo, { $hidden ->
        [one] { $hidden } nascosto
       *[other] { $hidden } nascosti
    }
attempt-earlier = Puntate precedenti
attempt-opening = Nessuno ha ancora puntato, quindi apri tu.
attempt-answer = La tua risposta:
attempt-another = Provane un’altra
attempt-done = Fatto
attempt-hand =
    { $you ->
        [yes] I tuoi dadi
       *[no] Hai i dadi di { $name }
    }
fair-checked = Dadi verificati
fair-unwitnessed = Dadi non verificabili
fair-failed = Verifica fallita
