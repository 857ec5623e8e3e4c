"""Discounted counterfactual regret minimisation for a duel, recalling only the latest bids."""

from collections import defaultdict
from typing import TypeAlias

import numpy as np

from liars_dice.bots.master.arrays import Array
from liars_dice.engine.bids import Move, Raise

from .duel import Bids, Duel, Hand, Policy, hands, moves_after, payoff

State: TypeAlias = tuple[int, Bids]
"""The seat on turn, and the bids that it recalls."""
Solution: TypeAlias = dict[tuple[State, Hand], dict[Move, int]]
"""How often to play each move, in 10,000ths, wherever the solution's own play can lead."""

NEGLIGIBLE = 0.002


class _Layer:
    """The states that share a seat and a standing bid, and so their moves."""

    def __init__(
        self, duel: Duel, states: list[State], index: dict[State, int], recall: int
    ) -> None:
        self.states, (self.seat, bids) = states, states[0]
        self.raises, calls = moves_after(duel, bids[-1] if bids else None)
        self.moves: list[Move] = [*self.raises, *calls]
        self.rows = np.array([index[state] for state in states])
        children = [[index[_after(state, bid, recall)] for bid in self.raises] for state in states]
        # States that differ only in their oldest bid lead to the same states.
        self.children, self.group = np.unique(np.array(children, int), axis=0, return_inverse=True)
        self.merge = (np.arange(len(self.children))[:, None] == self.group).astype(np.float32)
        self.own, self.other = (len(hands(duel.dice[s])[0]) for s in (self.seat, 1 - self.seat))
        self.worth = np.empty((len(self.children), len(self.moves), self.own, self.other), "f")
        for column, call in enumerate(calls, len(self.raises)):
            self.worth[:, column] = payoff(duel, self.seat, bids[-1], call)
        shape = (len(states), len(self.moves), self.own)
        self.regret, self.played = np.zeros(shape, np.float32), np.zeros(shape)
        self.strategy = np.full(shape, 1 / len(self.moves), np.float32)

    def update(self, gains: Array, reach: Array, step: int) -> None:
        self.played += step**3.0 * reach[:, None] * self.strategy
        self.regret += gains - (gains * self.strategy).sum(axis=1, keepdims=True)
        self.regret *= np.where(self.regret > 0, step**1.5 / (step**1.5 + 1), 0.5)
        # Without the floor, regrets that halve at each step end up as slow denormal numbers.
        self.regret[np.abs(self.regret) < 1e-20] = 0
        wish = np.maximum(self.regret, 0)
        wish += wish.sum(axis=1, keepdims=True) == 0
        self.strategy = wish / wish.sum(axis=1, keepdims=True)


def solve(duel: Duel, recall: int, steps: int) -> Solution:
    layers, size = _layers(duel, recall)
    chances = [hands(dice)[1].astype(np.float32) for dice in duel.dice]
    # For each seat's states: its winnings by its own hand and the other's.
    values = [np.zeros((size, len(chances[s]), len(chances[1 - s])), np.float32) for s in (0, 1)]
    for step in range(1, steps + 1):
        for learner in (0, 1):
            reach = _reach(layers, size, chances)
            for layer in reversed(layers):
                seat, rows = layer.seat, layer.rows
                layer.worth[:, : len(layer.raises)] = -values[1 - seat][layer.children].mT
                worth = layer.worth[layer.group]
                mixed = layer.strategy.mT[:, :, None] @ worth.swapaxes(1, 2)
                values[seat][rows] = mixed[:, :, 0]
                if seat == learner:
                    gains = (
                        worth.reshape(len(rows), -1, layer.other) @ reach[1 - seat][rows, :, None]
                    )
                    layer.update(gains.reshape(layer.regret.shape), reach[seat][rows], step)
    return _solution(duel, layers, recall)


def as_policy(solution: Solution, recall: int) -> Policy:
    def policy(bids: Bids, hand: Hand) -> dict[Move, float]:
        weights = solution[(len(bids) % 2, bids[-recall:]), hand]
        return {move: weight / sum(weights.values()) for move, weight in weights.items()}

    return policy


def _after(state: State, bid: Raise, recall: int) -> State:
    return 1 - state[0], (*state[1], bid)[-recall:]


def _layers(duel: Duel, recall: int) -> tuple[list[_Layer], int]:
    """The layers, each after all that lead to it, and the number of states."""
    states: list[State] = [(0, ())]
    index = {states[0]: 0}
    grouped: dict[tuple[int, Raise | None], list[State]] = defaultdict(list)
    for state in states:
        standing = state[1][-1] if state[1] else None
        grouped[state[0], standing].append(state)
        for bid in moves_after(duel, standing)[0]:
            child = _after(state, bid, recall)
            if child not in index:
                index[child] = len(states)
                states.append(child)
    layers = [_Layer(duel, group, index, recall) for group in grouped.values()]
    return [layers[0], *sorted(layers[1:], key=lambda layer: -len(layer.raises))], len(states)


def _reach(layers: list[_Layer], size: int, chances: list[Array]) -> list[Array]:
    """For each seat, by state and hand: how much of its own play leads there."""
    reach = [np.zeros((size, len(chance)), np.float32) for chance in chances]
    for seat in (0, 1):
        reach[seat][0] = chances[seat]
    for layer in layers:
        own, other = reach[layer.seat], reach[1 - layer.seat]
        onward = own[layer.rows, None] * layer.strategy[:, : len(layer.raises)]
        own[layer.children] += np.tensordot(layer.merge, onward, 1)
        other[layer.children] += (layer.merge @ other[layer.rows])[:, None]
    return list(reach)


def _solution(duel: Duel, layers: list[_Layer], recall: int) -> Solution:
    solution: Solution = {}
    reached: dict[tuple[int, State], set[int]] = defaultdict(set)
    for seat in (0, 1):
        reached[seat, (0, ())] = set(range(len(hands(duel.dice[seat])[0])))
    for layer in layers:
        seat, own_hands = layer.seat, hands(duel.dice[layer.seat])[0]
        played = layer.played + 1e-30 * layer.strategy
        shares = played / played.sum(axis=1, keepdims=True)
        weights = np.where(shares < NEGLIGIBLE, 0, np.rint(10_000 * shares)).astype(int)
        for state, table in zip(layer.states, weights.swapaxes(1, 2), strict=True):
            for bid in layer.raises:
                reached[1 - seat, _after(state, bid, recall)] |= reached[1 - seat, state]
            for hand in sorted(reached[seat, state]):
                moves = {m: w for m, w in zip(layer.moves, table[hand].tolist(), strict=True) if w}
                solution[state, own_hands[hand]] = moves
                for move in moves:
                    if isinstance(move, Raise):
                        reached[seat, _after(state, move, recall)].add(hand)
    return solution
