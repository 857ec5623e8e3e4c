"""Whether a game or a round that was read from outside agrees with itself.

Past moves are not held to the rules, so that correcting a rule damages no stored game.
"""

from math import inf

from .bids import Bid
from .game import Game, finished_round, winners_of
from .reveal import Cup, Round
from .rules import FACES, MAX_SEATS, MIN_SEATS, OPTIONS
from .settlement import with_places


def round_is_sound(played: Round) -> bool:
    reveal = played.reveal
    seats = [cup.seat for cup in reveal.cups]
    return (
        _bidding_is_sound(reveal.cups, played.bids)
        and played.bids[-1:] == (reveal.bid,)
        and reveal.caller in seats
        and all(change.seat in seats for change in (*reveal.changes, *reveal.points))
        and all(guess.seat in seats for guess in reveal.guesses)
    )


def game_is_sound(game: Game) -> bool:
    players = game.players
    counts = {cup.seat: len(cup.faces) for cup in game.cups}
    for change in game.reveal.changes if game.reveal else ():
        counts[change.seat] = counts.get(change.seat, 0) + change.delta
    dice = {player.seat: player.dice for player in players if player.dice}
    most_points = inf if game.rules.loss == "race" else game.rules.points
    if not (
        game.round >= 1
        and len(players) >= MIN_SEATS
        and all(0 <= player.points <= most_points for player in players)
        and dice == {seat: count for seat, count in counts.items() if count}
        and all(count in OPTIONS["dice"] for count in dice.values())
        and players == with_places(game.rules, players)
        and game.winners == winners_of(players)
    ):
        return False
    if game.reveal is None:
        goes_on = game.to_move in dice if game.caller is None else _guessing_is_sound(game)
        guessing = game.caller is not None or not game.guesses
        return _bidding_is_sound(game.cups, game.bids) and goes_on and guessing and not game.winners
    return (
        round_is_sound(finished_round(game))
        and (game.to_move, game.caller, game.guesses) == (None, None, ())
        and game.reveal.cups == game.cups
        and {cup.seat for cup in game.cups} <= {player.seat for player in players}
        and (bool(game.winners) or len(dice) >= MIN_SEATS)
    )


def _guessing_is_sound(game: Game) -> bool:
    if game.rules.loss != "race" or game.to_move is not None or not game.bids:
        return False
    named = [game.caller, game.bids[-1].seat, *(guess.seat for guess in game.guesses)]
    return len(set(named)) == len(named) and {cup.seat for cup in game.cups}.issuperset(named)


def _bidding_is_sound(cups: tuple[Cup, ...], bids: tuple[Bid, ...]) -> bool:
    held = {cup.seat: len(cup.faces) for cup in cups}
    total = sum(held.values())
    return (
        MIN_SEATS <= len(held) == len(cups) <= MAX_SEATS
        and all(count in OPTIONS["dice"] for count in held.values())
        and all(face in FACES for cup in cups for face in cup.faces)
        and all(b.seat in held and b.face in FACES and 1 <= b.count <= total for b in bids)
    )
