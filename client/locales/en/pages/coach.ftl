### Why a move is worth making, or why it was not. Each message has the bid that the move makes or
### calls, the player's own dice that count for it ($held), how many more it needs ($needed) among
### the $unseen dice, its $chance by the read, and its chance on the player's $own dice alone. The
### sentences serve both a hint and any player's review.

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
reason-bid_on_a_read = On the dice in hand alone, { bid } is { $own } likely, but the bids so far make it { $chance }.
reason-bluff = A bluff: { bid } is { coach-only } likely, but a bluff now and then makes a player harder to read.
reason-bluff_safest = A bluff: { bid } is { coach-only } likely, but no raise is likelier.
reason-bluff_impossible = A pure bluff: { bid } cannot be true, so it works only if nobody calls.
reason-call_forced = No raise is left, so it has to be a call.
reason-call_impossible = Even if every hidden die counted, there would not be { bid }.
reason-call_unlikely = With { $held } in hand, { bid } is { coach-only } likely: { coach-needs }.
reason-call_no_safe_raise = The bid of { bid } is { $chance } likely, but every raise is more likely false than true.
reason-call_on_a_read = On the dice in hand alone, { bid } is { $own } likely, but the bids so far make it { $chance }.
reason-call_close = The bid of { bid } is { $chance } likely, and no move is much safer than this call.
reason-exact = The chance of exactly { bid } is { $chance }, and no move is a much better bet.
reason-exact_for_the_stakes = The chance of exactly { bid } is { $chance }. Another move is likelier, but this is a fair bet for what it can win.

reason-called_proved = The dice in hand already made { bid } true, so the call could not win.
reason-called_likely = With { $held } in hand, { bid } was { $chance } likely, so a raise was the better bet.
reason-called_despite_the_bids = On the dice in hand alone, { bid } was { $own } likely, but the bids made it { $chance }. A raise was the better bet.
reason-called_too_soon = The bid of { bid } was { coach-only } likely, but a raise was still the safer move.
reason-exact_instead = Calling the bid exact was the better bet.
reason-exact_unlikely = The chance of exactly { bid } was { $chance }, which was not worth the risk.
reason-raised_over_impossible = The bid before could not be true, so Liar was sure to win.
reason-raised_instead = This raise was { $chance } likely, and calling Liar was the better bet.
reason-overbid = With { $held } in hand, { bid } was { $chance } likely, and a much safer bid was open.

## The working behind a chance. $usual, $shift and $total are numbers of dice, to one decimal place.

working-held =
    { $held ->
        [0] No die in hand counts.
        [one] One die in hand counts.
       *[other] { $held } dice in hand count.
    }
working-usual =
    { $unseen ->
        [one] One hidden die adds about { $usual }.
       *[other] { $unseen } hidden dice add about { $usual }.
    }
working-more = The bids so far suggest about { $shift } more.
working-fewer = The bids so far suggest about { $shift } fewer.
working-spread = The bids so far hardly move that average, but they change how likely each number is.
working-rival = { $name } has bid this face.
working-form =
    In earlier rounds, { $name } held at least an average share of the face bid, { $backed } { $backed ->
        [one] time
       *[other] times
    } out of { $claims }.
working-total = That makes about { $total } in all.
working-chance = So { bid } is { $chance } likely. On the dice in hand alone, it would be { $own }.
working-chance-plain = So { bid } is { $chance } likely.
working-source = The coach learned to read bids from the computer players. For a person it starts from a guess, and adjusts as their cups come up.

## One thing to do differently after a loss. A tip and its example share three short lines.

next-time-call = Next time, call Liar sooner.
next-time-raise = Next time, look for a raise before you call.
next-time-bid = Next time, look for a safer bid.
next-time-exact = Next time, weigh the exact call with care.
next-time-example = In round { $round }, the better move’s chance was { $better }, and yours { $made }.
next-time-bluff = None of your moves was marked down. Next time, try a bluff or two, to be harder to read.
next-time-nothing = None of your moves was marked down, so the coach has nothing to change.
