### The lobby, the invitation, the people in a room and its menu.

lobby-players = Players ({ $seated } of { $most })
lobby-opens = First bid: { $name }
lobby-opens-at-random = First bid: at random
lobby-waiting-for = Waiting for { $name } to start
lobby-waiting-for-host = Waiting for the host to start
lobby-first-to-sit = The first to sit down is the host
lobby-welcome = Pull up a chair
lobby-your-name = Your name
lobby-full = Every seat is taken, but you can watch.
lobby-empty = Nobody has sat down yet.
lobby-add-bot = Add a computer player
lobby-last-game = Review the last game
lobby-opener = Who opens
lobby-random = At random
lobby-start = Start game
lobby-no-seat = You have no seat, so you would only watch this game.
lobby-need-two = Waiting for players
lobby-joined =
    { $you ->
        [yes] You sit down.
       *[no] { $name } sits down.
    }

invite-title = Invite
invite-scan = Scan, or join with
invite-code = Room code
invite-qr = QR code of the invitation
invite-copy = Copy link
invite-share = Share link
invite-locked = This room is locked. Newcomers must ask the host.
invite-copied = Link copied.
invite-copy-by-hand = The link is selected: copy it from there.
invite-localhost = Phones cannot open “localhost”. Type this computer’s address on your network, such as 192.168.1.20.
invite-address = Address for phones
invite-use = Use
invite-change = Change address

people-options = Options for { $name }
people-move-up = Move { $name } up
people-device-of = { $names }’s device
people-claimed = { $device } asks for { $name }’s seat.
people-claimed-all = { $device } asks for these seats: { $name }.
people-claiming-as = Waiting for the host to give { $name }’s seat to you ({ $device }).
people-claiming-all = Waiting for the host to give you ({ $device }) these seats: { $name }.
people-knocked = { $name } asks to come in.
people-lent = While you were away, another device took over for { $name }.
people-role-lent = While you were away, another device took over this table.
people-let-it-be = Leave it so
people-bot-gives-way = The table is full, so a computer player gives up its seat.
people-name = Name
people-sit = Sit down
people-sit-next = Sit down for the next game
people-add-here = Add a player on this device
people-plays-next = Plays the next game
people-returning = I already have a seat
people-which-seat = Which seat is yours?
people-rename = Rename
people-cup = Choose a cup
people-cup-for = Choose a cup for { $name }
people-take-back = Take the seat back
people-allow = Allow
people-deny = Refuse
people-claim-lapsed = Your request for a seat lapsed while you were away. Ask again.
people-ask-host = Ask the host
# $tag is two or three small pictures, such as 🦊🍋.
people-watcher =
    { $tv ->
        [yes] TV { $tag }
       *[no] Guest { $tag }
    }
people-takeover =
    { $you ->
        [yes] The host is away. You take over in { $seconds }{ "\u00A0" }s.
       *[no] The host is away. { $name } takes over in { $seconds }{ "\u00A0" }s.
    }

tag-bot = { $level } bot
tag-you = You
tag-here = This device
tag-host = Host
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
settings-timer = Turn timer
settings-timer-hint = When it runs out, a stand-in plays until its owner is back.
settings-odds = Show the odds
settings-odds-hint = Everyone sees how likely a bid is, from their own dice only.
settings-hints = Hints
settings-hints-hint = A button on your turn suggests a move, and says why.
settings-lock = Lock the room
settings-lock-hint = Nobody new can join, watch or open reviews unless the host lets them in.
settings-seconds =
    { $seconds ->
        [0] Off
       *[other] { $seconds } s
    }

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
club-take-over = Take over as host
