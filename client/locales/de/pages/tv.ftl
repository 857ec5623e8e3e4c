tv-commentary = Was gerade passiert
tv-showing = Was der Fernseher zeigt
tv-this-game = Diese Partie
tv-awaited = Der Tisch wartet auf { $name }.
