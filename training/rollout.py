"""Plays many tables for a stretch of moves, and turns the learner's decisions into lessons.

The critic sees every cup, to cut the noise in the gradient. The actor, which is all that ships,
is given the position of its own seat and nothing else.
"""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple, TypeAlias

import jax
import jax.numpy as jnp
import numpy as np

from liars_dice.bots.master.arrays import Array, at_least, shares
from liars_dice.bots.master.features import features
from liars_dice.bots.master.menu import LIAR, PLACES, Menu, menu_of
from liars_dice.bots.master.network import Layers, forward, scores_and_worths, softmax
from liars_dice.bots.master.position import Position

from . import table as tables
from .rulebook import SURPLUSES, Rulebook
from .styles import LUCK, Habits, move_of, sample
from .table import Move, Table, either

LEARNER, NEMESIS, BY_THE_ODDS, WITH_A_TELL, MASTER = KINDS = range(5)
"""The nemesis is the learner, told that it faces Master. Master, who might be facing an honest
player, is partly trusting, and only a rival with no such doubt makes it pay for that in full."""
STRETCH = 32
SECRETS = 26 + len(Habits._fields) + 3
CRITIC_OUTPUTS = 3 * LIAR
TRACE = 0.7
SLIPS = 0.0007
"""The chance of each choice being made at random, so that no line of bidding goes unseen."""


class Lineup(NamedTuple):
    """A game's rules and players. All but the first two are by seat."""

    rules: Array
    """The row of its rulebook."""
    opener: Array
    seated: Array
    kinds: Array
    habits: Array
    turns_coat: Array
    """The round from which the seat drops its habits and plays as the network does."""


class Turn(NamedTuple):
    """What a rival of the learner goes by."""

    kind: Array
    habits: Habits
    at: Position
    menu: Menu
    inputs: Array
    scores: Array
    """The actor's."""
    luck: Array


Rival: TypeAlias = Callable[[Turn], Move]
Seated: TypeAlias = tuple[Lineup, Table]


class Lesson(NamedTuple):
    """One decision, with what came of it."""

    inputs: Array
    """The features, and last whether the seat is the nemesis."""
    secrets: Array
    odds: Array
    legal: Array
    allowed: Array
    rivals: Array
    choice: Array
    chance: Array
    """Of the choice that was made, slips included."""
    worths: Array
    """Of every choice: known for the calls, and the critic's estimate for the raises."""
    if_called: Array
    """The reward, were the bid that was made to be called."""
    doubt: Array
    """The odds that it is false, by the next seat's cup alone."""
    called: Array
    result: Array
    usable: Array


class _Step(NamedTuple):
    lesson: Lesson
    mover: Array
    rewards: Array
    mean_worth: Array
    trace: Array


def start(books: Rulebook, lineup: Lineup, luck: Array) -> Seated:
    game = tables.new_game(_row(books, lineup.rules), lineup.seated)
    return lineup, tables.deal(game, lineup.opener, tables.roll(game.dice, luck))


@partial(jax.jit, static_argnames="rival")
def play_stretch(
    rival: Rival,
    books: Rulebook,
    actor: Layers,
    critic: Layers,
    seated: Seated,
    waiting: Lineup,
    key: Array,
) -> tuple[Seated, Lesson]:
    """A table whose game ends goes straight on with its `waiting` lineup."""
    size, seats = waiting.seated.shape
    step = jax.vmap(partial(_step, rival, books, actor, critic))
    luck = jax.random.uniform(key, (STRETCH, size, seats + LUCK))
    seated, steps = jax.lax.scan(lambda now, luck: step(now, waiting, luck), seated, luck)
    lessons = _with_results(steps)
    return seated, jax.tree.map(lambda field: field.reshape(-1, *field.shape[2:]), lessons)


def critic_estimates(outputs: Array, if_called: Array, doubt: Array) -> tuple[Array, Array]:
    """For a raise, the log odds that it is called at once, and its worth if it is not.

    `outputs` holds the critic's three numbers for the raise, along its first axis.
    """
    return outputs[0] + 6 * (doubt - 0.6), outputs[1] + outputs[2] * if_called


def _step(
    rival: Rival,
    books: Rulebook,
    actor: Layers,
    critic: Layers,
    seated: Seated,
    waiting: Lineup,
    luck: Array,
) -> tuple[Seated, _Step]:
    (lineup, table), (cup_luck, luck) = seated, jnp.split(luck, [len(waiting.seated)])
    book = _row(books, lineup.rules)
    at = computed(tables.position(book, table))
    menu = computed(menu_of(jnp, at))
    turned = jnp.where(lineup.seated.sum() == 2, NEMESIS, LEARNER)
    kinds = jnp.where(table.game.round >= lineup.turns_coat, turned, lineup.kinds)
    kind, seen = kinds[at.seat], features(jnp, at, menu)
    inputs, learning = jnp.append(seen, kind == NEMESIS), kind <= NEMESIS

    scores = computed(scores_and_worths(jnp, actor, inputs, menu.odds)[0])
    chances = softmax(jnp, scores, menu.allowed)
    tried = (chances + SLIPS * menu.allowed) / (1 + SLIPS * menu.allowed.sum())
    choice = sample(tried, luck[0])
    turn = Turn(kind, Habits(*lineup.habits[at.seat]), at, menu, seen, scores, luck)
    move = computed(either(learning, move_of(menu, choice), rival(turn)))

    secrets, if_called, doubt, calls = _look_under_cups(book, table, at, menu)
    habits = lineup.habits[at.next_seat] * (kinds[at.next_seat] > NEMESIS)
    next_kind = kinds[at.next_seat] == np.array([NEMESIS, BY_THE_ODDS, WITH_A_TELL])
    secrets = jnp.concatenate([secrets, habits, next_kind])
    outputs = forward(jnp, critic, jnp.append(inputs, secrets)).reshape(3, LIAR)
    log_odds, otherwise = critic_estimates(outputs, if_called, doubt)
    worths = jnp.append(otherwise + jax.nn.sigmoid(log_odds) * (if_called - otherwise), calls)

    after_bid, outcome = computed(tables.play(book, table, at, move))
    is_call = move.bid_count == 0
    fresh = tables.new_game(_row(books, waiting.rules), waiting.seated), waiting.opener
    game, opener = either(outcome.over, fresh, (outcome.game, outcome.opener))
    dealt = tables.deal(game, opener, tables.roll(game.dice, cup_luck))
    lesson = Lesson(
        inputs=inputs,
        secrets=secrets,
        odds=menu.odds,
        legal=menu.legal,
        allowed=menu.allowed,
        rivals=(at.dice > 0).sum() - 1,
        choice=jnp.where(learning, choice, jnp.where(is_call, LIAR + move.exact, 0)),
        chance=tried[choice],
        worths=worths,
        if_called=if_called[choice % LIAR],
        doubt=doubt[choice % LIAR],
        called=False,
        result=0.0,
        usable=learning,
    )
    mover = jnp.arange(len(at.dice)) == at.seat
    trace = TRACE * jnp.minimum(1, chances[choice] / tried[choice])
    after = either(is_call & outcome.over, waiting, lineup), either(is_call, dealt, after_bid)
    return after, _Step(lesson, mover, outcome.rewards, (chances * worths).sum(), trace)


def _look_under_cups(
    book: Rulebook, table: Table, at: Position, menu: Menu
) -> tuple[Array, Array, Array, Array]:
    """The critic's extra inputs, each raise's `if_called` and `doubt`, and each call's reward."""

    def reward(bidder: Array, caller: Array, call: int, surplus: Array) -> Array:
        lost = tables.losses(book, table.game, bidder, caller, call, surplus)
        return tables.rewards(book, table.game, lost)[..., at.seat]

    found = tables.counting(book, table, table.cups.sum(axis=0))[menu.order]
    next_holds = tables.counting(book, table, table.cups[at.next_seat])[menu.order]
    found, next_holds = computed((found, next_holds))
    by_surplus = computed(reward(at.seat, at.next_seat, 0, np.arange(len(SURPLUSES))))
    if_called = by_surplus[tables.surplus_index(found[PLACES], menu.counts)]
    surplus = tables.surplus_index(found[0], at.counts[0])
    calls = jnp.stack([reward(at.previous_seat, at.seat, call, surplus) for call in (0, 1)])

    total, wild = at.dice.sum(), at.wild[menu.order]
    needed = menu.counts - next_holds[PLACES]
    doubt = 1 - at_least(jnp, needed, total - at.dice[at.next_seat], wild[PLACES])
    expected = (total - at.dice[at.seat]) * shares(jnp, wild[:6])
    spare = found[:6] - menu.counts[:6]
    luck = (found[:6] - at.held[menu.order[:6]] - expected) / jnp.sqrt(expected)
    secrets = luck, spare >= 0, jnp.clip(spare, -2, 3) / 2, next_holds[:6] / 2, calls
    return jnp.concatenate(secrets), if_called, doubt, calls


def _with_results(steps: _Step) -> Lesson:
    """Works back from the end of each round, as in Retrace.

    A move too late in the stretch for its seat to move again is dropped even if its round did
    end, since keeping only those would teach that bids are called more often than they are.
    """
    lesson = steps.lesson
    in_time = np.arange(STRETCH)[:, None] + lesson.rivals + 1 < STRETCH
    expected = jnp.take_along_axis(lesson.worths, lesson.choice[..., None], axis=-1)[..., 0]

    def back(ahead: Array, step: tuple[Array, ...]) -> tuple[Array, Array]:
        choice, expected, in_time, mover, rewards, mean_worth, trace = step
        ahead = jnp.where(choice[:, None] >= LIAR, rewards, ahead)
        result = (ahead * mover).sum(axis=1)
        before = mean_worth + in_time * trace * (result - expected)
        return jnp.where(mover, before[:, None], ahead), result

    columns = lesson.choice, expected, in_time, *steps[1:]
    _, results = jax.lax.scan(back, jnp.zeros_like(steps.rewards[0]), columns, reverse=True)
    called = jnp.roll(lesson.choice, -1, axis=0) == LIAR
    return lesson._replace(called=called, result=results, usable=lesson.usable & in_time)


def _row(books: Rulebook, row: Array) -> Rulebook:
    return Rulebook._make(jnp.asarray(field)[row] for field in books)


def computed(values: tables.Tree) -> tables.Tree:
    """Keeps the compiler from working these out afresh for each of their many uses."""
    kept: tables.Tree = jax.lax.optimization_barrier(values)  # type: ignore[no-untyped-call]
    return kept
