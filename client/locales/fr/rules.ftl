rules-card-basics = { dice-count } par personne. { $raises ->
       *[any_face] Surenchéris avec plus de dés, ou autant d’une valeur plus forte.
        [no_lower_face] Surenchéris avec plus de dés, ou autant d’une valeur plus forte. La valeur ne baisse jamais.
        [count_or_face] Monte le nombre ou la valeur, mais jamais les deux à la fois.
    }
rules-card-timer = { $seconds } secondes par tour, puis un remplaçant joue pour toi.
rules-title = Règles maison
rules-preset = Variante (durée à { $seats } joueurs)
rules-length = environ { $minutes } min
rules-suggest-party = Vous êtes { $people } ? En mode Fête, c’est court et sans élimination.
rules-accept-party = Mode Fête
rules-card-liar = Ou crie « Menteur ! » : qui a tort { $loss ->
       *[die] perd un dé.
        [difference] perd autant de dés que l’écart avec l’enchère. Si elle tombe pile, tout le monde en perd un, sauf qui l’a faite.
        [point] écope d’un point et garde ses dés.
        [race] perd un point, et qui a raison en gagne deux.
    } { $opens ->
       *[loser] { $loss ->
            [difference] Qui avait tort ouvre ensuite.
            [race] Qui avait tort ouvre ensuite.
           *[other] Cette personne ouvre ensuite.
        }
        [winner] Qui avait raison ouvre ensuite.
    } { rules-card-end }
rules-card-guess = Après « Menteur ! », les autres devinent : vrai ou faux ? Bien deviner rapporte un point. Personne ne perd de dé ni ne passe sous zéro.
rules-card-end =
    { $loss ->
        [race] { rules-card-guess } Pour gagner, il faut au moins { points-count } et la tête sans ex æquo.
        [point] La partie s’arrête dès que quelqu’un a { $points ->
            [one] un point
           *[other] { $points } points
        }. Qui en a le moins gagne.
       *[other] La dernière personne à avoir des dés gagne.
    }
rules-card-no-palifico = Il n’y a jamais de palifico, car personne ne tombe à un dé.
rules-card-palifico = Palifico : la première fois que tu ouvres en tombant à un dé, s’il reste au moins trois joueurs, il n’y a pas de jokers{ $ones ->
        [zhai] , ni de zhai, ni d’ouverture minimale,
       *[other] { "" }
    } et { $palifico ->
        [strict] personne ne peut changer ta valeur.
       *[lenient] il faut n’avoir qu’un dé pour changer de valeur.
    }
rules-card-hints = Les conseils sont permis : chacun peut en demander un à son tour.
rules-card-odds = Les chances sont affichées, calculées d’après tes dés et les enchères.

rule-dice = Dés par personne
rule-ones = Les 1
rule-ones-wild = Jokers
    .card = Les 1 sont des jokers : ils comptent pour toutes les valeurs, et ne s’annoncent pas.
rule-ones-plain = Normaux
    .card = Les 1 ne sont pas des jokers : c’est la valeur la plus faible.
rule-ones-aces = Pacos
    .card = Les 1 sont des jokers, et s’annoncent après l’ouverture : divise le nombre par deux (arrondi au-dessus) pour passer aux 1, double-le et ajoute un pour en sortir.
rule-ones-stars = Étoiles
    .card = Les 1 sont des jokers, et s’annoncent même à l’ouverture. Une enchère sur les 1 vaut juste moins que le double d’une autre valeur : deux 1 battent trois 6, mais pas quatre 2.
rule-ones-zhai = Zhai
    .card = Les 1 sont des jokers, sauf si l’enchère est zhai, comme toute enchère sur les 1. L’ordre va de 2 à 6, puis 1. Toute surenchère peut être zhai. En sortir, c’est fei : au moins le double du nombre, sur une valeur de 2 à 6.
    .opening = Ouvre avec au moins un dé par personne en jeu, et un de plus sans zhai{ $oneDieEach ->
        [yes] { " " }(ou avec tous les dés).
       *[no] .
    }
rule-exact = Compte exact
rule-exact-off = Non
rule-exact-spot_on = Pile
    .card = « Pile » parie que l’enchère est exacte. { $loss ->
        [point] Gagné : tous les autres écopent d’un point. Raté : le point est pour toi.
        [race] Gagné : tu marques trois points. Raté : tu en perds un.
       *[other] Gagné : tous les autres perdent un dé. Raté : tu en perds un.
    } Tu ouvres ensuite.
rule-exact-calza = Calza
    .card = « Calza » parie que l’enchère est exacte. Seulement à ton tour. { $loss ->
        [point] Gagné : tu effaces un point, si tu en as. Raté : tu en prends un.
        [race] Gagné : tu marques trois points. Raté : tu en perds un.
       *[other] Gagné : tu récupères un dé perdu. Raté : tu en perds un.
    } Tu ouvres ensuite. Interdit à deux joueurs{ $hasPalifico ->
       *[yes] , et pendant un palifico.
        [no] .
    }
rule-palifico = Palifico
rule-palifico-off = Non
rule-palifico-strict = Strict
    .card =
        { $hasPalifico ->
           *[yes] { rules-card-palifico }
            [no] { rules-card-no-palifico }
        }
rule-palifico-lenient = Souple
    .card = { rule-palifico-strict.card }
rule-raises = Surenchères
rule-raises-any_face = Toute valeur
rule-raises-no_lower_face = Sans baisser
rule-raises-count_or_face = Nombre ou valeur
rule-loss = Avoir tort coûte
rule-loss-die = Un dé
rule-loss-difference = L’écart
rule-loss-point = Un point
rule-loss-race = Un point dans la course
rule-points = Points qui finissent la partie
rule-opens = Ouvre la manche suivante
rule-opens-loser = Qui a perdu
rule-opens-winner = Qui a gagné

preset-classic = Classique
    .hint = Les 1 sont jokers. Sauve tes dés.
preset-no_wilds = Sans jokers
    .hint = Un 1 n’est qu’un 1.
preset-spot_on = Pile
    .hint = Tombe pile : les autres perdent un dé.
preset-perudo = Perudo
    .hint = Avec pacos, calza et palifico.
preset-party = Fête
    .hint = Course à 10 points. Chacun devine.
preset-bluff = Bluff
    .hint = Perds autant de dés que l’écart.
preset-chui_niu = Chui Niu
    .hint = Aux points. Zhai annule les jokers.
preset-custom = Sur mesure

call-shout = { $call } !
call-liar = Menteur
call-spot_on = Pile
call-calza = Calza
call-off = Pile
