"""The cast. A character is a name and a temperament, and can play at any level."""

from typing import Literal, NamedTuple, TypeAlias, get_args


class Temperament(NamedTuple):
    """How a character leans away from its level's plain play. Each trait is 0 for no lean."""

    boldness: float = 0
    """From -1 to 1: how much safety it gives up to bid higher."""
    suspicion: float = 0
    """From -1 to 1: how much sooner it calls."""
    bluffing: float = 0
    """From -1 to 1: how much more often it bids a face that it is short of."""


PLAIN = Temperament()

Character: TypeAlias = Literal[
    "pepper",
    "jinx",
    "biscuit",
    "barnacle",
    "rusty",
    "domino",
    "gizmo",
    "marbles",
    "pickle",
    "truffle",
    "comet",
    "waffles",
]
CHARACTERS: tuple[Character, ...] = get_args(Character)
"""In the order of the seat colours that they like to have."""

TEMPERAMENTS: dict[Character, Temperament] = {
    "pepper": Temperament(boldness=1),
    "jinx": Temperament(bluffing=1),
    "biscuit": Temperament(suspicion=-1),
    "barnacle": Temperament(boldness=-1),
    "rusty": Temperament(suspicion=1),
    "domino": Temperament(boldness=1, bluffing=1),
    "gizmo": Temperament(boldness=1, suspicion=-1),
    "marbles": Temperament(suspicion=-1, bluffing=1),
    "pickle": Temperament(suspicion=1, bluffing=1),
    "truffle": Temperament(boldness=-1, suspicion=1),
    "comet": Temperament(boldness=1, suspicion=1),
    "waffles": Temperament(boldness=-1, suspicion=-1),
}


def name_of(character: Character) -> str:
    return character.capitalize()
