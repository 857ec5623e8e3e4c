### Tournaments.

tournament-about = Für 4 bis 200 Leute. Alle scannen einen Code, und das Handy sagt ihnen, wo sie sitzen.
tournament-name = Name des Turniers
tournament-heats = Vorrunden vor dem Finale
tournament-more = Tische, Uhr und Regeln
tournament-format = { $rules }, an Tischen mit bis zu { $seats }
tournament-table-size = Plätze pro Tisch
tournament-minutes = Minuten pro Vorrunde
tournament-no-clock = Ohne Uhr
tournament-turn-seconds = Sekunden pro Zug
tournament-length = Es dauert etwa { $minutes } Min., egal wie viele mitspielen.
tournament-create = Anmeldung öffnen
tournament-heat = Vorrunde { $heat } von { $heats }
tournament-after-heat = Nach Vorrunde { $heat } von { $heats }
tournament-final = Das Finale
tournament-results = Ergebnisse
tournament-last-round = Letzte Runde
tournament-time-is-up = Die Zeit ist um. Jeder Tisch spielt seine Runde zu Ende.
tournament-next-heat-in = Nächste Vorrunde in
tournament-final-in = Das Finale in
tournament-withdrawn = Du bist ausgestiegen und behältst deine Punkte.
tournament-entered = Lass diese Seite offen. Sie zeigt deinen Tisch, sobald es losgeht.
tournament-final-is-on = Die Besten spielen um den Titel.
tournament-away = Du hast eine ganze Partie nicht gezogen und bekommst erst wieder einen Platz, wenn du zurück bist.
tournament-come-back = Ich bin zurück
tournament-from-next = Du spielst ab der nächsten Vorrunde mit.
tournament-top-play = Die besten { $count }, die da sind, spielen das Finale.
tournament-start = Turnier starten
tournament-next-heat = Weiter geht’s
tournament-start-final = Finale starten
tournament-download = Ergebnisse herunterladen
tournament-pause = Alles pausieren
tournament-entrants = Teilnehmer und Bots
tournament-entry-open = Anmeldung offen
tournament-search = Namen suchen
tournament-rename = { $name } umbenennen
tournament-save = Umbenennen
tournament-remove = { $name } entfernen
tournament-sure-remove = Wer entfernt wird, verschwindet mit Namen und Punkten endgültig aus dem Turnier.
tournament-private-link = Von einem anderen Gerät leiten
tournament-private-about = Wer diesen Link öffnet, kann das Turnier leiten. Zeig ihn nicht, wo Gäste ihn sehen.
tournament-private-show = Privaten Link zeigen
tournament-private-renew = Ersetzen, und nur dieses Gerät leitet weiter
tournament-recovered = Dieses Gerät kann jetzt das Turnier leiten.
tournament-claimed = Ein Handy mit { $tag } möchte als { $name } weiterspielen.
tournament-claiming = Um als { $name } weiterzuspielen, zeig das der Turnierleitung: { $tag }
tournament-new-phone = Ich bin auf einem anderen Handy angemeldet
tournament-ask = Anfragen
tournament-entry-gone = Dieses Gerät ist nicht mehr angemeldet.
tournament-withdraw = Aussteigen
tournament-sure-withdraw = Du behältst deine Punkte, bekommst aber keinen Tisch mehr. Eine laufende Partie spielt eine Vertretung zu Ende.
tournament-leaderboard = Rangliste
tournament-leaders = An der Spitze
tournament-how = Jede Vorrunde ist eine Partie und bringt von 100 Punkten für den ersten bis 0 für den letzten Platz. Nach Vorrunde { $heats } spielen die besten { $seats } im Finale um den Titel.
tournament-watch = Einem Tisch zusehen
tournament-table = Tisch { $number }
tournament-with = mit { $names }
tournament-you-are-in = Du hast es geschafft!
tournament-your-turn = Du bist dort schon dran.
tournament-arrive = Ich bin am Tisch
tournament-your-games = Deine Partien ansehen
tournament-welcome = Du bist dabei, { $name }!
tournament-rank = Rang { $rank } von { $count }
tournament-place = Vorrunde { $heat }: Platz { $place } von { $seats }, { points-count }
tournament-final-place = Finale: Platz { $place } von { $seats }
tournament-missed = Vorrunde { $heat }: verpasst, keine Punkte
tournament-join = Mach beim Turnier mit
tournament-play-too = Spielst du auch mit?
tournament-enter = Anmelden
tournament-join-late = Einstieg noch möglich
tournament-live = Live von Tisch { $number }
tournament-rose = { $count } nach oben
tournament-fell = { $count } nach unten
error-tournament_organiser_only = Das kann nur die Turnierleitung.
error-not_entered = Dieses Gerät ist nicht angemeldet.
error-already_entered = Dieses Gerät ist schon angemeldet.
error-entry_closed = Die Anmeldung ist geschlossen, aber du kannst zusehen.
error-no_such_entrant = Diese Person ist nicht im Turnier.
error-no_such_claim = Dieses Handy fragt nicht mehr an.
error-too_few_entrants = Es braucht mindestens { $least }
error-already_started = Das Turnier läuft schon.
error-not_under_way = Das Turnier läuft gerade nicht.
error-no_break = Die Pause ist vorbei.
error-tournament_not_found = Kein Turnier hat diesen Code. Vielleicht wurde es geschlossen oder ist abgelaufen.
error-tournament_full = Alle { $most } Plätze sind vergeben, aber du kannst zusehen.
error-name_entered = Dieser Name ist schon angemeldet. Ergänze einen Buchstaben oder nimm einen anderen.
error-entry_removed = Die Turnierleitung hat dieses Gerät aus dem Turnier entfernt.
error-too_many_tournaments = Dein Netzwerk hat schon so viele Turniere angelegt, wie der Server gerade erlaubt.
error-tournaments_full = Dieser Server hat keinen Platz für ein weiteres Turnier.
error-tournaments_busy = Auf diesem Server laufen gerade zu viele Turniere. Versuch es, wenn eins vorbei ist.
tournament-tables-playing =
    { $count ->
        [one] Ein Tisch spielt noch.
       *[other] { $count } Tische spielen noch.
    }
tournament-count = { $count } angemeldet
tournament-champion =
    { $you ->
        [yes] Du gewinnst das Turnier!
       *[no] { $name } gewinnt das Turnier!
    }
tournament-final-decides = Die Punkte stammen aus den Vorrunden. Über die ersten Ränge entscheidet das Finale.
