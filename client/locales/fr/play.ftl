play-round = Manche { $round }
play-heading = Manche { $round } · { dice-count }
play-new-round = Manche { $round }, avec { dice-count } en jeu.
# Higher counts, spelled out, do not fit on the button.
play-bid =
    Je dis { $count ->
        [1] { bid }
        [2] { bid }
        [3] { bid }
        [4] { bid }
        [5] { bid }
        [6] { bid }
        [7] { bid }
        [8] { bid }
        [9] { bid }
        [10] { bid }
        [11] { bid }
        [12] { bid }
       *[other] { $count } × { $face }{ zhai-suffix }
    }
play-dice-left = Encore { dice-count }
play-points = { $points }/{ $limit } pts
play-points-taken = { points-count } sur { $limit }
play-race-points = { $points } sur { $goal } points
play-hand = { play-dice-of } : { $faces }.
play-pass-to = Passe à { $name }
play-peek = { $name } : regarder sous son gobelet
play-stand-in-for = Faire remplacer { $name }
play-reacted = { $name } : { $reaction }
play-someone = Quelqu’un
play-table = La table
play-controls = Tes commandes
play-wild = Les 1 sont jokers
play-not-wild = Pas de jokers
play-palifico = Palifico
play-paused = En pause
play-resumed = La partie reprend.
play-resume = Reprendre
play-all-bids = Enchères de la manche
play-count = Combien
play-face = Quelle valeur
play-fewer = Moins
play-more = Plus
play-no-raise = Rien au-dessus
play-your-dice = Tes dés
play-sending = Envoi de ton coup…
play-hide-dice = Cacher mes dés
play-show-dice = Voir mes dés
play-tap-to-see = Touche pour voir tes dés
play-hold-to-peek = Maintiens ton gobelet pour jeter un œil.
play-watching = Tu regardes cette partie.
play-queued = Tu as une place pour la prochaine partie.
play-reclaim = Reprendre ma place
play-play-next = Jouer la prochaine
play-skip = Passer au résultat
play-keep-watching = Regarder la suite
play-see-result = Voir le résultat
play-react = Réagir
play-talk = Dire un mot
play-palifico-round =
    { $palifico ->
        [strict] Palifico ! Pas de jokers, et personne ne peut changer de valeur.
       *[lenient] Palifico ! Pas de jokers, et il faut n’avoir qu’un dé pour changer de valeur.
    }
play-turn =
    { $you ->
        [yes] À toi de jouer
       *[no] { $name } joue
    }
play-bidder =
    { $you ->
        [yes] Tu annonces
       *[no] { $name } annonce
    }
play-bids =
    { $you ->
        [yes] Tu annonces { bid }.
       *[no] { $name } annonce { bid }.
    }
play-dice-of =
    { $you ->
        [yes] Tes dés
       *[no] Tes dés, { $name }
    }
play-die =
    { $mark ->
        [match] { $face } qui compte
        [wild] { $face } joker
       *[other] { $face }
    }
play-you-are-out =
    { $shared ->
        [yes] Ici, tout le monde est hors jeu.
       *[no] C’est fini pour toi. Reste chambrer !
    }
play-take-back =
    { $you ->
        [yes] Reprendre ma place
       *[no] { $name } est de retour
    }
play-next =
    { $seconds ->
        [none] Manche suivante
       *[other] Manche suivante ({ $seconds })
    }
play-next-soon =
    { $seconds ->
        [none] On attend la manche suivante
       *[other] Manche suivante dans { $seconds }
    }

odds-liar = Menteur { $chance }
odds-exact = Pile { $chance }
odds-raise = Enchère { $chance }
odds-standing = { bid } : { $chance } de chances

reaction-1f602 = Rire
reaction-1f631 = Stupeur
reaction-1f914 = Hum
reaction-1f44f = Bravo
reaction-1f525 = En feu
reaction-1f925 = Mytho

reveal-more = +{ $count }
reveal-fewer = −{ $count }
reveal-others-out = { reveal-others-lose } C’est fini pour { $out }.
reveal-counted = Trouvé
reveal-counting = On compte…
guess-turn =
    { $you ->
        [yes] À toi de deviner
       *[no] { $name } devine
    }
guess-waiting = La table devine
guess-question = Vrai ou faux ?
reveal-scores =
    { $sign ->
        [1] { $you ->
            [yes] Tu marques { $count } points.
           *[no] { $name } marque { $count } points.
        }
        [-1] { $you ->
            [yes] Tu perds un point.
           *[no] { $name } perd un point.
        }
       *[other] { $you ->
            [yes] Tu n’as aucun point à perdre.
           *[no] { $name } n’a aucun point à perdre.
        }
    }
reveal-guessed =
    { $right ->
        [yes] Bien vu : +1.
       *[no] Mal deviné.
    }
reveal-stamp-exact =
    { $met ->
        [yes] Pile
       *[no] Raté
    }
reveal-stamp =
    { $met ->
        [yes] Vrai
       *[no] Faux
    }
reveal-needed = Il en manque { $count }
reveal-skip = Passer le décompte
reveal-of = sur
reveal-called =
    { $you ->
        [yes] { $bidder } annonce { bid }, tu cries « { $call } ! »
       *[no] { $yourBid ->
            [yes] Tu annonces { bid }, { $name } crie « { $call } ! »
           *[no] { $bidder } annonce { bid }, { $name } crie « { $call } ! »
        }
    }
reveal-found =
    { $count ->
        [0] Il n’y a { dice-of-face }{ $wilds }{ reveal-no-wilds } : { $why }.
       *[other] Il y a { dice-of-face }{ $wilds }{ reveal-no-wilds } : { $why }.
    }
reveal-wilds =
    { $count ->
        [0] { "" }
        [one] , en comptant un joker
       *[other] , en comptant { spelled-count } jokers
    }
reveal-no-wilds =
    { $notWild ->
        [palifico] { " " }(palifico, sans jokers)
        [zhai] { " " }(zhai, sans jokers)
       *[no] { "" }
    }
reveal-liar =
    { $met ->
        [yes] l’enchère était vraie
       *[no] l’enchère était fausse
    }
reveal-gap =
    { $count ->
        [0] l’enchère tombait pile
       *[other] { $met ->
            [yes] l’enchère était vraie, avec { reveal-dice } de marge
           *[no] il manquait { reveal-dice }
        }
    }
reveal-exact =
    { $right ->
        [yes] l’enchère tombait pile
       *[no] l’enchère ne tombait pas pile
    }
reveal-loses =
    { $you ->
        [yes] Tu perds un dé.
       *[no] { $name } perd un dé.
    }
reveal-loses-last =
    { $you ->
        [yes] Tu perds { $count ->
            [1] ton dernier dé
           *[other] tes { reveal-all-dice }
        } et sors du jeu.
       *[no] { $name } perd { $count ->
            [1] son dernier dé
           *[other] ses { reveal-all-dice }
        } et sort du jeu.
    }
reveal-all-dice = { spelled-count } derniers dés
reveal-loses-gap =
    { $you ->
        [yes] Tu perds l’écart : { reveal-dice }.
       *[no] { $name } perd l’écart : { reveal-dice }.
    }
reveal-dice =
    { $count ->
        [one] { spelled-count } dé
       *[other] { spelled-count } dés
    }
reveal-others-lose =
    { $you ->
        [yes] Tout le monde sauf toi perd un dé.
       *[no] Tout le monde sauf { $name } perd un dé.
    }
reveal-regains =
    { $you ->
        [yes] Tu récupères un dé.
       *[no] { $name } récupère un dé.
    }
reveal-full-cup =
    { $you ->
        [yes] Tu as raison, mais ton gobelet est plein.
       *[no] { $name } a raison, mais son gobelet est plein.
    }
reveal-takes-point =
    { $you ->
        [yes] Tu écopes d’un point.
       *[no] { $name } écope d’un point.
    }
reveal-others-take =
    { $you ->
        [yes] Tout le monde sauf toi écope d’un point.
       *[no] Tout le monde sauf { $name } écope d’un point.
    }
reveal-point-off =
    { $you ->
        [yes] Tu effaces un point.
       *[no] { $name } efface un point.
    }
reveal-no-point =
    { $you ->
        [yes] Tu as raison, mais aucun point à effacer.
       *[no] { $name } a raison, mais aucun point à effacer.
    }

fair-warning =
    { $fault ->
        [cup] Attention : à la manche { $round }, les dés révélés pour toi ne sont pas ceux que tu avais reçus.
       *[commitment] Attention : à la manche { $round }, les dés révélés ne sont pas ceux que le serveur avait lancés.
    }
