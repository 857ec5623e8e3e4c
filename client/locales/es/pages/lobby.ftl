lobby-players = Jugadores ({ $seated } de { $most })
lobby-opens = Abre: { $name }
lobby-opens-at-random = Abre: al azar
lobby-waiting-for = Esperando a que { $name } empiece
lobby-waiting-for-host = Esperando a que el anfitrión empiece
lobby-first-to-sit = Quien se siente primero es el anfitrión
lobby-empty = Aún no se ha sentado nadie.
lobby-add-bot = Añadir un bot
lobby-opener = Quién abre
lobby-random = Al azar
lobby-no-seat = No tienes asiento, así que solo mirarías esta partida.
lobby-need-two = Faltan jugadores

invite-scan = Escanea o entra con
invite-code = Código de sala
invite-qr = Código QR de la invitación
invite-copy = Copiar
invite-share = Compartir
invite-locked = La sala está cerrada. Para entrar hay que pedírselo al anfitrión.
invite-copied = Enlace copiado.
invite-copy-by-hand = El enlace está seleccionado: cópialo desde ahí.
invite-localhost = Los teléfonos no pueden abrir «localhost». Escribe la dirección de este equipo en tu red, como 192.168.1.20.
invite-address = Dirección para teléfonos
invite-use = Usar
invite-change = Cambiar dirección
invite-this-wifi = Sirve para quien esté en este wifi.
invite-anyone = Sirve para cualquiera, esté donde esté.
invite-elsewhere = ¿Amigos en otro lugar?

people-gone = Esta persona se fue.
people-options = Opciones de { $name }
people-move-up = Subir a { $name }
people-claimed = { $device } pide el asiento de { $name }.
people-claimed-all = { $device } pide estos asientos: { $name }.
people-claiming-as = Esperando a que el anfitrión te dé el asiento de { $name } ({ $device }).
people-claiming-all = Esperando a que el anfitrión te dé estos asientos: { $name } ({ $device }).
people-knocked = { $name } pide entrar.
people-lent = Mientras no estabas, otro dispositivo pasó a jugar por { $name }.
people-role-lent = Mientras no estabas, otro dispositivo se hizo cargo de esta mesa.
people-let-it-be = Dejarlo así
people-bot-gives-way = La mesa está llena, así que un bot cede su asiento.
people-name = Nombre
people-sit-next = Sentarme para la próxima
people-plays-next = Juega la próxima
people-returning = Ya tengo asiento
people-which-seat = ¿Cuál es tu asiento?
people-rename = Renombrar
people-cup = Elegir cubilete
people-cup-for = Elegir cubilete para { $name }
people-take-back = Recuperar el asiento
people-allow = Sí
people-deny = No
people-takeover =
    { $you ->
        [yes] El anfitrión no está. Tomas el mando en { $seconds }{ "\u00A0" }s.
       *[no] El anfitrión no está. { $name } toma el mando en { $seconds }{ "\u00A0" }s.
    }

tag-bot = Bot { $level }
tag-you = Tú
tag-here = Aquí
tag-host = Anfitrión

settings-timer = Tiempo por turno
settings-timer-hint = Si se agota, juega un suplente hasta que la persona vuelva.
settings-speed-hint = El ritmo al que juegan los bots y se levantan los cubiletes. En Rápida, la siguiente ronda empieza sola.
settings-odds-hint = Quien juega ve las probabilidades, según sus dados y las apuestas.
settings-hints-hint = En tu turno, un botón te sugiere una jugada y te dice por qué.
settings-lock = Cerrar la sala
settings-lock-hint = Nadie más puede entrar, mirar ni abrir los análisis sin permiso del anfitrión.
settings-seconds =
    { $seconds ->
        [0] No
       *[other] { $seconds } s
    }

club-take-over = Hacer de anfitrión
tournament-title = Torneo
tournament-offer = ¿Más gente? Organiza un torneo
