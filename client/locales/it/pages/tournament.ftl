### Tournaments.

tournament-about = Da 4 a 200 persone. Tutti inquadrano un codice e il telefono dice dove sedersi.
tournament-name = Nome dell’evento
tournament-heats = Manche prima della finale
tournament-more = Tavoli, tempo e regole
tournament-format = { $rules }, a tavoli di massimo { $seats }
tournament-table-size = Posti per tavolo
tournament-minutes = Minuti per manche
tournament-no-clock = Senza limite
tournament-turn-seconds = Secondi per turno
tournament-length = Dura circa { $minutes } min, con qualsiasi numero di giocatori.
tournament-create = Apri le iscrizioni
tournament-heat = Manche { $heat } di { $heats }
tournament-after-heat = Dopo la manche { $heat } di { $heats }
tournament-final = La finale
tournament-results = Risultati
tournament-last-round = Ultimo round
tournament-time-is-up = Tempo scaduto. Ogni tavolo finisce il suo round.
tournament-next-heat-in = Prossima manche tra
tournament-final-in = La finale tra
tournament-withdrawn = Hai lasciato il torneo e tieni i tuoi punti.
tournament-entered = Tieni aperta questa pagina. Mostrerà il tuo tavolo quando inizia la prima manche.
tournament-final-is-on = I primi si giocano il titolo.
tournament-away = Non hai fatto mosse per un’intera partita, quindi avrai un posto solo al tuo ritorno.
tournament-come-back = Sono qui
tournament-from-next = Giochi dalla prossima manche.
tournament-top-play = I primi { $count } presenti giocano la finale.
tournament-start = Inizia il torneo
tournament-next-heat = Inizia la manche
tournament-start-final = Inizia la finale
tournament-download = Scarica i risultati
tournament-pause = Metti tutto in pausa
tournament-entrants = Iscritti e bot
tournament-entry-open = Iscrizioni aperte
tournament-search = Cerca un nome
tournament-rename = Rinomina { $name }
tournament-save = Rinomina
tournament-remove = Espelli { $name }
tournament-sure-remove = Espellere qualcuno toglie per sempre dal torneo il suo nome e i suoi punti.
tournament-private-link = Organizza da un altro dispositivo
tournament-private-about = Chi apre questo link può dirigere il torneo. Non mostrarlo dove gli ospiti possono vederlo.
tournament-private-show = Mostra il link privato
tournament-private-renew = Sostituiscilo e lascia al comando solo questo dispositivo
tournament-recovered = Ora questo dispositivo può dirigere il torneo.
tournament-claimed = Un telefono che mostra { $tag } chiede l’iscrizione di { $name }.
tournament-claiming = Per continuare come { $name }, mostra questo a chi organizza: { $tag }
tournament-new-phone = La mia iscrizione è su un altro telefono
tournament-ask = Chiedi
tournament-entry-gone = Questo dispositivo non ha più un’iscrizione.
tournament-withdraw = Lascia il torneo
tournament-sure-withdraw = Tieni i tuoi punti, ma non avrai altri tavoli. Se c’è una partita in corso, la finisce un sostituto.
tournament-leaderboard = Classifica
tournament-leaders = In testa
tournament-how = Ogni manche è una partita, che vale da 100 punti per il primo a 0 per l’ultimo. Dopo la manche { $heats }, i primi { $seats } si giocano il titolo in finale.
tournament-watch = Guarda un tavolo
tournament-table = Tavolo { $number }
tournament-with = con { $names }
tournament-you-are-in = Ce l’hai fatta!
tournament-your-turn = Tocca già a te.
tournament-arrive = Sono al tavolo
tournament-your-games = Rivedi le tue partite
tournament-welcome = Ci sei, { $name }!
tournament-rank = Posto { $rank } su { $count }
tournament-place = Manche { $heat }: posto { $place } su { $seats }, { points-count }
tournament-final-place = La finale: posto { $place } su { $seats }
tournament-missed = Manche { $heat }: assente, nessun punto
tournament-join = Iscriviti al torneo
tournament-play-too = Giochi anche tu?
tournament-enter = Iscriviti
tournament-join-late = Ancora aperto
tournament-live = In diretta dal tavolo { $number }
tournament-rose = Sale di { $count }
tournament-fell = Scende di { $count }
error-tournament_organiser_only = Può farlo solo chi organizza.
error-not_entered = Questo dispositivo non è iscritto.
error-already_entered = Questo dispositivo è già iscritto.
error-entry_closed = Le iscrizioni sono chiuse, ma puoi guardare.
error-no_such_entrant = Questa persona non è nel torneo.
error-no_such_claim = Quel telefono non lo chiede più.
error-too_few_entrants = Ne servono almeno { $least }
error-already_started = Il torneo è già iniziato.
error-not_under_way = Il torneo non è in corso.
error-no_break = La pausa è finita.
error-tournament_not_found = Nessun torneo ha questo codice. Forse è stato chiuso o è scaduto.
error-tournament_full = Tutti i { $most } posti sono presi, ma puoi guardare.
error-name_entered = Qualcuno è già iscritto con questo nome. Aggiungi un’iniziale o provane un altro.
error-entry_removed = Chi organizza ha espulso questo dispositivo dal torneo.
error-too_many_tournaments = La tua rete ha già creato tutti i tornei che questo server consente per ora.
error-tournaments_full = Questo server non ha spazio per un altro torneo.
error-tournaments_busy = Questo server non regge altri tornei insieme. Riprova quando ne finisce uno.
tournament-tables-playing =
    { $count ->
        [one] Un tavolo sta ancora giocando.
       *[other] { $count } tavoli stanno ancora giocando.
    }
tournament-count =
    { $count ->
        [one] { $count } iscritto
       *[other] { $count } iscritti
    }
tournament-champion =
    { $you ->
        [yes] Hai vinto il torneo!
       *[no] { $name } vince il torneo!
    }
tournament-final-decides = I punti vengono dalle manche. La finale decide i primi posti.
