standings-period = Periodo
standings-tonight = Stasera
standings-season = Stagione
standings-all = Sempre
standings-season-number = Stagione { $number }
standings-earlier = Stagione precedente
standings-later = Stagione successiva
standings-game-count =
    { $games ->
        [one] { $games } partita
       *[other] { $games } partite
    }
standings-games-between = { standings-game-count } · { $dates }
standings-empty = La corona è in palio
standings-empty-hint = Finisci una partita, e chi vince va in testa.
standings-empty-club-hint = Finisci una partita con almeno due persone, e chi vince va in testa.
standings-none = Qui non conta nessuna partita
standings-none-hint = Non contano le partite escluse né quelle con meno di due persone.
standings-game-on = C’è una partita in corso.
standings-to-table = Al tavolo

standings-no-leader = Nessuno ha ancora vinto.
standings-leads =
    { $count ->
        [1] { $names } è in testa con { result-tally }.
       *[other] { $names } sono in testa a pari merito con { result-tally }.
    }
standings-led =
    { $count ->
        [1] { $names } ha chiuso in testa con { result-tally }.
       *[other] { $names } hanno chiuso in testa a pari merito con { result-tally }.
    }
standings-player = Giocatore
standings-games = Partite
standings-wins = Vinte
standings-par = vs par
standings-par-hint = «vs par» è quante partite hai vinto in più rispetto a un giocatore medio a tavoli della stessa grandezza.
standings-tap-hint = Scegli un nome per vedere i suoi scontri diretti.
standings-everyone =
    { $count ->
        [one] Mostra { $count } giocatore
       *[other] Mostra tutti ({ $count })
    }
standings-unlisted =
    { $count ->
        [one] Sul telefono trovi un altro giocatore.
       *[other] Sul telefono trovi altri { $count } giocatori.
    }

standings-titles = Titoli
honour-streak = Inarrestabile
    .feat =
        { $count ->
            [one] { $count } vittoria
           *[other] { $count } vittorie di fila
        }
honour-lie_detector = Macchina della verità
    .feat =
        { $count ->
            [one] { $count } bugia smascherata
           *[other] { $count } bugie smascherate
        }
honour-bluffer = Faccia di bronzo
    .feat =
        { $count ->
            [one] { $count } bugia impunita
           *[other] { $count } bugie impunite
        }
honour-flawless = Intoccabile
    .feat =
        { $count ->
            [one] { $count } vittoria senza perdere un round
           *[other] { $count } vittorie senza perdere un round
        }
honour-comeback = Sette vite
    .feat =
        { $count ->
            [one] { $count } vittoria con l’ultimo dado
           *[other] { $count } vittorie con l’ultimo dado
        }

standings-record = Partite vinte: { $wins } su { $games }.
standings-versus-par = { $figure } vs par
standings-head-to-head = Scontri diretti
standings-head-to-head-hint = Quante volte { $name } ha chiuso davanti a ogni rivale, e quante dietro.
standings-ahead-behind = Davanti in { $ahead }, dietro in { $behind }
standings-not-listed = { $name } non ha partite qui.

standings-past-nights = Serate passate
standings-no-nights = Le tue serate compariranno qui quando avrai giocato.
standings-night-top =
    { $count ->
        [0] Non ha vinto nessuno.
        [1] { $names } ha chiuso in testa.
       *[other] { $names } hanno chiuso in testa.
    }
standings-games-title = Partite
standings-game-at = Partita { $number } · { $time }
standings-won =
    { $count ->
        [1] Ha vinto { $names }.
       *[other] Hanno vinto { $names }.
    }
standings-ahead-of = A seguire: { $names }.
standings-solo = Hanno giocato meno di due persone, quindi non conta.
standings-review = Analisi della partita { $number }
standings-more = Mostra altro
standings-download = Scarica i risultati (Excel)
    .game = Partita
    .ended = Fine
    .season = Stagione
    .night = Serata
    .name = Nome
    .bot = Livello del computer
    .place = Posizione
    .won = Vittoria
    .left = Uscita anticipata
    .players = Giocatori
    .cut = Le partite precedenti sono solo in results.csv.

standings-strike = Escludi
standings-strike-game = Escludi la partita { $number }
standings-put-back = Ripristina
standings-put-back-game = Ripristina la partita { $number }
standings-struck = Esclusa, quindi non conta.
standings-strike-night = Escludi tutta la serata
standings-strike-night-sure = Escludere tutte le partite finite di questa serata ({ $day })? Non conteranno finché non le ripristini.
standings-put-back-night = Ripristina tutta la serata
standings-put-back-night-sure = Ripristinare tutte le partite escluse di questa serata ({ $day }), anche quelle escluse una per una?
standings-rename = Rinomina o unisci
standings-rename-label = Nome corretto
standings-rename-save = Salva
standings-rename-hint = Il nome cambia in tutti i risultati e al tavolo.
standings-rename-sure = Cambiare { $name } in { $to }? Se { $to } compare già in una partita che non conta, diventeranno la stessa persona. Non si può annullare.
standings-merge-with = Oppure è la stessa persona di
standings-merge = Unisci
standings-merge-sure = Unire { $name } a { $to }? Tutte le sue partite conteranno per { $to }. Non si può annullare.
error-playing_together = Quei due nomi sono nella partita in corso, quindi non si possono unire.
error-no_such_name = In classifica nessuno si chiama così.
error-played_together = Quei due nomi hanno giocato insieme la partita { $game }, quindi non si possono unire.
error-no_such_result = Quella partita non ha un risultato.
error-no_such_period = Questo tavolo non ha avuto quella serata o stagione.
