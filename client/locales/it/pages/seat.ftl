people-claim = Chiedi questo posto
people-stand-in = Metti un sostituto
people-move = Sposta su un altro dispositivo
people-move-hint = Quando un posto si sposta, lo sa tutto il tavolo.
people-make-host = Nomina host
people-leave-seat = Lascia questo posto
people-remove-seat = Togli dal tavolo
people-remove-device = Espelli il suo dispositivo
people-sure-seat =
    { $playing ->
        [yes] { $name } lascia il tavolo. Un sostituto finisce la partita.
       *[no] { $name } lascia il tavolo.
    }
people-sure-device = { $device } perde i suoi posti e non potrà rientrare in questa stanza.
people-sure-tonight = { $device } perde i suoi posti e non potrà rientrare stasera.
people-sure-member = { $device } perde i suoi posti e non è più membro. Perché non torni un’altra sera, chiudi anche la stanza.
