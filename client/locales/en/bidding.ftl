### The bid panel's zhai switch. `$least` is the lowest count that fei takes.

bidding-zhai = Zhai
bidding-fei = Fei: { $least } or more
bidding-no-fei = Too high for fei
bidding-wild = 1s are wild
bidding-not-wild = 1s not wild
bidding-bid-fei = { play-bid } (fei)
