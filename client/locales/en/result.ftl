### The end of a game.

result-game = Game { $number }
result-stand-in = { $name }’s stand-in
result-again = Play again
result-review = Review
result-waiting = Waiting for the host
result-wins =
    { $you ->
        [yes] You win!
       *[no] { $name } wins!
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
