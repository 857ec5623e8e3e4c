standings-period = Zeitraum
standings-tonight = Heute
standings-season = Saison
standings-all = Gesamt
standings-season-number = Saison { $number }
standings-earlier = Vorige Saison
standings-later = Nächste Saison
standings-game-count =
    { $games ->
        [one] { $games } Partie
       *[other] { $games } Partien
    }
standings-games-between = { standings-game-count } · { $dates }
standings-empty = Die Krone ist noch zu haben
standings-empty-hint = Spielt eine Partie zu Ende. Wer gewinnt, steht ganz oben.
standings-empty-club-hint = Spielt mit mindestens zwei Personen eine Partie zu Ende. Wer gewinnt, steht ganz oben.
standings-none = Hier zählt keine Partie
standings-none-hint = Gestrichene Partien und Partien mit weniger als zwei Personen zählen nicht.
standings-game-on = Gerade läuft eine Partie.
standings-to-table = Zum Tisch

standings-no-leader = Noch hat niemand gewonnen.
standings-leads =
    { $count ->
        [1] { $names } führt mit
       *[other] { $names } führen mit je
    } { $wins ->
        [one] einem Sieg
       *[other] { $wins } Siegen
    }.
standings-led =
    { $count ->
        [1] { $names } lag vorn, mit
       *[other] { $names } lagen vorn, mit je
    } { $wins ->
        [one] einem Sieg
       *[other] { $wins } Siegen
    }.
standings-player = Name
standings-games = Spiele
standings-wins = Siege
standings-par = ± Soll
standings-par-hint = „± Soll“ zeigt, wie viele Siege du mehr hast, als an gleich großen Tischen im Schnitt zu erwarten wären.
standings-tap-hint = Wähl einen Namen für den direkten Vergleich.
standings-everyone =
    { $count ->
        [one] { $count } Person zeigen
       *[other] Alle { $count } zeigen
    }
standings-unlisted =
    { $count ->
        [one] { $count } weiterer Name steht auf deinem Handy.
       *[other] { $count } weitere Namen stehen auf deinem Handy.
    }

standings-titles = Titel
honour-streak = Unaufhaltsam
    .feat =
        { $count ->
            [one] { $count } Sieg
           *[other] { $count } Siege in Folge
        }
honour-lie_detector = Lügendetektor
    .feat =
        { $count ->
            [one] { $count } Lüge entlarvt
           *[other] { $count } Lügen entlarvt
        }
honour-bluffer = Schlitzohr
    .feat =
        { $count ->
            [one] Mit { $count } Lüge durchgekommen
           *[other] Mit { $count } Lügen durchgekommen
        }
honour-flawless = Weiße Weste
    .feat =
        { $count ->
            [one] { $count } Sieg ohne verlorene Runde
           *[other] { $count } Siege ohne verlorene Runde
        }
honour-comeback = Sieben Leben
    .feat =
        { $count ->
            [one] { $count } Sieg mit dem letzten Würfel
           *[other] { $count } Siege mit dem letzten Würfel
        }

standings-record =
    { $games ->
        [one] { $wins } von { $games } Partie gewonnen.
       *[other] { $wins } von { $games } Partien gewonnen.
    }
standings-versus-par = { $figure } zum Soll
standings-head-to-head = Direkter Vergleich
standings-head-to-head-hint = Wie oft { $name } vor den anderen landete, und wie oft dahinter.
standings-ahead-behind = { $ahead }-mal davor, { $behind }-mal dahinter
standings-not-listed = { $name } hat hier keine Partien.

standings-past-nights = Frühere Abende
standings-no-nights = Hier stehen eure Abende, sobald ihr gespielt habt.
standings-night-top =
    { $count ->
        [0] Niemand hat gewonnen.
        [1] { $names } lag vorn.
       *[other] { $names } lagen vorn.
    }
standings-games-title = Partien
standings-game-at = Partie { $number } · { $time }
standings-won =
    { $count ->
        [1] { $names } hat gewonnen.
       *[other] { $names } haben gewonnen.
    }
standings-ahead-of = Dahinter: { $names }.
standings-solo = Weniger als zwei Personen, zählt also nicht.
standings-review = Partie { $number } analysieren
standings-more = Mehr zeigen
standings-download = Ergebnisse laden (Excel)
    .game = Partie
    .ended = Ende
    .season = Saison
    .night = Abend
    .name = Name
    .bot = Computerstufe
    .place = Platz
    .won = Gewonnen
    .left = Vorzeitig gegangen
    .players = Teilnehmende
    .cut = Frühere Partien stehen nur in results.csv.

standings-strike = Streichen
standings-strike-game = Partie { $number } streichen
standings-put-back = Werten
standings-put-back-game = Partie { $number } wieder werten
standings-struck = Gestrichen, zählt also nicht.
standings-strike-night = Ganzen Abend streichen
standings-strike-night-sure = Alle beendeten Partien dieses Abends ({ $day }) streichen? Sie zählen nicht, bis du sie wieder wertest.
standings-put-back-night = Ganzen Abend wieder werten
standings-put-back-night-sure = Alle gestrichenen Partien dieses Abends ({ $day }) wieder werten, auch die einzeln gestrichenen?
standings-rename = Umbenennen oder vereinen
standings-rename-label = Richtiger Name
standings-rename-save = Speichern
standings-rename-hint = Der Name ändert sich in allen Ergebnissen und am Tisch.
standings-rename-sure = { $name } in { $to } ändern? Kommt { $to } schon in einer nicht gewerteten Partie vor, werden beide zu einer Person. Das lässt sich nicht rückgängig machen.
standings-merge-with = Oder dieselbe Person wie
standings-merge = Vereinen
standings-merge-sure = { $name } mit { $to } vereinen? Alle Partien zählen dann für { $to }. Das lässt sich nicht rückgängig machen.
error-playing_together = Die beiden sitzen in der laufenden Partie und lassen sich deshalb nicht vereinen.
error-no_such_name = So heißt niemand in der Rangliste.
error-played_together = Die beiden saßen zusammen in Partie { $game } und lassen sich deshalb nicht vereinen.
error-no_such_result = Diese Partie hat kein Ergebnis.
error-no_such_period = Diesen Abend oder diese Saison gab es an diesem Tisch nicht.
