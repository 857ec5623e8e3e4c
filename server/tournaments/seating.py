"""Who sits with whom, so that people meet new faces.

It is the social golfer problem, a heat at a time. A local search takes somebody who would meet a
rival again, and swaps them with whoever leaves the fewest repeats.
"""

import random
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import permutations

# Where repeats cannot be avoided, this many trial swaps hold the search to about 20 ms.
_TRIALS = 60_000
# Now and then a swap is made at random, to get out of a dead end.
_NOISE = 0.02


def table_sizes(entrants: int, most: int) -> list[int]:
    """As few tables as will do, whose sizes differ by at most one."""
    tables = -(-entrants // most)
    return [(entrants + tables - 1 - index) // tables for index in range(tables)]


def seat(
    entrants: Sequence[int], most: int, earlier: Iterable[Sequence[int]], chance: random.Random
) -> list[list[int]]:
    """The tables, each in the order of its seats. `earlier` are the tables of the past heats."""
    met: dict[int, Counter[int]] = {entrant: Counter() for entrant in entrants}
    for table in earlier:
        for one, other in permutations(filter(met.__contains__, table), 2):
            met[one][other] += 1
    sizes = table_sizes(len(entrants), most)
    places = [number for number, size in enumerate(sizes) for _ in range(size)]
    at = dict(zip(chance.sample(entrants, len(entrants)), places, strict=True))
    at = _with_fewest_repeats(at, len(sizes), met, chance)
    tables: list[list[int]] = [[] for _ in sizes]
    for entrant in chance.sample(entrants, len(entrants)):
        tables[at[entrant]].append(entrant)
    return tables


def _with_fewest_repeats(
    at: dict[int, int], tables: int, met: dict[int, Counter[int]], chance: random.Random
) -> dict[int, int]:
    known = {entrant: [0] * tables for entrant in at}  # Their earlier meetings, at each table.
    for entrant, rivals in met.items():
        for rival, times in rivals.items():
            known[entrant][at[rival]] += times

    def move(entrant: int, to: int) -> None:
        for rival, times in met[entrant].items():
            known[rival][at[entrant]] -= times
            known[rival][to] += times
        at[entrant] = to

    repeats = fewest = sum(known[entrant][table] for entrant, table in at.items()) // 2
    best = dict(at)
    for _ in range(_TRIALS // max(len(at), 30) if tables > 1 else 0):
        if not repeats:
            break
        one = chance.choice([entrant for entrant, table in at.items() if known[entrant][table]])
        here, own, rivals = at[one], known[one], met[one]
        changes = {
            other: own[there] + known[other][here] - known[other][there] - 2 * rivals.get(other, 0)
            for other, there in at.items()
            if there != here
        }
        allowed = max(changes.values()) if chance.random() < _NOISE else min(changes.values())
        other = chance.choice([other for other, change in changes.items() if change <= allowed])
        repeats += changes[other] - own[here]
        move(one, at[other])
        move(other, here)
        if repeats < fewest:
            fewest, best = repeats, dict(at)
    return best
