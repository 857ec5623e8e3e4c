coach-needs =
    { $needed ->
        [one] Es fehlt noch ein Treffer { coach-hidden }
       *[other] Es fehlen noch { $needed } Treffer { coach-hidden }
    }
coach-hidden =
    { $unseen ->
        [one] beim einzigen verdeckten Würfel
       *[other] unter { $unseen } verdeckten Würfeln
    }
coach-only =
    { $slim ->
        [yes] zu { $chance }
       *[no] nur zu { $chance }
    }

reason-bid_certain = Schon die eigenen Würfel reichen für { bid }.
reason-bid_likely = Mit { $held } im Becher stimmt „{ bid }“ zu { $chance }: { coach-needs }.
reason-bluff = Ein Bluff: „{ bid }“ stimmt { coach-only }, verrät aber weniger über den Becher.
reason-bluff_follows = Nach den eigenen Würfeln ein Bluff ({ $chance }), aber jemand hat diese Zahl schon geboten und könnte sie haben.
reason-bluff_safest = Ein Bluff: „{ bid }“ stimmt { coach-only }, aber sicherer lässt sich nicht erhöhen.
reason-bluff_impossible = Ein reiner Bluff: „{ bid }“ kann nicht stimmen und klappt nur, wenn niemand zweifelt.
reason-call_forced = Höher geht es nicht, also bleibt nur Anzweifeln.
reason-call_impossible = Selbst wenn jeder verdeckte Würfel zählt, reicht es nicht für { bid }.
reason-call_unlikely = Mit { $held } im Becher stimmt „{ bid }“ { coach-only }: { coach-needs }.
reason-call_no_safe_raise = Das Gebot „{ bid }“ stimmt zwar zu { $chance }, aber jedes höhere Gebot ist eher falsch als wahr.
reason-call_on_a_read = Nach den eigenen Würfeln stimmt „{ bid }“ zu { $chance }, doch der Meister würde hier zweifeln.
reason-exact = Die Chance auf genau { bid } liegt bei { $chance }. Das ist hier das Risiko wert.

reason-called_proved = Schon die eigenen Würfel reichten für { bid }, Anzweifeln war also aussichtslos.
reason-called_likely = Mit { $held } im Becher stimmte „{ bid }“ zu { $chance }, Erhöhen wäre also besser gewesen.
reason-called_too_soon = Nach den eigenen Würfeln stimmte „{ bid }“ { coach-only }, trotzdem wäre Erhöhen besser gewesen.
reason-exact_instead = Besser wäre der Ruf gewesen, dass das Gebot genau stimmt.
reason-exact_unlikely = Die Chance auf genau { bid } lag bei { $chance }. Das war das Risiko nicht wert.
reason-raised_over_impossible = Das Gebot davor konnte nicht stimmen, „Lüge!“ hätte also sicher gewonnen.
reason-raised_instead = Dieses Gebot stimmte zu { $chance }, und „Lüge!“ wäre besser gewesen.
reason-overbid = Mit { $held } im Becher stimmte „{ bid }“ { coach-only }, dabei gab es ein viel sichereres Gebot.
reason-underbid = Ein höheres Gebot wäre etwa gleich sicher gewesen und hätte mehr Druck gemacht.
reason-weaker_bid = Das Gebot „{ bid }“ stimmte zu { $chance }, aber der Meister findet hier ein anderes besser.
