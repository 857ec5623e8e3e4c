"""Records a backup of a tournament in its second heat, as a sample for the tests.

python -m tests.storage.record_tournament
"""

import asyncio
import json
import subprocess

from liars_dice.storage.formats import FORMAT
from tests.support.devices import Party
from tests.support.processes import GameServer
from tests.support.tournaments import board_of, enter, organise, play_heat

from .record_sample import SAMPLES


async def record(server):
    async with Party() as party:
        organiser = await organise(party, server.url, heats=2, turn_seconds=600)
        code = organiser.state["code"]
        phones = [
            await enter(party, server.url, code, name) for name in ("Ann 🎲", "李", "Cy", "Di")
        ]
        await organiser.do("add_bot", level="hard")
        await organiser.do("new_organiser_key")
        await organiser.do("start")
        await play_heat(party, server.url, phones)
        await phones.pop().do("withdraw")
        await organiser.do("next_heat")
        await organiser.do("pause")
        tokens = [device.token for device in (organiser, *phones)]
        return {"tokens": tokens, "board": await board_of(party, server.url, code)}


if __name__ == "__main__":
    sample = SAMPLES / f"format-{FORMAT}-tournament"
    with GameServer("--pace", "0") as server:
        sample.with_suffix(".json").write_text(json.dumps(asyncio.run(record(server))) + "\n")
        backup = ["backup", sample.with_suffix(".backup"), "--data-dir", server.data_dir]
        subprocess.run([*server.program, *backup], check=True)
