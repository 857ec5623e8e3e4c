home-games-failed = { home-games }: { $why }
home-tagline = Agita. Apuesta. Miente. Resiste.
home-learn = Aprende a jugar
home-learn-hint = Solo son dos minutos
home-progress = Tu progreso
home-computer = Contra la máquina
home-pass = Pasa y juega
home-invite = Invita a tus amigos
home-code = ¿Tienes un código?
home-join = Entrar
home-tv = Crear sala en esta TV
home-games = Tus partidas
home-clubs = Tus clubes
home-club-visited = Última visita: { $date }
home-game =
    { $phase ->
        [over] Ver el resultado
       *[other] Volver a tu partida
    }

setup-player = Jugador { $number }
setup-remove = Quitar a { $player }
error-same_rows = Los jugadores { $first } y { $second } se llaman igual. Cambia un nombre.
setup-level = Nivel
setup-players = Jugadores, contigo
setup-more = Reglas y opciones
setup-bots = Bots
setup-anonymous = Jugador
setup-add-person = Añadir a alguien

level-easy = Fácil
level-medium = Medio
level-hard = Difícil
level-expert = Experto
level-master = Maestro
level-hint-easy = Juega por corazonadas. Ideal para empezar.
level-hint-medium = Conoce las probabilidades y las sigue.
level-hint-hard = Además, adivina tus dados por tus apuestas.
level-hint-expert = Recuerda quién mintió, y también miente.
level-hint-master = El más fuerte. Aprende tus mañas mientras juegas.
home-daily = Cinco del día
ladder-play = Retar a { $name }
ladder-place = Rival { $number } de { $of }
setup-rival = Elegir rival
setup-anyone = Cualquiera
