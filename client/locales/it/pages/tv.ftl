tv-commentary = Cosa succede
tv-showing = Cosa mostra la TV
tv-this-game = Questa partita
tv-awaited = Il tavolo aspetta { $name }.
