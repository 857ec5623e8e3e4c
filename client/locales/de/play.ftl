play-round = Runde { $round }
play-heading = Runde { $round } · { dice-count }
play-new-round = Runde { $round }, { dice-count } im Spiel.
play-bid = Biete { bid }
play-dice-left = Noch { dice-count }
play-points = { $points }/{ $limit } Pkt.
play-points-taken = { points-count } von { $limit }
play-race-points = { $points } von { $goal } Punkten
play-hand = { play-dice-of }: { $faces }.
play-pass-to = Weiter an { $name }
play-peek = Unter den Becher von { $name } schauen
play-stand-in-for = { $name } vertreten lassen
play-reacted = { $name }: { $reaction }
play-someone = Jemand
play-table = Der Tisch
play-controls = Deine Aktionen
play-wild = Einsen sind Joker
play-not-wild = Keine Joker
play-palifico = Palifico
play-paused = Pause
play-resumed = Es geht weiter.
play-resume = Weiter
play-all-bids = Gebote dieser Runde
play-count = Wie viele
play-face = Welche Zahl
play-fewer = Weniger
play-more = Mehr
play-no-raise = Höher geht’s nicht
play-your-dice = Deine Würfel
play-sending = Zug wird gesendet …
play-hide-dice = Meine Würfel verdecken
play-show-dice = Meine Würfel zeigen
play-tap-to-see = Tippen zum Ansehen
play-hold-to-peek = Halte deinen Becher gedrückt, um zu spicken.
play-watching = Du schaust zu.
play-queued = Du bist in der nächsten Partie dabei.
play-reclaim = Platz zurückholen
play-play-next = Danach mitspielen
play-skip = Direkt zum Ergebnis
play-keep-watching = Weiter zuschauen
play-see-result = Zum Ergebnis
play-react = Reagieren
play-talk = Etwas sagen
play-palifico-round =
    { $palifico ->
        [strict] Palifico! Keine Joker, und niemand darf die Zahl wechseln.
       *[lenient] Palifico! Keine Joker, und die Zahl wechseln darf nur, wer bloß einen Würfel hat.
    }
play-turn =
    { $you ->
        [yes] Du bist dran
       *[no] { $name } ist dran
    }
play-bidder =
    { $you ->
        [yes] Du bietest
       *[no] { $name } bietet
    }
play-bids =
    { $you ->
        [yes] Du bietest { bid }.
       *[no] { $name } bietet { bid }.
    }
play-dice-of =
    { $you ->
        [yes] Deine Würfel
       *[no] Würfel von { $name }
    }
play-die =
    { $mark ->
        [match] { $face } zählt
        [wild] { $face } als Joker
       *[other] { $face }
    }
play-you-are-out =
    { $shared ->
        [yes] Hier sind alle raus.
       *[no] Du bist raus. Bleib und läster mit.
    }
play-take-back =
    { $you ->
        [yes] Ich bin zurück
       *[no] { $name } ist zurück
    }
play-next =
    { $seconds ->
        [none] Nächste Runde
       *[other] Nächste Runde ({ $seconds })
    }
play-next-soon =
    { $seconds ->
        [none] Warten auf die nächste Runde
       *[other] Nächste Runde in { $seconds }
    }

odds-liar = Lüge { $chance }
odds-exact = Genau { $chance }
odds-raise = Gebot { $chance }
odds-standing = Chance auf { bid }: { $chance }

reaction-1f602 = Lachen
reaction-1f631 = Schreck
reaction-1f914 = Hmm
reaction-1f44f = Applaus
reaction-1f525 = Läuft
reaction-1f925 = Lügenbold

reveal-more = +{ $count }
reveal-fewer = −{ $count }
reveal-others-out = { reveal-others-lose } Raus: { $out }.
reveal-counted = Gezählt
reveal-counting = Wird gezählt …
guess-turn =
    { $you ->
        [yes] Dein Tipp
       *[no] Tipp von { $name }
    }
guess-waiting = Der Tisch tippt
guess-question = Wahr oder gelogen?
reveal-scores =
    { $sign ->
        [1] { $you ->
            [yes] Du holst { $count } Punkte.
           *[no] { $name } holt { $count } Punkte.
        }
        [-1] { $you ->
            [yes] Du verlierst einen Punkt.
           *[no] { $name } verliert einen Punkt.
        }
       *[other] { $you ->
            [yes] Du hast keinen Punkt zu verlieren.
           *[no] { $name } hat keinen Punkt zu verlieren.
        }
    }
reveal-guessed =
    { $right ->
        [yes] Richtig getippt: +1.
       *[no] Falsch getippt.
    }
reveal-stamp-exact =
    { $met ->
        [yes] Genau
       *[no] Daneben
    }
reveal-stamp =
    { $met ->
        [yes] Wahr
       *[no] Lüge
    }
reveal-needed = Noch { $count } nötig
reveal-skip = Zählen überspringen
reveal-of = von
reveal-called =
    { $you ->
        [yes] { $bidder } bietet { bid }, du rufst „{ $call }!“
       *[no] { $yourBid ->
            [yes] Du bietest { bid }, { $name } ruft „{ $call }!“
           *[no] { $bidder } bietet { bid }, { $name } ruft „{ $call }!“
        }
    }
reveal-found =
    { $count ->
        [one] Es liegt { dice-of-face }{ $wilds }{ reveal-no-wilds }: { $why }.
       *[other] Es liegen { dice-of-face }{ $wilds }{ reveal-no-wilds }: { $why }.
    }
reveal-wilds =
    { $count ->
        [0] { "" }
        [one] , einen Joker mitgezählt
       *[other] , { spelled-count } Joker mitgezählt
    }
reveal-no-wilds =
    { $notWild ->
        [palifico] { " " }(Palifico, ohne Joker)
        [zhai] { " " }(Zhai, ohne Joker)
       *[no] { "" }
    }
reveal-liar =
    { $met ->
        [yes] Das Gebot stimmt
       *[no] Das war gelogen
    }
reveal-gap =
    { $count ->
        [0] Das Gebot stimmt genau
       *[other] { $met ->
            [yes] Das Gebot stimmt, es ist sogar um { $count } übertroffen
           *[no] Das Gebot war um { $count } zu hoch
        }
    }
reveal-exact =
    { $right ->
        [yes] Das Gebot stimmt genau
       *[no] Das Gebot stimmt nicht genau
    }
reveal-loses =
    { $you ->
        [yes] Du verlierst einen Würfel.
       *[no] { $name } verliert einen Würfel.
    }
reveal-loses-last =
    { $you ->
        [yes] Du verlierst { reveal-all-dice } und bist raus.
       *[no] { $name } verliert { reveal-all-dice } und ist raus.
    }
reveal-all-dice =
    { $count ->
        [1] den letzten Würfel
        [2] beide Würfel
       *[other] alle { spelled-count } Würfel
    }
reveal-loses-gap =
    { $you ->
        [yes] Du verlierst die Differenz: { reveal-dice }.
       *[no] { $name } verliert die Differenz: { reveal-dice }.
    }
reveal-dice =
    { $count ->
        [one] einen Würfel
       *[other] { spelled-count } Würfel
    }
reveal-others-lose =
    { $you ->
        [yes] Alle außer dir verlieren einen Würfel.
       *[no] Alle außer { $name } verlieren einen Würfel.
    }
reveal-regains =
    { $you ->
        [yes] Du bekommst einen Würfel zurück.
       *[no] { $name } bekommt einen Würfel zurück.
    }
reveal-full-cup =
    { $you ->
        [yes] Du hast recht, aber dein Becher ist voll.
       *[no] { $name } hat recht, aber der Becher ist voll.
    }
reveal-takes-point =
    { $you ->
        [yes] Du kassierst einen Strafpunkt.
       *[no] { $name } kassiert einen Strafpunkt.
    }
reveal-others-take =
    { $you ->
        [yes] Alle außer dir kassieren einen Strafpunkt.
       *[no] Alle außer { $name } kassieren einen Strafpunkt.
    }
reveal-point-off =
    { $you ->
        [yes] Du wirst einen Strafpunkt los.
       *[no] { $name } wird einen Strafpunkt los.
    }
reveal-no-point =
    { $you ->
        [yes] Du hast recht, aber keinen Strafpunkt zum Streichen.
       *[no] { $name } hat recht, aber keinen Strafpunkt zum Streichen.
    }

fair-warning =
    { $fault ->
        [cup] Achtung: In Runde { $round } wurden für dich andere Würfel aufgedeckt, als du bekommen hast.
       *[commitment] Achtung: In Runde { $round } wurden andere Würfel aufgedeckt, als der Server gewürfelt hat.
    }
