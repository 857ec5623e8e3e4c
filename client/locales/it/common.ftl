### Italian. The translation is model-made, and no native speaker has checked it.
###
### It says "tu". No article stands before a variable number, as it would change ("il 7", "l’8").
### bid: puntata (the button says Dico) · raise: rilancio · call: chiamare · Liar: Dubito
### Spot on: Esatto · Calza: Calza · wild: jolly · face: faccia · cup: bicchiere · game: partita
### round: round · room: stanza · seat: posto · host: host · stand-in: sostituto · hint: aiuto
### review: analisi · standings: classifica

face = Faccia { $face }
percent = { $percent }%
percent-almost-none = <1%
percent-almost-all = >99%
page-title = { $page } · { title }
tab-title-on-turn = 🎲 { play-turn }! · { title }
title = Dadi bugiardi
back = Indietro
cancel = Annulla
close = Chiudi
dismiss = OK
language = Lingua
retry = Riprova
connecting = Cerco il tuo tavolo…
manual-title = Come si gioca
# A masculine noun or a face always follows.
spelled-count =
    { $count ->
        [0] nessun
        [1] un
        [2] due
        [3] tre
        [4] quattro
        [5] cinque
        [6] sei
        [7] sette
        [8] otto
        [9] nove
        [10] dieci
        [11] undici
        [12] dodici
        [13] tredici
        [14] quattordici
        [15] quindici
        [16] sedici
        [17] diciassette
        [18] diciotto
        [19] diciannove
        [20] venti
        [21] ventuno
        [22] ventidue
        [23] ventitré
        [24] ventiquattro
        [25] venticinque
        [26] ventisei
        [27] ventisette
        [28] ventotto
        [29] ventinove
        [30] trenta
        [31] trentuno
        [32] trentadue
        [33] trentatré
        [34] trentaquattro
        [35] trentacinque
        [36] trentasei
        [37] trentasette
        [38] trentotto
        [39] trentanove
        [40] quaranta
        [41] quarantuno
        [42] quarantadue
        [43] quarantatré
        [44] quarantaquattro
        [45] quarantacinque
        [46] quarantasei
        [47] quarantasette
        [48] quarantotto
        [49] quarantanove
        [50] cinquanta
        [51] cinquantuno
        [52] cinquantadue
        [53] cinquantatré
        [54] cinquantaquattro
        [55] cinquantacinque
        [56] cinquantasei
        [57] cinquantasette
        [58] cinquantotto
        [59] cinquantanove
        [60] sessanta
        [61] sessantuno
        [62] sessantadue
        [63] sessantatré
        [64] sessantaquattro
        [65] sessantacinque
        [66] sessantasei
        [67] sessantasette
        [68] sessantotto
        [69] sessantanove
        [70] settanta
        [71] settantuno
        [72] settantadue
       *[other] { $count }
    }
zhai = zhai
zhai-suffix =
    { $zhai ->
        [yes] { " " }{ zhai }
       *[no] { "" }
    }
bid = { dice-of-face }{ zhai-suffix }
dice-of-face = { spelled-count } { $face }
group-you =
    { $opening ->
        [yes] Tu
       *[no] tu
    }
group-counted =
    { $you ->
        [yes] altri { $count }
       *[no] { $count } giocatori
    }
points-count =
    { $points ->
        [one] { $points } punto
       *[other] { $points } punti
    }
dice-count =
    { $dice ->
        [one] { $dice }{ "\u00A0" }dado
       *[other] { $dice }{ "\u00A0" }dadi
    }

coach-almost-none = sotto l’1%
coach-almost-all = oltre il 99%
