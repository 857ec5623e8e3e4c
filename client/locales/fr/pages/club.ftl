club-sit-as =
    { $count ->
        [one] Je suis { $names }
       *[other] Installer { $names }
    }
club-someone-else = Choisir un autre nom
club-pick =
    { $first ->
        [yes] Touche ton nom, ou saisis-en un nouveau.
       *[no] Touche son nom, ou saisis-en un nouveau.
    }
club-more-names = Autres noms
club-pick-more = Ces personnes ont joué moins souvent.

club-keep-about = Fais de ce salon un club. Son lien, ses règles et son classement seront là la prochaine fois.
club-keep-hint = Personne n’a besoin de compte. Tu deviens admin, et tu peux supprimer le club à tout moment.
club-keep-on-tv = Cette télé deviendrait l’admin du club. Pour le gérer depuis un téléphone, nomme ce téléphone hôte et choisis-y « Garder cette table ».
club-keep-button = Créer le club
club-name = Nom du club
club-kept = { $club } est maintenant un club.

club-renamed = Le club s’appelle maintenant { $club }.
club-role-lost = Cet appareil n’est plus admin, car le lien a été remplacé.
club-new-invite = Renouveler l’invitation
club-sure-new-invite = Le club reçoit un nouveau lien, et l’ancien n’invite plus personne. Les membres le restent et voient le nouveau lien.
club-season = Nouvelle saison
club-sure-season = Le classement de la saison repart de zéro. Les saisons passées et le classement général sont conservés.
club-season-started = La saison commence à la prochaine partie.
club-delete = Supprimer le club
club-sure-delete = Le club { $club } sera supprimé pour tout le monde, avec ses résultats et ses analyses. C’est définitif.
club-link = Lien admin
club-link-about = Garde ce lien en lieu sûr. Il te rend admin sur un nouvel appareil, ou si ce navigateur t’oublie.
club-link-warning = Ce n’est pas l’invitation : quiconque a ce lien peut supprimer le club.
club-link-copy = Copier le lien privé
club-link-share = Me l’envoyer
club-link-unknown = Cet appareil n’a pas de lien à afficher. Crées-en un nouveau.
club-link-not-on-tv = Le lien admin est privé : le mode télé ne l’affiche jamais. Quand personne ne regarde, choisis « Jouer sur cet appareil » dans le menu, puis « Club ».
club-replace = Créer un nouveau lien
club-sure-replace = Les anciens liens ne marcheront plus, et aucun autre appareil ne restera admin.
error-clubs_off = Ce serveur ne propose pas de clubs.
error-clubs_full = Le serveur n’a plus de place pour un nouveau club. Demande à la personne qui le gère.
error-too_many_clubs = Ton réseau a créé autant de clubs que le serveur le permet pour l’instant.
error-not_a_club = Cette table n’est pas un club.
