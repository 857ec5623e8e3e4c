people-claim = Demander cette place
people-stand-in = Faire jouer un remplaçant
people-move = Changer d’appareil
people-move-hint = Toute la table est prévenue quand une place change d’appareil.
people-make-host = Nommer hôte
people-leave-seat = Libérer cette place
people-remove-seat = Retirer de la table
people-remove-device = Exclure son appareil
people-sure-seat =
    { $playing ->
        [yes] { $name } quitte la table. Un remplaçant finit la partie.
       *[no] { $name } quitte la table.
    }
people-sure-device = { $device } perd ses places et ne peut plus entrer dans ce salon.
people-sure-tonight = { $device } perd ses places et ne peut plus entrer ce soir.
people-sure-member = { $device } perd ses places et n’est plus membre. Pour l’exclure aussi les autres soirs, verrouille le salon.
