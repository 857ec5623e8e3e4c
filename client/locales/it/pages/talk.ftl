phrase-doubt = Non ti credo
phrase-trust_me = Fidati
phrase-hurry = Dai, muoviti
phrase-nice_bluff = Bel bluff
phrase-good_game = Bella partita
phrase-again = Un’altra?
