import pytest
import pytest_asyncio

from tests.support.browser.site import SeededServer, Site, chromium

LONGEST = {"test_every_screen.py", "test_game_night.py"}


def pytest_collection_modifyitems(items):
    """The longest tests go first, so that no run ends with the other workers waiting for one."""
    items.sort(key=lambda item: item.path.name not in LONGEST)


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def browser():
    async with chromium() as running:
        yield running


@pytest.fixture(scope="session")
def shared_server():
    with SeededServer("--pace", "0", "--no-rate-limits") as running:
        yield running


@pytest_asyncio.fixture(loop_scope="session")
async def site(browser, shared_server):
    """A test that needs a server of its own sets `site.server`."""
    async with Site(browser, shared_server) as site:
        yield site
        assert site.faults() == []
