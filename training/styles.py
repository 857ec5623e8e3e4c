"""Players with habits, for Master to learn to read: honest, bluffing, bold, call-happy, rash."""

import numpy as np

from liars_dice.bots.master.batch import Floats, Ints, at_least
from liars_dice.bots.master.features import CHOICES, EXACT, LIAR, STEPS, Menu, features
from liars_dice.bots.master.network import Network, activations, softmax
from liars_dice.bots.master.position import Position

HABITS = ("credit", "bluffing", "boldness", "fondness", "eagerness", "noise", "rashness")
BY_THE_BOOK = 0.35
"""The share of players with no habit but the credit that they give to bids."""


def draw_habits(count: int, rng: np.random.Generator) -> Floats:
    """A row of `HABITS` for each player. Many lack a given habit altogether."""

    def some(share: float, low: float, high: float) -> Floats:
        return np.asarray((rng.random(count) < share) * rng.uniform(low, high, count))

    columns = (
        some(0.7, 0.2, 1.3),
        some(0.55, 0, 1) ** 2 * 0.6,
        some(0.55, 0, 1),
        some(0.5, 0, 1),
        some(0.6, -0.2, 0.25),
        some(0.5, 0, 1) ** 2,
        some(0.25, 0.5, 1),
    )
    habits = np.column_stack(columns).astype(np.float32)
    habits[rng.random(count) < BY_THE_BOOK, 1:] = 0
    return habits


def by_the_odds(habits: Floats, at: Position, menu: Menu, rng: np.random.Generator) -> Ints:
    """Choices of players who count the odds, and credit each bidder with some dice."""
    credit, bluffing, boldness, fondness, eagerness, noise, rashness = habits.T[:, :, None]
    size = len(habits)
    total = at.dice.sum(axis=1, keepdims=True)
    unseen = total - at.dice[:, :1]
    doubled = at.wild[:, None] & (menu.order > 0)
    held = menu.arrange(at.held)
    claims = menu.arrange(np.sqrt(np.minimum(at.named[:, 1:], 2)).sum(axis=1))
    credited = np.minimum(credit * claims, unseen - 1)
    whole = credited.astype(np.int64)
    part = (credited - whole).astype(np.float32)

    def odds(needed: Ints) -> Floats:
        fewer = at_least(needed - whole, unseen - whole, doubled)
        more = at_least(needed - whole - 1, unseen - whole - 1, doubled)
        return np.asarray(fewer + part * (more - fewer))

    needed = at.counts[:, :1] - held
    standing = odds(needed)[:, 0]
    exactly = standing - odds(needed + 1)[:, 0]
    counts = menu.counts.transpose(2, 0, 1)
    holds = odds(counts - held)
    looks_false = 1 - at_least(counts, total, doubled)
    appeal = holds + boldness * looks_false * (holds - 0.35) + (0.001 + 0.1 * fondness) * held
    appeal += (0.0005 + 0.3 * noise) * rng.random(appeal.shape, np.float32)
    bluff = (rng.random((size, 1)) < bluffing) & (rng.integers(6, size=(size, 1)) == menu.order)
    appeal += bluff * 0.6 - 0.002 * np.arange(STEPS)[:, None, None]
    appeal = np.where(menu.allowed[:, :LIAR], appeal.transpose(1, 2, 0).reshape(size, -1), -9)

    gain = 1 / (np.count_nonzero(at.dice, axis=1) - 1)
    doubt = 1 - standing + eagerness[:, 0] + 0.3 * noise[:, 0] * rng.normal(size=size)
    # A rash player weighs the standing bid alone, and not the raise that it would have to make.
    hope = rashness[:, 0] * 0.65 + (1 - rashness[:, 0]) * holds[0].max(axis=1)
    worth = np.column_stack([hope * (1 + gain), doubt * (1 + gain), exactly * (1 + at.exact_pays)])
    can = np.column_stack([menu.allowed[:, :LIAR].any(axis=1), menu.allowed[:, LIAR:]])
    best = np.where(can, worth, -9).argmax(axis=1)
    return np.asarray(np.choose(best, [appeal.argmax(axis=1), LIAR, EXACT]))


def with_a_tell(
    network: Network, habits: Floats, at: Position, menu: Menu, rng: np.random.Generator
) -> Ints:
    """Choices of a network that knows no records, bent towards the faces that it holds."""
    _, bluffing, _, fondness, eagerness, noise, _ = habits.T[:, :, None]
    blind = at._replace(readings=np.zeros_like(at.readings))
    scores = activations(network, features(blind, menu))[-1]
    held = menu.arrange(at.held)
    tell = (1.5 + 2 * fondness - 4 * bluffing) * (held - held.max(axis=1, keepdims=True))
    before = softmax(scores, menu.allowed)
    scores[:, :LIAR] += np.repeat(tell, STEPS, axis=1)
    scores *= 2 - 1.5 * noise
    # The tell changes which bid is made, and only eagerness whether one is.
    raises = softmax(scores - 50 * (np.arange(CHOICES) >= LIAR), menu.allowed)
    chances = raises * before[:, :LIAR].sum(axis=1, keepdims=True)
    chances[:, LIAR:] = before[:, LIAR:] * np.exp(6 * eagerness)
    return sample(chances, rng)


def sample(chances: Floats, rng: np.random.Generator) -> Ints:
    """One choice from each row, in proportion to its weights."""
    running = chances.cumsum(axis=1, dtype=np.float64)
    return np.asarray((running > rng.random((len(running), 1)) * running[:, -1:]).argmax(axis=1))
