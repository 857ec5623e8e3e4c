"""What a game is worth, and the ranks that follow."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from .tournament import Entrant, Finish, Tournament


@dataclass(slots=True)
class Total:
    entrant: Entrant
    scores: dict[int, int] = field(default_factory=dict)
    """By heat."""
    score: int = 0
    wins: int = 0
    showdowns: int = 0
    final_place: int | None = None


def score_of(finish: Finish, table: Sequence[Finish]) -> int:
    """100 times the share of the rivals who finished below, a tie counting half."""
    if finish.absent:
        return 0
    halves = sum((other.place > finish.place) + (other.place >= finish.place) for other in table)
    rivals = len(table) - 1
    return (100 * (halves - 1) + rivals) // (2 * rivals)


def ranking(tournament: Tournament, before_heat: int | None = None) -> list[Total]:
    """Best first. The final orders those who played it, and adds to no score."""
    totals = {entrant.id: Total(entrant) for entrant in tournament.entrants}
    for table in tournament.tables:
        if before_heat is not None and table.heat >= before_heat:
            break
        for entrant, finish in zip(table.entrants, table.finishes, strict=False):
            if (total := totals.get(entrant)) is None:
                continue
            if table.heat > tournament.heats:
                total.final_place = finish.place
                continue
            total.scores[table.heat] = score = score_of(finish, table.finishes)
            total.score += score
            if not finish.absent:
                total.wins += finish.place == 1
                total.showdowns += finish.showdowns
    over = tournament.phase == "over" and before_heat is None
    ranked = sorted(totals.values(), key=_order)
    # What a stand-in wins for somebody who has left does not make them the champion.
    champion = next((total for total in ranked if total.entrant.status != "withdrawn"), None)
    if over and champion:
        ranked.remove(champion)
        ranked.insert(0, champion)
    return ranked


def _order(total: Total) -> tuple[int, ...]:
    place, entrant = total.final_place, total.entrant
    so_far = (-total.score, -total.wins, -total.showdowns, entrant.lot, entrant.id)
    return (place is None, place or 0, *so_far)
