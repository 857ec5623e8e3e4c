### A player's progress, as their browser keeps it.

progress-title = Your progress
progress-levels = Against each level
progress-accuracy = Accuracy, game by game
progress-scores = Accuracy, oldest game first: { $scores }.
progress-score = Accuracy{ "\u00A0" }{ $accuracy }
progress-games = Past games
progress-no-games = Finish a game in a seat of your own, and it appears here.
progress-kept = This is kept in this browser only. A game opens its review for as long as its room lasts.
progress-not-kept = This browser is not letting the game save anything, so your progress cannot be kept.
progress-clear = Clear my progress
progress-sure = Forget your ladder, your daily streak, your record and your past games? This cannot be undone.
progress-tally =
    { $played ->
        [0] Not played
       *[other] Won { $won } of { $played }
    }
progress-mean =
    { $count ->
        [one] { $mean } in your one graded game. One game says little, so play a few more.
       *[other] { $mean } on average over your last { $count } games.
    }
progress-game =
    { $won ->
        [yes] Won against { $names }
       *[no] Lost against { $names }
    }
progress-streak =
    { $days ->
        [0] Five bids a day: true, or a lie?
       *[other] Days in a row: { $days }
    }
