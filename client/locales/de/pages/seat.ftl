people-claim = Platz für dieses Gerät anfragen
people-stand-in = Vertretung spielen lassen
people-move = Auf ein anderes Gerät
people-move-hint = Der ganze Tisch erfährt, wenn ein Platz umzieht.
people-make-host = Zum Host machen
people-leave-seat = Platz aufgeben
people-remove-seat = Vom Tisch entfernen
people-remove-device = Gerät entfernen
people-sure-seat =
    { $playing ->
        [yes] { $name } verlässt den Tisch. Eine Vertretung spielt zu Ende.
       *[no] { $name } verlässt den Tisch.
    }
people-sure-device = { $device } verliert alle Plätze und kommt nicht mehr in diesen Raum.
people-sure-tonight = { $device } verliert alle Plätze und kommt heute Abend nicht mehr herein.
people-sure-member = { $device } verliert alle Plätze und die Mitgliedschaft. Damit es auch später draußen bleibt, sperre außerdem den Raum.
