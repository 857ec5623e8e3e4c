import json

import pytest
import typer
from typer.testing import CliRunner

from liars_dice.bots import medium
from liars_dice.bots.arena import interval, winners
from liars_dice.cli.arena import arena
from liars_dice.engine.rules import Rules

app = typer.Typer()
app.command()(arena)


def run(flags):
    return CliRunner().invoke(app, flags.split())


def test_json_lists_the_seats_in_the_order_given_and_accounts_for_every_game():
    report = json.loads(run("--seats easy,hard,easy --games 20 --json").stdout)
    assert report["games"] == sum(seat["wins"] for seat in report["seats"]) == 20
    assert [seat["level"] for seat in report["seats"]] == ["easy", "hard", "easy"]


def test_the_same_seed_plays_the_same_games_and_another_seed_does_not():
    first, again, other = (list(winners([medium.decide] * 2, Rules(), 30, s)) for s in (1, 1, 2))
    assert first == again != other


def test_the_opener_rotates():
    openers = []

    def noting(view, rng):
        if not view.bids and not view.history:
            openers.append(view.seat)
        return medium.decide(view, rng)

    list(winners([noting] * 3, Rules(dice=1), 6, seed=1))
    assert openers == [0, 1, 2, 0, 1, 2]


def test_an_option_overrides_the_preset():
    flags = "--seats medium,medium,medium --games 60 --json "
    perudo = run(flags + "--preset perudo --dice 2").stdout
    assert perudo == run(flags + "--ones aces --exact calza --palifico lenient --dice 2").stdout
    assert perudo != run(flags + "--dice 2").stdout


def test_the_table_gives_each_seat_a_share_and_an_interval():
    wins = json.loads(run("--seats hard,easy --games 10 --json").stdout)["seats"][0]["wins"]
    low, high = interval(wins, 10)
    assert f"{low:.1%} to {high:.1%}" in run("--seats hard,easy --games 10").stdout


def test_the_interval_is_wilsons():
    assert interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert interval(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)


@pytest.mark.parametrize(
    ("flags", "advice"),
    [
        ("--seats expert,genius", "easy, medium, hard, expert, master"),
        ("--seats expert", "2 to 12"),
        ("--seats " + ",".join(["easy"] * 13), "2 to 12"),
        ("--games 0", "1 or more"),
        ("--seed -1", "0 or more"),
        ("--ones jokers", "wild, plain, aces"),
        ("--dice 7", "1, 2, 3, 4, 5, 6"),
        ("--preset poker", "classic, no_wilds, spot_on, perudo"),
    ],
)
def test_a_bad_flag_gets_one_line_that_says_what_is_allowed(flags, advice):
    result = run(flags)
    assert (result.exit_code, result.stdout) == (2, "")
    assert advice in result.stderr
    assert result.stderr.count("\n") == 1
