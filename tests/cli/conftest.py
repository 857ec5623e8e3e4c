import pytest
from redis import Redis

from liars_dice.storage.redis.connection import ACL
from tests.cli.places import Place
from tests.support.processes import RedisServer


@pytest.fixture(scope="module")
def own_redis():
    with RedisServer() as running, Redis.from_url(running.url) as client:
        client.execute_command("ACL", "SETUSER", "dice", "on", ">hunter2", *ACL.split())
        running.client = client
        yield running


@pytest.fixture
def places(own_redis, tmp_path):
    """Redis is used with only the rights that the manual gives."""
    own_redis.client.flushall()
    url = own_redis.url.replace("//", "//dice:hunter2@")
    return {"sqlite": Place(tmp_path / "rooms", None), "redis": Place(tmp_path, url)}


@pytest.fixture(params=["sqlite", "redis"])
def place(request, places, tmp_path):
    if request.param == "valkey":
        with RedisServer(program="valkey-server") as valkey:
            yield Place(tmp_path, valkey.url)
    else:
        yield places[request.param]


@pytest.fixture
def other(place, places):
    return places["sqlite" if place.url else "redis"]


@pytest.fixture
def file(tmp_path):
    return tmp_path / "dice.backup"
