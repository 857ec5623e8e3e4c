tv-commentary = Ce qui se passe
tv-showing = Ce que montre la télé
tv-this-game = Cette partie
tv-awaited = La table attend { $name }.
