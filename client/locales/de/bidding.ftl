bidding-zhai = Zhai
bidding-fei = Fei: ab { $least }
bidding-no-fei = Zu hoch für Fei
bidding-wild = Mit Jokern
bidding-not-wild = Ohne Joker
bidding-bid-fei = { play-bid } (Fei)

bidding-hint = Tipp
bidding-hint-bid = Biete { bid }.
bidding-hint-call = Ruf „{ $call }“.
bidding-why = Warum?
bidding-sure = Wirklich?
bidding-proved = Du hast selbst schon { bid }. Drück noch mal „Lüge!“, wenn du trotzdem zweifelst.
bidding-to-beat = Zu überbieten:
