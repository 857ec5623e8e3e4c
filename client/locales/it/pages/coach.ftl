coach-needs =
    { $needed ->
        [one] ne serve ancora uno { coach-hidden }
       *[other] ne servono ancora { $needed } { coach-hidden }
    }
coach-hidden =
    { $unseen ->
        [one] dall’unico dado nascosto
       *[other] su { $unseen } dadi nascosti
    }
coach-only =
    { $slim ->
        [yes] quasi impossibile ({ $chance })
       *[no] poco probabile ({ $chance })
    }

reason-bid_certain = I dadi in mano bastano già a fare { bid }.
reason-bid_likely = Con { $held } in mano, «{ bid }» ha probabilità { $chance }: { coach-needs }.
reason-bluff = Un bluff: «{ bid }» è { coach-only }, ma scopre meno la mano.
reason-bluff_follows = Un bluff, visti i dadi in mano ({ $chance }), ma qualcuno ha già puntato su questa faccia e forse ce l’ha.
reason-bluff_safest = Un bluff: «{ bid }» è { coach-only }, ma non c’è un rilancio più probabile.
reason-bluff_impossible = Bluff puro: «{ bid }» è impossibile, quindi funziona solo se nessuno dubita.
reason-call_forced = Non si può più rilanciare, quindi bisogna chiamare.
reason-call_impossible = Anche se contassero tutti i dadi nascosti, non si arriverebbe a fare { bid }.
reason-call_unlikely = Con { $held } in mano, «{ bid }» è { coach-only }: { coach-needs }.
reason-call_no_safe_raise = La puntata «{ bid }» ha probabilità { $chance }, ma nessun rilancio arriva al 50%.
reason-call_on_a_read = Visti i dadi in mano, «{ bid }» ha probabilità { $chance }, ma qui Maestro dubiterebbe lo stesso.
reason-exact = La probabilità di trovare esattamente { bid } è { $chance }: qui vale la pena rischiare.

reason-called_proved = I dadi in mano bastavano già a fare { bid }, quindi dubitare non poteva andare bene.
reason-called_likely = Con { $held } in mano, «{ bid }» aveva probabilità { $chance }, quindi era meglio rilanciare.
reason-called_too_soon = Visti i dadi in mano, «{ bid }» era { coach-only }, ma era comunque meglio rilanciare.
reason-exact_instead = Era meglio chiamare la puntata esatta.
reason-exact_unlikely = La probabilità di trovare esattamente { bid } era { $chance }: non valeva la pena rischiare.
reason-raised_over_impossible = La puntata precedente era impossibile, quindi dubitare vinceva di sicuro.
reason-raised_instead = Questo rilancio aveva probabilità { $chance }, ed era meglio dubitare.
reason-overbid = Con { $held } in mano, «{ bid }» era { coach-only }, e c’era una puntata molto più sicura.
reason-underbid = Una puntata più alta era quasi altrettanto sicura, e avrebbe messo più in difficoltà chi veniva dopo.
reason-weaker_bid = La puntata «{ bid }» aveva probabilità { $chance }, ma qui Maestro ne preferisce un’altra.
