"""What a call is worth to a seat, where losing a die of its own is -1."""

from ..engine.view import SeatView


def rival_loss(view: SeatView) -> float:
    """The worth of one rival losing a die, which all the other seats share."""
    return 1 / (sum(player.dice > 0 for player in view.players) - 1)


def showdown_worth(view: SeatView, chance: float) -> float:
    """The worth of a Liar call, made or faced, that this seat wins with `chance`."""
    return chance * rival_loss(view) - (1 - chance)


def exact_worth(view: SeatView, chance: float) -> float:
    """The worth of an exact call that is right with `chance`."""
    pays = view.rules.exact == "spot_on" or len(view.hand) < view.rules.dice
    return chance * pays - (1 - chance)
