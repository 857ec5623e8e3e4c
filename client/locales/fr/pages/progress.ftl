progress-title = Tes progrès
progress-levels = Contre chaque niveau
progress-accuracy = Précision par partie
progress-scores = Précision, de la plus ancienne partie à la plus récente : { $scores }.
progress-score = Précision { $accuracy }
progress-games = Parties passées
progress-no-games = Termine une partie à ta propre place, et elle apparaîtra ici.
progress-kept = Tout ceci reste dans ce navigateur. L’analyse d’une partie s’ouvre tant que son salon existe.
progress-not-kept = Ce navigateur empêche le jeu d’enregistrer : tes progrès ne peuvent pas être conservés.
progress-clear = Effacer mes progrès
progress-sure = Effacer ton échelle, ta série quotidienne, ton bilan et tes parties passées ? C’est définitif.
progress-tally =
    { $played ->
        [0] Jamais joué
       *[other] { $won ->
            [one] { $won } victoire sur { $played }
           *[other] { $won } victoires sur { $played }
        }
    }
progress-mean =
    { $count ->
        [one] { $mean } sur ta seule partie notée. C’est peu pour juger : joues-en quelques autres.
       *[other] { $mean } en moyenne sur tes { $count } dernières parties.
    }
progress-game =
    { $won ->
        [yes] Victoire contre { $names }
       *[no] Défaite contre { $names }
    }
progress-streak =
    { $days ->
        [0] Cinq enchères par jour : vrai ou faux ?
       *[other] Jours d’affilée : { $days }
    }
