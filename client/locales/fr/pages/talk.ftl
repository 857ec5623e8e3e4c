phrase-doubt = Je n’y crois pas
phrase-trust_me = Crois-moi
phrase-hurry = Dépêche !
phrase-nice_bluff = Joli bluff
phrase-good_game = Bien joué
phrase-again = On remet ça ?
