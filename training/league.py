"""Master's training: self-play among players with habits. Expert is not one of them."""

import numpy as np

from liars_dice.bots.master.arrays import Array
from liars_dice.bots.stakes import as_point_game
from liars_dice.engine.rules import MAX_SEATS, OPTIONS, PRESETS, Rules, change_rules

from .learner import Pace
from .rollout import BY_THE_ODDS, LEARNER, NEMESIS, WITH_A_TELL, Lineup, Turn
from .run import Recipe
from .styles import by_the_odds, draw_habits, move_of, off_the_menu, with_a_tell
from .table import Move, either

PRESET_SHARES = {
    "classic": 0.46,
    "no_wilds": 0.06,
    "spot_on": 0.06,
    "perudo": 0.06,
    "party": 0.02,
    "bluff": 0.12,
    "chui_niu": 0.12,
}
"""The rest of the games have rules that are drawn at random."""
RANDOM_RULES = 600
SEAT_SHARES = {3: 0.2, 4: 0.55, 5: 0.07, 6: 0.08, 7: 0.02, 8: 0.04}
SEAT_SHARES |= dict.fromkeys(range(9, MAX_SEATS + 1), 0.01)
"""Among the games of more than two seats. A large game lasts far longer than a small one."""
KIND_SHARES_TWO_SEATS = {LEARNER: 0.12, NEMESIS: 0.55, BY_THE_ODDS: 0.28, WITH_A_TELL: 0.05}
KIND_SHARES_MORE_SEATS = {LEARNER: 0.17, BY_THE_ODDS: 0.73, WITH_A_TELL: 0.1}
MIXED_TABLES = 0.3
"""The share of games whose rivals differ from each other."""
MORE_LEARNERS = 0.15
"""The chance that the learner takes any further seat of a large game."""
TURNCOATS = 0.12
"""The share of players with habits who drop them in mid-game."""
NEVER = 10**6


# Master plays the race as a game for a point, so it is not trained on it.
_OPTIONS = OPTIONS | {"loss": tuple(loss for loss in OPTIONS["loss"] if loss != "race")}


def _random_rules(rng: np.random.Generator) -> Rules:
    drawn = {option: values[rng.integers(len(values))] for option, values in _OPTIONS.items()}
    return change_rules(Rules(), drawn)


_RULES = [
    *(as_point_game(PRESETS[preset]) for preset in PRESET_SHARES),
    *map(_random_rules, np.random.default_rng(0).spawn(RANDOM_RULES)),
]
_RULE_SHARES = [
    *PRESET_SHARES.values(),
    *[(1 - sum(PRESET_SHARES.values())) / RANDOM_RULES] * RANDOM_RULES,
]


def _draw(size: int, room: int, rng: np.random.Generator) -> Lineup:
    def choose(shares: dict[int, float], shape: int | tuple[int, int]) -> Array:
        return rng.choice(list(shares), shape, p=list(shares.values()))

    shape = size, room
    seats = np.full(size, 2) if room == 2 else choose(SEAT_SHARES, size)
    kinds = choose(KIND_SHARES_TWO_SEATS if room == 2 else KIND_SHARES_MORE_SEATS, shape)
    habits = draw_habits(shape, rng)
    alike = rng.random(size) >= MIXED_TABLES
    kinds[alike], habits[alike] = kinds[alike, :1], habits[alike, :1]
    kinds[(seats[:, None] > 4) & (rng.random(shape) < MORE_LEARNERS)] = LEARNER
    kinds[:, 0] = LEARNER
    turncoats = (kinds > NEMESIS) & (rng.random(shape) < TURNCOATS)
    return Lineup(
        rules=rng.choice(len(_RULES), size, p=_RULE_SHARES),
        opener=rng.integers(seats),
        seated=np.arange(room) < seats[:, None],
        kinds=kinds,
        habits=habits,
        turns_coat=np.where(turncoats, rng.integers(1, 3 * seats[:, None], shape), NEVER),
    )


def _rival(turn: Turn) -> Move:
    kind, habits, at, menu, _, scores, luck = turn
    counted = off_the_menu(habits, at, move_of(menu, by_the_odds(habits, at, menu, luck)), luck)
    bent = move_of(menu, with_a_tell(habits, at, menu, scores, luck))
    return either(kind == BY_THE_ODDS, counted, bent)


LEAGUE = Recipe(
    name="Master",
    rules=_RULES,
    groups={2: 0.6875, MAX_SEATS: 0.3125},
    draw=_draw,
    rival=_rival,
    steps=10,
    anchoring=0.2,
    first_pace=Pace(rate=2e-3, exploration=0.035, barrier=5e-4, trailing=0.007),
    last_pace=Pace(rate=5e-5, exploration=0.005, barrier=1e-4, trailing=0.002),
)
