lobby-players = Spieler ({ $seated } von { $most })
lobby-opens = Erstes Gebot: { $name }
lobby-opens-at-random = Erstes Gebot: per Los
lobby-waiting-for = Warten, bis { $name } startet
lobby-waiting-for-host = Warten, bis der Host startet
lobby-first-to-sit = Wer zuerst sitzt, ist Host
lobby-empty = Noch sitzt niemand am Tisch.
lobby-add-bot = Bot hinzufügen
lobby-opener = Wer fängt an?
lobby-random = Per Los
lobby-no-seat = Du hast keinen Platz und würdest nur zuschauen.
lobby-need-two = Warten auf Mitspieler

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
invite-this-wifi = Funktioniert für alle in diesem WLAN.
invite-anyone = Funktioniert für alle, überall.
invite-elsewhere = Freunde woanders?

people-gone = Diese Person ist gegangen.
people-options = Optionen für { $name }
people-move-up = { $name } nach oben schieben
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
people-sit-next = Nächste Partie mitspielen
people-plays-next = Ab der nächsten Partie dabei
people-returning = Ich habe schon einen Platz
people-which-seat = Welcher Platz ist deiner?
people-rename = Umbenennen
people-cup = Becher wählen
people-cup-for = Becher für { $name } wählen
people-take-back = Platz zurückholen
people-allow = Ja
people-deny = Nein
people-takeover =
    { $you ->
        [yes] Der Host ist weg. Du übernimmst in { $seconds } s.
       *[no] Der Host ist weg. { $name } übernimmt in { $seconds } s.
    }

tag-bot = Bot: { $level }
tag-you = Du
tag-here = Dieses Gerät
tag-host = Host

settings-timer = Zeit pro Zug
settings-timer-hint = Läuft sie ab, spielt eine Vertretung, bis die Person zurück ist.
settings-speed-hint = Wie schnell Bots ziehen und die Becher sich heben. Bei „Schnell“ beginnt die nächste Runde von selbst.
settings-odds-hint = Wer am Zug ist, sieht die Chancen, nach den eigenen Würfeln und den Geboten.
settings-hints-hint = Wer dran ist, bekommt auf Knopfdruck einen Zug samt Begründung.
settings-lock = Raum sperren
settings-lock-hint = Wer neu ist, kann nur beitreten, zuschauen oder Analysen öffnen, wenn der Host es erlaubt.
settings-seconds =
    { $seconds ->
        [0] Aus
       *[other] { $seconds } s
    }

club-take-over = Als Host übernehmen
tournament-title = Turnier
tournament-offer = Mehr Leute? Mach ein Turnier
