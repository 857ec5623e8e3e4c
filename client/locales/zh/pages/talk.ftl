phrase-doubt = 我才不信
phrase-trust_me = 信我，真有
phrase-hurry = 快点吧
phrase-nice_bluff = 真能吹
phrase-good_game = 玩得漂亮
phrase-again = 再来一局？
