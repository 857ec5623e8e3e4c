learn-you = Tu
learn-skip = Vai a giocare
learn-next = Avanti
learn-coach = La tua guida
learn-progress = A che punto sei
learn-play-hint = Vedrai la probabilità di ogni mossa e un pulsante Aiuto.

learn-cups = Tu e { $name } avete tre dadi a testa, e tu vedi solo i tuoi.
learn-bids = Puntare è indovinare quanti dei sei dadi mostrano una certa faccia.
learn-bid = Hai un 3, quindi puntare sui 3 è sicuro: scegli il 3 sotto «Che faccia».
learn-thinking = Tocca a { $name }…
learn-counting = «Dubito!» vuol dire «non ci credo»: si alzano i bicchieri e si conta.
learn-doubted = { $name } ha dubitato, ma i 5 sono tre: hai letto bene la puntata.
learn-raises = { $name } rilancia: servono più dadi, o altrettanti di una faccia più alta.
learn-raise = Batti «un 4» con una faccia più alta che hai: scegli il 5.
learn-reads = Una puntata è un indizio: { $name } rilancia sui 5, quindi probabilmente ne ha.
learn-read = I tuoi due 5 e uno di { $name } farebbero tre 5: puntali.
learn-wilds = Gli 1 sono jolly: il tuo 1 rosso vale come la faccia puntata.
learn-wild = Con il jolly hai tre 5, che battono due 6: scegli il 5.
learn-calls = Se non credi a una puntata, di’ «Dubito!»: chi sbaglia perde un dado.
learn-call = Il tuo jolly e i due dadi di { $name } non fanno quattro 6: premi Dubito!
learn-caught = Ben fatto: c’erano solo due 6, quindi a { $name } resta un dado.
learn-bluffs = Puoi anche bluffare: punta su una faccia che non hai, per depistare.
learn-bluff = Non hai nessun 5, quindi fai finta di sì: scegli il 5.
learn-alone = { $name } ti ha creduto e dice due 5 con un solo dado: che fai?
learn-won = Il bluff ha funzionato, e vince l’ultima persona con dei dadi: tu!

learn-press =
    { $press ->
        [more] Ora premi + per fare { bid }.
        [fewer] Ora premi − per fare { bid }.
       *[bid] Premi «Dico» per puntare che sul tavolo { $count ->
            [one] c’è
           *[other] ci sono
        } almeno { bid }.
    }
learn-bid-instead =
    Bel tentativo, ma stavolta di’ { bid }: { $press ->
        [face] scegli il { $face }.
        [more] premi +.
        [fewer] premi −.
       *[bid] premi «Dico».
    }
learn-call-instead = Bel tentativo, ma «{ bid }» di { $name } è impossibile: premi Dubito!
