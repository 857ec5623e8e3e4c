### Keeping a table as a club, sitting down in one, and its organiser’s sheets.

## `$first` is `yes` for the first person on a device, and `no` when they add someone else.

club-sit-as =
    { $count ->
        [one] Sit down as { $names }
       *[other] Seat { $names }
    }
club-someone-else = Choose another name
club-pick =
    { $first ->
        [yes] Tap your name, or type a new one.
       *[no] Tap their name, or type a new one.
    }
club-more-names = More names
club-pick-more = These people have played fewer games.

## Keeping a table.

club-keep-about = Make this room a club. Its link, rules and standings will be here the next time you play.
club-keep-hint = Nobody needs an account. You become the organiser, and can delete the club at any time.
club-keep-on-tv = This TV would become the club’s organiser. To organise it from a phone, make that phone the host and keep the table there.
club-keep-button = Start the club
club-name = Club name
club-kept = { $club } is now a club.

## The organiser’s sheets.

club-renamed = The club is now called { $club }.
club-role-lost = This device is no longer an organiser, because the link has been replaced.
club-new-invite = Renew the invitation
club-sure-new-invite = The club gets a new link, and the old one no longer invites anybody. Members stay members, and can see the new link.
club-season = Start a new season
club-sure-season = The season’s standings start again from nothing. Earlier seasons and the all-time standings are kept.
club-season-started = The season starts with the next game.
club-delete = Delete the club
club-sure-delete = { $club } is deleted for everyone, with all its results and reviews. This cannot be undone.
club-link = Organiser’s link
club-link-about = Save this link somewhere private. It makes you the organiser on a new device, or if this browser forgets you.
club-link-warning = It is not the invitation: anyone who has it can delete the club.
club-link-copy = Copy private link
club-link-share = Send to myself
club-link-unknown = This device has no link to show. Make a new one.
club-link-not-on-tv = The organiser’s link is private, so the TV view never shows it. When nobody is watching, choose “Play on this device” in the menu, and then Club.
club-replace = Make a new link
club-sure-replace = Any earlier link stops working, and every other device stops being an organiser.
error-clubs_off = This server does not keep clubs.
error-clubs_full = This server has no space for more clubs. Ask whoever runs it.
error-too_many_clubs = Your network has started as many clubs as this server allows for now.
error-not_a_club = This table has not been kept as a club.
