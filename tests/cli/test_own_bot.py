"""A Python file in one of the arena's seats."""

import json

import pytest
from jsonschema import Draft202012Validator
from typer.testing import CliRunner

from liars_dice.cli import app
from liars_dice.engine.rules import PRESETS
from tests.support.processes import ROOT

EXAMPLE = ROOT / "examples/my_bot.py"
SCHEMA = json.loads((ROOT / "docs/protocol.schema.json").read_text())
NOTING = """
import json, pathlib, random

def choose(state):
    print("thinking")
    with pathlib.Path(__file__).with_name("seen.jsonl").open("a") as seen:
        seen.write(json.dumps(state) + "\\n")
    legal = state["game"]["legal"]
    if legal["liar"] and (not legal["raises"] or random.random() < 0.5):
        return {"type": "liar"}
    bid = random.choice(legal["raises"])
    return {"type": "bid", "count": bid["min"], "face": bid["face"], "zhai": bid["zhai"]}
"""


def arena(*flags):
    return CliRunner().invoke(app, ["arena", *map(str, flags)])


def validate(name, value):
    Draft202012Validator({"$defs": SCHEMA["$defs"], "$ref": f"#/$defs/{name}"}).validate(value)


@pytest.mark.parametrize("preset", PRESETS)
def test_the_example_bot_plays_every_preset(preset):
    result = arena("--seats", f"{EXAMPLE},easy,medium", "--games", 3, "--preset", preset, "--json")
    seats = json.loads(result.stdout)["seats"]
    assert seats[0]["level"] == str(EXAMPLE)
    assert sum(seat["wins"] for seat in seats) >= 3


def test_a_file_gets_its_sockets_state_and_the_rounds_that_the_record_will_hold(tmp_path):
    (bot := tmp_path / "My Bot.py").write_text(NOTING)
    flags = ("--seats", f"hard,{bot}", "--games", 2, "--preset", "chui_niu", "--json")
    assert json.loads(arena(*flags, "--records", tmp_path / "kept").stdout)["games"] == 2
    records = [json.loads(path.read_text()) for path in sorted((tmp_path / "kept").iterdir())]
    seen = (tmp_path / "seen.jsonl").read_text()
    assert [record["number"] for record in records] == [1, 2]
    for record in records:
        validate("Record", record)
    for state in map(json.loads, seen.splitlines()):
        game, earlier = state["game"], state.pop("rounds")
        rounds = records[game["number"] - 1]["rounds"]
        validate("ServerMessage", state)
        assert earlier == rounds[: game["round"] - 1]
        assert state["you"]["hand"] == rounds[len(earlier)]["reveal"]["cups"][1]
        assert json.dumps(state).count("faces") == 1
        assert len(rounds[len(earlier)]["reveal"]["salt"]) == 32

    arena(*flags)
    assert (tmp_path / "seen.jsonl").read_text() == seen * 2


@pytest.mark.parametrize(
    ("source", "says"),
    [
        (
            "def choose(s): return {'type': 'liar'}",
            ["game 1, round 1", "Its dice:", "opener must bid"],
        ),
        (
            "def choose(s): return 1 / 0",
            ["game 1, round 1", "line 1, in choose", "ZeroDivisionError"],
        ),
        ("def choose(s): exit(0)", ["SystemExit"]),
        ("def choose(s): pass", ["returned None"]),
        ("def choose(s): return {'type': 'bid', 'count': '3', 'face': 2}", ["$.count"]),
        ("def choose(s) pass", ["cannot be loaded", "SyntaxError"]),
        ("pick = 1", ["no function choose"]),
    ],
)
def test_a_broken_bot_stops_the_match_with_the_position_and_the_cause(tmp_path, source, says):
    (bot := tmp_path / "broken.py").write_text(source)
    result = arena("--seats", f"{bot},easy")
    assert (result.exit_code, result.stdout) == (1, "")
    assert [part for part in says if part not in result.stderr] == []


@pytest.mark.parametrize(
    ("source", "guesses"),
    [("", set()), ("def guess(s): return str(s | {'rounds': []}).count('faces') == 1", {True})],
)
def test_a_file_guesses_from_its_own_dice_or_makes_no_guess(tmp_path, source, guesses):
    (bot := tmp_path / "bot.py").write_text(NOTING + source)
    flags = ("--games", 1, "--preset", "party", "--records", tmp_path)
    assert arena("--seats", f"easy,easy,easy,{bot}", *flags).exit_code == 0
    rounds = json.loads((tmp_path / "game-1.json").read_text())["rounds"]
    assert {g["lie"] for r in rounds for g in r["reveal"]["guesses"] if g["seat"] == 3} == guesses


def test_a_guess_that_is_not_true_or_false_stops_the_match(tmp_path):
    (bot := tmp_path / "bot.py").write_text(f"{NOTING}def guess(s): return 'lie'")
    result = arena("--seats", f"easy,easy,easy,{bot}", "--preset", "party")
    assert (result.exit_code, "not True or False" in result.stderr) == (1, True)


def test_a_folder_that_cannot_be_written_is_named(tmp_path):
    (tmp_path / "file").touch()
    result = arena("--seats", "easy,easy", "--records", tmp_path / "file")
    assert (result.exit_code, "Cannot save records" in result.stderr) == (1, True)
