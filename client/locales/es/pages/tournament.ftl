### Tournaments.

tournament-about = De 4 a 200 personas. Todos escanean un código y el teléfono les dice dónde sentarse.
tournament-name = Nombre del evento
tournament-heats = Mangas antes de la final
tournament-more = Mesas, reloj y reglas
tournament-format = { $rules }, en mesas de hasta { $seats }
tournament-table-size = Asientos por mesa
tournament-minutes = Minutos por manga
tournament-no-clock = Sin reloj
tournament-turn-seconds = Segundos por turno
tournament-length = Dura unos { $minutes } min, jueguen cuantos jueguen.
tournament-create = Abrir la inscripción
tournament-heat = Manga { $heat } de { $heats }
tournament-after-heat = Tras la manga { $heat } de { $heats }
tournament-final = La final
tournament-results = Resultados
tournament-last-round = Última ronda
tournament-time-is-up = Se acabó el tiempo. Cada mesa termina su ronda.
tournament-next-heat-in = Próxima manga en
tournament-final-in = La final en
tournament-withdrawn = Te retiraste y conservas tus puntos.
tournament-entered = Deja esta página abierta. Mostrará tu mesa cuando empiece la primera manga.
tournament-final-is-on = Los primeros se juegan el título.
tournament-away = No jugaste en toda una partida, así que solo tendrás mesa cuando vuelvas.
tournament-come-back = Ya volví
tournament-from-next = Juegas desde la próxima manga.
tournament-top-play = Los { $count } mejores presentes juegan la final.
tournament-start = Empezar el torneo
tournament-next-heat = Empezar la manga
tournament-start-final = Empezar la final
tournament-download = Descargar los resultados
tournament-pause = Pausar todo
tournament-entrants = Inscritos y bots
tournament-entry-open = Inscripción abierta
tournament-search = Buscar un nombre
tournament-rename = Renombrar a { $name }
tournament-save = Renombrar
tournament-remove = Expulsar a { $name }
tournament-sure-remove = Al expulsar a alguien, su nombre y sus puntos salen del torneo para siempre.
tournament-private-link = Organizar desde otro dispositivo
tournament-private-about = Quien abra este enlace puede dirigir el torneo. No lo muestres donde lo vean los invitados.
tournament-private-show = Mostrar el enlace privado
tournament-private-renew = Cambiarlo y dejar al mando solo este dispositivo
tournament-recovered = Este dispositivo ya puede dirigir el torneo.
tournament-claimed = Un teléfono que muestra { $tag } pide la inscripción de { $name }.
tournament-claiming = Para seguir como { $name }, enseña esto a quien organiza: { $tag }
tournament-new-phone = Me inscribí en otro teléfono
tournament-ask = Pedirlo
tournament-entry-gone = Este dispositivo ya no tiene inscripción.
tournament-withdraw = Retirarme
tournament-sure-withdraw = Conservas tus puntos, pero no tendrás más mesas. Si hay una partida en curso, la termina un suplente.
tournament-leaderboard = Clasificación
tournament-leaders = En cabeza
tournament-how = Cada manga es una partida, que da de 100 puntos al primero a 0 al último. Tras la manga { $heats }, los { $seats } mejores juegan la final, y quien la gana se lleva el título.
tournament-watch = Ver una mesa
tournament-table = Mesa { $number }
tournament-with = con { $names }
tournament-you-are-in = ¡Lo lograste!
tournament-your-turn = Ya es tu turno.
tournament-arrive = Ya estoy en la mesa
tournament-your-games = Repasa tus partidas
tournament-welcome = ¡Ya estás dentro, { $name }!
tournament-rank = Puesto { $rank } de { $count }
tournament-place = Manga { $heat }: puesto { $place } de { $seats }, { points-count }
tournament-final-place = La final: puesto { $place } de { $seats }
tournament-missed = Manga { $heat }: ausente, sin puntos
tournament-join = Inscríbete en el torneo
tournament-play-too = ¿Tú también juegas?
tournament-enter = Entrar
tournament-join-late = Aún puedes inscribirte
tournament-live = En directo: mesa { $number }
tournament-rose = Sube { $count }
tournament-fell = Baja { $count }
error-tournament_organiser_only = Solo quien organiza puede hacerlo.
error-not_entered = Este dispositivo no está inscrito.
error-already_entered = Este dispositivo ya está inscrito.
error-entry_closed = La inscripción está cerrada, pero puedes mirar.
error-no_such_entrant = Esa persona no está en este torneo.
error-no_such_claim = Ese teléfono ya no lo pide.
error-too_few_entrants = Hacen falta al menos { $least }
error-already_started = El torneo ya empezó.
error-not_under_way = El torneo no está en curso.
error-no_break = El descanso terminó.
error-tournament_not_found = Ningún torneo tiene ese código. Puede que se haya cerrado o haya caducado.
error-tournament_full = Las { $most } plazas están ocupadas, pero puedes mirar.
error-name_entered = Alguien ya se inscribió con ese nombre. Añade una inicial o prueba otro.
error-entry_removed = Quien organiza expulsó este dispositivo del torneo.
error-too_many_tournaments = Tu red ya creó todos los torneos que este servidor permite por ahora.
error-tournaments_full = Este servidor no tiene sitio para otro torneo.
error-tournaments_busy = Este servidor no puede con más torneos a la vez. Prueba cuando termine alguno.
tournament-tables-playing =
    { $count ->
        [one] Queda una mesa jugando.
       *[other] Quedan { $count } mesas jugando.
    }
tournament-count =
    { $count ->
        [one] { $count } inscrito
       *[other] { $count } inscritos
    }
tournament-champion =
    { $you ->
        [yes] ¡El título es tuyo!
       *[no] ¡{ $name } gana el torneo!
    }
tournament-final-decides = Los puntos son de las mangas. La final decide los primeros puestos.
