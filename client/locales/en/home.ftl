### The home page and the quick-start sheets.

home-games-failed = { home-games }: { $why }
home-tagline = Shake. Bid. Bluff. Keep your last die.
home-learn = Learn to play
home-learn-hint = New? It takes two minutes
home-progress = Your progress
home-computer = Play the computer
home-pass = Pass and play
home-invite = Invite friends
home-code = Have a room code?
home-join = Join
home-tv = Host on this TV
home-games = Your games
home-clubs = Your clubs
home-club-visited = Last here on { $date }
home-game =
    { $phase ->
        [over] See the result
       *[other] Back to your game
    }

setup-player = Player { $number }
setup-remove = Remove { $player }
error-same_rows = Players { $first } and { $second } have the same name. Change one.
setup-level = Level
setup-players = Players, counting you
setup-more = Rules and options
setup-bots = Computer players
setup-anonymous = Player
setup-add-person = Add a person

level-easy = Easy
level-medium = Medium
level-hard = Hard
level-expert = Expert
level-master = Master
level-hint-easy = Plays on hunches. Good for a first game.
level-hint-medium = Knows the odds, and sticks to them.
level-hint-hard = Also reads your bids for clues to your dice.
level-hint-expert = Remembers who has lied, and bluffs back.
level-hint-master = The strongest. It learns your habits as you play.
home-daily = Daily five
ladder-play = Play { $name }
ladder-place = Rival { $number } of { $of }
setup-rival = Choose a rival
setup-anyone = Anyone
