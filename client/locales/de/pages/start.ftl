start-too-old = Dieser Browser ist zu alt für Lügenwürfel. Das Spiel braucht mindestens Chrome 108, Safari 16 (iOS 16) oder Firefox 121. Für einen Fernseher öffne das Spiel stattdessen auf einem Laptop. Streame dann den Tab aus Chrome oder schließ den Laptop mit einem HDMI-Kabel an.
start-no-script = Lügenwürfel braucht JavaScript.
start-failed = Die Dateien des Spiels wurden nicht geladen. Lade die Seite neu. Läuft es hinter einem Proxy unter einem Pfad wie /dice, muss auf dem Server --root-path gesetzt sein.
start-preview = Spiel mit uns Lügenwürfel
start-preview-text = Würfeln. Bieten. Bluffen. Direkt im Browser, ohne App und ohne Konto.
start-preview-picture = Becher und Würfel auf einem grünen Tisch
