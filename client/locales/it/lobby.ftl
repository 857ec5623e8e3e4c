lobby-players = Giocatori ({ $seated } su { $most })
lobby-opens = Apre: { $name }
lobby-opens-at-random = Apre: a caso
lobby-waiting-for = Si aspetta il via di { $name }
lobby-waiting-for-host = Si aspetta il via dell’host
lobby-first-to-sit = Chi si siede prima fa da host
lobby-welcome = Prendi una sedia
lobby-your-name = Il tuo nome
lobby-full = I posti sono finiti, ma puoi guardare.
lobby-empty = Al tavolo non c’è ancora nessuno.
lobby-add-bot = Aggiungi un bot
lobby-last-game = Analizza l’ultima partita
lobby-opener = Chi apre
lobby-random = A caso
lobby-start = Si gioca!
lobby-no-seat = Non hai un posto, quindi potresti solo guardare questa partita.
lobby-need-two = Mancano giocatori
lobby-joined =
    { $you ->
        [yes] Ti siedi.
       *[no] { $name } si siede.
    }

invite-title = Invita
invite-scan = Inquadra o entra con
invite-code = Codice stanza
invite-qr = Codice QR dell’invito
invite-copy = Copia link
invite-share = Condividi
invite-locked = La stanza è chiusa. Per entrare bisogna chiedere all’host.
invite-copied = Link copiato.
invite-copy-by-hand = Il link è selezionato: copialo da lì.
invite-localhost = I telefoni non possono aprire «localhost». Scrivi l’indirizzo di questo computer nella tua rete, come 192.168.1.20.
invite-address = Indirizzo per i telefoni
invite-use = Usa
invite-change = Cambia indirizzo

people-options = Opzioni per { $name }
people-move-up = Sposta { $name } in su
people-device-of = Il dispositivo di { $names }
people-claimed = { $device } chiede il posto di { $name }.
people-claimed-all = { $device } chiede questi posti: { $name }.
people-claiming-as = In attesa che l’host ti dia il posto di { $name } ({ $device }).
people-claiming-all = In attesa che l’host ti dia questi posti: { $name } ({ $device }).
people-knocked = { $name } chiede di entrare.
people-lent = Mentre non c’eri, un altro dispositivo ha preso il posto di { $name }.
people-role-lent = Mentre non c’eri, un altro dispositivo ha preso questo tavolo.
people-let-it-be = Lascia così
people-bot-gives-way = Il tavolo è pieno, quindi un bot cede il posto.
people-name = Nome
people-sit = Siediti
people-sit-next = Siediti per la prossima
people-add-here = Aggiungi qualcuno qui
people-plays-next = Gioca la prossima
people-returning = Ho già un posto
people-which-seat = Qual è il tuo posto?
people-rename = Rinomina
people-cup = Scegli il bicchiere
people-cup-for = Scegli il bicchiere di { $name }
people-take-back = Riprendi il posto
people-allow = Sì
people-deny = No
people-claim-lapsed = La tua richiesta di un posto è scaduta mentre non c’eri. Chiedi di nuovo.
people-ask-host = Chiedi
people-watcher =
    { $tv ->
        [yes] TV { $tag }
       *[no] Ospite { $tag }
    }
people-takeover =
    { $you ->
        [yes] L’host non c’è. Subentri tu tra { $seconds }{ "\u00A0" }s.
       *[no] L’host non c’è. Subentra { $name } tra { $seconds }{ "\u00A0" }s.
    }

tag-bot = Bot { $level }
tag-you = Tu
tag-here = Qui
tag-host = Host
tag-away = Assente
tag-out = Fuori
tag-ready = Tutto pronto
tag-stand-in = Sostituto
tag-moved = Trasloco
tag-left = Ha lasciato

menu-this-device = Stanza { $code } · questo dispositivo è { $tag }
menu-title = Menu
menu-pause = Metti in pausa
menu-end-game = Termina la partita
menu-sure-end = Non vince nessuno, e tutti tornano nella lobby.
menu-to-lobby = Cambia giocatori o regole
menu-last-round = Ultimo round
menu-players = Giocatori
menu-tv = Mostra la vista TV
menu-play-here = Gioca su questo dispositivo
menu-home = Home
menu-leave = Esci dalla stanza
menu-sure-leave = Questo dispositivo lascia i suoi posti. Se c’è una partita in corso, la finisce un sostituto.
menu-sure-leave-club = Questo dispositivo lascia i suoi posti, e il club resta nella sua home. Se c’è una partita in corso, la finisce un sostituto.
menu-mute = Disattiva l’audio
menu-unmute = Attiva l’audio
menu-mute-talk = Nascondi emoji e frasi
menu-unmute-talk = Mostra emoji e frasi

club-keep = Salva questo tavolo
club-title = Club
club-recovered = Ora questo dispositivo organizza il club. Apri Club nel menu.
club-gone = Il club { $club } non c’è più. È stato eliminato, o è rimasto inutilizzato troppo a lungo.
club-forget = Dimentica questo club
club-sure-forget =
    { $organiser ->
        [yes] Il club sparisce dalla home di questo dispositivo e va avanti senza. Potrai tornare a organizzarlo solo con il link di gestione.
       *[no] Il club sparisce dalla home di questo dispositivo. I tuoi risultati restano in classifica.
    }

settings-title = Opzioni del tavolo
settings-timer = Tempo per turno
settings-timer-hint = Quando scade, gioca un sostituto finché la persona non torna.
settings-odds = Mostra le probabilità
settings-odds-hint = Ognuno vede quanto è probabile una puntata, solo in base ai suoi dadi.
settings-hints = Aiuti
settings-hints-hint = Al tuo turno, un pulsante suggerisce una mossa e spiega perché.
settings-lock = Chiudi la stanza
settings-lock-hint = Nessun altro può entrare, guardare o aprire le analisi senza il permesso dell’host.
settings-seconds =
    { $seconds ->
        [0] No
       *[other] { $seconds } s
    }

notice-stand_in = Un sostituto gioca per { $name }.
notice-timed_out = { $name } ha finito il tempo, quindi gioca un sostituto.
notice-taken_back = { $name } è di nuovo qui.
notice-left = { $name } ha lasciato il tavolo.
notice-removed = L’host ha tolto { $name } dal tavolo.
notice-queued = { $name } giocherà la prossima partita.
notice-renamed = { $name } ora si chiama { $to }.
notice-game_ended = L’host ha terminato la partita.
notice-restored = Questo tavolo è stato ripristinato da un backup. Se c’era un round in corso, ha dadi nuovi.
notice-failed_over = L’archivio del server si è interrotto e le ultime mosse potrebbero essere perse. Se c’era un round in corso, ha dadi nuovi.
notice-seat_recovered = { $name } ha ripreso il posto da un altro dispositivo. Se c’era un round in corso, ha dadi nuovi.
notice-host-tv = Ora l’host è la TV.
notice-you-removed = L’host ti ha tolto il posto al tavolo.
notice-claim_denied = L’host ha rifiutato di darti il posto di { $name }.
notice-seat_moved =
    { $count ->
        [0] Il posto di { $name } è passato a un altro dispositivo.
       *[other] Il posto di { $name } è passato al dispositivo di { $to }.
    }
notice-seat_moved_to_host =
    { $count ->
        [0] Il posto di { $name } è passato al dispositivo dell’host.
       *[other] Il posto di { $name } è passato al dispositivo dell’host, con { $to }.
    }
notice-host =
    { $count ->
        [0] Ora l’host è qualcuno che sta guardando.
        [1] Ora l’host è { $to }.
       *[other] Ora fanno da host { $to }.
    }
club-take-over = Subentra come host
