story-flawless =
    { $you ->
        [yes] 你
       *[no] { $name }
    }一颗骰子都没输。
story-no_points =
    { $you ->
        [yes] 你
       *[no] { $name }
    }一分都没被罚。
story-comeback =
    { $you ->
        [yes] 你
       *[no] { $name }
    }以1颗骰子对{ $dice }颗，绝地翻盘。
story-brink =
    { $you ->
        [yes] 你
       *[no] { $name }
    }差一分就输，却成功翻盘。
story-overtook =
    { $you ->
        [yes] 你曾落后{ points-count }，最终反超。
       *[no] { $name }曾落后{ points-count }，最终反超。
    }
story-streak =
    { $you ->
        [yes] 你
       *[no] { $name }
    }连续开对{ $calls }次。
story-duel = 最后的单挑打了{ $rounds }轮。
story-last_dice = 一直拼到各剩一颗骰子。
story-length =
    { $rounds ->
        [1] 一轮定胜负。
       *[other] 一共打了{ $rounds }轮。
    }
story-bluff_caught =
    { $you ->
        [yes] 你
       *[no] { $name }
    }识破“{ bid }”是诈，一锤定音。
story-bluff_true =
    { $you ->
        [yes] 你
       *[no] { $name }
    }诈叫{ bid }，居然真有，就此定局。
story-call_right =
    { $you ->
        [yes] 你
       *[no] { $name }
    }不信有{ bid }，一开定胜负。
story-bid_held =
    { $you ->
        [yes] 你
       *[no] { $name }
    }叫的{ bid }够数，就此定局。
story-exact_right =
    { $you ->
        [yes] 你
       *[no] { $name }
    }猜中正好{ bid }，一锤定音。
story-exact_wrong =
    { $you ->
        [yes] 你
       *[no] { $name }
    }没猜准，本局就此结束。
story-guess_right =
    { $you ->
        [yes] 你猜对最后一轮，锁定胜局。
       *[no] { $name }猜对最后一轮，锁定胜局。
    }
