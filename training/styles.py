"""Players with habits, for Master to learn to read: honest, bluffing, bold, call-happy, rash."""

from typing import NamedTuple

import jax.numpy as jnp
import numpy as np

from liars_dice.bots.master.arrays import Array, at_least
from liars_dice.bots.master.menu import EXACT, LIAR, PLACES, STEPS, Menu
from liars_dice.bots.master.network import softmax
from liars_dice.bots.master.position import Position

from .table import Move

LUCK = 18
"""How many random numbers from 0 to 1 a move takes."""
BY_THE_BOOK = 0.35
"""The share of players with no habits but `credit` and `ambition`."""
LEAPS = 0.01


class Habits(NamedTuple):
    credit: Array
    """The dice that it believes a rival has for each face that they named."""
    ambition: Array
    """The safety that it gives up to bid higher. People bid the most that is about as safe."""
    bluffing: Array
    boldness: Array
    """Its liking for a true bid that looks false."""
    fondness: Array
    """Its liking for the faces that it holds."""
    eagerness: Array
    """Its readiness to call."""
    noise: Array
    rashness: Array
    """How far it calls on the standing bid alone, whatever raise it would have to make."""
    daring: Array
    """How far it trusts that a bid which looks true will not be called."""


def draw_habits(shape: tuple[int, ...], rng: np.random.Generator) -> Array:
    """A row of `Habits` for each player. Many lack a given habit altogether."""

    def some(share: float, low: float, high: float) -> Array:
        return (rng.random(shape) < share) * rng.uniform(low, high, shape)

    columns = Habits(
        credit=some(0.75, 0.2, 1.3),
        ambition=some(0.7, 0.15, 0.55) ** 2,
        bluffing=some(0.6, 0, 1) ** 2 * 0.6,
        boldness=some(0.6, 0, 1),
        fondness=some(0.5, 0, 1),
        eagerness=some(0.6, -0.25, 0.25),
        noise=some(0.5, 0, 1) ** 2,
        rashness=some(0.25, 0.5, 1),
        daring=some(0.55, 0.2, 0.9),
    )
    habits = np.stack(columns, axis=-1, dtype=np.float32)
    habits[rng.random(shape) < BY_THE_BOOK, 2:] = 0
    return habits


def by_the_odds(habits: Habits, at: Position, menu: Menu, luck: Array) -> Array:
    """The choice of a player who counts the odds, and credits each bidder with some dice."""
    total = at.dice.sum()
    unseen, rivals = total - at.dice[at.seat], jnp.arange(len(at.dice)) != at.seat
    claims = (jnp.sqrt(jnp.minimum(at.named, 2)) * rivals[:, None]).sum(axis=0)
    credited = jnp.minimum(habits.credit * claims, unseen - 1)[menu.order % 6]
    held, wild = at.held[menu.order], at.wild[menu.order]

    def odds(counts: Array, places: Array) -> Array:
        whole, part = credited[places].astype(int), credited[places] % 1
        needed = counts - held[places] - whole
        fewer = at_least(jnp, needed, unseen - whole, wild[places])
        more = at_least(jnp, needed - 1, unseen - whole - 1, wild[places])
        return fewer + part * (more - fewer)

    standing, exceeded = odds(at.counts[0] + np.arange(2), np.zeros(2, int))
    holds, allowed = odds(menu.counts, PLACES), menu.allowed[:LIAR]
    looks_true = at_least(jnp, menu.counts, total, wild[PLACES])
    hope = holds + habits.daring * looks_true**2 * jnp.maximum(0.7 - holds, 0)
    bluff = (luck[12] < habits.bluffing) & ((6 * luck[13]).astype(int) == menu.order % 6)
    by_suit = (0.001 + 0.1 * habits.fondness) * held + (0.0005 + 0.3 * habits.noise) * luck[:12]
    appeal = hope + habits.boldness * (1 - looks_true) * (holds - 0.35) - 0.002 * STEPS
    suit = menu.suits[_best(appeal + (by_suit + 0.6 * bluff)[PLACES], allowed)]
    in_suit = allowed & (menu.suits == suit)
    about_as_safe = appeal >= jnp.where(in_suit, appeal, -9).max() - habits.ambition
    bid = _best(STEPS, in_suit & about_as_safe)

    stake = 1 + 1 / ((at.dice > 0).sum() - 1)
    doubt = 1 - standing + habits.eagerness + habits.noise * (luck[14] - 0.5)
    raising = habits.rashness * 0.65 + (1 - habits.rashness) * (hope * allowed).max()
    worths = jnp.stack(
        [raising * stake, doubt * stake, (standing - exceeded) * (1 + at.exact_pays)]
    )
    best = _best(worths, jnp.append(allowed.any(), menu.allowed[LIAR:]))
    return jnp.stack([bid, LIAR, EXACT])[best]


def with_a_tell(habits: Habits, at: Position, menu: Menu, scores: Array, luck: Array) -> Array:
    """The choice of a network that is bent towards the faces that it holds, or away from them."""
    before = softmax(jnp, scores, menu.allowed)
    tell = (1.5 + 2 * habits.fondness - 4 * habits.bluffing) * at.held[menu.suits]
    bent = jnp.where(menu.allowed[:LIAR], (scores[:LIAR] + tell) * (2 - 1.5 * habits.noise), -1e9)
    # The tell changes which bid is made, and only eagerness whether one is.
    raises = softmax(jnp, bent, True) * before[:LIAR].sum()
    return sample(jnp.append(raises, before[LIAR:] * jnp.exp(6 * habits.eagerness)), luck[14])


def off_the_menu(habits: Habits, at: Position, move: Move, luck: Array) -> Move:
    """People also make bids that Master would not: the very lowest, and now and then a leap."""
    lowest, highest = at.lowest[move.suit], at.highest[move.suit]
    count = jnp.where((habits.ambition == 0) & (luck[15] > habits.boldness), lowest, move.bid_count)
    leap = ((highest - count + 1) * luck[17] ** 2).astype(int) * (luck[16] < LEAPS)
    return move._replace(bid_count=jnp.minimum(count + leap, highest) * (move.bid_count > 0))


def move_of(menu: Menu, choice: Array) -> Move:
    bid = choice < LIAR
    return Move(menu.counts[choice * bid] * bid, menu.suits[choice * bid] * bid, choice == EXACT)


def sample(weights: Array, luck: Array) -> Array:
    """An index, in proportion to the weights."""
    running = weights @ np.triu(np.ones((len(weights), len(weights)), np.float32))
    reached = (weights > 0) & (running >= luck * running[-1])
    return jnp.where(reached.any(), reached.argmax(), weights.argmax())


def _best(values: Array, allowed: Array) -> Array:
    return jnp.where(allowed, values, -9).argmax()
