"""How a tournament is stored. storage/formats.py says how to change it."""

from ..refusals import Refusal
from ..storage.codec import decode_as, encode_as, is_tournament
from ..storage.formats import Fields, Options, Whole
from . import tournament as model
from .settings import RANGES


class Entrant(Fields):
    id: Whole
    name: str
    lot: Whole
    device: str | None = None
    bot: str | None = None
    character: str | None = None
    status: str = "in"


class Finish(Fields):
    place: Whole
    showdowns: int = 0
    absent: bool = False


class Table(Fields):
    heat: Whole
    number: Whole
    entrants: tuple[Whole, ...]
    code: str
    finishes: tuple[Finish, ...] = ()


class EntryClaim(Fields):
    entrant: Whole
    device: str


class Tournament(Fields, tag="tournament", tag_field="kind"):
    code: str
    version: Whole
    changed_at: Whole
    name: str
    rules: Options
    heats: Whole
    table_size: Whole
    minutes: Whole
    turn_seconds: Whole
    secret: str
    organisers: tuple[str, ...]
    key_hash: str | None = None
    barred: tuple[str, ...] = ()
    claims: tuple[EntryClaim, ...] = ()
    entry_closed: bool = False
    address: str | None = None
    entrants: tuple[Entrant, ...] = ()
    next_entrant: Whole = 1
    phase: str = "entry"
    heat: Whole = 0
    tables: tuple[Table, ...] = ()
    ends_at: Whole | None = None
    time_is_up: bool = False
    paused_at: Whole | None = None


def encode(tournament: model.Tournament) -> bytes:
    return encode_as(Tournament, tournament)


def decode(code: str, data: bytes) -> model.Tournament:
    if not is_tournament(data):
        raise Refusal("tournament_not_found")
    tournament = decode_as(Tournament, model.Tournament, data)
    if tournament.code != code or not _is_sound(tournament):
        raise Refusal("room_damaged")
    return tournament


def _is_sound(tournament: model.Tournament) -> bool:
    ids = {entrant.id for entrant in tournament.entrants}
    return (
        all(getattr(tournament, setting) in allowed for setting, allowed in RANGES.items())
        and len(ids) == len(tournament.entrants)
        and all(claim.entrant in ids for claim in tournament.claims)
        and all(
            len(table.entrants) > 1 and len(table.finishes) in (0, len(table.entrants))
            for table in tournament.tables
        )
    )
