home-games-failed = { home-games }: { $why }
home-tagline = Würfeln. Bieten. Bluffen. Übrig bleiben.
home-learn = Spiel lernen
home-learn-hint = Neu? Dauert zwei Minuten
home-progress = Dein Fortschritt
home-computer = Gegen Bots
home-pass = Reihum spielen
home-invite = Freunde einladen
home-code = Raumcode zur Hand?
home-join = Beitreten
home-tv = Auf diesem TV starten
home-games = Deine Partien
home-clubs = Deine Clubs
home-club-visited = Zuletzt hier: { $date }
home-game =
    { $phase ->
        [over] Zum Ergebnis
       *[other] Zurück zur Partie
    }

setup-player = Spieler { $number }
setup-remove = { $player } entfernen
error-same_rows = Spieler { $first } und { $second } heißen gleich. Ändere einen Namen.
setup-level = Stufe
setup-players = Spieler, mit dir
setup-more = Regeln und Optionen
setup-bots = Bots
setup-anonymous = Spieler
setup-add-person = Person hinzufügen

level-easy = Leicht
level-medium = Mittel
level-hard = Schwer
level-expert = Experte
level-master = Meister
level-hint-easy = Spielt nach Gefühl. Gut für den Anfang.
level-hint-medium = Kennt die Chancen und hält sich daran.
level-hint-hard = Schließt aus deinen Geboten auf deine Würfel.
level-hint-expert = Merkt sich, wer lügt, und blufft zurück.
level-hint-master = Am stärksten. Lernt beim Spielen deine Marotten.
home-daily = Fünf des Tages
ladder-play = Gegen { $name }
ladder-place = Gegner { $number } von { $of }
setup-rival = Gegner wählen
setup-anyone = Egal wer
