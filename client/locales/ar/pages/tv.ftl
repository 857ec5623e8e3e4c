tv-commentary = ما يجري الآن
tv-showing = ما يعرضه التلفاز
tv-this-game = هذه المباراة
