"""`liars-dice link`: the way back into a club whose links have been lost."""

from typing import Annotated

import typer
from msgspec.structs import replace

from ..live.codes import device_id, new_token
from ..refusals import Refusal
from ..rooms.club import Club
from ..storage.admin import Admin
from ..storage.codec import decode_stored_room, encode
from .admin import fail, opened_store, require_code, say, warn
from .errors import StartError
from .flags import DataDir, PublicUrl, RedisUrl, RootPath, flag
from .network import http_url, lan_address
from .serve import read_public_url, read_root_path

_ATTEMPTS = 200


def link(
    code: Annotated[str, typer.Argument(help="The club's code, or an old link.")],
    organiser: Annotated[
        bool,
        typer.Option(
            "--organiser",
            help="Also make a new organiser's link. Earlier organisers lose the role.",
        ),
    ] = False,
    public_url: PublicUrl = None,
    root_path: RootPath = "",
    port: Annotated[
        int, flag("port", "The server's port, if there is no --public-url.", min=1, max=65535)
    ] = 8000,
    redis_url: RedisUrl = None,
    data_dir: DataDir = None,
) -> None:
    """Print a club's invitation."""
    code, key = require_code(code), new_token() if organiser else None
    try:
        root_path = read_root_path(root_path)
        public_url = read_public_url(public_url or "", root_path)
    except StartError as error:
        fail(str(error))
    with opened_store(redis_url, data_dir) as (store, place):
        club = _club(store, place, code, key)
    base = public_url or http_url(lan_address("0.0.0.0") or "localhost", port, root_path)
    say(f"Invitation to {club.name}: {base}/r/{code}#invite={club.invite}")
    if key:
        say(f"New organiser's link: {base}/r/{code}#organiser={key}")
    if public_url is None:
        warn(
            f"If players do not reach the server at {base}, change that part or give --public-url."
        )


def _club(store: Admin, place: str, code: str, new_key: str | None) -> Club:
    """Stores the new key as a worker would, so that a move made meanwhile is not lost."""
    for _ in range(_ATTEMPTS):
        stamp, data = store.load(code) or fail(f"There is no club {code} in {place}.")
        try:
            room = decode_stored_room(code, data)
        except Refusal as refusal:
            fail(f"{code} cannot be read. {refusal.message}")
        club = room.club or fail(f"{code} is not a club, so its code is all that it takes to join.")
        if new_key is None:
            break
        club = replace(club, key_hash=device_id(code, new_key), organisers=())
        if store.commit(code, stamp, encode(replace(room, club=club, version=room.version + 1))):
            break
    else:
        fail(f"{code} is changing too fast, so it was left as it is. Try again.")
    return club
