### German. This translation is model-made, and no native speaker has checked it.
###
### The reader is "du". bid: Gebot, bieten; raise: erhöhen; call: anzweifeln, „Lüge!“ rufen;
### Spot on: Genau; face: Zahl (Einsen … Sechsen); wild: Joker; cup: Becher; point: Strafpunkt;
### game: Partie; seat: Platz; stand-in: Vertretung; organiser: Admin; review: Analyse;
### standings: Rangliste. `bid` is never in the dative, and names take "von", never a genitive -s.

face =
    { $face ->
        [1] Einsen
        [2] Zweien
        [3] Dreien
        [4] Vieren
        [5] Fünfen
        [6] Sechsen
       *[other] { $face }er
    }
percent = { $percent } %
percent-almost-none = <1 %
percent-almost-all = >99 %
page-title = { $page } · { title }
tab-title-on-turn = 🎲 { play-turn }! · { title }
title = Lügenwürfel
back = Zurück
cancel = Abbrechen
close = Schließen
dismiss = OK
language = Sprache
retry = Wiederholen
connecting = Dein Tisch wird gesucht …
manual-title = Anleitung
spelled-count =
    { $count ->
        [0] keine
        [1] eine
        [2] zwei
        [3] drei
        [4] vier
        [5] fünf
        [6] sechs
        [7] sieben
        [8] acht
        [9] neun
        [10] zehn
        [11] elf
        [12] zwölf
       *[other] { $count }
    }
zhai = Zhai
zhai-suffix =
    { $zhai ->
        [yes] { " " }{ zhai }
       *[no] { "" }
    }
bid = { dice-of-face }{ zhai-suffix }
dice-of-face =
    { $count ->
        [one] { spelled-count } { $face ->
            [1] Eins
            [2] Zwei
            [3] Drei
            [4] Vier
            [5] Fünf
           *[6] Sechs
        }
       *[other] { spelled-count } { face }
    }
group-you =
    { $opening ->
        [yes] Du
       *[no] du
    }
group-counted =
    { $you ->
        [yes] { $count } weitere
       *[no] { $count } Leute
    }
points-count =
    { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }
dice-count = { $dice } Würfel

coach-almost-none = weniger als 1 %
coach-almost-all = mehr als 99 %
