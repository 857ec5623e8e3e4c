home-games-failed = { home-games }: { $why }
home-tagline = Scuoti. Punta. Bluffa. Resisti.
home-learn = Impara a giocare
home-learn-hint = Bastano due minuti
home-progress = I tuoi progressi
home-computer = Sfida il computer
home-pass = Passa e gioca
home-invite = Invita gli amici
home-code = Hai un codice?
home-join = Entra
home-tv = Ospita sulla TV
home-games = Le tue partite
home-clubs = I tuoi club
home-club-visited = Ultima visita: { $date }
home-game =
    { $phase ->
        [over] Vedi il risultato
       *[other] Torna alla partita
    }

setup-player = Giocatore { $number }
setup-remove = Togli { $player }
error-same_rows = I giocatori { $first } e { $second } hanno lo stesso nome. Cambiane uno.
setup-level = Livello
setup-players = Giocatori, contando te
setup-more = Regole e opzioni
setup-bots = Bot
setup-anonymous = Giocatore
setup-add-person = Aggiungi una persona

level-easy = Facile
level-medium = Medio
level-hard = Difficile
level-expert = Esperto
level-master = Maestro
level-hint-easy = Gioca a naso. Ideale per cominciare.
level-hint-medium = Conosce le probabilità e le segue.
level-hint-hard = In più, intuisce i tuoi dadi dalle tue puntate.
level-hint-expert = Ricorda chi ha mentito, e bluffa a sua volta.
level-hint-master = Il più forte. Impara le tue abitudini mentre giochi.
home-daily = Cinque del giorno
ladder-play = Sfida { $name }
ladder-place = Rivale { $number } di { $of }
setup-rival = Scegli un rivale
setup-anyone = Chiunque
