lobby-players = Spieler ({ $seated } von { $most })
lobby-opens = Erstes Gebot: { $name }
lobby-opens-at-random = Erstes Gebot: per Los
lobby-waiting-for = Warten, bis { $name } startet
lobby-waiting-for-host = Warten, bis der Host startet
lobby-first-to-sit = Wer zuerst sitzt, ist Host
lobby-welcome = Setz dich dazu
lobby-your-name = Dein Name
lobby-full = Alle Plätze sind besetzt, aber du kannst zuschauen.
lobby-empty = Noch sitzt niemand am Tisch.
lobby-add-bot = Bot hinzufügen
lobby-last-game = Letzte Partie analysieren
lobby-opener = Wer fängt an?
lobby-random = Per Los
lobby-start = Spiel starten
lobby-no-seat = Du hast keinen Platz und würdest nur zuschauen.
lobby-need-two = Warten auf Mitspieler
lobby-joined =
    { $you ->
        [yes] Du setzt dich dazu.
       *[no] { $name } setzt sich dazu.
    }

invite-title = Einladen
invite-scan = Scan oder Code
invite-code = Raumcode
invite-qr = QR-Code der Einladung
invite-copy = Kopieren
invite-share = Teilen
invite-locked = Der Raum ist gesperrt. Wer neu ist, muss den Host fragen.
invite-copied = Link kopiert.
invite-copy-by-hand = Der Link ist markiert: Kopier ihn von dort.
invite-localhost = Handys können „localhost“ nicht öffnen. Gib die Adresse dieses Computers in deinem Netzwerk ein, etwa 192.168.1.20.
invite-address = Adresse für Handys
invite-use = OK
invite-change = Adresse ändern

people-options = Optionen für { $name }
people-move-up = { $name } nach oben schieben
people-device-of = Gerät von { $names }
people-claimed = { $device } möchte den Platz von { $name }.
people-claimed-all = { $device } möchte diese Plätze: { $name }.
people-claiming-as = Warte, bis der Host dir ({ $device }) den Platz von { $name } gibt.
people-claiming-all = Warte, bis der Host dir ({ $device }) diese Plätze gibt: { $name }.
people-knocked = { $name } möchte hereinkommen.
people-lent = Während du weg warst, hat ein anderes Gerät für { $name } übernommen.
people-role-lent = Während du weg warst, hat ein anderes Gerät diesen Tisch übernommen.
people-let-it-be = So lassen
people-bot-gives-way = Der Tisch ist voll, deshalb macht ein Bot seinen Platz frei.
people-name = Name
people-sit = Mitspielen
people-sit-next = Nächste Partie mitspielen
people-add-here = Person an diesem Gerät
people-plays-next = Ab der nächsten Partie dabei
people-returning = Ich habe schon einen Platz
people-which-seat = Welcher Platz ist deiner?
people-rename = Umbenennen
people-cup = Becher wählen
people-cup-for = Becher für { $name } wählen
people-take-back = Platz zurückholen
people-allow = Ja
people-deny = Nein
people-claim-lapsed = Deine Anfrage ist verfallen, während du weg warst. Frag noch mal.
people-ask-host = Anfragen
people-watcher =
    { $tv ->
        [yes] TV { $tag }
       *[no] Gast { $tag }
    }
people-takeover =
    { $you ->
        [yes] Der Host ist weg. Du übernimmst in { $seconds } s.
       *[no] Der Host ist weg. { $name } übernimmt in { $seconds } s.
    }

tag-bot = Bot: { $level }
tag-you = Du
tag-here = Dieses Gerät
tag-host = Host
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
settings-timer = Zeit pro Zug
settings-timer-hint = Läuft sie ab, spielt eine Vertretung, bis die Person zurück ist.
settings-odds = Chancen zeigen
settings-odds-hint = Alle sehen, wie wahrscheinlich ein Gebot ist, nur nach den eigenen Würfeln.
settings-hints = Tipps
settings-hints-hint = Wer dran ist, bekommt auf Knopfdruck einen Zug samt Begründung.
settings-lock = Raum sperren
settings-lock-hint = Wer neu ist, kann nur beitreten, zuschauen oder Analysen öffnen, wenn der Host es erlaubt.
settings-seconds =
    { $seconds ->
        [0] Aus
       *[other] { $seconds } s
    }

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
club-take-over = Als Host übernehmen
