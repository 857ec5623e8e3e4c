"""Each sentence of the coach and of a game's story, with the condition under which it is true."""

from itertools import accumulate, groupby

from .facts import call_was_right, claims_of, cups_of, found_in

HALF = 0.5 - 1e-9
TEN_POINTS = 0.1 - 1e-9


def better(at, kind):
    return at.advice.kind == kind and at.advice.read - at.read >= TEN_POINTS


def outdone(at):
    return max(at.reads.values()) - at.read >= TEN_POINTS


def impossible(at):
    return at.needed > at.unseen


# Of a `Position`, and the variables that the sentence shows.
OF_A_MOVE = {
    "reason-bid_certain": lambda at, _: at.needed <= 0,
    "reason-bid_likely": lambda at, _: at.kind == "bid" and at.needed > 0 and at.chance > HALF,
    "reason-bid_on_a_read": lambda at, _: at.kind == "bid" and max(at.own, HALF) < at.chance,
    "reason-bluff": lambda at, _: at.kind == "bid" and 0 < at.chance < HALF,
    "reason-bluff_safest": lambda at, _: at.kind == "bid" and HALF > at.chance == at.safest,
    "reason-bluff_impossible": lambda at, _: at.kind == "bid" and impossible(at),
    "reason-call_forced": lambda at, _: at.kind == "liar" and not at.raises,
    "reason-call_impossible": lambda at, _: impossible(at),
    "reason-call_unlikely": lambda at, _: at.kind == "liar" and at.needed > 0 and at.chance < HALF,
    "reason-call_on_a_read": lambda at, _: at.kind == "liar" and at.chance < min(HALF, at.own),
    "reason-call_no_safe_raise": lambda at, _: at.kind == "liar" and at.safest < HALF < at.chance,
    "reason-call_close": lambda at, _: not outdone(at),
    "reason-exact": lambda at, _: at.kind == "exact" and not outdone(at),
    "reason-exact_for_the_stakes": lambda at, _: (
        at.kind == "exact" and at.grade == "good" and outdone(at)
    ),
    "reason-called_proved": lambda at, _: at.kind == "liar" and at.needed <= 0,
    "reason-called_likely": lambda at, _: at.chance > HALF and better(at, "bid"),
    "reason-called_despite_the_bids": lambda at, _: at.chance > at.own and better(at, "bid"),
    "reason-called_too_soon": lambda at, _: at.chance < HALF and better(at, "bid"),
    "reason-exact_instead": lambda at, _: at.kind != "exact" and better(at, "exact"),
    "reason-exact_unlikely": lambda at, _: at.kind == "exact" and better(at, at.advice.kind),
    "reason-raised_over_impossible": lambda at, _: better(at, "liar") and impossible(at.advice),
    "reason-raised_instead": lambda at, _: at.kind == "bid" and better(at, "liar"),
    "reason-overbid": lambda at, _: at.kind == "bid" and better(at, "bid"),
    "review-better-move": lambda at, _: better(at, at.advice.kind),
    "working-held": lambda at, shown: "held" in shown,
    "working-usual": lambda at, shown: abs(float(shown["usual"]) - at.unseen * at.share) < 0.06,
    "working-more": lambda at, shown: abs(float(shown["shift"]) - at.shift) < 0.07,
    "working-fewer": lambda at, shown: abs(float(shown["shift"]) + at.shift) < 0.07,
    "working-spread": lambda at, _: abs(at.shift) < 0.07 and abs(at.chance - at.own) > 0.029,
    "working-total": lambda at, shown: (
        abs(float(shown["total"]) - at.held - at.unseen * at.share - at.shift) < 0.12
    ),
    "working-rival": lambda at, shown: (
        at.seat != int(shown["name"]) and at.named_by(int(shown["name"]))
    ),
    "working-form": lambda at, shown: (
        (len(claims := claims_of(at.earlier, int(shown["name"]))), sum(claims))
        == (int(shown["claims"]), int(shown["backed"]))
    ),
    "working-chance": lambda at, _: at.kind != "exact",
    "working-chance-plain": lambda at, _: at.kind != "exact",
    "review-bid": lambda at, shown: (shown["bluff"] == "yes") == (at.chance < HALF),
    "review-called": lambda at, shown: shown["move"] == at.kind,
    "review-moment-lost": lambda at, _: (
        at.played["bids"][len(at.bids) :] == at.played["bids"][-1:]
        and at.played["reveal"]["call"] == "liar"
        and found_in(at.played, at.bid) < at.bid["count"]
        if at.kind == "bid"
        else not call_was_right(at.played)
    ),
    "review-moment-odds": lambda at, shown: shown["move"] == at.kind,
}

OF_A_HIGHLIGHT = {
    "best_bluff": lambda at, _: at.kind == "bid" and at.chance < HALF and at.grade == "good",
    "sharpest_call": lambda at, _: at.kind != "bid" and at.grade == "good",
    "costliest_move": lambda at, every: at.cost == max(each.cost for each in every),
}


def slips(own, kind, instead):
    return [at for at in own if at.grade != "good" and at.kind == kind and better(at, instead)]


def out_of(cases, among, shown):
    return (len(cases), len(among)) == (int(shown["cases"]), int(shown["of"]))


def of_kind(own, kind):
    return [at for at in own if at.kind == kind]


def showdowns(own):
    """Whether the seat won each, and its last move there."""
    last = [at for at in own if len(at.bids) >= len(at.played["bids"]) - 1]
    return [(call_was_right(at.played) == (at.kind != "bid"), at) for at in last]


# Of one seat's positions.
OF_A_PLAYER = {
    "next-time-call": lambda own, _: slips(own, "bid", "liar"),
    "next-time-raise": lambda own, _: slips(own, "liar", "bid"),
    "next-time-bid": lambda own, _: slips(own, "bid", "bid"),
    "next-time-exact": lambda own, _: any(
        at.grade != "good" and "exact" in (at.kind, at.advice.kind) for at in own
    ),
    "next-time-example": lambda own, shown: any(
        len(at.earlier) + 1 == int(shown["round"])
        and at.grade != "good"
        and is_said(at.read, shown["made"])
        and is_said(at.advice.read, shown["better"])
        for at in own
    ),
    "next-time-bluff": lambda own, _: all(
        at.grade == "good" and (at.kind != "bid" or at.chance > HALF) for at in own
    ),
    "next-time-nothing": lambda own, _: all(at.grade == "good" for at in own),
    "habit-never_bluffs": lambda own, shown: (
        [at.held == at.most_held for at in of_kind(own, "bid")] == [True] * int(shown["of"])
    ),
    "habit-overbids": lambda own, shown: out_of(
        slips(own, "bid", "bid"), of_kind(own, "bid"), shown
    ),
    "habit-calls_too_soon": lambda own, shown: out_of(
        slips(own, "liar", "bid"), of_kind(own, "liar"), shown
    ),
    "habit-calls_too_late": lambda own, shown: out_of(
        slips(own, "bid", "liar"), [at for at in own if at.advice.kind == "liar"], shown
    ),
    "review-showdowns": lambda own, shown: (
        (len(showdowns(own)), sum(won for won, _ in showdowns(own)))
        == (int(shown["showdowns"]), int(shown["won"]))
    ),
    "review-luck-split": lambda own, shown: (
        sum(won and at.grade != "good" for won, at in showdowns(own)) == int(shown["lucky"])
        and sum(not won and at.grade == "good" for won, at in showdowns(own))
        == int(shown["unlucky"])
    ),
}


def is_said(chance, words):
    """Whether a chance in words is a fair rounding. A doubt is never rounded to 0% or 100%."""
    if "than" in words:
        return 0 < chance < 0.01 if words.startswith("less") else 0.99 < chance < 1
    percent = int(words.rstrip("%"))
    return chance == percent / 100 if percent in (0, 100) else abs(100 * chance - percent) < 0.501


class Story:
    """A record, and the seat that a sentence of its story is about."""

    def __init__(self, record, shown):
        self.record, self.rounds, self.last = record, record["rounds"], record["rounds"][-1]
        self.seat = int(shown["name"]) if "name" in shown else None
        self.won = self.seat in record["winners"]
        self.right = call_was_right(self.last)
        self.bluffed = record["last_read"] < HALF
        bid, reveal = self.last["bids"][-1], self.last["reveal"]
        on_the_bid = all(int(shown.get(name, bid[name])) == bid[name] for name in ("count", "face"))
        self.called = on_the_bid and reveal["caller"] == self.seat and reveal["call"]
        self.bid = on_the_bid and bid["seat"] == self.seat and reveal["call"] == "liar"

    def changes(self, field, seat):
        deltas = (played["reveal"][field] for played in self.rounds)
        return [
            sum(change["delta"] for change in each if change["seat"] == seat) for each in deltas
        ]

    def scores(self):
        """The seat's and the best of the others', after each round."""
        others = [each["id"] for each in self.record["seats"] if each["id"] != self.seat]
        running = [accumulate(self.changes("points", seat)) for seat in (self.seat, *others)]
        return [(own, max(rest)) for own, *rest in zip(*running, strict=True)]

    def longest_streak(self):
        calls = [call_was_right(r) for r in self.rounds if r["reveal"]["caller"] == self.seat]
        return max(len(list(run)) for right, run in groupby(calls) if right)


OF_A_STORY = {
    "story-flawless": lambda s, _: s.won and min(s.changes("changes", s.seat)) >= 0,
    "story-no_points": lambda s, _: s.won and max(s.changes("points", s.seat)) <= 0,
    "story-comeback": lambda s, shown: (
        s.won
        and any(
            len(cups.get(s.seat, ())) == 1
            and sum(map(len, cups.values())) == 1 + int(shown["dice"])
            for cups in map(cups_of, s.rounds)
        )
    ),
    "story-brink": lambda s, _: s.won and s.record["rules"]["points"] - 1 in dict(s.scores()),
    "story-overtook": lambda s, shown: (
        s.won and max(best - own for own, best in s.scores()) == int(shown["points"])
    ),
    "story-streak": lambda s, shown: s.longest_streak() == int(shown["calls"]),
    "story-duel": lambda s, shown: (
        sum(len(cups_of(played)) == 2 for played in s.rounds) == int(shown["rounds"])
    ),
    "story-last_dice": lambda s, _: {*map(len, cups_of(s.last).values())} == {1},
    "story-length": lambda s, shown: len(s.rounds) == int(shown["rounds"]),
    "story-bluff_caught": lambda s, _: s.called == "liar" and s.right and s.bluffed,
    "story-bluff_true": lambda s, _: s.bid and not s.right and s.bluffed,
    "story-call_right": lambda s, _: s.called == "liar" and s.right,
    "story-bid_held": lambda s, _: s.bid and not s.right,
    "story-exact_right": lambda s, _: s.called == "exact" and s.right,
    "story-exact_wrong": lambda s, _: s.called == "exact" and not s.right,
    "story-guess_right": lambda s, _: (
        s.won and {"seat": s.seat, "lie": s.right} in s.last["reveal"]["guesses"]
    ),
}
