phrase-doubt = No te creo
phrase-trust_me = Confía en mí
phrase-hurry = ¡Es para hoy!
phrase-nice_bluff = Buen farol
phrase-good_game = Buena partida
phrase-again = ¿Otra?
