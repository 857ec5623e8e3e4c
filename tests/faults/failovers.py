"""Tables that play across failovers, which may take back what they were last told."""

from collections import Counter

from .tables import Table, recorded_moves

# After a step back, a turn's number can come round again with other bids on the table.
_TOO_LATE = ("illegal", "not_your_turn")


class FailoverTable(Table):
    """What a phone is told is at risk from the start of a failover until it next moves afterwards.

    All that it is told at other times is checked as strictly as on any other store.
    """

    def __init__(self, code, tokens, rng):
        super().__init__(code, tokens, rng)
        self.at_risk = {}
        """For each token, the kind of failover that may still take something back."""
        self.failovers, self.failing_over = 0, False
        self.answers = []
        self.lost, self.steps_back = Counter(), Counter()
        self.dice = {}
        self.revealed, self.replayed = set(), {}

    def begin_failover(self, kind):
        for token in self.tokens:
            self._note(token)
        self.at_risk = dict.fromkeys(self.tokens, kind)
        self.failovers += 1
        self.failing_over = True

    def end_failover(self):
        self.failing_over = False

    def check(self, records):
        super().check(records)
        assert all(self.replayed.values()), "a reveal was taken back far from any failover"
        # A move that was acknowledged twice was lost the first time.
        standing = recorded_moves(records)
        for entry, kind in reversed(self.answers):
            if entry in standing:
                standing.remove(entry)
            elif entry[0] >= records[0]["number"]:
                assert kind, "a move was lost far from any failover"
                self.lost[kind] += 1

    async def _move(self, token, device, command, entry):
        calm_since = None if self.failing_over else self.failovers
        answer = await device.ask(**command)
        self._note(token)
        kind = self.at_risk.get(token)
        if answer["type"] == "ok":
            self.answers.append((entry, kind))
            if calm_since == self.failovers:
                self.at_risk.pop(token, None)
        if not kind or (answer["type"] != "ok" and answer["code"] not in _TOO_LATE):
            self._note_answer(entry, answer)

    def _note_state(self, token, state):
        kind = self.at_risk.get(token)
        if not kind:
            super()._note_state(token, state)
        elif state["version"] < self.versions.get(token, 0):
            self.steps_back[kind] += 1
        self.versions[token] = state["version"]
        if not (game := state["game"]):
            return
        commitment = game["commitment"]
        cups = game["reveal"]["cups"] if game["reveal"] else filter(None, [state["you"]["hand"]])
        for cup in cups:
            if self.dice.setdefault((commitment, cup["seat"]), cup["faces"]) != cup["faces"]:
                self.faults.append("a hand changed under one commitment")
        if game["reveal"]:
            self.revealed.add((token, commitment))
        elif (token, commitment) in self.revealed:
            self.replayed.setdefault(commitment, kind)


def losses(tables):
    """What each kind of failover took back. Call it once the tables have been checked."""

    def total(counts):
        return dict(sum(map(Counter, counts), Counter()))

    return {
        "acknowledged moves": sum(len(table.answers) for table in tables),
        "of them, at risk": total(filter(None, (k for _, k in t.answers)) for t in tables),
        "lost": total(table.lost for table in tables),
        "steps back seen by phones": total(table.steps_back for table in tables),
        "rounds bid again after their reveal": total(table.replayed.values() for table in tables),
    }
