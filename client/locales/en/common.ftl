### Words that many screens share. A yes-or-no variable is `yes` or `no`, and an absent one is `none`.

face = { $face }s
percent = { $percent }%
percent-almost-none = <1%
percent-almost-all = >99%
page-title = { $page } · { title }
tab-title-on-turn = 🎲 { play-turn }! · { title }
title = Liar’s Dice
back = Back
cancel = Cancel
close = Close
dismiss = Dismiss
language = Language
retry = Try again
connecting = Finding your table…
manual-title = How to play
spelled-count =
    { $count ->
        [0] no
        [1] one
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
        [10] ten
        [11] eleven
        [12] twelve
        [13] thirteen
        [14] fourteen
        [15] fifteen
        [16] sixteen
        [17] seventeen
        [18] eighteen
        [19] nineteen
        [20] twenty
        [21] twenty-one
        [22] twenty-two
        [23] twenty-three
        [24] twenty-four
        [25] twenty-five
        [26] twenty-six
        [27] twenty-seven
        [28] twenty-eight
        [29] twenty-nine
        [30] thirty
        [31] thirty-one
        [32] thirty-two
        [33] thirty-three
        [34] thirty-four
        [35] thirty-five
        [36] thirty-six
        [37] thirty-seven
        [38] thirty-eight
        [39] thirty-nine
        [40] forty
        [41] forty-one
        [42] forty-two
        [43] forty-three
        [44] forty-four
        [45] forty-five
        [46] forty-six
        [47] forty-seven
        [48] forty-eight
        [49] forty-nine
        [50] fifty
        [51] fifty-one
        [52] fifty-two
        [53] fifty-three
        [54] fifty-four
        [55] fifty-five
        [56] fifty-six
        [57] fifty-seven
        [58] fifty-eight
        [59] fifty-nine
        [60] sixty
        [61] sixty-one
        [62] sixty-two
        [63] sixty-three
        [64] sixty-four
        [65] sixty-five
        [66] sixty-six
        [67] sixty-seven
        [68] sixty-eight
        [69] sixty-nine
        [70] seventy
        [71] seventy-one
        [72] seventy-two
       *[other] { $count }
    }
zhai = zhai
zhai-suffix =
    { $zhai ->
        [yes] { " " }{ zhai }
       *[no] { "" }
    }
bid = { dice-of-face }{ zhai-suffix }
dice-of-face =
    { $count ->
        [one] { spelled-count } { $face }
       *[other] { spelled-count } { $face }s
    }
group-you =
    { $opening ->
        [yes] You
       *[no] you
    }
group-counted =
    { $you ->
        [yes] { $count } others
       *[no] { $count } players
    }
points-count =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
dice-count =
    { $dice ->
        [one] { $dice } die
       *[other] { $dice } dice
    }

# In a sentence, these stand for a chance that would round to 0% or 100%.
coach-almost-none = less than 1%
coach-almost-all = more than 99%
