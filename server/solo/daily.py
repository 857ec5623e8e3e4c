"""The daily five: positions from games that bots play, with all their chance drawn from the date.

Every server must arrive at the same five. So Expert and Master, which lean on numpy, do not play,
and every chance is rounded before anything is decided by it.
"""

import re
from collections.abc import Iterator
from datetime import date
from typing import Literal, TypeAlias, cast

import numpy as np
from msgspec import Struct
from msgspec.json import encode

from ..bots import easy, hard, medium
from ..bots.characters import CHARACTERS, PLAIN, TEMPERAMENTS, name_of
from ..bots.levels import Level
from ..coach.read import Read
from ..coach.working import Working, working_of
from ..engine.bids import Bid, Move, Raise
from ..engine.counting import found_for
from ..engine.game import Game, new_game, next_round, play, seat_view
from ..engine.reveal import Cup
from ..engine.rules import PRESETS
from ..engine.view import SeatView
from ..history.records import RecordBid, RecordSeat
from ..refusals import Refusal
from .draws import Draws

FIRST_DAY, LAST_DAY = date(2020, 1, 1), date(2099, 12, 31)
RULES = PRESETS["classic"]
SOLVER = 0
SEATS = (2, 3, 3, 4, 4)
"""At each of the day's tables."""
RIVAL_LEVELS: tuple[Level, ...] = ("easy", "medium", "medium", "hard", "hard")
BIDS = range(2, 5)
"""A phone's table shows four bids at once."""
FAIR, OBVIOUS = 0.7, 0.97
"""The read for the answer lies between these."""
PLAUSIBLE, DOUBTFUL = (0.5, 0.9), (0.1, 0.25)
"""The bid's chance on the solver's own dice. A lie and a hidden truth are both doubtful, so that
only the bids tell them apart."""
_ODDS_STEPS = 4096
"""A bot's odds are fractions with odd denominators, so none lies half-way between two steps."""


class Puzzle(Struct):
    seat: int
    seats: list[RecordSeat]
    cups: tuple[Cup, ...]
    bids: list[RecordBid]
    odds: float
    read: float
    lie: bool
    working: Working


class Daily(Struct):
    date: date
    puzzles: list[Puzzle]


_Kind: TypeAlias = Literal["lie", "true", "hidden_truth"]
"""In the last, the solver's dice suggest a lie. Dice that hide a lie are too rare to ask for."""


def read_date(typed: str) -> date:
    """`fromisoformat` alone would also take a week's number, or a date with no hyphens."""
    try:
        day = date.fromisoformat(typed)
        if re.fullmatch(r"\d{4}-\d\d-\d\d", typed) and FIRST_DAY <= day <= LAST_DAY:
            return day
    except ValueError:
        pass
    raise Refusal("bad_date", first=FIRST_DAY.year, last=LAST_DAY.year)


def daily_json(day: date) -> bytes:
    return encode(daily(day))


def daily(day: date) -> Daily:
    draws = Draws(day.isoformat())
    kinds: list[_Kind] = [draws.pick(("lie", "true")), "lie", "lie", "hidden_truth"]
    kinds.append(draws.pick(("true", "hidden_truth")))
    # The first is a warm-up, so it is one in which the dice do not mislead.
    warm_up = draws.pick([kind for kind in kinds if kind != "hidden_truth"])
    kinds.remove(warm_up)
    order = zip(SEATS, [warm_up, *draws.shuffled(kinds)], strict=True)
    return Daily(day, [_find(seats, kind, draws) for seats, kind in order])


def _find(count: int, kind: _Kind, draws: Draws) -> Puzzle:
    while True:
        seats = _seats(count, draws)
        for game in _solvers_turns(seats, draws):
            if puzzle := _puzzle(game, seats, kind):
                return puzzle


def _seats(count: int, draws: Draws) -> list[RecordSeat]:
    """Each rival has the colour that it likes, and the solver has the first that is left."""
    rivals = draws.shuffled(CHARACTERS)[: count - 1]
    colours = [CHARACTERS.index(character) for character in rivals]
    own_colour = min(set(range(count)) - set(colours))
    return [RecordSeat(SOLVER, "You", None, own_colour, None)] + [
        RecordSeat(seat, name_of(each), draws.pick(RIVAL_LEVELS), colour, None, character=each)
        for seat, (each, colour) in enumerate(zip(rivals, colours, strict=True), 1)
    ]


def _solvers_turns(seats: list[RecordSeat], draws: Draws) -> Iterator[Game]:
    """From one game's first rounds, while every cup still has two dice."""
    ids = [seat.id for seat in seats]
    game = new_game(RULES, ids, draws.pick(ids), draws.roll)
    first_round = 1 + draws.integers(len(seats))
    while min(player.dice for player in game.players) > 1:
        if game.to_move is None:
            game = next_round(game, draws.roll)
            continue
        if game.to_move == SOLVER and game.round >= first_round and len(game.bids) in BIDS:
            yield game
        game = play(game, _move(seats[game.to_move], seat_view(game, ()), draws))


def _move(seat: RecordSeat, view: SeatView, draws: Draws) -> Move:
    """Medium makes the solver's earlier bids."""
    rng = cast(np.random.Generator, draws)
    temperament = TEMPERAMENTS[seat.character] if seat.character else PLAIN
    if seat.bot == "easy":
        return easy.decide(view, rng, temperament)

    def odds(bid: Raise) -> float:
        chance = hard.odds(view, bid) if seat.bot == "hard" else view.odds(bid)
        return round(chance * _ODDS_STEPS) / _ODDS_STEPS

    return medium.by_the_odds(view, odds, rng, temperament)


def _puzzle(game: Game, seats: list[RecordSeat], kind: _Kind) -> Puzzle | None:
    """The solver is shown no earlier round, so the read is given none."""
    view, bid = seat_view(game, ()), game.bids[-1]
    lie = found_for(RULES, False, bid, game.cups) < bid.count
    odds = _own_odds(game, SOLVER, bid)
    least, most = PLAUSIBLE if kind == "true" else DOUBTFUL
    if lie != (kind == "lie") or not least < odds < most:
        return None
    read = Read(view, {seat.id: seat.bot for seat in seats})
    if not FAIR < read.of("liar" if lie else bid.move) <= OBVIOUS:
        return None
    bids = [RecordBid(b.seat, b.count, b.face, _own_odds(game, b.seat, b)) for b in game.bids]
    working = working_of(read, bid.move)
    return Puzzle(SOLVER, seats, game.cups, bids, odds, read.of(bid.move), lie, working)


def _own_odds(game: Game, seat: int, bid: Bid) -> float:
    """As a ratio of whole numbers, so that even its last digit is the same everywhere."""
    view = seat_view(game, (), seat)
    rolls: int = 3**view.unseen
    return round(view.odds(bid.move) * rolls) / rolls
