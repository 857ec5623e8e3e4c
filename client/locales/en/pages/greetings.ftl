### What each rival on the ladder says before a game, and what is new at their table.

greeting-gizmo = Go gently. I have been up all night.
greeting-biscuit = You have such an honest face!
greeting-barnacle = No hurry. The tide always comes in.
greeting-rusty = Whatever it is, I doubt it.
greeting-waffles = Sit down, friend. Let’s not argue.
greeting-marbles = Is it my turn? What are we playing?
greeting-truffle = I can smell a lie from here.
greeting-pepper = Let’s turn up the heat.
greeting-jinx = Would I lie to you?
greeting-comet = Try to keep up.
greeting-pickle = Company. How dreadful.
greeting-domino = Everyone falls in the end.
news-gizmo = Three dice each, and you open. Hint suggests a move.
news-biscuit = New: a rival who knows the odds.
news-barnacle = New: five dice each, and a third seat.
news-rusty = New: a rival who reads your bids for clues.
news-jinx = New: no wilds. A 1 is only a 1, so expect half as many of a face.
news-waffles = New: Chui Niu. A lost round is a point, and three lose the game. A zhai bid turns wild 1s off.
news-truffle = New: Perudo. You can bid on 1s at half the count, and a right Calza on an exact bid wins back a die.
news-pepper = New: Spot on. Call a bid exact, and if it is, everyone else loses a die.
news-marbles = New: Bluff. Whoever is wrong loses as many dice as the bid was off by, and 1s can be bid.
news-pickle = Classic rules again, with three rivals to outlast.
news-comet = New: Party, at four seats. Race to 10 points, and score by guessing other players’ calls.
news-domino = The last rung: Classic rules, against Master.
