### The story of a game, under its winner. Two of these are shown together in a small space, so each
### is one short sentence. $you is `yes` when the reader is the player named, or one of them.

## How the game went.

story-flawless =
    { $you ->
        [yes] You never lost a die.
       *[no] { $name } never lost a die.
    }
story-no_points =
    { $you ->
        [yes] You never took a point.
       *[no] { $name } never took a point.
    }
# $dice is how many the other players held between them, and is at least 2.
story-comeback =
    { $you ->
        [yes] You came back from one die against { $dice }.
       *[no] { $name } came back from one die against { $dice }.
    }
story-brink =
    { $you ->
        [yes] You came back from one point short of losing.
       *[no] { $name } came back from one point short of losing.
    }
story-overtook =
    { $you ->
        [yes] You came from { points-count } behind.
       *[no] { $name } came from { points-count } behind.
    }
# $calls is at least 3.
story-streak =
    { $you ->
        [yes] You made { $calls } right calls in a row.
       *[no] { $name } made { $calls } right calls in a row.
    }
# $rounds is at least 3.
story-duel = The final duel lasted { $rounds } rounds.
story-last_dice = It came down to one die each.
story-length =
    { $rounds ->
        [one] One round settled it.
       *[other] It took { $rounds } rounds.
    }

## How it ended. The bid is the last one of the game.

story-bluff_caught =
    { $you ->
        [yes] You ended it by catching a bluff of { bid }.
       *[no] { $name } ended it by catching a bluff of { bid }.
    }
story-bluff_true =
    { $you ->
        [yes] Your bluff of { bid } came true, and decided it.
       *[no] { $name }’s bluff of { bid } came true, and decided it.
    }
story-call_right =
    { $you ->
        [yes] You ended it by rightly doubting { bid }.
       *[no] { $name } ended it by rightly doubting { bid }.
    }
story-bid_held =
    { $you ->
        [yes] Your bid of { bid } held, and decided it.
       *[no] { $name }’s bid of { bid } held, and decided it.
    }
story-exact_right =
    { $you ->
        [yes] You ended it by calling exactly { bid }.
       *[no] { $name } ended it by calling exactly { bid }.
    }
story-exact_wrong =
    { $you ->
        [yes] It ended when you missed an exact call.
       *[no] It ended when { $name } missed an exact call.
    }
story-guess_right =
    { $you ->
        [yes] You won it with a right guess.
       *[no] { $name } won it with a right guess.
    }
