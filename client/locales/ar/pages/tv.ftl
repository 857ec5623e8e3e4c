tv-commentary = ما يجري الآن
tv-showing = ما يعرضه التلفاز
tv-this-game = هذه المباراة
tv-awaited = الطاولة بانتظار { $name }.
