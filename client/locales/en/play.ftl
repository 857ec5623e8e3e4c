### The table, the bid panel and the reveal.

play-round = Round { $round }
play-heading = Round { $round } · { dice-count }
play-new-round = Round { $round }, with { dice-count } on the table.
play-bid = Bid { bid }
play-dice-left = { dice-count } left
play-points = { $points }/{ $limit } pts
play-points-taken = { points-count } of { $limit }
play-race-points = { $points } of { $goal } points
play-hand = { play-dice-of }: { $faces }.
play-pass-to = Pass to { $name }
play-peek = Peek under { $name }’s cup
play-stand-in-for = Let a stand-in play for { $name }
play-reacted = { $name }: { $reaction }
play-someone = Someone
play-table = The table
play-controls = Your controls
play-wild = 1s are wild
play-not-wild = 1s are not wild
play-palifico = Palifico
play-paused = Paused
play-resumed = The game goes on.
play-resume = Resume
play-all-bids = This round’s bids
play-count = How many
play-face = Which face
play-fewer = Fewer
play-more = More
play-no-raise = No raise left
play-your-dice = Your dice
play-sending = Sending your move…
play-hide-dice = Hide my dice
play-show-dice = Show my dice
play-tap-to-see = Tap to see your dice
play-hold-to-peek = Hold your own cup to peek at any time.
play-watching = You are watching this game.
play-queued = You have a seat in the next game.
play-reclaim = Get my seat back
play-play-next = Play next game
play-skip = Skip to the result
play-keep-watching = Keep watching
play-see-result = See the result
play-react = React
play-talk = Say something
play-palifico-round =
    { $palifico ->
        [strict] Palifico! 1s are not wild, and nobody may change the face.
       *[lenient] Palifico! 1s are not wild, and only a player with one die may change the face.
    }
play-turn =
    { $you ->
        [yes] Your turn
       *[no] { $name }’s turn
    }
play-bidder =
    { $you ->
        [yes] You bid
       *[no] { $name } bids
    }
play-bids =
    { $you ->
        [yes] You bid { bid }.
       *[no] { $name } bids { bid }.
    }
play-dice-of =
    { $you ->
        [yes] Your dice
       *[no] { $name }’s dice
    }
play-die =
    { $mark ->
        [match] { $face } counts
        [wild] { $face } wild
       *[other] { $face }
    }
play-you-are-out =
    { $shared ->
        [yes] Everyone here is out.
       *[no] You are out. Stay and heckle.
    }
play-take-back =
    { $you ->
        [yes] Take my seat back
       *[no] { $name } is back
    }
play-next =
    { $seconds ->
        [none] Next round
       *[other] Next round ({ $seconds })
    }
play-next-soon =
    { $seconds ->
        [none] Waiting for the next round
       *[other] Next round in { $seconds }
    }

odds-liar = Liar { $chance }
odds-exact = Exact { $chance }
odds-raise = Your bid { $chance }
odds-standing = { bid }: { $chance } chance

reaction-1f602 = Laugh
reaction-1f631 = Gasp
reaction-1f914 = Hmm
reaction-1f44f = Applause
reaction-1f525 = On fire
reaction-1f925 = Fibber

reveal-more = +{ $count }
reveal-fewer = −{ $count }
reveal-others-out = { reveal-others-lose } Out: { $out }.
reveal-counted = Found
reveal-counting = Counting…
guess-turn =
    { $you ->
        [yes] Your guess
       *[no] { $name }’s guess
    }
guess-waiting = The table is guessing
guess-question = True or a lie?
reveal-scores =
    { $sign ->
        [1] { $you ->
            [yes] You score { $count }.
           *[no] { $name } scores { $count }.
        }
        [-1] { $you ->
            [yes] You drop a point.
           *[no] { $name } drops a point.
        }
       *[other] { $you ->
            [yes] You have no point to drop.
           *[no] { $name } has no point to drop.
        }
    }
reveal-guessed =
    { $right ->
        [yes] Good guess: +1.
       *[no] Wrong guess.
    }
reveal-stamp-exact =
    { $met ->
        [yes] Exact
       *[no] Not exact
    }
reveal-stamp =
    { $met ->
        [yes] True
       *[no] Lie
    }
reveal-needed = { $count } more needed
reveal-skip = Skip the count
reveal-of = of
reveal-called =
    { $you ->
        [yes] You called { $call } on { $bidder }’s { bid }.
       *[no] { $yourBid ->
            [yes] { $name } called { $call } on your { bid }.
           *[no] { $name } called { $call } on { $bidder }’s { bid }.
        }
    }
reveal-found =
    { $count ->
        [one] There is { dice-of-face }{ $wilds }{ reveal-no-wilds }, so { $why }.
       *[other] There are { dice-of-face }{ $wilds }{ reveal-no-wilds }, so { $why }.
    }
reveal-wilds =
    { $count ->
        [0] { "" }
        [one] , counting { spelled-count } wild 1
       *[other] , counting { spelled-count } wild 1s
    }
reveal-no-wilds =
    { $notWild ->
        [palifico] { " " }(palifico: no wilds)
        [zhai] { " " }(zhai: 1s do not count)
       *[no] { "" }
    }
reveal-liar =
    { $met ->
        [yes] the bid was true
       *[no] the bid was false
    }
reveal-gap =
    { $count ->
        [0] the bid was exactly right
       *[other] { $met ->
            [yes] the bid was true with { spelled-count } to spare
           *[no] the bid was { spelled-count } too high
        }
    }
reveal-exact =
    { $right ->
        [yes] the bid was exact
       *[no] the bid was not exact
    }
reveal-loses =
    { $you ->
        [yes] You lose a die.
       *[no] { $name } loses a die.
    }
reveal-loses-last =
    { $you ->
        [yes] You lose { reveal-all-dice } and are out.
       *[no] { $name } loses { reveal-all-dice } and is out.
    }
reveal-all-dice =
    { $count ->
        [1] a die
        [2] both dice
       *[other] all { spelled-count } dice
    }
reveal-loses-gap =
    { $you ->
        [yes] You lose the difference: { reveal-dice }.
       *[no] { $name } loses the difference: { reveal-dice }.
    }
reveal-dice =
    { $count ->
        [one] { spelled-count } die
       *[other] { spelled-count } dice
    }
reveal-others-lose =
    { $you ->
        [yes] Everyone but you loses a die.
       *[no] Everyone but { $name } loses a die.
    }
reveal-regains =
    { $you ->
        [yes] You win back a die.
       *[no] { $name } wins back a die.
    }
reveal-full-cup =
    { $you ->
        [yes] You are right, but have a full cup.
       *[no] { $name } is right, but has a full cup.
    }
reveal-takes-point =
    { $you ->
        [yes] You take a point.
       *[no] { $name } takes a point.
    }
reveal-others-take =
    { $you ->
        [yes] Everyone but you takes a point.
       *[no] Everyone but { $name } takes a point.
    }
reveal-point-off =
    { $you ->
        [yes] You have a point taken off.
       *[no] { $name } has a point taken off.
    }
reveal-no-point =
    { $you ->
        [yes] You are right, but have no point to take off.
       *[no] { $name } is right, but has no point to take off.
    }

fair-warning =
    { $fault ->
        [cup] Warning: the cup shown for you in round { $round } is not the one you were dealt.
       *[commitment] Warning: the dice shown in round { $round } are not the dice that the server rolled.
    }
