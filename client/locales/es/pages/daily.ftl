daily-loading = Preparando las cinco de hoy…
error-bad_date = No hay cinco del día para esta fecha. Revisa la fecha y la hora del dispositivo.
daily-place = Apuesta { $number } de { $of }
daily-outcome =
    { $right ->
        [yes] ¡Acertaste!
       *[no] Esta vez no.
    } { $lie ->
        [yes] Era mentira.
       *[no] Era verdad.
    }
daily-by-dice = Tus dados la delataban: hacían falta { $needed } de los { $unseen } dados ocultos. Aun con las apuestas, la probabilidad era solo del { $chance }.
daily-by-bids = La clave estaba en las apuestas. Solo con tus dados, la probabilidad era del { $own }; con { $names } apostando a { face }, del { $chance }.
daily-by-both = Bastaba con { $needed } de los { $unseen } dados ocultos: un { $own }. Con { $names } apostando a { face }, era un { $chance }.
daily-next = Siguiente
daily-see-score = Ver tu resultado
daily-score = Aciertos: { $right } de { $of }
daily-look-again =
    Apuesta { $number }: { $right ->
        [yes] acierto
       *[no] fallo
    }. Volver a verla
daily-streak = { $days } días seguidos
daily-tomorrow = Mañana hay cinco más.
daily-share = Compartir
daily-copied = Copiado. No revela ninguna respuesta.
daily-copy-by-hand = La línea está seleccionada. Cópiala desde ahí.
daily-not-kept = Este navegador no deja que el juego guarde nada, así que no hay racha.
daily-today = Jugar las cinco de hoy
