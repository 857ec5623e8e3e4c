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
reason-bluff = Un bluff : « { bid } » a { coach-only } de chances, mais trahit moins la main.
reason-bluff_follows = Un bluff vu les dés en main ({ $chance } de chances), mais quelqu’un a annoncé cette valeur et l’a peut-être.
reason-bluff_safest = Un bluff : « { bid } » a { coach-only } de chances, mais aucune surenchère n’est plus sûre.
reason-bluff_impossible = Un pur bluff : « { bid } » est impossible, et ne passe que si personne ne conteste.
reason-call_forced = Impossible de surenchérir, il faut donc contester.
reason-call_impossible = Même si tous les dés cachés comptaient, ça ne ferait pas { bid }.
reason-call_unlikely = Avec { $held } en main, « { bid } » a { coach-only } de chances : { coach-needs }.
reason-call_no_safe_raise = L’enchère « { bid } » a { $chance } de chances, mais toute surenchère est sans doute fausse.
reason-call_on_a_read = Vu les dés en main, « { bid } » a { $chance } de chances, mais le Maître contesterait quand même.
reason-exact = Il y a { $chance } de chances d’avoir pile { bid } : ici, le risque en vaut la peine.

reason-called_proved = Les dés en main faisaient déjà { bid } : contester était perdu d’avance.
reason-called_likely = Avec { $held } en main, « { bid } » avait { $chance } de chances : mieux valait surenchérir.
reason-called_too_soon = Vu les dés en main, « { bid } » avait { coach-only } de chances, mais mieux valait quand même surenchérir.
reason-exact_instead = Mieux valait parier que le compte tombait pile.
reason-exact_unlikely = Il y avait { $chance } de chances d’avoir pile { bid } : le risque n’en valait pas la peine.
reason-raised_over_impossible = L’enchère précédente était impossible : « Menteur » gagnait à coup sûr.
reason-raised_instead = Cette surenchère avait { $chance } de chances, et mieux valait crier « Menteur ».
reason-overbid = Avec { $held } en main, « { bid } » avait { coach-only } de chances, et il y avait bien plus sûr.
reason-underbid = Une enchère plus haute était à peu près aussi sûre, et aurait mis plus de pression.
reason-weaker_bid = L’enchère « { bid } » avait { $chance } de chances, mais ici le Maître en préfère une autre.
