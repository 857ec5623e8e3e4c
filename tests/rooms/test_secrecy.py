"""Change every guess and die that a device may not see, and nothing that it is sent may change."""

import random

import numpy as np
import pytest
from msgspec.structs import asdict, replace

from liars_dice.bots.levels import LEVELS
from liars_dice.engine.reveal import Cup, commit_to
from liars_dice.engine.rules import PRESETS
from liars_dice.live.bot_turns import bot_move
from liars_dice.rooms import guessing, playing
from liars_dice.rooms.reactions import bot_reaction
from liars_dice.rooms.schedule import Timing, next_due
from tests.support.frames import Tap
from tests.support.positions import EVERY_PAIR, Table, any_legal_move, label

# A device, whether its socket is a TV, the seat that it peeks at, and the seat that it may see.
SOCKETS = [
    ("Ann", False, None, 0),
    ("Ann", False, 1, 0),
    ("Ann", True, 0, None),
    ("Bo", False, None, None),
    ("Bo", False, 2, 2),
    ("Bo", False, 0, None),
    ("Watcher", False, 0, None),
]


def frame(room, presence, device, tv, peek):
    return Tap(device, tv).frame(room, presence, peek).replace(room.game.commitment.encode(), b"")


def with_other_dice(room, keep):
    cups = tuple(
        cup if cup.seat == keep else Cup(cup.seat, tuple(sorted(f % 6 + 1 for f in cup.faces)))
        for cup in room.game.cups
    )
    game = replace(room.game, cups=cups, salt="other", commitment=commit_to(cups, "other"))
    guesses = tuple(replace(guess, lie=not guess.lie) for guess in game.guesses)
    return replace(room, game=replace(game, guesses=guesses))


def rooms_with_hidden_dice(rules, level):
    rng = random.Random(repr(rules))
    table = Table("Ann", "Bo+Cy", **asdict(replace(rules, dice=3)))
    table.do("Ann", "add_bot", level=level).do("Ann", "set_table", show_odds=True).start()
    room = table.room
    while room.phase != "over":
        room = playing.roll_next_round(room, table.context) if room.phase == "reveal" else room
        yield room, table.presence
        room = playing.make_move(room, any_legal_move(room.game, rng), table.now)
        if room.phase == "guessing":
            yield room, table.presence
            room = guessing.make_guess(room, room.game.yet_to_guess[0], rng.random() < 0.5)
            yield room, table.presence
            room = guessing.lift_cups(room, table.now)


@pytest.mark.parametrize("rules", EVERY_PAIR, ids=label)
def test_no_frame_depends_on_a_die_that_its_socket_may_not_see(rules):
    for room, presence in rooms_with_hidden_dice(rules, "easy"):
        for *socket, seen in SOCKETS:
            sent = frame(room, presence, *socket)
            assert frame(with_other_dice(room, keep=seen), presence, *socket) == sent
            if seen is not None and room.game.dice_of(seen):
                assert frame(with_other_dice(room, keep=None), presence, *socket) != sent


@pytest.mark.parametrize("level", LEVELS)
def test_a_bots_move_and_its_pause_do_not_depend_on_hidden_dice(level):
    checked = 0
    for rules in EVERY_PAIR[::2]:
        for room, presence in rooms_with_hidden_dice(rules, level):
            if room.game.to_move != 3:
                continue
            games = [
                bot_move(r, (), np.random.default_rng(1), 0).game
                for r in (room, with_other_dice(room, keep=3))
            ]
            one, other = ((game.bids, game.reveal and game.reveal.call) for game in games)
            assert one == other
            rerolled = with_other_dice(room, keep=None)
            assert next_due(rerolled, presence, Timing(), room.since) == next_due(
                room, presence, Timing(), room.since
            )
            checked += 1
    assert checked > 20


@pytest.mark.parametrize("level", LEVELS)
def test_a_bots_guess_and_its_pause_depend_on_no_hidden_die_or_guess(level):
    def guess(room):
        game = bot_move(room, (), np.random.default_rng(1), 0).game
        return next(each.lie for each in (game.reveal or game).guesses if each.seat == 3)

    checked = 0
    for room, presence in rooms_with_hidden_dice(PRESETS["party"], level):
        if 3 in room.game.yet_to_guess:
            assert guess(room) == guess(with_other_dice(room, keep=3))
            one, other = (
                next_due(each, presence, Timing(), room.since)
                for each in (room, with_other_dice(room, keep=None))
            )
            assert (one, bot_reaction(room)) == (other, None)
            checked += 1
    assert checked > 3
