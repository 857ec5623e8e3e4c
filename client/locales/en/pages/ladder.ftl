### The ladder. A rival says their `beaten` line when the player has won, and `unbeaten` otherwise.
### A tell's $chance is from the rival's own dice.

beaten-gizmo = And they call owls wise.
unbeaten-gizmo = Who, me? I hardly had an eye open.
beaten-biscuit = Wait. People fib in this game?
unbeaten-biscuit = That was fun! Again? Again?
beaten-barnacle = Well, that scraped me off.
unbeaten-barnacle = Slow and steady, sailor.
beaten-rusty = I still don’t believe it.
unbeaten-rusty = I doubted you from the start.
beaten-waffles = Lovely game. Stay for breakfast?
unbeaten-waffles = No hard feelings, I hope.
beaten-marbles = I seem to have lost something.
unbeaten-marbles = Oh, is it over? Did I do well?
beaten-truffle = I must have a cold.
unbeaten-truffle = The nose knows.
beaten-pepper = Ouch. Too hot, even for me.
unbeaten-pepper = Need a glass of milk?
beaten-jinx = I let you win. Honestly.
unbeaten-jinx = Bad luck. It follows me around.
beaten-comet = Burnt out. See you in 76 years.
unbeaten-comet = Blink, and you missed it.
beaten-pickle = I knew I should have stayed in my jar.
unbeaten-pickle = Don’t be sour. That’s my job.
beaten-domino = So I fall too. The table is yours.
unbeaten-domino = One small push was all it took.
ladder-title = The ladder
ladder-tally = { $beaten } of { $of } beaten
ladder-beaten = Beaten
ladder-locked = Not open yet
ladder-unaided = ★ Won without hints
ladder-habit = Now on { $name }’s card
ladder-spotted = Did you spot { $name }’s habit?
ladder-no-tell = { $name } has a habit to find, but it did not show clearly in this game.
ladder-see-it = See it
trait-bluffs = Bluffs: names a face while holding more of another.
trait-bids_high = Bids high: jumps further than is needed, or safe.
trait-bids_low = Bids low: stops short when one more would be safe.
trait-calls_soon = Quick to call: doubts bids that may well be true.
trait-calls_late = Slow to call: lets unlikely bids pass.
tell-bluffs =
    In round { $round }, { $name } bid { bid } with { $held ->
        [0] none
       *[other] only { $held }
    } in hand, and held more of another face.
tell-bids_high = In round { $round }, { $name } jumped to { bid }, which was { $chance } likely on their own dice. Fewer would have done.
tell-bids_low = In round { $round }, { $name } bid only { bid }, when one more was { $chance } likely on their own dice.
tell-calls_soon = In round { $round }, { $name } called Liar on { bid }, which was { $chance } likely on their own dice.
tell-calls_late = In round { $round }, { $name } let { bid } pass, though it was { $chance } likely on their own dice.
