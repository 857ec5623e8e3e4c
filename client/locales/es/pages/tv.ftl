tv-commentary = Qué está pasando
tv-showing = Qué muestra la TV
tv-this-game = Esta partida
