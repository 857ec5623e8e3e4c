progress-title = I tuoi progressi
progress-levels = Contro ogni livello
progress-accuracy = Precisione, partita per partita
progress-scores = Precisione, dalla partita più vecchia: { $scores }.
progress-score = Precisione{ "\u00A0" }{ $accuracy }
progress-games = Partite passate
progress-no-games = Finisci una partita in un posto tutto tuo, e comparirà qui.
progress-kept = Questi dati restano solo in questo browser. L’analisi di una partita si apre finché esiste la sua stanza.
progress-not-kept = Questo browser non lascia salvare nulla al gioco, quindi i tuoi progressi non si possono conservare.
progress-clear = Cancella i progressi
progress-sure = Cancellare la scalata, la serie giornaliera, i tuoi risultati e le partite passate? Non si può annullare.
progress-tally =
    { $played ->
        [0] Mai sfidato
       *[other] Vittorie: { $won } su { $played }
    }
progress-mean =
    { $count ->
        [one] { $mean } nella tua unica partita valutata. Una sola dice poco: giocane qualche altra.
       *[other] { $mean } in media nelle tue ultime { $count } partite.
    }
progress-game =
    { $won ->
        [yes] Vinta contro { $names }
       *[no] Persa contro { $names }
    }
progress-streak =
    { $days ->
        [0] Cinque puntate al giorno: vero o falso?
       *[other] Giorni di fila: { $days }
    }
