rules-card-basics = Je { dice-count }. { $raises ->
       *[any_face] Erhöhe mit mehr Würfeln oder gleich vielen einer höheren Zahl.
        [no_lower_face] Erhöhe mit mehr Würfeln oder gleich vielen einer höheren Zahl. Die Zahl darf nie sinken.
        [count_or_face] Erhöhe die Anzahl oder die Augenzahl, aber nie beides zugleich.
    }
rules-card-timer = { $seconds } Sekunden pro Zug, dann spielt eine Vertretung für dich.
rules-title = Hausregeln
rules-preset = Variante (Dauer bei { $seats } Spielern)
rules-length = etwa { $minutes } Min.
rules-suggest-party = { $people } Leute? „Party“ geht schnell, und niemand scheidet aus.
rules-accept-party = Party spielen
rules-card-liar = Oder ruf „Lüge!“: Wer falschliegt, { $loss ->
       *[die] verliert einen Würfel.
        [difference] verliert so viele Würfel, wie das Gebot danebenlag. Stimmt es genau, verlieren alle einen, nur nicht, wer geboten hat.
        [point] kassiert einen Strafpunkt und behält alle Würfel.
        [race] verliert einen Punkt, und wer recht hat, bekommt zwei.
    } { $opens ->
       *[loser] { $loss ->
            [difference] Wer falschlag, fängt dann an.
            [race] Wer falschlag, fängt dann an.
           *[other] Diese Person fängt dann an.
        }
        [winner] Wer recht hatte, fängt dann an.
    } { rules-card-end }
rules-card-guess = Nach „Lüge!“ tippen alle anderen auf wahr oder gelogen. Ein richtiger Tipp bringt einen Punkt. Niemand verliert Würfel oder fällt unter null.
rules-card-end =
    { $loss ->
        [race] { rules-card-guess } Wer mindestens { $points ->
            [one] einen Punkt
           *[other] { $points } Punkte
        } hat und allein führt, gewinnt.
        [point] Schluss ist, sobald jemand { $points ->
            [one] einen Strafpunkt
           *[other] { $points } Strafpunkte
        } hat. Wer die wenigsten hat, gewinnt.
       *[other] Wer zuletzt noch Würfel hat, gewinnt.
    }
rules-card-no-palifico = Palifico kommt nie vor, weil niemand auf einen Würfel fällt.
rules-card-palifico = Palifico: Fällst du erstmals auf einen Würfel und eröffnest, während ihr noch mindestens zu dritt seid, gibt es keine Joker{ $ones ->
        [zhai] , kein Zhai und kein Mindestgebot
       *[other] { "" }
    }, und { $palifico ->
        [strict] niemand darf deine Zahl wechseln.
       *[lenient] die Zahl wechseln darf nur, wer bloß einen Würfel hat.
    }
rules-card-hints = Tipps sind erlaubt: Wer dran ist, kann sich einen holen.
rules-card-odds = Die Chancen werden angezeigt, berechnet aus deinen Würfeln und den Geboten.

rule-dice = Würfel pro Person
rule-ones = Einsen
rule-ones-wild = Joker
    .card = Einsen sind Joker: Sie zählen als jede Zahl und können nicht geboten werden.
rule-ones-plain = Normal
    .card = Einsen sind keine Joker, sondern die niedrigste Zahl.
rule-ones-aces = Asse
    .card = Einsen sind Joker und dürfen nach der Eröffnung geboten werden: Zu Einsen wechselst du mit der halben Anzahl (aufgerundet), zurück mit der doppelten plus eins.
rule-ones-stars = Sterne
    .card = Einsen sind Joker und dürfen geboten werden, auch zur Eröffnung. Sie gelten knapp weniger als doppelt so viele einer anderen Zahl: Zwei Einsen schlagen drei Sechsen, aber nicht vier Zweien.
rule-ones-zhai = Zhai
    .card = Einsen sind Joker, außer das Gebot ist Zhai, wie jedes Gebot auf Einsen. Die Rangfolge ist 2 bis 6, dann 1. Jede Erhöhung darf Zhai sein. Zurück geht es mit Fei: mindestens die doppelte Anzahl, auf 2 bis 6.
    .opening = Eröffne mit mindestens einem Würfel pro Person im Spiel, ohne Zhai mit einem mehr{ $oneDieEach ->
        [yes] { " " }(oder mit allen Würfeln).
       *[no] .
    }
rule-exact = Ruf auf die genaue Anzahl
rule-exact-off = Aus
rule-exact-spot_on = Genau
    .card = „Genau!“ heißt: Das Gebot stimmt exakt. { $loss ->
        [point] Richtig: Alle anderen kassieren einen Strafpunkt. Falsch: Du kassierst einen.
        [race] Richtig: Du bekommst drei Punkte. Falsch: Du verlierst einen.
       *[other] Richtig: Alle anderen verlieren einen Würfel. Falsch: Du verlierst einen.
    } Danach fängst du an.
rule-exact-calza = Calza
    .card = „Calza!“ heißt: Das Gebot stimmt exakt. Das geht nur, wenn du dran bist. { $loss ->
        [point] Richtig: Du wirst einen Strafpunkt los, falls du einen hast. Falsch: Du kassierst einen.
        [race] Richtig: Du bekommst drei Punkte. Falsch: Du verlierst einen.
       *[other] Richtig: Du bekommst einen verlorenen Würfel zurück. Falsch: Du verlierst einen.
    } Danach fängst du an. Calza geht nicht zu zweit{ $hasPalifico ->
       *[yes] { " " }und nicht in einer Palifico-Runde.
        [no] .
    }
rule-palifico = Palifico
rule-palifico-off = Aus
rule-palifico-strict = Streng
    .card =
        { $hasPalifico ->
           *[yes] { rules-card-palifico }
            [no] { rules-card-no-palifico }
        }
rule-palifico-lenient = Locker
    .card = { rule-palifico-strict.card }
rule-raises = Erhöhen
rule-raises-any_face = Jede Zahl
rule-raises-no_lower_face = Zahl nie tiefer
rule-raises-count_or_face = Anzahl oder Zahl
rule-loss = Falschliegen kostet
rule-loss-die = Einen Würfel
rule-loss-difference = Die Differenz
rule-loss-point = Einen Strafpunkt
rule-loss-race = Einen Punkt im Rennen
rule-points = Punkte bis zum Ende
rule-opens = Die nächste Runde eröffnet
rule-opens-loser = Wer verliert
rule-opens-winner = Wer gewinnt

preset-classic = Klassisch
    .hint = Einsen sind Joker. Rette deine Würfel.
preset-no_wilds = Ohne Joker
    .hint = Eine Eins ist nur eine Eins.
preset-spot_on = Genau
    .hint = Triff genau, und alle anderen zahlen.
preset-perudo = Perudo
    .hint = Einsen bieten, mit Calza und Palifico.
preset-party = Party
    .hint = Rennen bis 10 Punkte. Alle tippen.
preset-bluff = Bluff
    .hint = Die Differenz kostet dich Würfel.
preset-chui_niu = Chui Niu
    .hint = Um Punkte. Zhai schaltet Joker aus.
preset-custom = Eigene Regeln

call-shout = { $call }!
call-liar = Lüge
call-spot_on = Genau
call-calza = Calza
call-off = Genau
