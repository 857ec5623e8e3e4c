people-claim = Pedir este asiento
people-stand-in = Poner un suplente
people-move = Pasar a otro dispositivo
people-move-hint = Se avisa a toda la mesa cuando un asiento cambia de dispositivo.
people-make-host = Hacer anfitrión
people-leave-seat = Dejar este asiento
people-remove-seat = Quitar de la mesa
people-remove-device = Expulsar su dispositivo
people-sure-seat =
    { $playing ->
        [yes] { $name } deja la mesa. Un suplente termina la partida.
       *[no] { $name } deja la mesa.
    }
people-sure-device = { $device } pierde sus asientos y no podrá volver a esta sala.
people-sure-tonight = { $device } pierde sus asientos y no podrá volver esta noche.
people-sure-member = { $device } pierde sus asientos y deja de ser miembro. Para que no vuelva otra noche, cierra también la sala.
