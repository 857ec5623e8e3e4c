learn-you = Toi
learn-skip = Passer
learn-next = Suivant
learn-coach = Ton coach
learn-progress = Où tu en es
learn-play-hint = Tu auras les chances de chaque coup, et un bouton Conseil.

learn-cups = { $name } et toi avez trois dés chacun, et tu ne vois que les tiens.
learn-bids = Annoncer, c’est parier combien des six dés montrent une même valeur.
learn-bid = Tu as un 3, c’est donc sans risque : choisis le 3 sous « Quelle valeur ».
learn-thinking = À { $name } de jouer…
learn-counting = « Menteur ! » veut dire « j’en doute » : on lève les gobelets et on compte.
learn-doubted = { $name } a douté, mais il y a bien trois 5 : tu as bien lu l’enchère.
learn-raises = { $name } surenchérit : il faut plus de dés, ou autant d’une valeur plus forte.
learn-raise = Bats « un 4 » avec une valeur plus haute que tu as : choisis le 5.
learn-reads = Une enchère est un indice : { $name } monte sur les 5, et en a donc sans doute.
learn-read = Tes deux 5 et un de { $name } feraient trois 5 : annonce-les.
learn-wilds = Les 1 sont des jokers : ton 1 rouge compte pour la valeur annoncée.
learn-wild = Avec ton joker, tu as trois 5, ce qui bat deux 6 : choisis le 5.
learn-calls = Tu n’y crois pas ? Crie « Menteur ! » Qui a tort perd un dé.
learn-call = { $name } a deux dés, toi un joker : pas de quoi faire quatre 6. Crie « Menteur ! »
learn-caught = Bien vu ! Il n’y avait que deux 6 : { $name } n’a plus qu’un dé.
learn-bluffs = Tu peux aussi bluffer : annonce une valeur que tu n’as pas.
learn-bluff = Tu n’as aucun 5, alors fais semblant : choisis le 5.
learn-alone = { $name } te croit et annonce deux 5, avec un seul dé : que fais-tu ?
learn-won = Bluff réussi ! La dernière personne à avoir des dés gagne : c’est toi !

learn-press =
    { $press ->
        [more] Appuie sur + pour arriver à { bid }.
        [fewer] Appuie sur − pour arriver à { bid }.
       *[bid] Appuie sur « Je dis » pour parier qu’il y a au moins { bid } en tout.
    }
learn-bid-instead =
    Bien tenté, mais annonce plutôt { bid } : { $press ->
        [face] choisis le { $face }.
        [more] appuie sur +.
        [fewer] appuie sur −.
       *[bid] appuie sur « Je dis ».
    }
learn-call-instead = Bien tenté, mais « { bid } », de { $name }, est impossible : crie « Menteur ! »
