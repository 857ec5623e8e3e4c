### The end of a game.

result-game = Game { $number }
result-stand-in = { $name }’s stand-in
result-again = Play again
result-review = Review
result-waiting = Waiting for the host
result-wins =
    { $count ->
        [1] { $you ->
            [yes] You win!
           *[no] { $names } wins!
        }
       *[other] { $names } share the win!
    }
result-loses =
    { $count ->
        [1] { $you ->
            [yes] You lose with { points-count }.
           *[no] { $names } loses with { points-count }.
        }
       *[other] { $names } lose with { points-count }.
    }
result-points =
    { $points ->
        [one] { $points } pt
       *[other] { $points } pts
    }
result-place =
    { $place ->
        [1] 1st
        [2] 2nd
        [3] 3rd
       *[other] { $place }th
    }
result-tally =
    { $wins ->
        [one] { $wins } win
       *[other] { $wins } wins
    }
result-guess =
    { $lie ->
        [yes] Guessed lie
       *[no] Guessed true
    }
standings-title = Standings
standings-loading = Counting the wins…
tournament-back = Back to the tournament
