club-sit-as =
    { $count ->
        [one] Siediti come { $names }
       *[other] Fai sedere { $names }
    }
club-someone-else = Scegli un altro nome
club-pick =
    { $first ->
        [yes] Tocca il tuo nome o scrivine uno nuovo.
       *[no] Tocca il suo nome o scrivine uno nuovo.
    }
club-more-names = Altri nomi
club-pick-more = Queste persone hanno giocato meno partite.

club-keep-about = Fai di questa stanza un club. Link, regole e classifica saranno ancora qui la prossima volta.
club-keep-hint = Non serve nessun account. Il club lo organizzi tu, e puoi eliminarlo quando vuoi.
club-keep-on-tv = Il club lo organizzerebbe questa TV. Per gestirlo da un telefono, nomina host quel telefono e salva il tavolo da lì.
club-keep-button = Crea il club
club-name = Nome del club
club-kept = Ora { $club } è un club.

club-renamed = Ora il club si chiama { $club }.
club-role-lost = Questo dispositivo non organizza più il club, perché il link è stato sostituito.
club-new-invite = Rinnova l’invito
club-sure-new-invite = Il club avrà un nuovo link, e il vecchio non inviterà più nessuno. I membri restano tali e vedono il nuovo link.
club-season = Inizia una nuova stagione
club-sure-season = La classifica della stagione riparte da zero. Restano le stagioni precedenti e la classifica di sempre.
club-season-started = La stagione inizia con la prossima partita.
club-delete = Elimina il club
club-sure-delete = Il club { $club } viene eliminato per tutti, con risultati e analisi. Non si può annullare.
club-link = Link di gestione
club-link-about = Salva questo link in un posto privato. Ti fa organizzare il club da un nuovo dispositivo, o se questo browser si dimentica di te.
club-link-warning = Non è l’invito: chiunque lo abbia può eliminare il club.
club-link-copy = Copia link privato
club-link-share = Invia a me
club-link-unknown = Questo dispositivo non ha un link da mostrare. Creane uno nuovo.
club-link-not-on-tv = Il link di gestione è privato, quindi la vista TV non lo mostra mai. Quando nessuno guarda, scegli «Gioca su questo dispositivo» nel menu, e poi Club.
club-replace = Crea un nuovo link
club-sure-replace = I link precedenti smettono di funzionare, e gli altri dispositivi non organizzano più il club.
error-clubs_off = Questo server non ospita club.
error-clubs_full = Su questo server non c’è spazio per altri club. Chiedi a chi lo gestisce.
error-too_many_clubs = La tua rete ha già creato tutti i club che questo server consente per ora.
error-not_a_club = Questo tavolo non è stato salvato come club.
