"""A socket that asks for changes only, and merges them, holds what any other socket is sent."""

import json
import random

import jsonschema

from liars_dice.live.frames import FrameBuilder
from liars_dice.rooms.view import Countdowns
from liars_dice.web.connection import Connection
from liars_dice.web.protocol import Hello, schema
from tests.rooms.test_any_commands import DEVICES, any_command
from tests.support.positions import Table

LASTING = {"rules", "table", "seats"}


class Socket:
    behind = False

    def __init__(self, device, changes_only):
        self.frames = []
        self.connection = Connection(None, self, "")
        self.connection.identify(device, Hello(1, changes_only=changes_only))

    def write(self, frame):
        self.frames.append(json.loads(frame))


def test_merged_changes_equal_whole_states_whatever_is_skipped_or_held():
    invitations = set()
    for seed in range(8):
        rng, table, builder = random.Random(seed), Table(*DEVICES[:3], seed=seed), FrameBuilder()
        pairs = [(Socket(device, False), Socket(device, True)) for device in DEVICES]
        for _ in range(300):
            type, given = any_command(table, rng)
            table.refusal(rng.choice([table.room.host, *DEVICES]), type, **given)
            if rng.random() < 0.1:
                rng.choice([table.connect, table.disconnect])(rng.choice(DEVICES))
            shared = builder.build(table.room, table.presence, Countdowns(), True)
            for pair in pairs:
                behind, holds, answers = (rng.random() < 0.3 for _ in range(3))
                for socket in pair:
                    socket.behind = behind
                    socket.connection._holding |= holds
                    socket.connection.show(shared)
                    if answers:
                        socket.connection._reply(None)
        for whole, brief in pairs:
            merged = {}
            for state, changes in zip(whole.frames, brief.frames, strict=True):
                unchanged = {name for name in LASTING if merged.get(name) == state[name]}
                assert state.keys() - changes.keys() == unchanged
                merged |= changes
                assert merged == state
                if club := state["table"]["club"]:
                    invitations.add(club["invite"] is not None)
    assert invitations == {True, False}


async def test_only_a_socket_that_asks_gets_changes_only(party, url):
    ann, _ = await party.table(url, url)
    brief = await party.join(url, ann.state["code"], ann.token, changes_only=True)
    await brief.do("bid", turn=brief.turn, count=1, face=2)
    await ann.until(lambda state: state["game"]["bids"])
    changes = [frame for frame in brief.frames if frame["type"] == "state"][-1]
    assert changes.keys() == ann.frames[-1].keys() - LASTING
    assert brief.state == ann.frames[-1]
    jsonschema.validate(changes, schema())
