"""The one way in which a request is turned down."""

from typing import Literal, TypeAlias

Code: TypeAlias = Literal[
    "malformed",
    "stale",
    "not_your_turn",
    "forbidden",
    "illegal",
    "room_not_found",
    "game_not_found",
    "room_full",
    "name_taken",
    "unsupported_protocol",
    "room_locked",
    "removed",
    "room_unreadable",
    "rate_limited",
    "too_large",
    "not_found",
    "upgrade_required",
    "unavailable",
]


class Refusal(Exception):
    def __init__(self, code: Code, message: str, reason: str | None = None) -> None:
        """`reason` tells apart refusals that share a code."""
        super().__init__(message)
        self.code: Code = code
        self.message = message
        self.reason = reason or code

    def body(self) -> dict[str, str]:
        return {"code": self.code, "message": self.message, "reason": self.reason}


def room_not_found() -> Refusal:
    return Refusal("room_not_found", "No room has that code. It may be mistyped, or have expired.")


def removed() -> Refusal:
    return Refusal("removed", "The host has removed this device from the room.")


def locked() -> Refusal:
    return Refusal("room_locked", "The host has locked this room.")


def unavailable() -> Refusal:
    return Refusal("unavailable", "The server cannot reach its store. Try again in a moment.")


def damaged() -> Refusal:
    return Refusal("room_unreadable", "This room's stored data is damaged. Open a new room.")
