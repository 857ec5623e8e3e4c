coach-needs =
    { $needed ->
        [one] falta uno { coach-hidden }
       *[other] faltan { $needed } { coach-hidden }
    }
coach-hidden =
    { $unseen ->
        [one] y solo hay un dado oculto
       *[other] entre los { $unseen } dados ocultos
    }
coach-only =
    { $slim ->
        [yes] del { $chance }
       *[no] solo del { $chance }
    }

reason-bid_certain = Con los dados en mano ya hay { bid }.
reason-bid_likely = Con { $held } en mano, la probabilidad de { bid } es del { $chance }: { coach-needs }.
reason-bid_on_a_read = Solo con los dados en mano, la probabilidad de { bid } es del { $own }, pero con las apuestas sube al { $chance }.
reason-bluff = Un farol: la probabilidad de { bid } es { coach-only }, pero un farol de vez en cuando despista a los rivales.
reason-bluff_safest = Un farol: la probabilidad de { bid } es { coach-only }, pero no hay subida más probable.
reason-bluff_impossible = Puro farol: no puede haber { bid }, así que solo funciona si nadie duda.
reason-call_forced = Ya no se puede subir, así que toca cantar.
reason-call_impossible = Aunque contaran todos los dados ocultos, no habría { bid }.
reason-call_unlikely = Con { $held } en mano, la probabilidad de { bid } es { coach-only }: { coach-needs }.
reason-call_no_safe_raise = La probabilidad de { bid } es del { $chance }, pero ninguna subida llega al 50%.
reason-call_on_a_read = Solo con los dados en mano, la probabilidad de { bid } es del { $own }, pero con las apuestas baja al { $chance }.
reason-call_close = La probabilidad de { bid } es del { $chance }, y no hay jugada mucho más segura que dudar.
reason-exact = La probabilidad de que haya justo { bid } es del { $chance }, y no hay jugada mucho mejor.
reason-exact_for_the_stakes = La probabilidad de que haya justo { bid } es del { $chance }. Hay una jugada más probable, pero el premio compensa el riesgo.

reason-called_proved = Con los dados en mano ya había { bid }, así que dudar no podía salir bien.
reason-called_likely = Con { $held } en mano, la probabilidad de { bid } era del { $chance }, así que era mejor subir.
reason-called_despite_the_bids = Solo con los dados en mano, la probabilidad de { bid } era del { $own }, pero con las apuestas subía al { $chance }. Era mejor subir.
reason-called_too_soon = La probabilidad de { bid } era { coach-only }, pero aun así era más seguro subir.
reason-exact_instead = Era mejor cantar que la apuesta era exacta.
reason-exact_unlikely = La probabilidad de que hubiera justo { bid } era del { $chance }, y no valía la pena arriesgarse.
reason-raised_over_impossible = La apuesta anterior era imposible, así que dudar ganaba seguro.
reason-raised_instead = Esta subida tenía un { $chance } de probabilidad, y era mejor dudar.
reason-overbid = Con { $held } en mano, la probabilidad de { bid } era del { $chance }, y había una apuesta mucho más segura.

working-held = Dados en mano que cuentan: { $held }.
working-usual =
    { $unseen ->
        [one] Un dado oculto suma { $usual } de media.
       *[other] { $unseen } dados ocultos suman { $usual } de media.
    }
working-more = Las apuestas hacen pensar en { $shift } más.
working-fewer = Las apuestas hacen pensar en { $shift } menos.
working-spread = Las apuestas apenas mueven esa media, pero cambian la probabilidad de cada cantidad.
working-rival = { $name } ya apostó a esta cara.
working-form = En rondas anteriores, veces que { $name } tenía al menos la media de la cara apostada: { $backed } de { $claims }.
working-total = En total, cerca de { $total }.
working-chance = Así que la probabilidad de { bid } es del { $chance }. Solo con los dados en mano sería del { $own }.
working-chance-plain = Así que la probabilidad de { bid } es del { $chance }.
working-source = Tu guía aprendió a leer apuestas con los jugadores de la máquina. Con una persona parte de una suposición, y la ajusta al ver sus dados.

next-time-call = La próxima vez, duda antes.
next-time-raise = La próxima vez, busca una subida antes de dudar.
next-time-bid = La próxima vez, busca una apuesta más segura.
next-time-exact = La próxima vez, piensa bien si la apuesta es exacta.
next-time-example = En la ronda { $round }, la mejor jugada tenía un { $better }, y la tuya un { $made }.
next-time-bluff = Todas tus jugadas fueron buenas. La próxima vez, prueba algún farol para despistar.
next-time-nothing = Todas tus jugadas fueron buenas, así que no hay nada que corregir.
