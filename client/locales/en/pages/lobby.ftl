### The lobby, the invitation, the people in a room and the table’s settings.

lobby-players = Players ({ $seated } of { $most })
lobby-opens = First bid: { $name }
lobby-opens-at-random = First bid: at random
lobby-waiting-for = Waiting for { $name } to start
lobby-waiting-for-host = Waiting for the host to start
lobby-first-to-sit = The first to sit down is the host
lobby-empty = Nobody has sat down yet.
lobby-add-bot = Add a computer player
lobby-opener = Who opens
lobby-random = At random
lobby-no-seat = You have no seat, so you would only watch this game.
lobby-need-two = Waiting for players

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
invite-this-wifi = Works for people on this Wi-Fi.
invite-anyone = Works for anyone, anywhere.
invite-elsewhere = Friends somewhere else?

people-gone = This player has left.
people-options = Options for { $name }
people-move-up = Move { $name } up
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
people-sit-next = Sit down for the next game
people-plays-next = Plays the next game
people-returning = I already have a seat
people-which-seat = Which seat is yours?
people-rename = Rename
people-cup = Choose a cup
people-cup-for = Choose a cup for { $name }
people-take-back = Take the seat back
people-allow = Allow
people-deny = Refuse
people-takeover =
    { $you ->
        [yes] The host is away. You take over in { $seconds }{ "\u00A0" }s.
       *[no] The host is away. { $name } takes over in { $seconds }{ "\u00A0" }s.
    }

tag-bot = { $level } bot
tag-you = You
tag-here = This device
tag-host = Host

settings-timer = Turn timer
settings-timer-hint = When it runs out, a stand-in plays until its owner is back.
settings-speed-hint = How quickly computer players move and the cups lift. At Fast, the next round starts by itself.
settings-odds-hint = Whoever is to move sees the chances, from their own dice and the bids.
settings-hints-hint = A button on your turn suggests a move, and says why.
settings-lock = Lock the room
settings-lock-hint = Nobody new can join, watch or open reviews unless the host lets them in.
settings-seconds =
    { $seconds ->
        [0] Off
       *[other] { $seconds } s
    }

club-take-over = Take over as host
tournament-title = Tournament
tournament-offer = More people? Run a tournament
