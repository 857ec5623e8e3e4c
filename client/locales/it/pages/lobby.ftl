lobby-players = Giocatori ({ $seated } su { $most })
lobby-opens = Apre: { $name }
lobby-opens-at-random = Apre: a caso
lobby-waiting-for = Si aspetta il via di { $name }
lobby-waiting-for-host = Si aspetta il via dell’host
lobby-first-to-sit = Chi si siede prima fa da host
lobby-empty = Al tavolo non c’è ancora nessuno.
lobby-add-bot = Aggiungi un bot
lobby-opener = Chi apre
lobby-random = A caso
lobby-no-seat = Non hai un posto, quindi potresti solo guardare questa partita.
lobby-need-two = Mancano giocatori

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
invite-this-wifi = Funziona per chi è su questo Wi-Fi.
invite-anyone = Funziona per tutti, ovunque.
invite-elsewhere = Amici altrove?

people-gone = Questa persona se n’è andata.
people-options = Opzioni per { $name }
people-move-up = Sposta { $name } in su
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
people-sit-next = Siediti per la prossima
people-plays-next = Gioca la prossima
people-returning = Ho già un posto
people-which-seat = Qual è il tuo posto?
people-rename = Rinomina
people-cup = Scegli il bicchiere
people-cup-for = Scegli il bicchiere di { $name }
people-take-back = Riprendi il posto
people-allow = Sì
people-deny = No
people-takeover =
    { $you ->
        [yes] L’host non c’è. Subentri tu tra { $seconds }{ "\u00A0" }s.
       *[no] L’host non c’è. Subentra { $name } tra { $seconds }{ "\u00A0" }s.
    }

tag-bot = Bot { $level }
tag-you = Tu
tag-here = Qui
tag-host = Host

settings-timer = Tempo per turno
settings-timer-hint = Quando scade, gioca un sostituto finché la persona non torna.
settings-speed-hint = Il ritmo con cui giocano i bot e si alzano i bicchieri. Con Veloce, il round successivo parte da solo.
settings-odds-hint = Chi è di turno vede le probabilità, in base ai suoi dadi e alle puntate.
settings-hints-hint = Al tuo turno, un pulsante suggerisce una mossa e spiega perché.
settings-lock = Chiudi la stanza
settings-lock-hint = Nessun altro può entrare, guardare o aprire le analisi senza il permesso dell’host.
settings-seconds =
    { $seconds ->
        [0] No
       *[other] { $seconds } s
    }

club-take-over = Subentra come host
tournament-title = Torneo
tournament-offer = Siete di più? Organizza un torneo
