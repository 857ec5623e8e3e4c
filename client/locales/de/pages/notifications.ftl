notify-turn = Benachrichtigen, wenn ich dran bin
notify-refused = Der Browser hat Benachrichtigungen nicht erlaubt. Sieh in seinen Einstellungen für diese Website nach.
notify-stop = Nicht mehr benachrichtigen
notify-on = Du wirst in anderen Tabs und Apps benachrichtigt, bis der Browser diese Seite schließt oder anhält.
