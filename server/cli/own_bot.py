"""A player's own bot in the arena: a Python file with `choose(state)`."""

import json
import runpy
import sys
import traceback
from collections.abc import Callable
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any

import msgspec
import numpy as np
from msgspec.structs import replace

from ..bots.arena import Position
from ..engine.bids import Move, Raise
from ..engine.game import legal
from ..engine.illegal import why_not
from ..history.records import record, summary_of
from ..live.frames import FrameBuilder
from ..rooms import commands as c
from ..rooms.context import Presence
from ..rooms.room import Room, Seat
from ..rooms.view import Countdowns, private_view


class BotError(Exception):
    """The file cannot play. The message says where it stood, and why."""


def room_at(seats: tuple[Seat, ...], at: Position) -> Room:
    """The arena has no room, so one is made up for the views and records that need it."""
    room = Room(code="ARENA", version=at.turn, changed_at=0, rules=at.game.rules, host="arena")
    return replace(room, seats=seats, games=at.number, game=at.game, turn=at.turn)


def record_json(seats: tuple[Seat, ...], at: Position) -> bytes:
    summary = summary_of(room_at(seats, at), at.game)
    return msgspec.json.encode(record(at.number, summary, list(at.history)))


class OwnBot:
    def __init__(self, path: Path, seat: Seat, seats: tuple[Seat, ...]) -> None:
        self._path, self._seat, self._seats = path, seat, seats
        self._frames = FrameBuilder()
        # As when the file is run, it can import the modules beside it.
        sys.path.insert(0, str(path.resolve().parent))
        try:
            with redirect_stdout(sys.stderr):
                names = runpy.run_path(str(path))
        except (Exception, SystemExit) as error:
            raise BotError(f"{path} cannot be loaded.\n{_trace(error, path)}") from None
        if not callable(names.get("choose")):
            raise BotError(f"{path} has no function choose(state).")
        self._choose, self._guess = names["choose"], names.get("guess")

    def guess(self, at: Position, seat: int, rng: np.random.Generator) -> bool | None:
        answer = self._ask(self._guess, at) if callable(self._guess) else None
        if answer is not None and not isinstance(answer, bool | np.bool_):
            raise self._failure(at, f"Its guess returned {answer!r}, and not True or False.")
        return None if answer is None else bool(answer)

    def move(self, at: Position, rng: np.random.Generator) -> Move:
        answer = self._ask(self._choose, at)
        try:
            move = _read_move(answer)
        except (TypeError, msgspec.ValidationError) as error:
            raise self._failure(at, f"It returned {answer!r}, which is no move: {error}") from None
        if not (allowed := legal(at.game)).allows(move):
            why = why_not(at.game.rules, at.game.palifico, move, allowed)
            raise self._failure(at, f"It returned {answer!r}, which is illegal: {why}")
        return move

    def _ask(self, function: Callable[[dict[str, Any]], object], at: Position) -> object:
        try:
            # What a bot prints must not spoil the arena's JSON.
            with redirect_stdout(sys.stderr):
                return function(self._state(at))
        except (Exception, SystemExit) as error:
            trace = _trace(error, self._path)
            raise self._failure(at, f"It raised an exception.\n{trace}") from None

    def _state(self, at: Position) -> dict[str, Any]:
        """Made by the code that makes a socket's frames, so it holds no other seat's dice."""
        present = Presence({seat.device: False for seat in self._seats if seat.device}, 0)
        shared = self._frames.build(room_at(self._seats, at), present, Countdowns(), True)
        you = private_view(shared.private, self._seat.device or "", tv=False, peeked=None)
        state: dict[str, Any] = json.loads(shared.start + msgspec.json.encode(you) + b"}")
        return state | {"rounds": json.loads(record_json(self._seats, at))["rounds"]}

    def _failure(self, at: Position, cause: str) -> BotError:
        game, seat = at.game, self._seat.id
        bids = ", ".join(f"{bid.count}x{bid.face}{' zhai' * bid.zhai}" for bid in game.bids)
        hand = " ".join(map(str, game.hand_of(seat)))
        return BotError(
            f"{self._path} stopped the match in game {at.number}, round {game.round},"
            f" from seat {seat + 1}.\n"
            f"Its dice: {hand}, of {game.total_dice} on the table."
            f" Bids so far: {bids or 'none'}.\n{cause}"
        )


def _read_move(answer: object) -> Move:
    if not isinstance(answer, dict):
        raise TypeError('Expected a dict such as {"type": "liar"}')
    command = msgspec.convert({**answer, "turn": 0}, c.PlaceBid | c.Liar | c.Exact)
    if isinstance(command, c.PlaceBid):
        return Raise(command.count, command.face, command.zhai)
    return "liar" if isinstance(command, c.Liar) else "exact"


def _trace(error: BaseException, path: Path) -> str:
    """The traceback from the bot's own file down."""
    frames = error.__traceback__
    while frames is not None and frames.tb_frame.f_code.co_filename != str(path):
        frames = frames.tb_next
    return "".join(traceback.format_exception(type(error), error, frames)).rstrip()
