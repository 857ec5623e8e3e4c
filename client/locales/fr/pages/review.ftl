review-title = Analyse : partie { $number }
review-lost =
    { $count ->
        [1] { $names } a perdu
       *[other] { $names } ont perdu
    } avec { points-count }.
review-round = Manche { $round } sur { $rounds }
review-see = Manche { $round }
review-out-of = { $part } sur { $whole }
review-called =
    { $you ->
        [yes] Tu as
       *[no] { $name } a
    } { $move ->
        [exact] crié « { $call } » : exactement { bid }.
       *[liar] crié « { $call } » sur { bid }.
    }
review-bid =
    { $you ->
        [yes] Tu as
       *[no] { $name } a
    } { $bluff ->
        [yes] bluffé avec
       *[no] annoncé
    } { bid }.
review-odds =
    { $move ->
        [bid] vrai à { $chance }
       *[other] gagnant à { $chance }
    }
review-moment-odds = Vu ce qui était connu, c’était { review-odds }.
review-moment-lost = Ça a quand même perdu.
review-line = { $name } : { $counts }.
review-column-player = Nom
review-column-bluffs = Bluffs
review-column-calls = Flair
review-column-guesses = Deviné
review-loading = On refait la partie…
review-too-early = Aucune manche de cette partie n’est encore finie.
review-unfinished = Partie inachevée
review-to-table = Retour à la table
review-moments-title = Temps forts
review-players = Bluffs et doutes
review-none = –
review-previous = Manche précédente
review-next = Manche suivante
review-bluff = Bluff
review-progress = Tes progrès
review-choose = Choisis un coup pour comprendre sa note.
review-download = Télécharger la partie
review-terms = Les chances sont calculées d’après les dés de la personne, les enchères et les manches précédentes. Un bluff est une enchère qui avait moins d’une chance sur deux. Un coup n’est mal noté que si celui du coach avait au moins dix points de plus. Un bon coup peut perdre, et la précision d’une seule partie reste approximative.
review-won =
    { $count ->
        [1] { $names } a gagné
       *[other] { $names } ont gagné
    }
review-chart =
    { $loss ->
        [point] Points, manche par manche
        [race] La course, manche par manche
       *[other] Dés, manche par manche
    }
review-about =
    { $rounds ->
        [one] { $rules } · { $rounds } manche
       *[other] { $rules } · { $rounds } manches
    }
review-truth =
    { $right ->
        [yes] Vrai
       *[no] Faux
    }
review-rightness =
    { $right ->
        [yes] Réussi
       *[no] Raté
    }

moment-best_bluff = Meilleur bluff
moment-sharpest_call = Meilleur flair
moment-costliest_move = Pire coup
moment-none-best_bluff = Aucun bluff ne sort du lot.
moment-none-sharpest_call = Aucun doute ne sort du lot.
moment-none-costliest_move = Tous les coups étaient bons.

review-whose = Joueur
review-accuracy-hint = Sur 100, selon le coach.
review-costliest = Coups les plus chers
review-no-slips = Aucun : tous les coups étaient bons.
review-no-moves = Aucun : son tour n’est jamais venu.
review-better-move = Avec { $held } en main, « { bid } » avait { $chance } de chances, et il y avait mieux à jouer.
review-try = Réessayer
review-show-answer = Voir la réponse
review-played = Coup joué
review-advised = Coup du coach
review-masters-idea = À essayer, d’après le Maître :
review-accuracy =
    { $you ->
        [yes] Ta précision
       *[no] Précision
    }

grade-good = Bon
grade-doubtful = Douteux
grade-blunder = Gaffe
grade-count-good =
    { $count ->
        [one] { $count } bon
       *[other] { $count } bons
    }
grade-count-doubtful = { $count } douteux
grade-count-blunder =
    { $count ->
        [one] { $count } gaffe
       *[other] { $count } gaffes
    }

habit-name-never_bluffs = Manie : un jeu trop lisible
habit-name-overbids = Manie : enchères risquées
habit-name-calls_too_soon = Manie : contester trop tôt
habit-name-calls_too_late = Manie : contester trop tard
habit-never_bluffs = Les { $of } enchères portaient toutes sur la plus forte valeur permise, ce qui trahit la main.
habit-overbids = { $cases } fois sur { $of }, il y avait une enchère bien plus sûre.
habit-calls_too_soon = { $cases } fois sur { $of }, mieux valait surenchérir que crier « Menteur ».
habit-calls_too_late = { $cases } fois sur { $of }, il y a eu surenchère là où le coach aurait contesté.
review-habit-used = Un bot { $level } était à table, et il profite de ce genre de manie pour lire les enchères.

review-luck = Chance
review-luck-hint = Le hasard des dés ne compte pas dans une note.
review-showdowns =
    { $showdowns ->
        [0] Aucun duel pour cette place.
       *[other] { $won ->
            [one] { $won } duel gagné sur { $showdowns }.
           *[other] { $won } duels gagnés sur { $showdowns }.
        }
    }
review-luck-split = Victoires avec un mauvais coup : { $lucky }. Défaites avec un bon coup : { $unlucky }.

attempt-title = À rejouer : manche { $round }
attempt-table =
    { $hidden ->
        [one] { dice-count } en jeu, dont { $hidden } caché
       *[other] { dice-count } en jeu, dont { $hidden } cachés
    }
attempt-earlier = Enchères précédentes
attempt-opening = Personne n’a encore enchéri : tu ouvres.
attempt-answer = Ta réponse :
attempt-another = Autre coup
attempt-done = Terminé
attempt-hand =
    { $you ->
        [yes] Tes dés
       *[no] Tu joues pour { $name }
    }
fair-checked = Dés vérifiés
fair-unwitnessed = Dés non vérifiables
fair-failed = Dés non conformes
