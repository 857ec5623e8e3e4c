"""A machine's clock is set while a game is in play."""

import pytest

from tests.support.devices import eventually
from tests.support.processes import GameServer, ServerWithAClock

HOUR_S, DAY_S = 3600, 86_400


async def logged(server, text):
    async def found():
        return text in server.output

    await eventually(found)


@pytest.mark.parametrize("step_s", [-HOUR_S, 2 * DAY_S])
@pytest.mark.parametrize("store", ["sqlite", "redis"])
async def test_a_game_and_its_timer_outlast_a_step(party, request, store, step_s):
    flags = ["--redis-url", request.getfixturevalue("redis").url] if store == "redis" else []
    with ServerWithAClock(*flags) as server:
        ann, bo = await party.table(server.url, server.url)
        await ann.do("set_table", turn_seconds=600)
        server.set_clock(step_s)
        await logged(server, "The clock jumped by")
        await ann.do("bid", turn=1, count=1, face=2)
        state = await bo.until(lambda state: state["game"]["bids"])
        assert 0 < state["game"]["due_in_ms"] <= 600_000
        assert not any(seat["stand_in"] for seat in state["seats"])


async def test_a_worker_warns_when_anothers_clock_is_ahead(redis):
    flags = ("--redis-url", redis.url[:-1] + "2")
    with ServerWithAClock(*flags, lead_s=HOUR_S) as fast, GameServer(*flags) as slow:
        await logged(slow, "Another worker's clock is about 3")
        assert "clock" not in fast.output
