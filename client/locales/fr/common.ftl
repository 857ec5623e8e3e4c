### French. This translation is model-made, and no native speaker has checked it.
###
### The reader is "tu". bid: enchère, annoncer; raise: surenchérir; call: contester, crier « Menteur »;
### Spot on: Pile; face: valeur; wild: joker; aces: pacos; cup: gobelet; round: manche; game: partie;
### room: salon; stand-in: remplaçant; organiser: admin; hint: conseil; review: analyse.
### No name follows "de" or "que", which would need elision, and nothing agrees with a player's gender.
### The spaces before : ! ? ; % and inside « » are no-break spaces.

face = Les { $face }
percent = { $percent } %
percent-almost-none = <1 %
percent-almost-all = >99 %
page-title = { $page } · { title }
tab-title-on-turn = 🎲 { play-turn } ! · { title }
title = Dés menteurs
back = Retour
cancel = Annuler
close = Fermer
dismiss = OK
language = Langue
retry = Réessayer
connecting = On cherche ta table…
manual-title = Comment jouer
spelled-count =
    { $count ->
        [0] aucun
        [1] un
        [2] deux
        [3] trois
        [4] quatre
        [5] cinq
        [6] six
        [7] sept
        [8] huit
        [9] neuf
        [10] dix
        [11] onze
        [12] douze
        [13] treize
        [14] quatorze
        [15] quinze
        [16] seize
        [17] dix-sept
        [18] dix-huit
        [19] dix-neuf
        [20] vingt
        [21] vingt et un
        [22] vingt-deux
        [23] vingt-trois
        [24] vingt-quatre
        [25] vingt-cinq
        [26] vingt-six
        [27] vingt-sept
        [28] vingt-huit
        [29] vingt-neuf
        [30] trente
        [31] trente et un
        [32] trente-deux
        [33] trente-trois
        [34] trente-quatre
        [35] trente-cinq
        [36] trente-six
        [37] trente-sept
        [38] trente-huit
        [39] trente-neuf
        [40] quarante
        [41] quarante et un
        [42] quarante-deux
        [43] quarante-trois
        [44] quarante-quatre
        [45] quarante-cinq
        [46] quarante-six
        [47] quarante-sept
        [48] quarante-huit
        [49] quarante-neuf
        [50] cinquante
        [51] cinquante et un
        [52] cinquante-deux
        [53] cinquante-trois
        [54] cinquante-quatre
        [55] cinquante-cinq
        [56] cinquante-six
        [57] cinquante-sept
        [58] cinquante-huit
        [59] cinquante-neuf
        [60] soixante
        [61] soixante et un
        [62] soixante-deux
        [63] soixante-trois
        [64] soixante-quatre
        [65] soixante-cinq
        [66] soixante-six
        [67] soixante-sept
        [68] soixante-huit
        [69] soixante-neuf
        [70] soixante-dix
        [71] soixante et onze
        [72] soixante-douze
       *[other] { $count }
    }
zhai = zhai
zhai-suffix =
    { $zhai ->
        [yes] { " " }{ zhai }
       *[no] { "" }
    }
bid = { dice-of-face }{ zhai-suffix }
dice-of-face = { spelled-count } { $face }
group-you =
    { $opening ->
        [yes] Toi
       *[no] toi
    }
group-counted =
    { $you ->
        [yes] { $count } autres
       *[no] { $count } joueurs
    }
points-count =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
dice-count =
    { $dice ->
        [one] { $dice } dé
       *[other] { $dice } dés
    }

coach-almost-none = moins de 1 %
coach-almost-all = plus de 99 %
