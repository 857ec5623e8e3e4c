review-title = Analyse: Partie { $number }
review-lost =
    { $count ->
        [1] { $names } hat
       *[other] { $names } haben
    } mit { $points ->
        [one] einem Strafpunkt
       *[other] { $points } Strafpunkten
    } verloren.
review-round = Runde { $round } von { $rounds }
review-see = Zu Runde { $round }
review-out-of = { $part } von { $whole }
review-called =
    { $you ->
        [yes] Du rufst
       *[no] { $name } ruft
    } { $move ->
        [exact] „{ $call }!“: exakt { bid }.
       *[liar] „{ $call }!“ auf { bid }.
    }
review-bid =
    { $bluff ->
        [yes] { $you ->
            [yes] Du bluffst:
           *[no] { $name } blufft:
        }
       *[no] { $you ->
            [yes] Du bietest
           *[no] { $name } bietet
        }
    } { bid }.
review-odds =
    { $move ->
        [bid] zu { $chance } wahr
       *[other] zu { $chance } richtig
    }
review-moment-odds = Aus eigener Sicht { review-odds }.
review-moment-lost = Verloren ging es trotzdem.
review-line = { $name }: { $counts }.
review-column-player = Name
review-column-bluffs = Bluffs
review-column-calls = Riecher
review-column-guesses = Tipps
review-loading = Partie wird analysiert …
review-too-early = In dieser Partie ist noch keine Runde zu Ende.
review-unfinished = Nicht beendet
review-to-table = Zurück zum Tisch
review-moments-title = Momente
review-players = Bluffs und Zweifel
review-none = –
review-previous = Vorige Runde
review-next = Nächste Runde
review-bluff = Bluff
review-progress = Dein Fortschritt
review-choose = Wähl einen Zug, um seine Bewertung zu verstehen.
review-download = Protokoll herunterladen
review-terms = Die Chancen beruhen auf den jeweils eigenen Würfeln, den Geboten und den früheren Bechern. Ein Bluff ist ein Gebot, das eher falsch als wahr war. Ein Zug wird nur abgewertet, wenn der des Coachs mindestens zehn Punkte wahrscheinlicher war. Ein guter Zug kann verlieren, und die Genauigkeit einer Partie ist nur ein grober Wert.
review-won =
    { $count ->
        [1] { $names } hat gewonnen
       *[other] { $names } haben gewonnen
    }
review-chart =
    { $loss ->
        [point] Strafpunkte, Runde für Runde
        [race] Das Rennen, Runde für Runde
       *[other] Würfel, Runde für Runde
    }
review-about =
    { $rounds ->
        [one] { $rules } · { $rounds } Runde
       *[other] { $rules } · { $rounds } Runden
    }
review-truth =
    { $right ->
        [yes] Wahr
       *[no] Falsch
    }
review-rightness =
    { $right ->
        [yes] Richtig
       *[no] Daneben
    }

moment-best_bluff = Bester Bluff
moment-sharpest_call = Bester Riecher
moment-costliest_move = Teuerster Zug
moment-none-best_bluff = Kein Bluff stach heraus.
moment-none-sharpest_call = Kein Zweifel stach heraus.
moment-none-costliest_move = Jeder Zug war gut.

review-whose = Spieler
review-accuracy-hint = Von 100, geschätzt vom Coach.
review-costliest = Teuerste Züge
review-no-slips = Keine: Jeder Zug war gut.
review-no-moves = Keine: Dieser Platz kam nie dran.
review-better-move = Mit { $held } im Becher stimmte „{ bid }“ zu { $chance }, und es gab einen besseren Zug.
review-try = Noch mal
review-show-answer = Lösung zeigen
review-played = Gespielt
review-advised = Zug des Coachs
review-masters-idea = Zum Ausprobieren, vom Meister:
review-accuracy =
    { $you ->
        [yes] Deine Genauigkeit
       *[no] Genauigkeit
    }

grade-good = Gut
grade-doubtful = Fraglich
grade-blunder = Patzer
grade-count-good = { $count } gut
grade-count-doubtful = { $count } fraglich
grade-count-blunder = { $count } Patzer

habit-name-never_bluffs = Marotte: leicht zu durchschauen
habit-name-overbids = Marotte: riskante Gebote
habit-name-calls_too_soon = Marotte: zu früh zweifeln
habit-name-calls_too_late = Marotte: zu spät zweifeln
habit-never_bluffs = Alle { $of } Gebote galten der stärksten Zahl, die sich bieten ließ. Das verrät den Becher.
habit-overbids = Bei { $cases } von { $of } Geboten hätte es ein viel sichereres gegeben.
habit-calls_too_soon = In { $cases } von { $of } Fällen wäre Erhöhen besser gewesen als „Lüge!“
habit-calls_too_late = Bei { $cases } der { $of } Gebote, die der Coach angezweifelt hätte, wurde stattdessen erhöht.
review-habit-used = Ein { $level } saß am Tisch, und der nutzt solche Marotten, um Gebote zu lesen.

review-luck = Glück
review-luck-hint = Wie die Würfel fielen, zählt nicht für die Bewertung.
review-showdowns =
    { $showdowns ->
        [0] Für diesen Platz gab es kein Duell.
        [one] { $won } von { $showdowns } Duell gewonnen.
       *[other] { $won } von { $showdowns } Duellen gewonnen.
    }
review-luck-split = Siege mit einem schwachen Zug: { $lucky }. Niederlagen mit einem guten: { $unlucky }.

attempt-title = Noch mal: Runde { $round }
attempt-table = { dice-count } im Spiel, { $hidden } verdeckt
attempt-earlier = Bisherige Gebote
attempt-opening = Noch hat niemand geboten, du fängst an.
attempt-answer = Deine Antwort:
attempt-another = Anderer Zug
attempt-done = Fertig
attempt-hand =
    { $you ->
        [yes] Deine Würfel
       *[no] Du hast die Würfel von { $name }
    }
fair-checked = Würfel geprüft
fair-unwitnessed = Würfel nicht prüfbar
fair-failed = Prüfung gescheitert
