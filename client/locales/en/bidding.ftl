### The bid panel's zhai switch. `$least` is the lowest count that fei takes.

bidding-zhai = Zhai
bidding-fei = Fei: { $least } or more
bidding-no-fei = Too high for fei
bidding-wild = 1s are wild
bidding-not-wild = 1s not wild
bidding-bid-fei = { play-bid } (fei)

## Hints, and the question before a call that cannot win.

bidding-hint = Hint
bidding-hint-bid = Bid { bid }.
bidding-hint-call = Call { $call }.
bidding-why = Why?
bidding-sure = Are you sure?
bidding-proved = Your own dice already make { bid } true. Press Liar again to call it anyway.
bidding-to-beat = To beat:
