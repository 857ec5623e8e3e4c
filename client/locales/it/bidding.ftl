bidding-zhai = Zhai
bidding-fei = Fei: almeno { $least }
bidding-no-fei = Fei impossibile
bidding-wild = 1 jolly
bidding-not-wild = Senza jolly
bidding-bid-fei = { play-bid } (fei)

bidding-hint = Aiuto
bidding-hint-bid = Di’ { bid }.
bidding-hint-call = Di’ «{ $call }».
bidding-why = Perché?
bidding-sure = Davvero?
bidding-proved = I tuoi dadi bastano già a fare { bid }. Premi ancora Dubito per dubitare lo stesso.
bidding-to-beat = Da superare:
