story-flawless =
    { $you ->
        [yes] Tu n’as perdu aucun dé.
       *[no] { $name } n’a perdu aucun dé.
    }
story-no_points =
    { $you ->
        [yes] Tu n’as pris aucun point.
       *[no] { $name } n’a pris aucun point.
    }
story-comeback =
    { $you ->
        [yes] Tu as tout renversé, à un dé contre { $dice }.
       *[no] { $name } a tout renversé, à un dé contre { $dice }.
    }
story-brink =
    { $you ->
        [yes] Tu as tout renversé, à un point de la défaite.
       *[no] { $name } a tout renversé, à un point de la défaite.
    }
story-overtook =
    { $you ->
        [yes] Tu as remonté { points-count } de retard.
       *[no] { $name } a remonté { points-count } de retard.
    }
story-streak =
    { $you ->
        [yes] Tu as vu juste { $calls } fois de suite.
       *[no] { $name } a vu juste { $calls } fois de suite.
    }
story-duel = Le duel final a duré { $rounds } manches.
story-last_dice = Tout s’est joué à un dé partout.
story-length =
    { $rounds ->
        [one] Une manche a suffi.
       *[other] Il a fallu { $rounds } manches.
    }
story-bluff_caught =
    { $you ->
        [yes] Tu as conclu en démasquant un bluff à { bid }.
       *[no] { $name } a conclu en démasquant un bluff à { bid }.
    }
story-bluff_true =
    { $you ->
        [yes] Tu as conclu sur un bluff tombé juste : { bid }.
       *[no] { $name } a conclu sur un bluff tombé juste : { bid }.
    }
story-call_right =
    { $you ->
        [yes] Tu as conclu en contestant { bid } à raison.
       *[no] { $name } a conclu en contestant { bid } à raison.
    }
story-bid_held =
    { $you ->
        [yes] Tu as conclu sur une enchère vraie : { bid }.
       *[no] { $name } a conclu sur une enchère vraie : { bid }.
    }
story-exact_right =
    { $you ->
        [yes] Tu as conclu en tombant pile sur { bid }.
       *[no] { $name } a conclu en tombant pile sur { bid }.
    }
story-exact_wrong =
    { $you ->
        [yes] Tout a fini quand tu as raté le compte exact.
       *[no] Tout a fini quand { $name } a raté le compte exact.
    }
story-guess_right =
    { $you ->
        [yes] Tu as gagné en devinant juste.
       *[no] { $name } a gagné en devinant juste.
    }
