bidding-zhai = Zhai
bidding-fei = Fei : { $least } ou plus
bidding-no-fei = Fei impossible
bidding-wild = Avec jokers
bidding-not-wild = Sans jokers
bidding-bid-fei = { play-bid } (fei)

bidding-hint = Conseil
bidding-hint-bid = Annonce { bid }.
bidding-hint-call = Crie « { $call } ».
bidding-why = Pourquoi ?
bidding-sure = Vraiment ?
bidding-proved = Tes dés font déjà { bid }. Appuie encore sur « Menteur » pour contester quand même.
bidding-to-beat = À battre :
