club-sit-as =
    { $count ->
        [one] Als { $names } mitspielen
       *[other] { $names } spielen mit
    }
club-someone-else = Anderen Namen wählen
club-pick =
    { $first ->
        [yes] Tipp auf deinen Namen oder gib einen neuen ein.
       *[no] Tipp auf den Namen oder gib einen neuen ein.
    }
club-more-names = Weitere Namen
club-pick-more = Diese Leute waren seltener dabei.

club-keep-about = Mach diesen Raum zum Club. Link, Regeln und Rangliste sind dann beim nächsten Mal noch da.
club-keep-hint = Niemand braucht ein Konto. Du wirst Admin und kannst den Club jederzeit löschen.
club-keep-on-tv = Dieser Fernseher würde Admin des Clubs. Soll es ein Handy sein, mach es zum Host und wähl dort „Tisch behalten“.
club-keep-button = Club gründen
club-name = Name des Clubs
club-kept = { $club } ist jetzt ein Club.

club-renamed = Der Club heißt jetzt { $club }.
club-role-lost = Dieses Gerät ist nicht mehr Admin, weil der Link ersetzt wurde.
club-new-invite = Einladung erneuern
club-sure-new-invite = Der Club bekommt einen neuen Link, und der alte lädt niemanden mehr ein. Mitglieder bleiben Mitglieder und sehen den neuen Link.
club-season = Neue Saison starten
club-sure-season = Die Rangliste der Saison beginnt bei null. Frühere Saisons und die Gesamtwertung bleiben erhalten.
club-season-started = Die Saison beginnt mit der nächsten Partie.
club-delete = Club löschen
club-sure-delete = { $club } wird für alle gelöscht, samt Ergebnissen und Analysen. Das lässt sich nicht rückgängig machen.
club-link = Admin-Link
club-link-about = Heb diesen Link sicher auf. Er macht dich auf einem neuen Gerät zum Admin, oder wenn dieser Browser dich vergisst.
club-link-warning = Er ist nicht die Einladung: Wer ihn hat, kann den Club löschen.
club-link-copy = Privaten Link kopieren
club-link-share = An mich senden
club-link-unknown = Dieses Gerät kennt den Link nicht. Erstell einen neuen.
club-link-not-on-tv = Der Admin-Link ist privat und erscheint nie in der TV-Ansicht. Wenn niemand hinsieht, wähl im Menü „An diesem Gerät spielen“ und dann „Club“.
club-replace = Neuen Link erstellen
club-sure-replace = Frühere Links gelten dann nicht mehr, und kein anderes Gerät bleibt Admin.
error-clubs_off = Auf diesem Server gibt es keine Clubs.
error-clubs_full = Auf dem Server ist kein Platz für weitere Clubs. Frag die Person, die ihn betreibt.
error-too_many_clubs = Dein Netzwerk hat schon so viele Clubs gegründet, wie der Server gerade erlaubt.
error-not_a_club = Dieser Tisch ist kein Club.
