"""Rooms that have come and gone leave nothing behind in the worker."""

import gc
from collections import Counter

from liars_dice.engine.rules import Rules
from liars_dice.live.codes import device_id
from liars_dice.rooms.commands import Sit
from liars_dice.settings import Settings
from liars_dice.web.site import Site
from tests.support.devices import eventually
from tests.support.frames import Idle


def census():
    gc.collect()
    return Counter(type(thing).__name__ for thing in gc.get_objects())


async def test_a_room_whose_sockets_have_gone_leaves_no_object_behind(tmp_path, redis):
    hub = Site(Settings(tmp_path, redis_url=redis.url)).hub

    async def come_and_go(rooms):
        for _ in range(rooms):
            code, token = await hub.create_room(Rules())
            viewer, live = Idle(device_id(code, token)), hub.live_room(code)
            await live.admit(viewer, b"")
            await live.run(viewer.device, Sit("Ann"))
            assert b'"name":"Ann"' in viewer.shown
            live.disconnect(viewer)

        async def all_asleep():
            await hub.send_heartbeat()
            return hub.worker.metrics.live_rooms == 0

        await eventually(all_asleep)

    async with hub.running():
        await come_and_go(10)
        before = census()
        await come_and_go(500)
        assert not {kind: n for kind, n in (census() - before).items() if n > 100}
