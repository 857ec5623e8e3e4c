import pytest

from tests.faults.run import run


@pytest.mark.parametrize(("store", "faults", "kinds"), [("redis", 6, 6), ("sqlite", 3, 1)])
async def test_nothing_acknowledged_is_lost(store, faults, kinds):
    result = await run(store, faults, seed=7)
    assert len(result["faults"]) == kinds
    assert result["games"] >= 50


async def test_rooms_step_back_and_play_on_across_failovers():
    result = await run("sentinel", 3, seed=7, rooms=12)
    assert len(result["faults"]) == 3
    assert result["games"] >= 12
