"""The server at both ends of what pyproject.toml allows. scripts/install-tools makes the two."""

import json
import subprocess
import tomllib
from contextlib import ExitStack

import pytest
from packaging.requirements import Requirement
from packaging.version import Version
from prometheus_client.parser import text_string_to_metric_families

from liars_dice.bots.levels import LEVELS
from tests.support.devices import eventually
from tests.support.processes import ROOT, GameServer, RedisServer

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
PRINT_VERSIONS = """
import importlib.metadata, json, platform, sys
versions = {name: importlib.metadata.version(name) for name in sys.argv[1:]}
print(json.dumps({"python": platform.python_version(), **versions}))
"""


def python_in(environment):
    folder = ROOT / ".tools" / environment
    if not (folder / "installed").exists():
        pytest.skip(f"run scripts/install-tools to make .tools/{environment}")
    return str(folder / "bin/python")


def floor(requirement):
    [lowest] = [limit.version for limit in requirement.specifier if limit.operator == ">="]
    return Version(lowest)


def test_the_oldest_environment_holds_exactly_the_floors():
    needed = [Requirement(line) for line in PROJECT["dependencies"]]
    floors = {
        each.name: floor(each) for each in needed if not each.marker or each.marker.evaluate()
    }
    printed = subprocess.check_output([python_in("oldest"), "-c", PRINT_VERSIONS, *floors])
    found = {name: Version(version) for name, version in json.loads(printed).items()}
    python = found.pop("python")
    assert f">={python.major}.{python.minor}" == PROJECT["requires-python"]
    assert found == floors


@pytest.fixture(params=["sqlite", "redis"])
def server(request, environment):
    python = python_in(environment)
    with ExitStack() as running:
        flags = ["--pace", "0", "--metrics"]
        if request.param == "redis":
            flags += ["--redis-url", running.enter_context(RedisServer()).url]
        server = GameServer(*flags)
        server.program = [python, "-m", "liars_dice"]
        yield running.enter_context(server)


@pytest.mark.parametrize("environment", ["oldest", "newest"])
async def test_a_game_is_played_reviewed_and_counted(server, party):
    assert "<title>Liar" in (await party.http.get(server.url)).text
    code, token = await party.room(server.url, dice=2)
    ann = await party.join(server.url, code, token)
    await ann.do("sit", name="Zoë 🎲")
    for level in LEVELS:
        await ann.do("add_bot", level=level)
    await ann.do("start")
    game = (await ann.play())["game"]

    address = f"{server.url}/api/rooms/{code}/games/{game['number']}"
    record = (await party.http.get(address)).raise_for_status().json()
    assert record["winners"] == game["winners"]
    (await party.http.get(f"{address}/review")).raise_for_status()

    async def moves_are_counted():
        page = (await party.http.get(f"{server.url}/metrics")).raise_for_status()
        families = {family.name: family for family in text_string_to_metric_families(page.text)}
        return sum(sample.value for sample in families["liars_dice_moves"].samples) > 0

    await eventually(moves_are_counted)
    server.stop()
    for trouble in ("ERROR", "Traceback", "Warning"):
        assert trouble not in server.output
