lobby-your-name = Tu nombre
lobby-welcome = Acerca una silla
people-sit = Sentarme
lobby-full = No quedan asientos, pero puedes mirar.
lobby-last-game = Analizar la última partida
lobby-start = Empezar
lobby-joined =
    { $you ->
        [yes] Te sientas.
       *[no] { $name } se sienta.
    }

invite-title = Invitar

people-add-here = Añadir a alguien aquí
people-device-of = El dispositivo de { $names }
people-claim-lapsed = Tu petición de asiento venció mientras no estabas. Pídelo otra vez.
people-ask-host = Pedirlo
people-watcher =
    { $tv ->
        [yes] TV { $tag }
       *[no] Visitante { $tag }
    }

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
settings-odds = Ver probabilidades
settings-hints = Pistas
settings-speed = Velocidad
settings-relaxed = Tranquila
settings-normal = Normal
settings-fast = Rápida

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
