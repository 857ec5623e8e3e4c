result-game = Partie { $number }
result-stand-in = { $name } (Vertretung)
result-again = Noch mal
result-review = Analyse
result-waiting = Warten auf den Host
result-wins =
    { $count ->
        [1] { $you ->
            [yes] Du gewinnst!
           *[no] { $names } gewinnt!
        }
       *[other] { $you ->
            [yes] { $names }, ihr gewinnt!
           *[no] { $names } gewinnen!
        }
    }
result-loses =
    { $count ->
        [1] { $you ->
            [yes] Du verlierst
           *[no] { $names } verliert
        }
       *[other] { $you ->
            [yes] { $names }, ihr verliert
           *[no] { $names } verlieren
        }
    } mit { $points ->
        [one] einem Strafpunkt
       *[other] { $points } Strafpunkten
    }.
result-points = { $points } Pkt.
result-place = { $place }.
result-tally =
    { $wins ->
        [one] { $wins } Sieg
       *[other] { $wins } Siege
    }
result-guess =
    { $lie ->
        [yes] Tipp: gelogen
       *[no] Tipp: wahr
    }
standings-title = Rangliste
standings-loading = Siege werden gezählt …
tournament-back = Zurück zum Turnier
