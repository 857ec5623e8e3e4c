daily-loading = Préparation des cinq du jour…
error-bad_date = Il n’y a pas de cinq du jour pour cette date. Vérifie la date et l’heure de l’appareil.
daily-place = Enchère { $number } sur { $of }
daily-outcome =
    { $right ->
        [yes] Bien vu !
       *[no] Raté.
    } { $lie ->
        [yes] C’était faux.
       *[no] C’était vrai.
    }
daily-by-dice = Tes dés la trahissaient : il fallait { $needed } des { $unseen } dés cachés. Même vu les enchères, cela ne faisait que { $chance } de chances.
daily-by-bids = Tout était dans les enchères. Tes dés seuls ne donnaient que { $own } de chances ; avec les { $face } annoncés par { $names }, c’était { $chance }.
daily-by-both = Il fallait { $needed } des { $unseen } dés cachés, soit { $own } de chances. Avec les { $face } annoncés par { $names }, c’était { $chance }.
daily-next = Suivante
daily-see-score = Voir ton score
daily-score = Score : { $right } sur { $of }
daily-look-again =
    Enchère { $number } : { $right ->
        [yes] réussie
       *[no] ratée
    }. Revoir
daily-streak = { $days } jours d’affilée
daily-tomorrow = Cinq autres demain.
daily-share = Partager
daily-copied = Copié. Aucune réponse n’y figure.
daily-copy-by-hand = La ligne est sélectionnée. Copie-la.
daily-not-kept = Ce navigateur empêche le jeu d’enregistrer quoi que ce soit, donc pas de série.
daily-today = Jouer les cinq d’aujourd’hui
