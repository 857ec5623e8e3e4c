notify-turn = Avvisami al mio turno
notify-refused = Il browser non ha consentito le notifiche. Controlla le sue impostazioni per questo sito.
notify-stop = Non avvisarmi più
notify-on = Riceverai un avviso in altre schede o app, finché il browser non chiude o sospende questa pagina.
