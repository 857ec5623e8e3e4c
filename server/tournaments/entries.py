"""Entering and leaving a tournament, and moving an entry to a new phone."""

import random
from itertools import count

from msgspec.structs import replace

from ..bots.characters import CHARACTERS, Character, name_of
from ..bots.levels import Level
from ..refusals import Refusal
from ..rooms.names import name_key, usable_name
from .tournament import MOST_ENTRANTS, Entrant, EntryClaim, Tournament, with_entrant

CLAIMS_KEPT = 8
_LOTS = 10**9


def require_not_removed(tournament: Tournament, device: str) -> None:
    if device in tournament.barred:
        raise Refusal("entry_removed")


def enter(tournament: Tournament, device: str, typed: str, chance: random.Random) -> Tournament:
    """An entrant who gives their own name again is back, so the command is safe to repeat."""
    name = usable_name(typed)
    own = tournament.entrant_on(device)
    if own and name_key(name) != name_key(own.name):
        raise Refusal("already_entered")
    if own and own.status != "withdrawn":
        return come_back(tournament, device)
    if own is None:
        _require_free(tournament, name)  # First, as it may be theirs on a phone that has died.
    if tournament.entry_closed or not tournament.takes_entries:
        raise Refusal("entry_closed")
    if own:
        return with_entrant(tournament, replace(own, status="in"))
    entrant = Entrant(tournament.next_entrant, name, chance.randrange(_LOTS), device)
    return _without_claim(_with_newcomer(tournament, entrant), device)


def come_back(tournament: Tournament, device: str) -> Tournament:
    own = tournament.entrant_on(device)
    if own is None or own.status != "away":
        return tournament
    return with_entrant(tournament, replace(own, status="in"))


def add_bot(
    tournament: Tournament, level: Level, character: Character | None, chance: random.Random
) -> Tournament:
    """The characters take turns, and are numbered from their second time round."""
    if not tournament.takes_entries:
        raise Refusal("entry_closed")
    cast = [each.character for each in tournament.entrants]
    character = character or min(chance.sample(CHARACTERS, len(CHARACTERS)), key=cast.count)
    taken = {name_key(each.name) for each in tournament.entrants}
    names = (name_of(character) + (f" {number}" if number > 1 else "") for number in count(1))
    name = next(name for name in names if name_key(name) not in taken)
    bot = Entrant(tournament.next_entrant, name, chance.randrange(_LOTS), None, level, character)
    return _with_newcomer(tournament, bot)


def withdraw(tournament: Tournament, device: str) -> Tournament:
    own = tournament.entrant_on(device)
    if own is None:
        raise Refusal("not_entered")
    if tournament.phase == "over":
        raise Refusal("not_under_way")
    if not any(own.id in table.entrants for table in tournament.tables):
        return _without(tournament, own)
    return with_entrant(tournament, replace(own, status="withdrawn"))


def rename(tournament: Tournament, entrant_id: int, typed: str) -> Tournament:
    name, entrant = usable_name(typed), tournament.entrant(entrant_id)
    if name_key(name) != name_key(entrant.name):
        _require_free(tournament, name)
    return with_entrant(tournament, replace(entrant, name=name))


def remove(tournament: Tournament, entrant_id: int) -> Tournament:
    entrant = tournament.entrant(entrant_id)
    if entrant.device and entrant.device not in tournament.organisers:
        barred = (*tournament.barred, entrant.device)[-MOST_ENTRANTS:]
        tournament = replace(tournament, barred=barred)
    return _without(tournament, entrant)


def claim(tournament: Tournament, device: str, typed: str | None) -> Tournament:
    """The oldest claims make way, so that nobody can fill the list for good."""
    tournament = _without_claim(tournament, device)
    if typed is None:
        return tournament
    if tournament.entrant_on(device):
        raise Refusal("already_entered")
    for entrant in tournament.entrants:
        if entrant.device and name_key(entrant.name) == name_key(typed):
            claims = (*tournament.claims, EntryClaim(entrant.id, device))
            return replace(tournament, claims=claims[-CLAIMS_KEPT:])
    raise Refusal("no_such_entrant")


def answer_claim(tournament: Tournament, device: str, allow: bool) -> Tournament:
    asked = next((each for each in tournament.claims if each.device == device), None)
    if asked is None:
        raise Refusal("no_such_claim")
    if not allow:
        return _without_claim(tournament, device)
    moved = replace(tournament.entrant(asked.entrant), device=device)
    claims = tuple(each for each in tournament.claims if each.entrant != moved.id)
    return come_back(replace(with_entrant(tournament, moved), claims=claims), device)


def _with_newcomer(tournament: Tournament, entrant: Entrant) -> Tournament:
    if len(tournament.entrants) >= MOST_ENTRANTS:
        raise Refusal("tournament_full", most=MOST_ENTRANTS)
    entrants = (*tournament.entrants, entrant)
    return replace(tournament, entrants=entrants, next_entrant=entrant.id + 1)


def _without(tournament: Tournament, entrant: Entrant) -> Tournament:
    return replace(
        tournament,
        entrants=tuple(each for each in tournament.entrants if each is not entrant),
        claims=tuple(each for each in tournament.claims if each.entrant != entrant.id),
    )


def _without_claim(tournament: Tournament, device: str) -> Tournament:
    return replace(tournament, claims=tuple(c for c in tournament.claims if c.device != device))


def _require_free(tournament: Tournament, name: str) -> None:
    key = name_key(name)
    if any(name_key(each.name) == key for each in tournament.entrants):
        raise Refusal("name_entered")
