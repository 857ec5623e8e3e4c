notify-turn = Me prévenir à mon tour
notify-refused = Le navigateur n’a pas autorisé les notifications. Regarde ses réglages pour ce site.
notify-stop = Ne plus me prévenir
notify-on = Tu recevras une notification dans un autre onglet ou une autre appli, tant que le navigateur ne ferme pas cette page et ne la met pas en veille.
