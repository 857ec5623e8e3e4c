### A room’s menu, notices and tags.

lobby-your-name = Your name
lobby-welcome = Pull up a chair
people-sit = Sit down
lobby-full = Every seat is taken, but you can watch.
lobby-last-game = Review the last game
lobby-start = Start game
lobby-joined =
    { $you ->
        [yes] You sit down.
       *[no] { $name } sits down.
    }

invite-title = Invite

people-add-here = Add a player on this device
people-device-of = { $names }’s device
people-claim-lapsed = Your request for a seat lapsed while you were away. Ask again.
people-ask-host = Ask the host
# $tag is two or three small pictures, such as 🦊🍋.
people-watcher =
    { $tv ->
        [yes] TV { $tag }
       *[no] Guest { $tag }
    }

tag-away = Away
tag-out = Out
tag-ready = Ready
tag-stand-in = Stand-in
tag-moved = Moved
tag-left = Left

menu-this-device = Room { $code } · this device is { $tag }
menu-title = Menu
menu-pause = Pause the game
menu-end-game = End the game
menu-sure-end = Nobody wins, and everyone goes back to the lobby.
menu-to-lobby = Change players or rules
menu-last-round = Last round
menu-players = Players
menu-tv = Show the TV view
menu-play-here = Play on this device
menu-home = Home
menu-leave = Leave the room
menu-sure-leave = This device gives up its seats. A stand-in finishes any game in progress.
menu-sure-leave-club = This device gives up its seats, and the club stays on its home page. A stand-in finishes any game in progress.
menu-mute = Turn sound off
menu-unmute = Turn sound on
menu-mute-talk = Mute emoji and phrases
menu-unmute-talk = Show emoji and phrases

club-keep = Keep this table
club-title = Club
club-recovered = This device is now an organiser of the club. Open Club in the menu.
club-gone = The club { $club } is gone. It was deleted, or went unused for too long.
club-forget = Forget this club
club-sure-forget =
    { $organiser ->
        [yes] The club leaves this device’s home page, and goes on without it. Only the organiser’s link can make you its organiser again.
       *[no] The club leaves this device’s home page. Your results stay in its standings.
    }

settings-title = Table settings
settings-odds = Show the odds
settings-hints = Hints
settings-speed = Speed
settings-relaxed = Relaxed
settings-normal = Normal
settings-fast = Fast

notice-stand_in = A stand-in is playing for { $name }.
notice-timed_out = { $name } ran out of time, so a stand-in is playing.
notice-taken_back = { $name } is back.
notice-left = { $name } has left.
notice-removed = The host has removed { $name }.
notice-queued = { $name } will play the next game.
notice-renamed = { $name } is now called { $to }.
notice-game_ended = The host has ended the game.
notice-restored = This table was restored from a backup. Any round in play has new dice.
notice-failed_over = The server’s storage was interrupted, and the latest moves may be lost. Any round in play has new dice.
notice-seat_recovered = { $name } has taken the seat back from another device. Any round in play has new dice.
notice-host-tv = The host is now the TV.
notice-you-removed = The host has removed you from the table.
notice-claim_denied = The host has refused to give you { $name }’s seat.
notice-seat_moved =
    { $count ->
        [0] { $name }’s seat has moved to another device.
       *[other] { $name }’s seat has moved to { $to }’s device.
    }
notice-seat_moved_to_host =
    { $count ->
        [0] { $name }’s seat has moved to the host’s device.
       *[other] { $name }’s seat has moved to the host’s device, with { $to }.
    }
notice-host =
    { $count ->
        [0] The host is now someone who is watching.
       *[other] The host is now { $to }.
    }
