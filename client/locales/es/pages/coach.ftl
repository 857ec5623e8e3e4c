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
reason-bluff = Un farol: la probabilidad de { bid } es { coach-only }, pero delata menos la mano.
reason-bluff_follows = Un farol según los dados en mano ({ $chance }), pero alguien ya apostó a esta cara y quizá la tenga.
reason-bluff_safest = Un farol: la probabilidad de { bid } es { coach-only }, pero no hay subida más probable.
reason-bluff_impossible = Puro farol: no puede haber { bid }, así que solo funciona si nadie duda.
reason-call_forced = Ya no se puede subir, así que toca cantar.
reason-call_impossible = Aunque contaran todos los dados ocultos, no habría { bid }.
reason-call_unlikely = Con { $held } en mano, la probabilidad de { bid } es { coach-only }: { coach-needs }.
reason-call_no_safe_raise = La probabilidad de { bid } es del { $chance }, pero ninguna subida llega al 50%.
reason-call_on_a_read = Según los dados en mano, la probabilidad de { bid } es del { $chance }, pero Maestro dudaría igual.
reason-exact = La probabilidad de que haya justo { bid } es del { $chance }, y aquí vale la pena arriesgarse.

reason-called_proved = Con los dados en mano ya había { bid }, así que dudar no podía salir bien.
reason-called_likely = Con { $held } en mano, la probabilidad de { bid } era del { $chance }, así que era mejor subir.
reason-called_too_soon = Según los dados en mano, la probabilidad de { bid } era { coach-only }, pero aun así era mejor subir.
reason-exact_instead = Era mejor cantar que la apuesta era exacta.
reason-exact_unlikely = La probabilidad de que hubiera justo { bid } era del { $chance }, y no valía la pena arriesgarse.
reason-raised_over_impossible = La apuesta anterior era imposible, así que dudar ganaba seguro.
reason-raised_instead = Esta subida tenía un { $chance } de probabilidad, y era mejor dudar.
reason-overbid = Con { $held } en mano, la probabilidad de { bid } era { coach-only }, y había una apuesta mucho más segura.
reason-underbid = Una apuesta más alta era casi igual de segura, y se lo habría puesto más difícil al siguiente.
reason-weaker_bid = La probabilidad de { bid } era del { $chance }, pero aquí Maestro prefiere otra apuesta.
