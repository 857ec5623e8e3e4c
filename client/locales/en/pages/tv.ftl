### The TV view.

tv-commentary = What is happening
tv-showing = What the TV shows
tv-this-game = This game
tv-awaited = The table is waiting for { $name }.
