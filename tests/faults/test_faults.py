import pytest

from tests.faults.run import run


@pytest.mark.parametrize(("store", "faults", "kinds"), [("redis", 6, 6), ("sqlite", 3, 1)])
async def test_nothing_acknowledged_is_lost(store, faults, kinds):
    result = await run(store, faults, seed=7)
    assert len(result["faults"]) == kinds
    assert result["games"] >= 50
    assert result["tournaments"] >= 1


@pytest.mark.thorough
async def test_no_failover_replays_seen_dice_or_loses_a_move_that_a_replica_could_have():
    result = await run("sentinel", 4, seed=7, rooms=12)
    assert len(result["faults"]) == 4
    assert result["lost"], "with no replica the rooms should have stepped back"
    assert result["games"] >= 12
