### The standings: a room's results over a night, a season and all time.

standings-period = Period
standings-tonight = Tonight
standings-season = Season
standings-all = All time
standings-season-number = Season { $number }
standings-earlier = Earlier season
standings-later = Later season
standings-game-count =
    { $games ->
        [one] { $games } game
       *[other] { $games } games
    }
standings-games-between = { standings-game-count } · { $dates }
standings-empty = The crown is up for grabs
standings-empty-hint = Finish a game, and its winner goes to the top.
standings-empty-club-hint = Finish a game with two people or more, and its winner goes to the top.
standings-none = No games count here
standings-none-hint = Struck games do not count, nor do games with fewer than two people.
standings-game-on = A game is being played.
standings-to-table = To the table

## The table. $names is one name or a list of them, and $count says how many.

standings-no-leader = Nobody has a win yet.
standings-leads =
    { $count ->
        [1] { $names } leads with { result-tally }.
       *[other] { $names } share the lead with { result-tally } each.
    }
standings-led =
    { $count ->
        [1] { $names } came top with { result-tally }.
       *[other] { $names } came top with { result-tally } each.
    }
standings-player = Player
# These three head narrow columns. Par, as in golf, is the score to be expected.
standings-games = Games
standings-wins = Wins
standings-par = vs par
standings-par-hint = “vs par” is how many more games you won than an average player would have at tables of the same size.
standings-tap-hint = Choose a name to see its head-to-head record.
standings-everyone =
    { $count ->
        [one] Show { $count } player
       *[other] Show all { $count } players
    }
standings-unlisted =
    { $count ->
        [one] { $count } more player is listed on your phone.
       *[other] { $count } more players are listed on your phone.
    }

## Titles are for boasting, so translate their spirit. Each has the feat that earned it.

standings-titles = Titles
honour-streak = Unstoppable
    .feat =
        { $count ->
            [one] Won { $count } game
           *[other] Won { $count } games in a row
        }
honour-lie_detector = Lie Detector
    .feat =
        { $count ->
            [one] Caught { $count } false bid
           *[other] Caught { $count } false bids
        }
honour-bluffer = Silver Tongue
    .feat =
        { $count ->
            [one] Got away with { $count } false bid
           *[other] Got away with { $count } false bids
        }
honour-flawless = Untouchable
    .feat =
        { $count ->
            [one] Won { $count } game without losing a round
           *[other] Won { $count } games without losing a round
        }
honour-comeback = Escape Artist
    .feat =
        { $count ->
            [one] Won { $count } game on a last die
           *[other] Won { $count } games on a last die
        }

## One player

standings-record =
    { $games ->
        [one] Won { $wins } of { $games } game.
       *[other] Won { $wins } of { $games } games.
    }
standings-versus-par = { $figure } vs par
standings-head-to-head = Head-to-head
standings-head-to-head-hint = How often { $name } finished ahead of each rival, and how often behind.
standings-ahead-behind = Ahead in { $ahead }, behind in { $behind }
standings-not-listed = { $name } has no games here.

## Nights and their games

standings-past-nights = Past nights
standings-no-nights = Your nights will be listed here once you have played.
standings-night-top =
    { $count ->
        [0] Nobody won.
        [1] { $names } came top.
       *[other] { $names } came top.
    }
standings-games-title = Games
standings-game-at = Game { $number } · { $time }
standings-won =
    { $count ->
        [1] { $names } won.
       *[other] { $names } shared the win.
    }
standings-ahead-of = Then came { $names }.
standings-solo = Fewer than two people played, so it does not count.
standings-review = Review game { $number }
standings-more = Show more
# Its attributes head the workbook's columns. The last is a note under a very long list.
standings-download = Download results (Excel)
    .game = Game
    .ended = Ended
    .season = Season
    .night = Night
    .name = Name
    .bot = Computer level
    .place = Place
    .won = Won
    .left = Left early
    .players = Players
    .cut = Earlier games are only in results.csv.

## The organiser's corrections

standings-strike = Strike
standings-strike-game = Strike game { $number }
standings-put-back = Put back
standings-put-back-game = Put back game { $number }
standings-struck = Struck, so it does not count.
standings-strike-night = Strike the whole night
standings-strike-night-sure = Strike every finished game of this night ({ $day })? They will not count unless you put them back.
standings-put-back-night = Put back the whole night
standings-put-back-night-sure = Put back every struck game of this night ({ $day }), even those that were struck singly?
standings-rename = Rename or merge
standings-rename-label = Correct name
standings-rename-save = Save
standings-rename-hint = The name changes in every result, and at the table.
standings-rename-sure = Change { $name } to { $to }? If a game that does not count already has a { $to }, the two become one person. That cannot be undone.
standings-merge-with = Or the same person as
standings-merge = Merge
standings-merge-sure = Merge { $name } into { $to }? All their games will count for { $to }. This cannot be undone.
error-playing_together = Those two are both in the game that is being played, so they cannot be merged.
error-no_such_name = Nobody in the standings has that name.
error-played_together = Those two both played in game { $game }, so they cannot be merged.
error-no_such_result = That game has no result.
error-no_such_period = This table has had no such night or season.
