"""The address at which a host says that others reach this server, such as a tunnel's."""

import re

from ..refusals import Refusal
from .room import Room

LONGEST_ADDRESS = 120
"""With a sub-path, a code and a club's key, it still fits a QR code."""
_ORIGIN = re.compile(r"https?://([a-z0-9_-]+(\.[a-z0-9_-]+)*|\[[0-9a-f:.]+\])(:[0-9]{1,5})?")


def read_address(text: str) -> str | None:
    """A scheme, a host and perhaps a port. The page works that out from whatever was pasted."""
    address = text.strip().lower().removesuffix("/")
    if address and not (len(address) <= LONGEST_ADDRESS and _ORIGIN.fullmatch(address)):
        raise Refusal("bad_address", most=LONGEST_ADDRESS)
    return address or None


def address_in_use(room: Room) -> str | None:
    """Whoever has lost their say must not go on receiving the guests, or a club's new key."""
    giver = room.address_from
    has_say = giver in room.organisers if room.club else giver not in room.barred
    return room.address if has_say else None


def for_another_night(address: str | None) -> str | None:
    """A Cloudflare quick tunnel has a new name each time that it starts."""
    return None if address and address.endswith(".trycloudflare.com") else address
