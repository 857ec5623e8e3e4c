start-too-old = Questo browser è troppo vecchio per Dadi bugiardi, che richiede Chrome 108, Safari 16 (iOS 16), Firefox 121 o versioni successive. Per una TV, apri invece il gioco su un portatile. Poi trasmetti la scheda da Chrome o collega il portatile con un cavo HDMI.
start-no-script = Dadi bugiardi richiede JavaScript.
start-failed = I file del gioco non si sono caricati. Ricarica la pagina. Se un proxy lo serve sotto un percorso, come /dice, chi gestisce il server deve impostare --root-path.

start-preview = Vieni a giocare a Dadi bugiardi
start-preview-text = Scuoti. Punta. Bluffa. Si gioca nel browser, senza app e senza account.
start-preview-picture = Bicchieri e dadi su un tavolo verde
