"""One arena match: seating its players, playing its games and saving their records."""

import random
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from ..bots.arena import Mover, play_games, seated
from ..bots.levels import LEVELS
from ..bots.players import BOTS
from ..engine.rules import Rules
from ..rooms.room import Seat
from .own_bot import OwnBot, record_json


def play_match(
    players: list[str], rules: Rules, games: int, seed: int, records: Path | None
) -> Iterator[tuple[int, ...]]:
    """Each game's winners. A player is a level, or else the path of a file."""
    # A file that uses either of these plays the same games again for the same seed.
    random.seed(seed)
    np.random.seed(seed % 2**32)
    seats = tuple(_seat(number, player) for number, player in enumerate(players))
    movers: list[Mover] = [
        seated(BOTS[seat.bot]) if seat.bot else OwnBot(Path(player), seat, seats)
        for seat, player in zip(seats, players, strict=True)
    ]
    if records is not None:
        records.mkdir(parents=True, exist_ok=True)
    for end in play_games(movers, rules, games, seed):
        if records is not None:
            name = f"game-{end.number:0{len(str(games))}}.json"
            (records / name).write_bytes(record_json(seats, end) + b"\n")
        yield end.game.winners


def _seat(number: int, player: str) -> Seat:
    level = next((level for level in LEVELS if level == player), None)
    name = f"{Path(player).stem} {number + 1}"
    return Seat(number, name, number, device=None if level else f"seat-{number + 1}", bot=level)
