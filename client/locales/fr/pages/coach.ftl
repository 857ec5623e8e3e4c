coach-needs =
    { $needed ->
        [1] il en faut encore un { coach-hidden }
       *[other] il en faut encore { $needed } { coach-hidden }
    }
coach-hidden =
    { $unseen ->
        [1] sur le seul dé caché
       *[other] parmi les { $unseen } dés cachés
    }
coach-only =
    { $slim ->
        [yes] { $chance }
       *[no] seulement { $chance }
    }

reason-bid_certain = Les dés en main font déjà { bid }.
reason-bid_likely = Avec { $held } en main, « { bid } » a { $chance } de chances : { coach-needs }.
reason-bid_on_a_read = Vu les seuls dés en main, « { bid } » a { $own } de chances, mais { $chance } vu les enchères.
reason-bluff = Un bluff : « { bid } » a { coach-only } de chances, mais bluffer de temps en temps brouille les pistes.
reason-bluff_safest = Un bluff : « { bid } » a { coach-only } de chances, mais aucune surenchère n’est plus sûre.
reason-bluff_impossible = Un pur bluff : « { bid } » est impossible, et ne passe que si personne ne conteste.
reason-call_forced = Impossible de surenchérir, il faut donc contester.
reason-call_impossible = Même si tous les dés cachés comptaient, ça ne ferait pas { bid }.
reason-call_unlikely = Avec { $held } en main, « { bid } » a { coach-only } de chances : { coach-needs }.
reason-call_no_safe_raise = L’enchère « { bid } » a { $chance } de chances, mais toute surenchère est sans doute fausse.
reason-call_on_a_read = Vu les seuls dés en main, « { bid } » a { $own } de chances, mais { $chance } vu les enchères.
reason-call_close = L’enchère « { bid } » a { $chance } de chances, et aucun coup n’est bien plus sûr que contester.
reason-exact = Il y a { $chance } de chances d’avoir pile { bid }, et aucun coup n’est bien meilleur.
reason-exact_for_the_stakes = Il y a { $chance } de chances d’avoir pile { bid }. Un autre coup est plus sûr, mais le gain vaut le risque.

reason-called_proved = Les dés en main faisaient déjà { bid } : contester était perdu d’avance.
reason-called_likely = Avec { $held } en main, « { bid } » avait { $chance } de chances : mieux valait surenchérir.
reason-called_despite_the_bids = Vu les seuls dés en main, « { bid } » avait { $own } de chances, mais { $chance } vu les enchères. Mieux valait surenchérir.
reason-called_too_soon = L’enchère « { bid } » avait { coach-only } de chances, mais surenchérir restait plus sûr.
reason-exact_instead = Mieux valait parier que le compte tombait pile.
reason-exact_unlikely = Il y avait { $chance } de chances d’avoir pile { bid } : le risque n’en valait pas la peine.
reason-raised_over_impossible = L’enchère précédente était impossible : « Menteur » gagnait à coup sûr.
reason-raised_instead = Cette surenchère avait { $chance } de chances, et mieux valait crier « Menteur ».
reason-overbid = Avec { $held } en main, « { bid } » avait { $chance } de chances, et il y avait bien plus sûr.

working-held = Dés en main qui comptent : { $held }.
working-usual =
    { $unseen ->
        [one] Un dé caché en ajoute { $usual } en moyenne.
       *[other] { $unseen } dés cachés en ajoutent { $usual } en moyenne.
    }
working-more = Les enchères en laissent prévoir environ { $shift } de plus.
working-fewer = Les enchères en laissent prévoir environ { $shift } de moins.
working-spread = Les enchères changent à peine cette moyenne, mais elles changent les chances de chaque nombre.
working-rival = { $name } a annoncé cette valeur.
working-form = Aux manches précédentes, { $name } avait au moins la moyenne de la valeur annoncée { $backed } fois sur { $claims }.
working-total = Cela en fait environ { $total } en tout.
working-chance = Donc « { bid } » a { $chance } de chances. Avec les seuls dés en main, ce serait { $own }.
working-chance-plain = Donc « { bid } » a { $chance } de chances.
working-source = Le coach a appris à lire les enchères sur les joueurs de l’ordinateur. Pour une personne, il part d’une supposition et l’ajuste à chaque gobelet levé.

next-time-call = La prochaine fois, conteste plus tôt.
next-time-raise = La prochaine fois, cherche d’abord une surenchère.
next-time-bid = La prochaine fois, cherche une enchère plus sûre.
next-time-exact = La prochaine fois, pèse bien le pari du compte pile.
next-time-example = À la manche { $round }, le bon coup avait { $better } de chances, le tien { $made }.
next-time-bluff = Tous tes coups étaient bons. La prochaine fois, tente un bluff ou deux pour brouiller les pistes.
next-time-nothing = Tous tes coups étaient bons : le coach n’a rien à changer.
