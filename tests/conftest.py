import os

import pytest
from hypothesis import HealthCheck, settings

from tests.support.devices import Party
from tests.support.processes import GameServer, RedisServer

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", f"A skip is a failure in CI: {report.longrepr}"
    return report


@pytest.fixture(scope="session")
def redis():
    with RedisServer() as running:
        yield running


@pytest.fixture(scope="session", params=["sqlite", "redis"])
def store_flags(request):
    """SQLite, as a plain `liars-dice` has, and Redis, as the compose file has."""
    if request.param == "sqlite":
        return ()
    return ("--redis-url", request.getfixturevalue("redis").url)


@pytest.fixture(scope="session")
def url(store_flags):
    """A server on each store, with no pauses and no rate limits."""
    with GameServer("--pace", "0", "--no-rate-limits", *store_flags) as server:
        yield server.url
        assert "ERROR" not in server.output


@pytest.fixture
async def party():
    async with Party() as party:
        yield party
