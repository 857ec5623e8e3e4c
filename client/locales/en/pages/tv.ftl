### The TV view.

tv-commentary = What is happening
