rules-card-basics = { dice-count } a testa. { $raises ->
       *[any_face] Rilancia con più dadi, o altrettanti di una faccia più alta.
        [no_lower_face] Rilancia con più dadi, o altrettanti di una faccia più alta. La faccia non può mai scendere.
        [count_or_face] Alza la quantità o la faccia, ma mai tutte e due insieme.
    }
rules-card-timer = { $seconds } secondi a turno, poi gioca un sostituto al posto tuo.
rules-title = Regole della casa
rules-preset = Gioco (durata con { $seats } giocatori)
rules-length = circa { $minutes } min
rules-suggest-party = Siete in { $people }? Festa dura poco e nessuno resta fuori.
rules-accept-party = Gioca a Festa
rules-card-liar = Oppure di’ «Dubito»: chi sbaglia { $loss ->
       *[die] perde un dado.
        [difference] perde tanti dadi quanto è lo scarto dalla puntata. Se era esatta, ne perdono uno tutti tranne chi ha puntato.
        [point] prende un punto e tiene i suoi dadi.
        [race] perde un punto, e chi ha ragione ne guadagna due.
    } { $opens ->
       *[loser] Poi apre chi ha sbagliato.
        [winner] Poi apre chi aveva ragione.
    } { rules-card-end }
rules-card-guess = Dopo un «Dubito», gli altri scelgono vero o falso, e chi indovina guadagna un punto. Nessuno perde dadi o scende sotto zero.
rules-card-end =
    { $loss ->
        [race] { rules-card-guess } Vince chi arriva a { points-count } ed è in testa senza pari merito.
        [point] La partita finisce quando qualcuno arriva a { $points ->
            [one] un punto
           *[other] { $points } punti
        }. Vince chi ne ha meno.
       *[other] Vince l’ultima persona con dei dadi.
    }
rules-card-no-palifico = Il palifico non capita mai, perché nessuno scende a un solo dado.
rules-card-palifico = Palifico: la prima volta che scendi a un dado e apri, con almeno tre in gioco, gli 1 non sono jolly{ $ones ->
        [zhai] , non c’è zhai né apertura minima
       *[other] { "" }
    } e { $palifico ->
        [strict] nessuno può cambiare la faccia che scegli.
       *[lenient] può cambiare faccia solo chi ha un unico dado.
    }
rules-card-hints = Gli aiuti sono attivi: chiunque può chiederne uno al suo turno.
rules-card-odds = Le probabilità sono visibili, calcolate sui tuoi dadi e sulle puntate.

rule-dice = Dadi a testa
rule-ones = Gli 1
rule-ones-wild = Jolly
    .card = Gli 1 sono jolly: valgono come qualsiasi faccia e non si possono puntare.
rule-ones-plain = Normali
    .card = Gli 1 non sono jolly: sono la faccia più bassa.
rule-ones-aces = Assi
    .card = Gli 1 sono jolly e si possono puntare, ma non in apertura: per passare agli 1 dimezza la quantità (per eccesso), per lasciarli raddoppiala e aggiungi uno.
rule-ones-stars = Stelle
    .card = Gli 1 sono jolly e si possono puntare, anche in apertura. Una puntata sugli 1 sta appena sotto il doppio di un’altra faccia: due 1 battono tre 6, ma non quattro 2.
rule-ones-zhai = Zhai
    .card = Gli 1 sono jolly, a meno che la puntata sia zhai, come è sempre quella sugli 1. Le facce vanno da 2 a 6, poi c’è l’1. Ogni rilancio può essere zhai. Uscire dallo zhai è fei: almeno il doppio, su una faccia da 2 a 6.
    .opening = Apri con almeno un dado per ogni persona in gioco, e uno in più se non è zhai{ $oneDieEach ->
        [yes] { " " }(o con tutti i dadi).
       *[no] .
    }
rule-exact = Chiamata esatta
rule-exact-off = No
rule-exact-spot_on = Esatto
    .card = «Esatto» dice che la puntata è precisa. { $loss ->
        [point] Se indovini, gli altri prendono un punto. Se no, lo prendi tu.
        [race] Se indovini, guadagni tre punti. Se no, ne perdi uno.
       *[other] Se indovini, gli altri perdono un dado. Se no, lo perdi tu.
    } Poi apri tu.
rule-exact-calza = Calza
    .card = «Calza» dice che la puntata è esatta. Solo nel tuo turno. { $loss ->
        [point] Se indovini, ti togli un punto, se ne hai. Se no, ne prendi uno.
        [race] Se indovini, guadagni tre punti. Se no, ne perdi uno.
       *[other] Se indovini, recuperi un dado perso. Se no, ne perdi uno.
    } Poi apri tu. Non vale quando si resta in due{ $hasPalifico ->
       *[yes] , né in un round di palifico.
        [no] .
    }
rule-palifico = Palifico
rule-palifico-off = No
rule-palifico-strict = Rigido
    .card =
        { $hasPalifico ->
           *[yes] { rules-card-palifico }
            [no] { rules-card-no-palifico }
        }
rule-palifico-lenient = Morbido
    .card = { rule-palifico-strict.card }
rule-raises = Rilanci
rule-raises-any_face = Ogni faccia
rule-raises-no_lower_face = Mai più bassa
rule-raises-count_or_face = Quantità o faccia
rule-loss = Sbagliare costa
rule-loss-die = Un dado
rule-loss-difference = La differenza
rule-loss-point = Un punto
rule-loss-race = Un punto nella corsa
rule-points = Punti per finire
rule-opens = Apre il round dopo
rule-opens-loser = Chi perde
rule-opens-winner = Chi vince

preset-classic = Classico
    .hint = Gli 1 sono jolly. Salva l’ultimo dado.
preset-no_wilds = Senza jolly
    .hint = Un 1 è solo un 1.
preset-spot_on = Esatto
    .hint = Indovina: gli altri perdono un dado.
preset-perudo = Perudo
    .hint = Punta sugli 1, con calza e palifico.
preset-party = Festa
    .hint = Corsa a 10 punti. Tutti indovinano.
preset-bluff = Bluff
    .hint = Perdi la differenza in dadi.
preset-chui_niu = Chui Niu
    .hint = A punti. Lo zhai annulla i jolly.
preset-custom = Su misura

call-shout = { $call }!
call-liar = Dubito
call-spot_on = Esatto
call-calza = Calza
call-off = Esatto
