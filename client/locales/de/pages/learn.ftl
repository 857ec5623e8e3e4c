learn-you = Du
learn-skip = Überspringen
learn-next = Weiter
learn-coach = Dein Coach
learn-progress = So weit bist du
learn-play-hint = Du siehst die Chance jedes Zugs und hast einen Tipp-Knopf.

learn-cups = Du hast drei Würfel, { $name } auch. Du siehst aber nur deine.
learn-bids = Mit einem Gebot schätzt du, wie oft eine Zahl bei allen sechs Würfeln vorkommt.
learn-bid = Du hast eine 3, das ist also sicher: Wähl die 3 bei „Welche Zahl“.
learn-thinking = { $name } ist dran …
learn-counting = „Lüge!“ heißt „Glaub ich nicht“: Becher hoch, es wird gezählt.
learn-doubted = { $name } zweifelt, aber es sind drei Fünfen: Du hast das Gebot gut gelesen.
learn-raises = { $name } erhöht. Das heißt: mehr Würfel, oder gleich viele einer höheren Zahl.
learn-raise = Überbiete „eine Vier“ mit einer höheren Zahl, die du hast: Wähl die 5.
learn-reads = Ein Gebot ist ein Hinweis: { $name } erhöht auf Fünfen, hat also wohl eine.
learn-read = Deine zwei Fünfen und eine von { $name } wären drei Fünfen: Biete das.
learn-wilds = Einsen sind Joker: Deine rote 1 zählt immer als die gebotene Zahl.
learn-wild = Mit Joker hast du drei Fünfen, das schlägt zwei Sechsen: Wähl die 5.
learn-calls = Glaubst du ein Gebot nicht, ruf „Lüge!“ Wer irrt, verliert einen Würfel.
learn-call = Dein Joker und zwei Würfel von { $name } sind nie vier Sechsen: Drück „Lüge!“
learn-caught = Erwischt! Nur zwei Sechsen, also hat { $name } nur noch einen Würfel.
learn-bluffs = Du darfst auch bluffen: Biete eine Zahl, die du gar nicht hast.
learn-bluff = Du hast keine Fünf, also tu so als ob: Wähl die 5.
learn-alone = { $name } glaubt dir und bietet zwei Fünfen, mit nur einem Würfel. Und du?
learn-won = Gut geblufft! Wer zuletzt noch Würfel hat, gewinnt: Das bist du!

learn-press =
    { $press ->
        [more] Drück jetzt + für { bid }.
        [fewer] Drück jetzt − für { bid }.
       *[bid] Drück „Biete“. Das heißt: „Es { $count ->
            [one] liegt
           *[other] liegen
        } mindestens { bid } auf dem Tisch.“
    }
learn-bid-instead =
    Fast! Biete diesmal { bid }: { $press ->
        [face] Wähl die { $face }.
        [more] Drück +.
        [fewer] Drück −.
       *[bid] Drück „Biete“.
    }
learn-call-instead = Fast! „{ bid }“ von { $name } kann nicht stimmen: Drück „Lüge!“
