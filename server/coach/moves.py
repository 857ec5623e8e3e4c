"""Moves as the protocol shows them."""

from typing import TypeAlias

from msgspec import Struct

from ..engine.bids import Move, Raise


class BidMove(Struct, tag="bid", omit_defaults=True):
    count: int
    face: int
    zhai: bool = False


class LiarMove(Struct, tag="liar"): ...


class ExactMove(Struct, tag="exact"): ...


ShownMove: TypeAlias = BidMove | LiarMove | ExactMove


def shown(move: Move) -> ShownMove:
    if isinstance(move, Raise):
        return BidMove(move.count, move.face, move.zhai)
    return LiarMove() if move == "liar" else ExactMove()


def engine_move(move: ShownMove) -> Move:
    if isinstance(move, BidMove):
        return Raise(move.count, move.face, move.zhai)
    return "liar" if isinstance(move, LiarMove) else "exact"
