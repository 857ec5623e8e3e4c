lobby-players = Jugadores ({ $seated } de { $most })
lobby-opens = Abre: { $name }
lobby-opens-at-random = Abre: al azar
lobby-waiting-for = Esperando a que { $name } empiece
lobby-waiting-for-host = Esperando a que el anfitrión empiece
lobby-first-to-sit = Quien se siente primero es el anfitrión
lobby-welcome = Acerca una silla
lobby-your-name = Tu nombre
lobby-full = No quedan asientos, pero puedes mirar.
lobby-empty = Aún no se ha sentado nadie.
lobby-add-bot = Añadir un bot
lobby-last-game = Analizar la última partida
lobby-opener = Quién abre
lobby-random = Al azar
lobby-start = Empezar
lobby-no-seat = No tienes asiento, así que solo mirarías esta partida.
lobby-need-two = Faltan jugadores
lobby-joined =
    { $you ->
        [yes] Te sientas.
       *[no] { $name } se sienta.
    }

invite-title = Invitar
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

people-options = Opciones de { $name }
people-move-up = Subir a { $name }
people-device-of = El dispositivo de { $names }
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
people-sit = Sentarme
people-sit-next = Sentarme para la próxima
people-add-here = Añadir a alguien aquí
people-plays-next = Juega la próxima
people-returning = Ya tengo asiento
people-which-seat = ¿Cuál es tu asiento?
people-rename = Renombrar
people-cup = Elegir cubilete
people-cup-for = Elegir cubilete para { $name }
people-take-back = Recuperar el asiento
people-allow = Sí
people-deny = No
people-claim-lapsed = Tu petición de asiento venció mientras no estabas. Pídelo otra vez.
people-ask-host = Pedirlo
people-watcher =
    { $tv ->
        [yes] TV { $tag }
       *[no] Visitante { $tag }
    }
people-takeover =
    { $you ->
        [yes] El anfitrión no está. Tomas el mando en { $seconds }{ "\u00A0" }s.
       *[no] El anfitrión no está. { $name } toma el mando en { $seconds }{ "\u00A0" }s.
    }

tag-bot = Bot { $level }
tag-you = Tú
tag-here = Aquí
tag-host = Anfitrión
tag-away = Ausente
tag-out = Fuera
tag-ready = Todo listo
tag-stand-in = Suplente
tag-moved = Se mudó
tag-left = Se fue

menu-this-device = Sala { $code } · este dispositivo es { $tag }
menu-title = Menú
menu-pause = Pausar la partida
menu-end-game = Terminar la partida
menu-sure-end = Nadie gana, y todos vuelven a la sala de espera.
menu-to-lobby = Cambiar jugadores o reglas
menu-last-round = Ronda anterior
menu-players = Jugadores
menu-tv = Mostrar la vista de TV
menu-play-here = Jugar en este dispositivo
menu-home = Inicio
menu-leave = Salir de la sala
menu-sure-leave = Este dispositivo deja sus asientos. Si hay una partida en curso, la termina un suplente.
menu-sure-leave-club = Este dispositivo deja sus asientos, y el club sigue en su página de inicio. Si hay una partida en curso, la termina un suplente.
menu-mute = Quitar el sonido
menu-unmute = Activar el sonido
menu-mute-talk = Ocultar emojis y frases
menu-unmute-talk = Mostrar emojis y frases

club-keep = Guardar esta mesa
club-title = Club
club-recovered = Este dispositivo ahora organiza el club. Abre Club en el menú.
club-gone = El club { $club } ya no existe. Lo borraron o pasó demasiado tiempo sin usarse.
club-forget = Olvidar este club
club-sure-forget =
    { $organiser ->
        [yes] El club desaparece del inicio de este dispositivo y sigue sin él. Solo podrás volver a organizarlo con el enlace de organizador.
       *[no] El club desaparece del inicio de este dispositivo. Tus resultados siguen en su ranking.
    }

settings-title = Ajustes de la mesa
settings-timer = Tiempo por turno
settings-timer-hint = Si se agota, juega un suplente hasta que la persona vuelva.
settings-odds = Ver probabilidades
settings-odds-hint = Cada cual ve la probabilidad de una apuesta, solo según sus dados.
settings-hints = Pistas
settings-hints-hint = En tu turno, un botón te sugiere una jugada y te dice por qué.
settings-lock = Cerrar la sala
settings-lock-hint = Nadie más puede entrar, mirar ni abrir los análisis sin permiso del anfitrión.
settings-seconds =
    { $seconds ->
        [0] No
       *[other] { $seconds } s
    }

notice-stand_in = Un suplente juega por { $name }.
notice-timed_out = A { $name } se le acabó el tiempo, así que juega un suplente.
notice-taken_back = { $name } está de vuelta.
notice-left = { $name } se fue.
notice-removed = El anfitrión quitó a { $name } de la mesa.
notice-queued = { $name } jugará la próxima partida.
notice-renamed = { $name } ahora se llama { $to }.
notice-game_ended = El anfitrión terminó la partida.
notice-restored = Esta mesa se restauró de una copia de seguridad. Si había una ronda en juego, tiene dados nuevos.
notice-failed_over = El almacenamiento del servidor se interrumpió y pueden haberse perdido las últimas jugadas. Si había una ronda en juego, tiene dados nuevos.
notice-seat_recovered = { $name } recuperó su asiento de otro dispositivo. Si había una ronda en juego, tiene dados nuevos.
notice-host-tv = Ahora el anfitrión es la TV.
notice-you-removed = El anfitrión te quitó de la mesa.
notice-claim_denied = El anfitrión no quiso darte el asiento de { $name }.
notice-seat_moved =
    { $count ->
        [0] El asiento de { $name } pasó a otro dispositivo.
       *[other] El asiento de { $name } pasó al dispositivo de { $to }.
    }
notice-seat_moved_to_host =
    { $count ->
        [0] El asiento de { $name } pasó al dispositivo del anfitrión.
       *[other] El asiento de { $name } pasó al dispositivo del anfitrión, con { $to }.
    }
notice-host =
    { $count ->
        [0] Ahora el anfitrión es alguien que está mirando.
        [1] Ahora { $to } hace de anfitrión.
       *[other] Ahora { $to } hacen de anfitrión.
    }
club-take-over = Hacer de anfitrión
