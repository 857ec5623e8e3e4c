story-flawless =
    { $you ->
        [yes] Du hast keinen Würfel verloren.
       *[no] { $name } hat keinen Würfel verloren.
    }
story-no_points =
    { $you ->
        [yes] Du bliebst ohne Strafpunkt.
       *[no] { $name } blieb ohne Strafpunkt.
    }
story-comeback =
    { $you ->
        [yes] Du hast es mit einem Würfel gegen { $dice } gedreht.
       *[no] { $name } hat es mit einem Würfel gegen { $dice } gedreht.
    }
story-brink =
    { $you ->
        [yes] Du hast es einen Punkt vor dem Aus gedreht.
       *[no] { $name } hat es einen Punkt vor dem Aus gedreht.
    }
story-overtook =
    { $you ->
        [yes] Du hast { points-count } Rückstand aufgeholt.
       *[no] { $name } hat { points-count } Rückstand aufgeholt.
    }
story-streak =
    { $you ->
        [yes] Du lagst { $calls }-mal in Folge richtig.
       *[no] { $name } lag { $calls }-mal in Folge richtig.
    }
story-duel = Das letzte Duell ging über { $rounds } Runden.
story-last_dice = Am Ende stand Würfel gegen Würfel.
story-length =
    { $rounds ->
        [one] Eine Runde hat gereicht.
       *[other] Es ging über { $rounds } Runden.
    }
story-bluff_caught =
    { $you ->
        [yes] Zuletzt hast du „{ bid }“ als Bluff entlarvt.
       *[no] Zuletzt hat { $name } „{ bid }“ als Bluff entlarvt.
    }
story-bluff_true =
    { $you ->
        [yes] Dein Bluff „{ bid }“ wurde wahr und entschied.
       *[no] Der Bluff „{ bid }“ von { $name } wurde wahr und entschied.
    }
story-call_right =
    { $you ->
        [yes] Zuletzt hast du { bid } zu Recht angezweifelt.
       *[no] Zuletzt hat { $name } { bid } zu Recht angezweifelt.
    }
story-bid_held =
    { $you ->
        [yes] Dein Gebot „{ bid }“ hielt und entschied.
       *[no] Das Gebot „{ bid }“ von { $name } hielt und entschied.
    }
story-exact_right =
    { $you ->
        [yes] Zuletzt hast du { bid } genau getroffen.
       *[no] Zuletzt hat { $name } { bid } genau getroffen.
    }
story-exact_wrong =
    { $you ->
        [yes] Zuletzt hast du die genaue Anzahl verfehlt.
       *[no] Zuletzt hat { $name } die genaue Anzahl verfehlt.
    }
story-guess_right =
    { $you ->
        [yes] Du hast mit einem richtigen Tipp gewonnen.
       *[no] { $name } hat mit einem richtigen Tipp gewonnen.
    }
