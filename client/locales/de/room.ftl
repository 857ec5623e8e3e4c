lobby-your-name = Dein Name
lobby-welcome = Setz dich dazu
people-sit = Mitspielen
lobby-full = Alle Plätze sind besetzt, aber du kannst zuschauen.
lobby-last-game = Letzte Partie analysieren
lobby-start = Spiel starten
lobby-joined =
    { $you ->
        [yes] Du setzt dich dazu.
       *[no] { $name } setzt sich dazu.
    }

invite-title = Einladen

people-add-here = Person an diesem Gerät
people-device-of = Gerät von { $names }
people-claim-lapsed = Deine Anfrage ist verfallen, während du weg warst. Frag noch mal.
people-ask-host = Anfragen
people-watcher =
    { $tv ->
        [yes] TV { $tag }
       *[no] Gast { $tag }
    }

tag-away = Offline
tag-out = Raus
tag-ready = Bereit
tag-stand-in = Vertreten
tag-moved = Umgezogen
tag-left = Gegangen

menu-this-device = Raum { $code } · dieses Gerät ist { $tag }
menu-title = Menü
menu-pause = Partie pausieren
menu-end-game = Partie beenden
menu-sure-end = Niemand gewinnt, und alle gehen zurück in die Lobby.
menu-to-lobby = Spieler oder Regeln ändern
menu-last-round = Letzte Runde
menu-players = Spieler
menu-tv = TV-Ansicht zeigen
menu-play-here = An diesem Gerät spielen
menu-home = Startseite
menu-leave = Raum verlassen
menu-sure-leave = Dieses Gerät gibt seine Plätze auf. Eine laufende Partie spielt eine Vertretung zu Ende.
menu-sure-leave-club = Dieses Gerät gibt seine Plätze auf, der Club bleibt auf der Startseite. Eine laufende Partie spielt eine Vertretung zu Ende.
menu-mute = Ton aus
menu-unmute = Ton an
menu-mute-talk = Emojis und Sprüche aus
menu-unmute-talk = Emojis und Sprüche an

club-keep = Tisch behalten
club-title = Club
club-recovered = Dieses Gerät ist jetzt Admin des Clubs. Öffne „Club“ im Menü.
club-gone = Den Club { $club } gibt es nicht mehr. Er wurde gelöscht oder zu lange nicht genutzt.
club-forget = Club vergessen
club-sure-forget =
    { $organiser ->
        [yes] Der Club verschwindet von dieser Startseite und läuft ohne dieses Gerät weiter. Nur mit dem Admin-Link wirst du wieder Admin.
       *[no] Der Club verschwindet von dieser Startseite. Deine Ergebnisse bleiben in seiner Rangliste.
    }

settings-title = Einstellungen
settings-odds = Chancen zeigen
settings-hints = Tipps
settings-speed = Tempo
settings-relaxed = Gemütlich
settings-normal = Normal
settings-fast = Schnell

notice-stand_in = Für { $name } spielt eine Vertretung.
notice-timed_out = Die Zeit ist um: Für { $name } spielt eine Vertretung.
notice-taken_back = { $name } ist zurück.
notice-left = { $name } ist gegangen.
notice-removed = Der Host hat { $name } entfernt.
notice-queued = { $name } spielt die nächste Partie mit.
notice-renamed = { $name } heißt jetzt { $to }.
notice-game_ended = Der Host hat die Partie beendet.
notice-restored = Dieser Tisch wurde aus einer Sicherung wiederhergestellt. Eine laufende Runde hat neue Würfel.
notice-failed_over = Der Speicher des Servers war unterbrochen, die letzten Züge können fehlen. Eine laufende Runde hat neue Würfel.
notice-seat_recovered = { $name } hat den Platz von einem anderen Gerät zurückgeholt. Eine laufende Runde hat neue Würfel.
notice-host-tv = Der Fernseher ist jetzt Host.
notice-you-removed = Der Host hat dich vom Tisch entfernt.
notice-claim_denied = Der Host gibt dir den Platz von { $name } nicht.
notice-seat_moved =
    { $count ->
        [0] { $name } spielt jetzt an einem anderen Gerät.
       *[other] { $name } spielt jetzt am Gerät von { $to }.
    }
notice-seat_moved_to_host =
    { $count ->
        [0] { $name } spielt jetzt am Gerät des Hosts.
       *[other] { $name } spielt jetzt am Gerät des Hosts, mit { $to }.
    }
notice-host =
    { $count ->
        [0] Host ist jetzt jemand, der zuschaut.
        [1] { $to } ist jetzt Host.
       *[other] { $to } sind jetzt Host.
    }
