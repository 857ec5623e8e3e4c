daily-loading = Die Fünf von heute werden vorbereitet…
error-bad_date = Für dieses Datum gibt es keine Fünf des Tages. Prüfe Datum und Uhrzeit des Geräts.
daily-place = Gebot { $number } von { $of }
daily-outcome =
    { $right ->
        [yes] Richtig!
       *[no] Leider nein.
    } { $lie ->
        [yes] Es war gelogen.
       *[no] Es war wahr.
    }
daily-by-dice = Deine Würfel verrieten es: Nötig waren { $needed } der { $unseen } verdeckten Würfel. Selbst nach den Geboten lag die Chance nur bei { $chance }.
daily-by-bids = Die Gebote verrieten es. Nach deinen Würfeln waren es nur { $own }, mit dem Gebot von { $names } auf { face } aber { $chance }.
daily-by-both = Es brauchte { $needed } der { $unseen } verdeckten Würfel: eine Chance von { $own }. Mit dem Gebot von { $names } auf { face } waren es { $chance }.
daily-next = Weiter
daily-see-score = Zum Ergebnis
daily-score = { $right } von { $of } richtig
daily-look-again =
    Gebot { $number }: { $right ->
        [yes] richtig
       *[no] falsch
    }. Noch einmal ansehen
daily-streak = { $days } Tage in Folge
daily-tomorrow = Morgen gibt es fünf neue.
daily-share = Teilen
daily-copied = Kopiert. Es verrät keine Antwort.
daily-copy-by-hand = Die Zeile ist markiert. Kopiere sie von dort.
daily-not-kept = Dieser Browser lässt das Spiel nichts speichern, daher zählt keine Serie.
daily-today = Die fünf von heute spielen
