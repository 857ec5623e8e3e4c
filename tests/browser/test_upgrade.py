"""Pages that meet an upgrade, behind an nginx that caches what it is told not to."""

import shutil
import sys

import pytest
from playwright.async_api import expect

from tests.support.processes import ROOT, GameServer, Process, need

pytestmark = pytest.mark.asyncio(loop_scope="session")

WITH_ANOTHER_CLIENT = """
import pathlib
from liars_dice.cli import main
from liars_dice.web import assets
assets.files = lambda _: pathlib.Path("client")
main()
"""
BUILDS_IN_USE = """() => [...new Set([
    document.querySelector("meta[name=build]").content,
    ...performance.getEntriesByType("resource")
        .flatMap(({name}) => /static\\/(\\w+)\\//.exec(name)?.[1] ?? []),
])]"""


class StubbornCache(Process):
    """Keeps every page and file for four hours, and tells browsers to do the same."""

    def __init__(self, upstream):
        self.program = need("nginx")
        super().__init__()
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        folders = "".join(f"{kind}_temp_path {self.scratch}/{kind};" for kind in kinds)
        (self.scratch / "nginx.conf").write_text(f"""
            daemon off; master_process off; pid {self.scratch}/pid; events {{}}
            http {{
                access_log off; {folders}
                proxy_cache_path {self.scratch}/cache keys_zone=all:1m;
                server {{
                    listen 127.0.0.1:{self.port};
                    proxy_http_version 1.1;
                    proxy_set_header Host $http_host;
                    proxy_set_header Upgrade $http_upgrade;
                    proxy_set_header Connection upgrade;
                    location ~ ^/(api|ws)/ {{ proxy_pass http://127.0.0.1:{upstream}; }}
                    location / {{
                        proxy_pass http://127.0.0.1:{upstream};
                        proxy_cache all;
                        proxy_ignore_headers Cache-Control Vary;
                        proxy_cache_valid 200 4h;
                        expires 4h;
                    }}
                }}
            }}""")

    def command(self):
        return [self.program, "-e", "stderr", "-c", str(self.scratch / "nginx.conf")]


def upgrade(server):
    server.stop()
    client = shutil.copytree(ROOT / "client", server.scratch / "client")
    with (client / "pages/progress.js").open("a") as page:
        page.write("window.upgraded = true;\n")
    server.program = [sys.executable, "-c", WITH_ANOTHER_CLIENT]
    server.start()


async def test_every_page_ends_up_whole_on_the_new_build(site):
    site.server = server = site.enter_context(GameServer("--no-rate-limits"))
    base = f"http://table.test:{site.enter_context(StubbornCache(server.port)).port}"
    ann = await site.host("Ann", base=base)
    at_home = await (await site.screen(base=base)).open()
    await at_home.sees("Play the computer")
    await at_home.page.wait_for_load_state("networkidle")
    (old,) = await ann.page.evaluate(BUILDS_IN_USE)
    # For a newcomer, the cache holds the old page and has dropped its first script.
    await site.http.get(f"{base.replace('table.test', '127.0.0.1')}/learn")
    newcomer = await site.screen(base=base)
    await newcomer.page.route(f"**/{old}/main.js", lambda route: route.fulfill(status=404))
    for screen in (ann, at_home, newcomer):
        screen.expects_network_errors = True

    upgrade(server)
    new = (await site.http.get(f"{server.url}/static/build")).json()["build"]
    assert new != old

    async def is_upgraded(screen, path, selector):
        await expect(screen.page.locator("meta[name=build]")).to_have_attribute("content", new)
        await expect(screen.page.locator(selector)).to_be_visible()
        assert await screen.page.evaluate(BUILDS_IN_USE) == [new]
        assert screen.page.url == f"{base}/{path}"

    # A room hears of the build from its socket, and again when a reload brings the old page back.
    room = f"r/{ann.code}"
    await is_upgraded(ann, room, ".lobby")
    await ann.page.reload(wait_until="commit")
    await is_upgraded(ann, room, ".lobby")
    await expect(ann.seat("Ann")).to_contain_text("You · Host")

    # The home page has no socket, and finds out when it asks for a file.
    await at_home.tap("Pass and play")
    await is_upgraded(at_home, "", ".home")
    await at_home.page.locator("a[href=progress]").click()
    await is_upgraded(at_home, "progress", "main")
    assert await at_home.page.evaluate("upgraded")

    await newcomer.page.goto(f"{base}/learn", wait_until="commit")
    await is_upgraded(newcomer, "learn", "main")
