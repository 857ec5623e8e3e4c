daily-loading = Preparo le cinque di oggi…
error-bad_date = Per questa data non ci sono le cinque del giorno. Controlla data e ora del dispositivo.
daily-place = Puntata { $number } di { $of }
daily-outcome =
    { $right ->
        [yes] Giusto!
       *[no] Stavolta no.
    } { $lie ->
        [yes] Era falsa.
       *[no] Era vera.
    }
daily-by-dice = Lo dicevano i tuoi dadi: ne servivano { $needed } sui { $unseen } nascosti. Anche viste le puntate, la probabilità era solo { $chance }.
daily-by-bids = Lo dicevano le puntate. Con i soli tuoi dadi la probabilità era { $own }; con la puntata di { $names } sui { $face } saliva a { $chance }.
daily-by-both = Bastava trovarne { $needed } sui { $unseen } dadi nascosti: probabilità { $own }. Con la puntata di { $names } sui { $face } era { $chance }.
daily-next = Avanti
daily-see-score = Vedi il punteggio
daily-score = Punteggio: { $right } su { $of }
daily-look-again =
    Puntata { $number }: { $right ->
        [yes] indovinata
       *[no] sbagliata
    }. Rivedi
daily-streak = { $days } giorni di fila
daily-tomorrow = Domani ce ne sono altre cinque.
daily-share = Condividi
daily-copied = Copiato. Non svela nessuna risposta.
daily-copy-by-hand = La riga è selezionata. Copiala da lì.
daily-not-kept = Questo browser non lascia salvare nulla al gioco, quindi la serie non viene contata.
daily-today = Gioca le cinque di oggi
