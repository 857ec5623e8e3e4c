phrase-doubt = Glaub ich nicht
phrase-trust_me = Vertrau mir
phrase-hurry = Mach hin!
phrase-nice_bluff = Gut geblufft
phrase-good_game = Gutes Spiel
phrase-again = Noch eine?
