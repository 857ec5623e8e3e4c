tv-commentary = Qué está pasando
tv-showing = Qué muestra la TV
tv-this-game = Esta partida
tv-awaited = La mesa espera a { $name }.
