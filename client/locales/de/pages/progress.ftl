progress-title = Dein Fortschritt
progress-levels = Bilanz je Stufe
progress-accuracy = Genauigkeit je Partie
progress-scores = Genauigkeit, älteste Partie zuerst: { $scores }.
progress-score = Genauigkeit { $accuracy }
progress-games = Bisherige Partien
progress-no-games = Spiel eine Partie auf deinem eigenen Platz zu Ende, dann steht sie hier.
progress-kept = Das wird nur in diesem Browser gespeichert. Die Analyse einer Partie gibt es, solange ihr Raum besteht.
progress-not-kept = Dieser Browser lässt das Spiel nichts speichern, deshalb geht dein Fortschritt verloren.
progress-clear = Fortschritt löschen
progress-sure = Deine Leiter, deine Tagesserie, deine Bilanz und deine bisherigen Partien löschen? Das lässt sich nicht rückgängig machen.
progress-tally =
    { $played ->
        [0] Nie gespielt
       *[other] { $won } von { $played } gewonnen
    }
progress-mean =
    { $count ->
        [one] { $mean } in deiner einzigen bewerteten Partie. Das sagt noch wenig, spiel also ein paar mehr.
       *[other] Im Schnitt { $mean } in deinen letzten { $count } Partien.
    }
progress-game =
    { $won ->
        [yes] Sieg gegen { $names }
       *[no] Niederlage gegen { $names }
    }
progress-streak =
    { $days ->
        [0] Fünf Gebote am Tag: wahr oder gelogen?
       *[other] Tage in Folge: { $days }
    }
