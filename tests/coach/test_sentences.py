"""Everything that the page says of thousands of seeded positions is checked against the dice."""

import json
import random
import re
import subprocess
from pathlib import Path

import msgspec
import pytest
from msgspec.structs import astuple, replace

from liars_dice.bots.arena import play_games, seated
from liars_dice.bots.players import BOTS
from liars_dice.coach.advice import judge
from liars_dice.coach.moves import engine_move
from liars_dice.coach.read import Read
from liars_dice.engine.bids import Raise
from liars_dice.engine.replay import turns_of
from liars_dice.engine.rules import PRESETS
from liars_dice.history import records
from liars_dice.history.decisions import decisions
from liars_dice.history.records import GameSummary, RecordSeat, record
from liars_dice.history.review import review
from tests.bots.views import random_move
from tests.coach.conditions import (
    OF_A_HIGHLIGHT,
    OF_A_MOVE,
    OF_A_PLAYER,
    OF_A_STORY,
    Story,
    is_said,
)
from tests.coach.facts import Position
from tests.support.positions import EVERY_PAIR
from tests.support.processes import ROOT, need

GAMES = 140


def careless(rng):
    """A person who mostly plays as Hard does, and otherwise does anything, or else just raises."""
    stubborn = rng.random() < 0.3

    def move(view, choices):
        if stubborn and view.legal.raises and rng.random() < 0.7:
            return view.legal.raises[-1].lowest
        return random_move(view.legal, rng) if rng.random() < 0.25 else BOTS["hard"](view, choices)

    return move


def a_game(seed):
    rng = random.Random(seed)
    rules = rng.choice([rng.choice(EVERY_PAIR), *PRESETS.values()])
    count = 12 if seed % 70 == 0 else rng.choice([2, 2, 2, 3, 3, 4])
    rules = replace(rules, dice=2 if count == 12 else rng.choice([2, 3, 5]))
    levels = [rng.choice([None, None, "easy", "medium", "hard", "master"]) for _ in range(count)]
    movers = [seated(BOTS[level] if level else careless(rng)) for level in levels]
    end = next(play_games(movers, rules, 1, seed))
    seats = tuple(RecordSeat(p.seat, "", levels[p.seat], 0, p.place) for p in end.game.players)
    return GameSummary(rules, seats, end.game.winners, len(end.history)), end.history


def positions_of(summary, rounds, game):
    """Each decision's `Position`, by round. Its `advice` is the coach's move there."""
    turns = turns_of(summary.rules, list(summary.levels), rounds)
    found = [[] for _ in rounds]
    for number, judged in enumerate(game["review"]["rounds"]):
        for index, decision in enumerate(judged["decisions"]):
            view = next(turns)[0]
            read = Read(view, summary.levels)
            bids = [r.at(count) for r in view.legal.raises for count in range(r.min, r.max + 1)]
            reads = {astuple(bid): read.of(bid) for bid in bids}
            reads |= {call: read.of(call) for call in view.legal.calls}
            at, advice = (
                Position(game["record"]["rounds"], number, index, view.seat, each["move"], reads)
                for each in (decision, decision["advice"])
            )
            for each in (at, advice):
                # A count's mean is the sum of the chances of at least one, two and so on.
                face, zhai = each.bid["face"], each.bid.get("zhai", False)
                more = (Raise(each.held + n + 1, face, zhai) for n in range(each.unseen))
                each.shift = sum(map(read.of, more)) - each.unseen * each.share
                each.advice, each.grade = advice, "good"
            at.grade, at.cost, at.decision = decision["grade"], decision["cost"], decision
            found[number].append(at)
    return found


@pytest.fixture(scope="module")
def games():
    """For each game: its record, its positions, and what the client says of them."""
    played = [a_game(seed) for seed in range(GAMES)]
    answers = msgspec.json.encode(
        [
            {"record": record(1, *game), "review": review(*game, list(decisions(*game)))}
            for game in played
        ]
    )
    script = Path(__file__).with_name("say.js")
    said = subprocess.run([need("node"), script], input=answers, capture_output=True, check=True)
    return [
        (answer["record"], positions_of(*game, answer), words)
        for game, answer, words in zip(
            played, json.loads(answers), json.loads(said.stdout), strict=True
        )
    ]


def sentences(text):
    for sentence in re.findall("«(.*?)»", text):
        name, *values = sentence.split("|")
        yield name, dict(value.split("=") for value in values)


def check_move(at, text):
    """Returns the sentences' ids."""
    counted = {**at.bid, "held": at.held, "needed": at.needed, "unseen": at.unseen}
    for name, shown in sentences(text):
        assert OF_A_MOVE[name](at, shown), (name, shown, at.bid, at.hand)
        for number in {"count", "face", "held", "needed", "unseen"} & set(shown):
            assert int(shown[number]) == counted[number], (name, number)
        chance = at.read if name == "review-moment-odds" else at.chance
        assert "chance" not in shown or is_said(chance, shown["chance"]), (name, shown, chance)
        assert "own" not in shown or is_said(at.own, shown["own"]), (name, shown, at.own)
        # `slim` chooses between "only 20%" and "less than 1%".
        assert "slim" not in shown or (
            chance < 0.5 and (shown["slim"] == "yes") == ("than" in shown["chance"])
        )
    said = {name for name, _ in sentences(text)}
    if "working-chance" in said and abs(at.chance - at.own) > 0.031:
        assert said & {"working-more", "working-fewer", "working-spread"}
    return said


def check_players(record, every, words):
    for seat, text in zip(record["seats"], words["players"], strict=True):
        own = [at for at in every if at.seat == seat["id"]]
        for name, shown in sentences(text):
            assert OF_A_PLAYER[name](own, shown), (name, shown)
            yield name


def test_every_sentence_is_true_whenever_it_is_said(games):
    met, positions = set(), 0
    for record_, rounds, words in games:
        every = [at for played in rounds for at in played]
        positions += len(every)
        said = [pair for played in words["decisions"] for pair in played]
        for at, (of_the_move, of_the_advice) in zip(every, said, strict=True):
            met |= check_move(at, of_the_move) | check_move(at.advice, of_the_advice)
        for kind, moment, text in words["highlights"]:
            at = rounds[moment["round"]][moment["decision"]]
            assert OF_A_HIGHLIGHT[kind](at, every), kind
            lost = at.grade == "good" and OF_A_MOVE["review-moment-lost"](at, {})
            assert ("review-moment-lost" in text) == lost
            met |= {kind, *check_move(at, text)}
        met |= {*check_players(record_, every, words)}
        for name, shown in sentences(words["story"]):
            assert OF_A_STORY[name](Story(record_, shown), shown), (name, shown)
            met.add(name)
    assert positions > 3000
    assert met == {*OF_A_MOVE, *OF_A_HIGHLIGHT, *OF_A_PLAYER, *OF_A_STORY}


def test_every_message_of_the_coach_and_the_story_has_a_condition():
    pages = ROOT / "client/locales/en/pages"
    text = "".join((pages / f"{page}.ftl").read_text() for page in ("coach", "story", "review"))
    names = re.findall(r"^((?:reason|working|next-time|story|habit(?!-name))-[\w-]+) =", text, re.M)
    assert set(names) - {*OF_A_MOVE, *OF_A_PLAYER, *OF_A_STORY} == {"working-source"}


def every_position(games):
    return [at for _, rounds, _ in games for played in rounds for at in played]


def test_a_hint_opens_on_the_strongest_face_and_bluffs_only_when_it_must(games):
    for hint, said in ((at.advice, at.decision["advice"]) for at in every_position(games)):
        assert said["read"] == said["params"]["read"] == hint.read
        if hint.kind == "bid":
            assert hint.needed <= hint.unseen
            assert hint.bids or hint.held == hint.most_held
            assert said["reason"].startswith("bluff") == (hint.read < 0.5)
            assert hint.read >= 0.5 or hint.read == max(hint.reads.values())


def test_a_move_is_marked_down_only_for_ten_points_and_never_far_if_master_makes_it(games):
    for at in every_position(games):
        decision = at.decision
        assert decision["read"] == at.read
        assert at.grade == "good" or at.advice.read - at.read > 0.0999
        often = [option["move"] for option in decision["options"] if option["chance"] >= 0.1]
        assert at.grade != "blunder" or decision["move"] not in often
        assert at.grade == "good" or decision["move"] != decision["advice"]["move"]


def test_a_record_works_out_one_read_and_it_is_the_last_bids(games, monkeypatch):
    for record_, rounds, _ in games:
        assert record_["last_read"] == rounds[-1][-2].read
    views = []
    monkeypatch.setattr(records, "Read", lambda *given: views.append(given) or Read(*given))
    summary, rounds = a_game(1)
    assert len(record(1, summary, rounds).rounds) > len(views) == 1
    assert record(1, summary, []).last_read is None


def test_masters_idea_is_a_third_move_that_can_be_right_and_is_good_when_tried():
    offered = 0
    for summary, rounds in map(a_game, range(1, 25)):
        for view, move, _ in turns_of(summary.rules, list(summary.levels), rounds):
            verdict = judge(view, move, summary.levels)
            if idea := verdict.idea:
                offered += 1
                tried = judge(view, engine_move(idea.move), summary.levels)
                assert (tried.grade, tried.read, tried.idea) == ("good", idea.read, None)
                assert idea.read > 0
                assert verdict.options[0].move == idea.move != verdict.advice.move
    assert offered > 100
