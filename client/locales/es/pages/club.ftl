club-sit-as =
    { $count ->
        [one] Sentarme como { $names }
       *[other] Sentar a { $names }
    }
club-someone-else = Elegir otro nombre
club-pick =
    { $first ->
        [yes] Toca tu nombre o escribe uno nuevo.
       *[no] Toca su nombre o escribe uno nuevo.
    }
club-more-names = Más nombres
club-pick-more = Estas personas han jugado menos partidas.

club-keep-about = Convierte esta sala en un club. Su enlace, sus reglas y su ranking seguirán aquí la próxima vez.
club-keep-hint = Nadie necesita una cuenta. Tú organizas el club, y puedes borrarlo cuando quieras.
club-keep-on-tv = Esta TV pasaría a organizar el club. Para organizarlo desde un teléfono, haz anfitrión a ese teléfono y guarda la mesa allí.
club-keep-button = Crear el club
club-name = Nombre del club
club-kept = { $club } ya es un club.

club-renamed = El club ahora se llama { $club }.
club-role-lost = Este dispositivo ya no organiza el club, porque se cambió el enlace.
club-new-invite = Renovar la invitación
club-sure-new-invite = El club tendrá un enlace nuevo y el anterior ya no invitará a nadie. Los miembros siguen siéndolo y pueden ver el nuevo.
club-season = Empezar otra temporada
club-sure-season = El ranking de la temporada empieza de cero. Se conservan las temporadas anteriores y el ranking histórico.
club-season-started = La temporada empieza con la próxima partida.
club-delete = Borrar el club
club-sure-delete = { $club } se borra para todos, con todos sus resultados y análisis. No se puede deshacer.
club-link = Enlace de organizador
club-link-about = Guarda este enlace en un lugar privado. Te permite organizar el club desde otro dispositivo, o si este navegador te olvida.
club-link-warning = No es la invitación: quien lo tenga puede borrar el club.
club-link-copy = Copiar enlace privado
club-link-share = Enviármelo
club-link-unknown = Este dispositivo no tiene ningún enlace que mostrar. Crea uno nuevo.
club-link-not-on-tv = El enlace de organizador es privado, así que la vista de TV nunca lo muestra. Cuando nadie mire, elige «Jugar en este dispositivo» en el menú, y luego Club.
club-replace = Crear otro enlace
club-sure-replace = Los enlaces anteriores dejan de funcionar, y los demás dispositivos dejan de organizar el club.
error-clubs_off = Este servidor no guarda clubes.
error-clubs_full = En este servidor no caben más clubes. Habla con quien lo administra.
error-too_many_clubs = Tu red ya creó todos los clubes que este servidor permite por ahora.
error-not_a_club = Esta mesa no se ha guardado como club.
