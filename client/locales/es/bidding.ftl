bidding-zhai = Zhai
bidding-fei = Fei: { $least } o más
bidding-no-fei = No da para fei
bidding-wild = As comodín
bidding-not-wild = Sin comodín
bidding-bid-fei = { play-bid } (fei)

bidding-hint = Pista
bidding-hint-bid = Di { bid }.
bidding-hint-call = Di «{ $call }».
bidding-why = ¿Por qué?
bidding-sure = ¿De verdad?
bidding-proved = Solo con tus dados ya hay { bid }. Pulsa Dudo otra vez para dudar igualmente.
bidding-to-beat = Hay que superar:
