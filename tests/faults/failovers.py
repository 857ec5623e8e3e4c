"""Tables that play across failovers, each of which deals the round in play afresh."""

from collections import Counter, defaultdict
from itertools import pairwise
from typing import NamedTuple

from .tables import Table, recorded_moves

# After a step back, a turn's number can come round again with other bids on the table.
_TOO_LATE = ("illegal", "not_your_turn")


class Deal(NamedTuple):
    where: tuple[int, int]
    """The game and the round."""
    turn: int
    notice: int
    """The id of the game's latest notice of a failover, or 0. These only go up."""


class Answer(NamedTuple):
    entry: tuple
    commitment: str
    turn: int
    failover: str | None
    """The latest to have begun."""
    at_risk: bool


class FailoverTable(Table):
    """A phone's moves are at risk from the loss of the replica until it moves on the next primary.

    At any other time nothing may step back. Seen dice may never be bid again.
    """

    def __init__(self, code, tokens, rng):
        super().__init__(code, tokens, rng)
        self.failovers, self.notices = [], set()
        self.unprotected, self.at_risk = False, set()
        self.answers, self.states = [], []
        self.lost, self.voided = Counter(), 0
        self.deals, self.dice, self.revealed = {}, {}, set()
        self.rounds = defaultdict(list)

    def lose_replica(self):
        for token in self.tokens:
            self._note(token)
        self.unprotected, self.at_risk = True, set(self.tokens)

    def check(self, records):
        assert len(self.notices) <= len(self.failovers), "a failover was announced twice"
        recorded = {played["commitment"] for record in records for played in record["rounds"]}
        moves = recorded_moves(records)
        for answer in self.answers:
            if answer.entry[0] < records[0]["number"]:
                continue
            if answer.commitment in recorded and answer.entry in moves:
                self.acknowledged.add(answer.entry)
            elif answer.entry[-1] != "liar" and self._voided(answer.commitment, answer.turn + 1):
                self.voided += 1
            else:
                assert answer.at_risk, f"lost with a replica connected: {answer}"
                self.lost[answer.failover] += 1
        for state in self.states:
            game = state["game"]
            if game["reveal"] or not self._voided(game["commitment"], game["turn"]):
                self._note_round(state)
        super().check(records)

    def moves_acknowledged(self):
        return len(self.answers)

    def _voided(self, commitment, turn):
        """Whether the room still had this turn when its round was dealt afresh."""
        deal = self.deals[commitment]
        later = [(d.notice, d.turn) for d in self.rounds[deal.where] if d.notice > deal.notice]
        return bool(later) and min(later)[1] > turn

    def _check_turns(self, records):
        rounds = [played for record in records for played in record["rounds"]]
        for played, following in pairwise(rounds):
            due = self.deals[played["commitment"]].turn + len(played["bids"]) + 2
            dealt = self.deals[following["commitment"]]
            assert dealt.turn == due or (dealt.turn > due and dealt.notice), "a turn was repeated"

    async def _move(self, token, device, command, entry):
        commitment, protected = device.state["game"]["commitment"], not self.unprotected
        answer = await device.ask(**command)
        self._note(token)
        at_risk = token in self.at_risk
        if answer["type"] == "ok":
            failover = self.failovers[-1] if self.failovers else None
            self.answers.append(Answer(entry, commitment, command["turn"], failover, at_risk))
            if protected and not self.unprotected:
                self.at_risk.discard(token)
        elif not at_risk or answer["code"] not in _TOO_LATE:
            self._note_answer(entry, answer)

    def _note_state(self, token, state):
        if token in self.at_risk:
            self.versions.pop(token, None)
        self._note_version(token, state)
        if not (game := state["game"]):
            return
        if token not in self.at_risk:
            self.states.append(state)
        commitment = game["commitment"]
        told = {n["id"] for n in state["table"]["notices"] if n["kind"] == "failed_over"}
        if commitment not in self.deals:
            turn = game["turn"] - len(game["bids"]) - bool(game["reveal"])
            deal = Deal((game["number"], game["round"]), turn, max(told, default=0))
            self.deals[commitment] = deal
            self.rounds[deal.where].append(deal)
        self.notices |= told
        cups = game["reveal"]["cups"] if game["reveal"] else filter(None, [state["you"]["hand"]])
        for cup in cups:
            if self.dice.setdefault((commitment, cup["seat"]), cup["faces"]) != cup["faces"]:
                self.faults.append("a hand changed under one commitment")
        if game["reveal"]:
            self.revealed.add((token, commitment))
        elif (token, commitment) in self.revealed:
            self.faults.append("a round was bid again after its reveal")


def losses(tables):
    """What the failovers took back. Call it once the tables have been checked."""
    return {
        "lost": dict(sum((table.lost for table in tables), Counter())),
        "bids voided by a fresh deal": sum(table.voided for table in tables),
    }
