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
reason-bid_on_a_read = Con i soli dadi in mano «{ bid }» ha probabilità { $own }, ma viste le puntate sale a { $chance }.
reason-bluff = Un bluff: «{ bid }» è { coach-only }, ma chi bluffa ogni tanto è più difficile da leggere.
reason-bluff_safest = Un bluff: «{ bid }» è { coach-only }, ma non c’è un rilancio più probabile.
reason-bluff_impossible = Bluff puro: «{ bid }» è impossibile, quindi funziona solo se nessuno dubita.
reason-call_forced = Non si può più rilanciare, quindi bisogna chiamare.
reason-call_impossible = Anche se contassero tutti i dadi nascosti, non si arriverebbe a fare { bid }.
reason-call_unlikely = Con { $held } in mano, «{ bid }» è { coach-only }: { coach-needs }.
reason-call_no_safe_raise = La puntata «{ bid }» ha probabilità { $chance }, ma nessun rilancio arriva al 50%.
reason-call_on_a_read = Con i soli dadi in mano «{ bid }» ha probabilità { $own }, ma viste le puntate scende a { $chance }.
reason-call_close = La puntata «{ bid }» ha probabilità { $chance }, e nessuna mossa è molto più sicura che dubitare.
reason-exact = La probabilità di trovare esattamente { bid } è { $chance }, e nessuna mossa è molto migliore.
reason-exact_for_the_stakes = La probabilità di trovare esattamente { bid } è { $chance }. Un’altra mossa è più sicura, ma la posta vale il rischio.

reason-called_proved = I dadi in mano bastavano già a fare { bid }, quindi dubitare non poteva andare bene.
reason-called_likely = Con { $held } in mano, «{ bid }» aveva probabilità { $chance }, quindi era meglio rilanciare.
reason-called_despite_the_bids = Con i soli dadi in mano «{ bid }» aveva probabilità { $own }, ma viste le puntate saliva a { $chance }. Era meglio rilanciare.
reason-called_too_soon = La puntata «{ bid }» era { coach-only }, ma era comunque più sicuro rilanciare.
reason-exact_instead = Era meglio chiamare la puntata esatta.
reason-exact_unlikely = La probabilità di trovare esattamente { bid } era { $chance }: non valeva la pena rischiare.
reason-raised_over_impossible = La puntata precedente era impossibile, quindi dubitare vinceva di sicuro.
reason-raised_instead = Questo rilancio aveva probabilità { $chance }, ed era meglio dubitare.
reason-overbid = Con { $held } in mano, «{ bid }» aveva probabilità { $chance }, e c’era una puntata molto più sicura.

working-held = Dadi in mano che contano: { $held }.
working-usual =
    { $unseen ->
        [one] Un dado nascosto ne aggiunge in media { $usual }.
       *[other] { $unseen } dadi nascosti ne aggiungono in media { $usual }.
    }
working-more = Le puntate ne fanno prevedere circa { $shift } in più.
working-fewer = Le puntate ne fanno prevedere circa { $shift } in meno.
working-spread = Le puntate spostano appena questa media, ma cambiano la probabilità di ogni quantità.
working-rival = { $name } ha puntato su questa faccia.
working-form = Nei round precedenti { $name } aveva almeno la media della faccia puntata in { $backed } su { $claims } casi.
working-total = In tutto fanno circa { $total }.
working-chance = Quindi «{ bid }» ha probabilità { $chance }. Con i soli dadi in mano sarebbe { $own }.
working-chance-plain = Quindi «{ bid }» ha probabilità { $chance }.
working-source = La guida ha imparato a leggere le puntate dai giocatori del computer. Con una persona parte da un’ipotesi, e la corregge man mano che ne vede i dadi.

next-time-call = La prossima volta, dubita prima.
next-time-raise = La prossima volta, cerca prima un rilancio.
next-time-bid = La prossima volta, cerca una puntata più sicura.
next-time-exact = La prossima volta, valuta bene la chiamata esatta.
next-time-example = Nel round { $round } la mossa migliore aveva { $better }, la tua { $made }.
next-time-bluff = Tutte le tue mosse erano buone. La prossima volta prova un paio di bluff, per farti leggere meno.
next-time-nothing = Tutte le tue mosse erano buone: non c’è niente da correggere.
