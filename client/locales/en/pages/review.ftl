### The review, and the summary of a game that the TV shares with it.

review-title = Review of game { $number }
review-lost = { $names } lost with { points-count }.
review-round = Round { $round } of { $rounds }
review-see = See round { $round }
review-out-of = { $part } of { $whole }
review-odds = { $chance } odds
review-bluffed = { $name } got away with { bid } at { $chance } odds.
review-called = { $name } called { $call } on { bid } at { $chance } odds.
review-line = { $name }: { $counts }.
review-column-player = Player
review-column-bluffs = Bluffs
review-column-calls = Calls won
review-loading = Going over the game…
review-too-early = No round of this game has finished yet.
review-unfinished = Not finished
review-to-table = Back to the table
review-moments-title = Moments
review-players = Bluffs and calls
review-none = –
review-previous = Previous round
review-next = Next round
review-bluff = Bluff
review-master = Master:
review-master-agrees = Master agrees
review-download = Download the record
review-terms = Odds are worked out from that player’s own dice. A bluff is a bid that was less likely than not. Master’s choice uses only what that player could see.
review-won =
    { $count ->
        [1] { $names } won
       *[other] { $names } shared the win
    }
review-chart =
    { $loss ->
        [point] Points, round by round
       *[other] Dice, round by round
    }
review-about =
    { $rounds ->
        [one] { $rules } · { $rounds } round
       *[other] { $rules } · { $rounds } rounds
    }
review-truth =
    { $right ->
        [yes] True
       *[no] False
    }
review-rightness =
    { $right ->
        [yes] Right
       *[no] Wrong
    }

moment-boldest_bluff = Boldest bluff
moment-best_call = Best call
moment-worst_call = Worst call
moment-none-boldest_bluff = No bluff got through.
moment-none-best_call = Nobody called right.
moment-none-worst_call = Nobody called wrong.
