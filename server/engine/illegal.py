"""Why a move is not allowed."""

from .bids import Legal, Move, Raise
from .raising import has_zhai_bids
from .rules import FACES, Rules

MESSAGES = {
    "nobody_on_turn": "A call has been made, so nobody is on turn.",
    "nothing_to_guess": "There is no call to guess about.",
    "in_the_showdown": "The bidder and the caller do not guess.",
    "already_guessed": "That seat has already guessed.",
    "round_not_over": "The cups are not up yet.",
    "game_over": "The game is over.",
    "seat_count": "A game needs {least} to {most} seats.",
    "no_such_opener": "The opener must be a seat at this table.",
    "no_bid_to_call": "There is no bid to call: the opener must bid.",
    "no_exact_calls": "This table plays without exact calls.",
    "no_calza_now": "Calza is not allowed in a palifico round, nor when only two seats have dice.",
    "no_zhai_bids": "A bid cannot be zhai under these rules, nor in a palifico round.",
    "no_such_face": "A face is from 1 to 6.",
    "count_out_of_range": "The count must be from 1 to {most}, the dice on the table.",
    "bid_too_low": "The lowest bid on {face}s is {least}.",
    "bid_too_high": "The highest bid on {face}s is {most}.",
    "no_raise_left": "No raise is left, so you must call.",
    "face_closed": "{face}s cannot be bid that way now.",
}


class IllegalMoveError(ValueError):
    """Against the rules, or not possible at this point of the game."""

    def __init__(self, reason: str, **params: int) -> None:
        super().__init__(MESSAGES[reason].format(**params))
        self.reason = reason
        self.params = params


def why_not(rules: Rules, palifico: bool, move: Move, legal: Legal) -> IllegalMoveError:
    if not isinstance(move, Raise):
        if not legal.liar:
            return IllegalMoveError("no_bid_to_call")
        if rules.exact == "off":
            return IllegalMoveError("no_exact_calls")
        return IllegalMoveError("no_calza_now")
    if move.zhai and not has_zhai_bids(rules, palifico):
        return IllegalMoveError("no_zhai_bids")
    if move.face not in FACES:
        return IllegalMoveError("no_such_face")
    if not 1 <= move.count <= legal.max_count:
        return IllegalMoveError("count_out_of_range", most=legal.max_count)
    if not legal.raises:
        return IllegalMoveError("no_raise_left")
    counts = legal.range_of(move)
    if counts is None:
        return IllegalMoveError("face_closed", face=move.face)
    if move.count < counts.min:
        return IllegalMoveError("bid_too_low", face=move.face, least=counts.min)
    return IllegalMoveError("bid_too_high", face=move.face, most=counts.max)
