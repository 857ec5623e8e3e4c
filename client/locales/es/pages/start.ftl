start-too-old = Este navegador es demasiado antiguo para El Mentiroso, que necesita Chrome 108, Safari 16 (iOS 16), Firefox 121 o algo más reciente. Para una tele, abre el juego en un portátil. Luego envía esa pestaña desde Chrome o conecta el portátil con un cable HDMI.
start-no-script = El Mentiroso necesita JavaScript.
start-failed = Los archivos del juego no se cargaron. Vuelve a cargar la página. Si un proxy lo sirve bajo una ruta, como /dice, quien administra el servidor debe usar --root-path.

start-preview = Ven a jugar al Mentiroso
start-preview-text = Agita. Apuesta. Miente. Se juega en el navegador, sin app y sin cuenta.
start-preview-picture = Cubiletes y dados sobre una mesa verde
