### The review.

review-title = Review of game { $number }
# $count says how many lost.
review-lost = { $names } lost with { points-count }.
review-round = Round { $round } of { $rounds }
review-see = See round { $round }
review-out-of = { $part } of { $whole }
review-called =
    { $you ->
        [yes] You
       *[no] { $name }
    } { $move ->
        [exact] called { $call }: exactly { bid }.
       *[liar] called { $call } on { bid }.
    }
review-bid =
    { $you ->
        [yes] You
       *[no] { $name }
    } { $bluff ->
        [yes] bluffed
       *[no] bid
    } { bid }.
review-odds =
    { $move ->
        [bid] { $chance } likely to be true
       *[other] { $chance } likely to be right
    }
review-moment-odds = From what could be seen, it was { review-odds }.
review-moment-lost = It lost all the same.
review-line = { $name }: { $counts }.
review-column-player = Player
review-column-bluffs = Bluffs
review-column-calls = Calls won
review-column-guesses = Right guesses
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
review-progress = Your progress
review-choose = Choose a move to see why it got its grade.
review-download = Download the record
review-terms = Chances are worked out from that player’s own dice, the bids and the earlier cups. A bluff is a bid that was less likely than not. A move is marked down only if the coach’s was at least ten points likelier. A good move can lose, and one game’s accuracy is rough.
review-won =
    { $count ->
        [1] { $names } won
       *[other] { $names } shared the win
    }
review-chart =
    { $loss ->
        [point] Points, round by round
        [race] The race, round by round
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

moment-best_bluff = Best bluff
moment-sharpest_call = Sharpest call
moment-costliest_move = Costliest move
moment-none-best_bluff = No bluff stood out.
moment-none-sharpest_call = No call stood out.
moment-none-costliest_move = Every move was good.

## One player's game.

review-whose = Player
review-accuracy-hint = Out of 100, by the coach’s estimate.
review-costliest = Costliest decisions
review-no-slips = None: every move was good.
review-no-moves = None: the turn never came to this seat.
review-better-move = With { $held } in hand, { bid } was { $chance } likely, and there was a better move.
review-try = Try again
review-show-answer = Show answer
review-played = Played
review-advised = The coach’s move
review-masters-idea = Something to try, from Master:
review-accuracy =
    { $you ->
        [yes] Your accuracy
       *[no] Accuracy
    }

grade-good = Good
grade-doubtful = Doubtful
grade-blunder = Blunder
grade-count-good = { $count } good
grade-count-doubtful = { $count } doubtful
grade-count-blunder =
    { $count ->
        [one] { $count } blunder
       *[other] { $count } blunders
    }

habit-name-never_bluffs = Habit: easy to read
habit-name-overbids = Habit: risky bids
habit-name-calls_too_soon = Habit: calling too soon
habit-name-calls_too_late = Habit: calling too late
habit-never_bluffs = All { $of } bids were on the strongest face that could be bid, which gives the hand away.
habit-overbids = { $cases } of { $of } bids were made when a much safer one was open.
habit-calls_too_soon = { $cases } of { $of } calls of Liar came when a raise was the better bet.
habit-calls_too_late = { $cases } of the { $of } bids that the coach would have called got a raise instead.
review-habit-used = { $level } was at the table, and it uses a habit like this to read bids.

review-luck = Luck
review-luck-hint = How the dice fell has no part in a grade.
review-showdowns =
    { $showdowns ->
        [0] There was no showdown for this seat.
        [one] Won { $won } of { $showdowns } showdown.
       *[other] Won { $won } of { $showdowns } showdowns.
    }
review-luck-split = Wins with a poor move: { $lucky }. Losses with a good move: { $unlucky }.

## Try again.

attempt-title = Try again: round { $round }
attempt-table = { dice-count } on the table, { $hidden } hidden
attempt-earlier = Earlier bids
attempt-opening = Nobody has bid yet, so you open.
attempt-answer = Your answer:
attempt-another = Try another
attempt-done = Done
attempt-hand =
    { $you ->
        [yes] Your dice
       *[no] You hold { $name }’s dice
    }
fair-checked = Dice checked
fair-unwitnessed = Dice not witnessed
fair-failed = Dice check failed
