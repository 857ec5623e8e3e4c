### Tournaments.

tournament-about = For 4 to 200 people. Everyone scans one code, and their phone tells them where to sit.
tournament-name = Name of the event
tournament-heats = Heats before the final
tournament-more = Tables, clock and rules
tournament-format = { $rules }, at tables of up to { $seats }
tournament-table-size = Seats at a table
tournament-minutes = Minutes for a heat
tournament-no-clock = No clock
tournament-turn-seconds = Seconds for a turn
tournament-length = It takes about { $minutes } min, however many play.
tournament-create = Open entry
tournament-heat = Heat { $heat } of { $heats }
tournament-after-heat = After heat { $heat } of { $heats }
tournament-final = The final
tournament-results = Results
tournament-last-round = Last round
tournament-time-is-up = Time is up. Each table finishes its round.
tournament-next-heat-in = Next heat in
tournament-final-in = The final in
tournament-withdrawn = You have withdrawn, and keep your score.
tournament-entered = Keep this page open. It shows your table when the first heat starts.
tournament-final-is-on = The leaders are playing for the title.
tournament-away = You made no move in a whole game, so you are seated again only once you are back.
tournament-come-back = I’m back
tournament-from-next = You play from the next heat.
tournament-top-play = The top { $count } who are here play the final.
tournament-start = Start the tournament
tournament-next-heat = Start the next heat
tournament-start-final = Start the final
tournament-download = Download the results
tournament-pause = Pause everything
tournament-entrants = Entrants and bots
tournament-entry-open = Open to new entrants
tournament-search = Find a name
tournament-rename = Rename { $name }
tournament-save = Rename
tournament-remove = Remove { $name }
tournament-sure-remove = Removing an entrant takes their name and score out of the tournament for good.
tournament-private-link = Organise from another device
tournament-private-about = Anyone who opens this link can run the tournament. Keep it off a screen that guests can see.
tournament-private-show = Show the private link
tournament-private-renew = Replace it, and leave only this device in charge
tournament-recovered = This device can now run the tournament.
tournament-claimed = A phone that shows { $tag } asks for { $name }’s entry.
tournament-claiming = To play on as { $name }, show this to the organiser: { $tag }
tournament-new-phone = I entered on another phone
tournament-ask = Ask the organiser
tournament-entry-gone = This device no longer has an entry.
tournament-withdraw = Withdraw
tournament-sure-withdraw = You keep any score, but get no more tables. A stand-in finishes any game in progress.
tournament-leaderboard = Leaderboard
tournament-leaders = Leaders
tournament-how = Each heat is one game, worth 100 points for first place down to 0 for last. After heat { $heats }, the top { $seats } play a final, and its winner is the champion.
tournament-watch = Watch a table
tournament-table = Table { $number }
tournament-with = with { $names }
tournament-you-are-in = You made it!
tournament-your-turn = It’s your turn there.
tournament-arrive = I’m at the table
tournament-your-games = Review your games
tournament-welcome = You’re in, { $name }!
tournament-rank = Rank { $rank } of { $count }
tournament-place = Heat { $heat }: { result-place } of { $seats }, for { points-count }
tournament-final-place = The final: { result-place } of { $seats }
tournament-missed = Heat { $heat }: missed, for no points
tournament-join = Enter the tournament
tournament-play-too = Are you playing too?
tournament-enter = Enter
tournament-join-late = Still open to enter
tournament-live = Live from table { $number }
tournament-rose = Up { $count }
tournament-fell = Down { $count }
error-tournament_organiser_only = Only the organiser can do that.
error-not_entered = This device has not entered.
error-already_entered = This device has already entered.
error-entry_closed = Entry is closed, but you can watch.
error-no_such_entrant = No such person is in this tournament.
error-no_such_claim = That phone is no longer asking.
error-too_few_entrants = It takes at least { $least } to start
error-already_started = The tournament has already started.
error-not_under_way = The tournament is not under way.
error-no_break = The break is over.
error-tournament_not_found = No tournament has that code. It may have been closed, or have expired.
error-tournament_full = All { $most } places are taken, but you can watch.
error-name_entered = Somebody has entered under that name. Add an initial, or try another.
error-entry_removed = The organiser has removed this device from the tournament.
error-too_many_tournaments = Your network has made as many tournaments as this server allows for now.
error-tournaments_full = This server has no space for another tournament.
error-tournaments_busy = This server is running as many tournaments as it can. Try again when one has ended.
tournament-tables-playing =
    { $count ->
        [one] One table is still playing.
       *[other] { $count } tables are still playing.
    }
tournament-count =
    { $count ->
        [one] { $count } entrant
       *[other] { $count } entrants
    }
tournament-champion =
    { $you ->
        [yes] You are the champion!
       *[no] { $name } is the champion!
    }
tournament-final-decides = Scores are from the heats. The final decides the top ranks.
