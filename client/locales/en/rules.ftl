### The house rules. `rule-OPTION` labels an option and `rule-OPTION-VALUE` one of its values, whose
### `.card` is its line on the rules card. Every line of the card has each option as a variable.

rules-card-basics = { dice-count } each. { $raises ->
       *[any_face] Raise with more dice, or as many of a higher face.
        [no_lower_face] Raise with more dice, or as many of a higher face. The face may never fall.
        [count_or_face] Raise the count or the face, but never both at once.
    }
rules-card-timer = { $seconds } seconds a turn, then a stand-in plays for you.
rules-title = House rules
rules-preset = Game
rules-card-liar = Or call Liar: whoever is wrong loses a die. The last player with dice wins.
rules-card-odds = Odds are shown, worked out from your own dice only.

rule-dice = Dice each
rule-ones = 1s
rule-ones-wild = Wild
    .card = 1s are wild: they count as any face, and cannot be bid.
rule-ones-plain = Plain
    .card = 1s are not wild: they are the lowest face.
rule-ones-aces = Wild, can be bid
    .card = 1s are wild, and can be bid after the opening: halve the count (round up) to go to 1s, double it and add one to leave them.
rule-ones-stars = Stars
    .card = 1s are wild, and can be bid, even to open. They count double: two 1s beat any three dice, and any four beat them.
rule-ones-zhai = Zhai
    .card = 1s are wild unless a bid is zhai, as any bid on 1s must be. Faces rank 2 to 6, then 1. To leave zhai (fei), double the count.
rule-exact = Exact call
rule-exact-off = Off
rule-exact-spot_on = Spot on
    .card = Spot on says the bid is exact. Right: everyone else loses a die. Wrong: you lose one.
rule-exact-calza = Calza
    .card = Calza says the bid is exact. Right: you win back a lost die. Wrong: you lose one. Not with two players left, nor in a palifico round.
rule-palifico = Palifico
rule-palifico-off = Off
rule-palifico-strict = Strict
    .card = Palifico: the first time you open on falling to one die, 1s are not wild and nobody may change your face. Needs three players in.
rule-palifico-lenient = Lenient
    .card = Palifico: the first time you open on falling to one die, 1s are not wild and only players with one die may change the face. Needs three players in.
rule-raises = Raises
rule-raises-any_face = Any face
rule-raises-no_lower_face = No lower face
rule-raises-count_or_face = Count or face
rule-loss = A wrong call or bid costs
rule-loss-die = A die
rule-loss-difference = The difference
rule-loss-point = A point
rule-points = Points that end the game
rule-opens = Next round opens with
rule-opens-loser = The loser
rule-opens-winner = The winner

preset-classic = Classic
preset-no_wilds = No wilds
preset-spot_on = Spot on
preset-perudo = Perudo
preset-party = Party
preset-bluff = Bluff
preset-chui_niu = Chui Niu
preset-custom = Custom

call-shout = { $call }!
call-liar = Liar
call-spot_on = Spot on
call-calza = Calza
call-off = Exact
