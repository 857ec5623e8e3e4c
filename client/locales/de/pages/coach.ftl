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
reason-bid_on_a_read = Nach den eigenen Würfeln stimmt „{ bid }“ zu { $own }, nach den bisherigen Geboten aber zu { $chance }.
reason-bluff = Ein Bluff: „{ bid }“ stimmt { coach-only }, aber wer ab und zu blufft, ist schwerer zu durchschauen.
reason-bluff_safest = Ein Bluff: „{ bid }“ stimmt { coach-only }, aber sicherer lässt sich nicht erhöhen.
reason-bluff_impossible = Ein reiner Bluff: „{ bid }“ kann nicht stimmen und klappt nur, wenn niemand zweifelt.
reason-call_forced = Höher geht es nicht, also bleibt nur Anzweifeln.
reason-call_impossible = Selbst wenn jeder verdeckte Würfel zählt, reicht es nicht für { bid }.
reason-call_unlikely = Mit { $held } im Becher stimmt „{ bid }“ { coach-only }: { coach-needs }.
reason-call_no_safe_raise = Das Gebot „{ bid }“ stimmt zwar zu { $chance }, aber jedes höhere Gebot ist eher falsch als wahr.
reason-call_on_a_read = Nach den eigenen Würfeln stimmt „{ bid }“ zu { $own }, nach den bisherigen Geboten aber zu { $chance }.
reason-call_close = „{ bid }“ stimmt zu { $chance }, und kein Zug ist viel sicherer als Anzweifeln.
reason-exact = Die Chance auf genau { bid } liegt bei { $chance }, und kein Zug ist viel besser.
reason-exact_for_the_stakes = Die Chance auf genau { bid } liegt bei { $chance }. Ein anderer Zug ist sicherer, doch der Gewinn lohnt das Risiko.

reason-called_proved = Schon die eigenen Würfel reichten für { bid }, Anzweifeln war also aussichtslos.
reason-called_likely = Mit { $held } im Becher stimmte „{ bid }“ zu { $chance }, Erhöhen wäre also besser gewesen.
reason-called_despite_the_bids = Nach den eigenen Würfeln stimmte „{ bid }“ zu { $own }, nach den Geboten aber zu { $chance }. Erhöhen wäre besser gewesen.
reason-called_too_soon = „{ bid }“ stimmte { coach-only }, trotzdem wäre Erhöhen sicherer gewesen.
reason-exact_instead = Besser wäre der Ruf gewesen, dass das Gebot genau stimmt.
reason-exact_unlikely = Die Chance auf genau { bid } lag bei { $chance }. Das war das Risiko nicht wert.
reason-raised_over_impossible = Das Gebot davor konnte nicht stimmen, „Lüge!“ hätte also sicher gewonnen.
reason-raised_instead = Dieses Gebot stimmte zu { $chance }, und „Lüge!“ wäre besser gewesen.
reason-overbid = Mit { $held } im Becher stimmte „{ bid }“ zu { $chance }, dabei gab es ein viel sichereres Gebot.

working-held = Eigene Würfel, die zählen: { $held }.
working-usual =
    { $unseen ->
        [one] Ein verdeckter Würfel bringt im Schnitt { $usual }.
       *[other] { $unseen } verdeckte Würfel bringen im Schnitt { $usual }.
    }
working-more = Die bisherigen Gebote sprechen für etwa { $shift } mehr.
working-fewer = Die bisherigen Gebote sprechen für etwa { $shift } weniger.
working-spread = Die bisherigen Gebote ändern diesen Schnitt kaum, wohl aber, wie wahrscheinlich jede Anzahl ist.
working-rival = { $name } hat diese Zahl geboten.
working-form = In früheren Runden lag die gebotene Zahl in { $backed } von { $claims } Fällen mindestens durchschnittlich oft im Becher von { $name }.
working-total = Das macht zusammen etwa { $total }.
working-chance = Also stimmt „{ bid }“ zu { $chance }. Nur nach den eigenen Würfeln wären es { $own }.
working-chance-plain = Also stimmt „{ bid }“ zu { $chance }.
working-source = Der Coach hat das Lesen von Geboten an den Computergegnern gelernt. Bei Menschen beginnt er mit einer Annahme und passt sie an, wenn ihre Becher aufgedeckt werden.

next-time-call = Zweifle nächstes Mal früher.
next-time-raise = Such nächstes Mal erst nach einer Erhöhung.
next-time-bid = Such nächstes Mal ein sichereres Gebot.
next-time-exact = Wäg nächstes Mal den genauen Ruf gut ab.
next-time-example = In Runde { $round } hatte der bessere Zug { $better }, deiner { $made }.
next-time-bluff = Alle deine Züge waren gut. Bluff nächstes Mal ein-, zweimal, um schwerer durchschaubar zu sein.
next-time-nothing = Alle deine Züge waren gut, der Coach hat nichts zu ändern.
