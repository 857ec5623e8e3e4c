### Learn to play. The sentences tell of the fixed dice in scripts/lesson.py, and `$name` is the
### rival. Each must fit in three lines on a small phone.

learn-you = You
learn-skip = Skip to a game
learn-next = Next
learn-coach = Your coach
learn-progress = How far you are
learn-play-hint = You get the odds of each move, and a Hint button.

learn-cups = You and { $name } have three dice each, and you see only your own.
learn-bids = A bid is a guess at how many of all six dice show one face.
learn-bid = You hold a 3, so a bid on 3s is safe: pick the 3 under “Which face”.
learn-thinking = It is { $name }’s turn…
learn-counting = “Liar!” means “I doubt that”, so the cups come up to be counted.
learn-doubted = { $name } doubted you, but there are three 5s: you read the bid well.
learn-raises = { $name } raised: each bid needs more dice, or as many of a higher face.
learn-raise = Beat “one 4” with a higher face that you hold: pick the 5.
learn-reads = A bid is a clue: { $name } went up on 5s, and so probably holds one.
learn-read = Your two 5s and one from { $name } would make three 5s: press Bid.
learn-wilds = 1s are wild: your red 1 counts as whichever face is bid.
learn-wild = With your wild 1 you hold three 5s, which beats two 6s: pick the 5.
learn-calls = If you do not believe a bid, call “Liar!”, and whoever is wrong loses a die.
learn-call = Your wild 1 and { $name }’s two dice cannot make four 6s: press Liar!
learn-caught = Well called: there were only two 6s, so { $name } is down to one die.
learn-bluffs = You may also bluff: bid on a face that you do not hold, to mislead.
learn-bluff = You have no 5s, so pretend that you do: pick the 5.
learn-alone = { $name } believed you and bid two 5s, with only one die: what will you do?
learn-won = Your bluff worked, and the last player with dice wins: that is you!

learn-press =
    { $press ->
        [more] Now press + to make it { bid }.
        [fewer] Now press − to make it { bid }.
       *[bid] Press Bid to say “there { $count ->
            [one] is
           *[other] are
        } at least { bid } on the table”.
    }
learn-bid-instead =
    Good try, but this time bid { bid }: { $press ->
        [face] pick the { $face }.
        [more] press +.
        [fewer] press −.
       *[bid] press Bid.
    }
learn-call-instead = Good try, but { $name }’s { bid } cannot be true: press Liar!
