### What each computer character is like, in a few words.

character-pepper = Bids high
character-jinx = Loves a bluff
character-biscuit = Believes anyone
character-barnacle = Bids low and safe
character-rusty = Quick to call
character-domino = Bluffs big
character-gizmo = Bids high, seldom calls
character-marbles = Bluffs, seldom calls
character-pickle = Bluffs, trusts nobody
character-truffle = Bids low, calls early
character-comet = Bids high, calls early
character-waffles = Bids low, seldom calls
