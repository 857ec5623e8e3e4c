### What players can say to the table. Each is a few words, as they are said aloud at a game.

phrase-doubt = I don’t believe you
phrase-trust_me = Trust me
phrase-hurry = Hurry up
phrase-nice_bluff = Nice bluff
phrase-good_game = Good game
phrase-again = One more?
