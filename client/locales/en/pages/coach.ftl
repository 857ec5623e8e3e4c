### Why a move is worth making, or why it was not. Each message has the bid that the move makes or
### calls, the player's own dice that count for it ($held), how many more it needs ($needed) among
### the $unseen dice, and its $chance. The sentences serve both a hint and any player's review.

coach-needs =
    { $needed ->
        [one] it needs one more { coach-hidden }
       *[other] it needs { $needed } more { coach-hidden }
    }
coach-hidden =
    { $unseen ->
        [one] from the one hidden die
       *[other] among the { $unseen } hidden dice
    }
# $slim is `yes` when $chance is `coach-almost-none`.
coach-only =
    { $slim ->
        [yes] { $chance }
       *[no] only { $chance }
    }

reason-bid_certain = The dice in hand already make { bid } true.
reason-bid_likely = With { $held } in hand, { bid } is { $chance } likely: { coach-needs }.
reason-bluff = A bluff: { bid } is { coach-only } likely, but it gives the hand away less.
reason-bluff_follows = A bluff on the dice in hand ({ $chance } likely), but someone else has bid this face and may hold it.
reason-bluff_safest = A bluff: { bid } is { coach-only } likely, but no raise is likelier.
reason-bluff_impossible = A pure bluff: { bid } cannot be true, so it works only if nobody calls.
reason-call_forced = No raise is left, so it has to be a call.
reason-call_impossible = Even if every hidden die counted, there would not be { bid }.
reason-call_unlikely = With { $held } in hand, { bid } is { coach-only } likely: { coach-needs }.
reason-call_no_safe_raise = The bid of { bid } is { $chance } likely, but every raise is more likely false than true.
reason-call_on_a_read = On the dice in hand { bid } is { $chance } likely, but Master would still call it here.
reason-exact = There is a { $chance } chance of exactly { bid }, which is worth the risk here.

reason-called_proved = The dice in hand already made { bid } true, so the call could not win.
reason-called_likely = With { $held } in hand, { bid } was { $chance } likely, so a raise was the better bet.
reason-called_too_soon = The bid of { bid } was { coach-only } likely on the dice in hand, but a raise was still the better bet.
reason-exact_instead = Calling the bid exact was the better bet.
reason-exact_unlikely = There was a { $chance } chance of exactly { bid }, which was not worth the risk.
reason-raised_over_impossible = The bid before could not be true, so Liar was sure to win.
reason-raised_instead = This raise was { $chance } likely, and calling Liar was the better bet.
reason-overbid = With { $held } in hand, { bid } was { coach-only } likely, and a much safer bid was open.
reason-underbid = A higher bid was about as safe, and would have left the next player a harder choice.
reason-weaker_bid = The bid of { bid } was { $chance } likely, but Master rates another one higher here.
