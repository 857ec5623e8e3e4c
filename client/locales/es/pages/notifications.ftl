notify-turn = Avisarme en mi turno
notify-refused = El navegador no permitió las notificaciones. Revisa sus ajustes para este sitio.
notify-stop = Dejar de avisarme
notify-on = Recibirás avisos en otra pestaña o app, hasta que el navegador cierre o suspenda esta página.
