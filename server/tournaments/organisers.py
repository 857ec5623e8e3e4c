"""The organiser's role, and the private link that gives it to another device."""

from hmac import compare_digest

from msgspec.structs import replace

from ..refusals import Refusal
from .tournament import Tournament

_DEVICES_KEPT = 8


def require_organiser(tournament: Tournament, device: str) -> None:
    if device not in tournament.organisers:
        raise Refusal("tournament_organiser_only")


def replace_key(tournament: Tournament, device: str, key_hash: str) -> Tournament:
    """Whoever got the role by the old link loses it with that link."""
    require_organiser(tournament, device)
    # One of them may have given the address, to which the new link would take its key.
    address = tournament.address if tournament.organisers == (device,) else None
    return replace(tournament, key_hash=key_hash, organisers=(device,), address=address)


def recover_role(tournament: Tournament, device: str, key_hash: str) -> Tournament:
    if not (tournament.key_hash and compare_digest(key_hash, tournament.key_hash)):
        raise Refusal("bad_organiser_key")
    if device in tournament.organisers:
        return tournament
    return replace(
        tournament,
        organisers=(*tournament.organisers, device)[-_DEVICES_KEPT:],
        barred=tuple(other for other in tournament.barred if other != device),
    )
