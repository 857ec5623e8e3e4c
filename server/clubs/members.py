"""The devices that a club remembers."""

from collections.abc import Iterable
from typing import TypeVar

from msgspec.structs import replace

from ..rooms.club import MEMBERS_KEPT, Club

T = TypeVar("T")


def with_members(club: Club, devices: Iterable[str]) -> Club:
    members = latest(club.members, devices, MEMBERS_KEPT)
    guests = tuple(guest for guest in club.guests if guest not in members)
    return replace(club, members=members, guests=guests)


def latest(known: tuple[T, ...], more: Iterable[T], most: int) -> tuple[T, ...]:
    added = dict.fromkeys(more)
    return (*(each for each in known if each not in added), *added)[-most:]
