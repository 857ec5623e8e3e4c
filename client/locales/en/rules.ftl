### The house rules. `rule-OPTION` labels an option and `rule-OPTION-VALUE` one of its values, whose
### attributes are its lines on the rules card. Every line of the card has each option as a variable,
### with `$hasPalifico` (a palifico round can come up) and `$oneDieEach` (every cup can hold one die).

rules-card-basics = { dice-count } each. { $raises ->
       *[any_face] Raise with more dice, or as many of a higher face.
        [no_lower_face] Raise with more dice, or as many of a higher face. The face may never fall.
        [count_or_face] Raise the count or the face, but never both at once.
    }
rules-card-timer = { $seconds } seconds a turn, then a stand-in plays for you.
rules-title = House rules
rules-preset = Game (length for { $seats } players)
rules-length = about { $minutes } min
rules-suggest-party = { $people } people? Party is short, and nobody sits out.
rules-accept-party = Play Party
rules-card-liar = Or call Liar: whoever is wrong { $loss ->
       *[die] loses a die.
        [difference] loses as many dice as the bid was off by. If it was exact, everyone but the bidder loses one.
        [point] takes a point and keeps their dice.
        [race] drops a point, and whoever is right gains two.
    } { $opens ->
       *[loser] { $loss ->
            [difference] Whoever was wrong opens next.
            [race] Whoever was wrong opens next.
           *[other] They open next.
        }
        [winner] Whoever was right opens next.
    } { rules-card-end }
rules-card-guess = After Liar, everyone else guesses true or lie, and a right guess gains a point. Nobody loses dice, or falls below zero.
rules-card-end =
    { $loss ->
        [race] { rules-card-guess } The first to lead alone with { points-count } or more wins.
        [point] The game ends when someone has { $points ->
            [one] a point
           *[other] { $points } points
        }. The fewest points win.
       *[other] The last player with dice wins.
    }
rules-card-no-palifico = Palifico never comes up, as nobody falls to one die.
rules-card-palifico = Palifico: the first time you open on falling to one die, with three or more players in, 1s are not wild{ $ones ->
        [zhai] , there is no zhai or lowest opening,
       *[other] { "" }
    } and { $palifico ->
        [strict] nobody may change your face.
       *[lenient] only players with one die may change the face.
    }
rules-card-hints = Hints are on: anyone may ask for one on their turn.
rules-card-odds = Odds are shown, worked out from your own dice and the bids.

rule-dice = Dice each
rule-ones = 1s
rule-ones-wild = Wild
    .card = 1s are wild: they count as any face, and cannot be bid.
rule-ones-plain = Plain
    .card = 1s are not wild: they are the lowest face.
rule-ones-aces = Aces
    .card = 1s are wild, and can be bid after the opening: halve the count (round up) to go to 1s, double it and add one to leave them.
rule-ones-stars = Stars
    .card = 1s are wild, and can be bid, even to open. A bid on 1s ranks just below twice as many of another face: two 1s beat three 6s, but not four 2s.
rule-ones-zhai = Zhai
    .card = 1s are wild unless the bid is zhai, as a bid on 1s must be. Faces rank 2 to 6, then 1. Any raise may be zhai. Leaving zhai is fei: at least double the count, on any of 2 to 6.
    .opening = Open with at least one die for each player in, and one more if not zhai{ $oneDieEach ->
        [yes] { " " }(or with all the dice).
       *[no] .
    }
rule-exact = Exact call
rule-exact-off = Off
rule-exact-spot_on = Spot on
    .card = Spot on says the bid is exact. { $loss ->
        [point] Right: everyone else takes a point. Wrong: you take one.
        [race] Right: you gain three points. Wrong: you drop one.
       *[other] Right: everyone else loses a die. Wrong: you lose one.
    } You open next.
rule-exact-calza = Calza
    .card = Calza says the bid is exact. Only on your turn. { $loss ->
        [point] Right: you drop a point, if you have one. Wrong: you take one.
        [race] Right: you gain three points. Wrong: you drop one.
       *[other] Right: you win back a lost die. Wrong: you lose one.
    } You open next. Not with only two players in{ $hasPalifico ->
       *[yes] , nor in a palifico round.
        [no] .
    }
rule-palifico = Palifico
rule-palifico-off = Off
rule-palifico-strict = Strict
    .card =
        { $hasPalifico ->
           *[yes] { rules-card-palifico }
            [no] { rules-card-no-palifico }
        }
rule-palifico-lenient = Lenient
    .card = { rule-palifico-strict.card }
rule-raises = Raises
rule-raises-any_face = Any face
rule-raises-no_lower_face = No lower face
rule-raises-count_or_face = Count or face
rule-loss = A wrong call or bid costs
rule-loss-die = A die
rule-loss-difference = The difference
rule-loss-point = A point
rule-loss-race = A point in a race
rule-points = Points that end the game
rule-opens = Next round opens with
rule-opens-loser = The loser
rule-opens-winner = The winner

## A preset's `.hint` is its one line in the picker.

preset-classic = Classic
    .hint = 1s are wild. Keep your last die.
preset-no_wilds = No wilds
    .hint = A 1 is only a 1.
preset-spot_on = Spot on
    .hint = Call a bid exact: all others lose a die.
preset-perudo = Perudo
    .hint = Bid on 1s, with calza and palifico.
preset-party = Party
    .hint = Race to 10 points. Everyone guesses.
preset-bluff = Bluff
    .hint = Lose as many dice as you miss by.
preset-chui_niu = Chui Niu
    .hint = For points. Zhai turns wild 1s off.
preset-custom = Custom

call-shout = { $call }!
call-liar = Liar
call-spot_on = Spot on
call-calza = Calza
call-off = Exact
