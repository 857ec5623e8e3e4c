lobby-your-name = Il tuo nome
lobby-welcome = Prendi una sedia
people-sit = Siediti
lobby-full = I posti sono finiti, ma puoi guardare.
lobby-last-game = Analizza l’ultima partita
lobby-start = Si gioca!
lobby-joined =
    { $you ->
        [yes] Ti siedi.
       *[no] { $name } si siede.
    }

invite-title = Invita

people-add-here = Aggiungi qualcuno qui
people-device-of = Il dispositivo di { $names }
people-claim-lapsed = La tua richiesta di un posto è scaduta mentre non c’eri. Chiedi di nuovo.
people-ask-host = Chiedi
people-watcher =
    { $tv ->
        [yes] TV { $tag }
       *[no] Ospite { $tag }
    }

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
settings-odds = Mostra le probabilità
settings-hints = Aiuti
settings-speed = Velocità
settings-relaxed = Tranquilla
settings-normal = Normale
settings-fast = Veloce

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
