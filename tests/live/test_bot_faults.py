"""A bot that breaks does not stop its table."""

import logging

import numpy as np
import pytest

from liars_dice import logs
from liars_dice.bots import hard
from liars_dice.bots.players import BOTS
from liars_dice.engine.bids import Raise
from liars_dice.engine.rules import Rules
from liars_dice.live.bot_turns import bot_move
from liars_dice.live.codes import device_id
from liars_dice.rooms.commands import AddBot, Start
from liars_dice.settings import Settings
from liars_dice.web.site import Site
from tests.support.devices import eventually
from tests.support.frames import Idle
from tests.support.positions import Table


def crash(view, *_):
    raise ValueError(f"my cup is {view.hand}")


@pytest.mark.parametrize("bot", [crash, lambda *_: Raise(99, 9), lambda *_: None])
async def test_a_bot_that_fails_is_logged_without_its_cup_and_the_game_ends(
    tmp_path, monkeypatch, caplog, bot
):
    monkeypatch.setitem(BOTS, "hard", bot)
    hub = Site(Settings(tmp_path, pace=0)).hub
    async with hub.running():
        code, token = await hub.create_room(Rules(dice=2, exact="spot_on"))
        host, live = Idle(device_id(code, token)), hub.live_room(code)
        await live.admit(host, b"")
        for command in (AddBot("hard"), AddBot("hard"), Start()):
            await live.run(host.device, command)

        async def over():
            return live.room.phase == "over"

        await eventually(over)
        live.disconnect(host)
    lines = [logs.OneLine().format(r) for r in caplog.records if r.levelno == logging.ERROR]
    assert lines
    assert all("The hard bot" in line and "my cup" not in line for line in lines)


def test_a_bot_that_fails_to_guess_is_logged_without_its_cup_and_the_cups_lift(monkeypatch, caplog):
    monkeypatch.setattr(hard, "odds", crash)
    table = Table("Ann", "Bo", loss="race").do("Ann", "add_bot", level="hard").start()
    room = table.do("Ann", "bid", count=6, face=2).do("Bo", "liar").room
    assert bot_move(room, (), np.random.default_rng(0), 0).phase == "reveal"
    [line] = [logs.OneLine().format(record) for record in caplog.records]
    assert "The hard bot" in line
    assert "my cup" not in line
