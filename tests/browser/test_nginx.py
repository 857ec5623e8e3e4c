"""The game behind a real nginx, with the configuration that the docs show."""

import re
import subprocess

import pytest
from playwright.async_api import expect

from tests.browser.house import SeededServer
from tests.browser.screens import play
from tests.support.processes import ROOT, Process, need

pytestmark = pytest.mark.asyncio(loop_scope="session")


class Nginx(Process):
    def __init__(self, upstream, leave_out=None):
        self.program, openssl = need("nginx"), need("openssl")
        super().__init__()
        certificate, key = self.scratch / "fullchain.pem", self.scratch / "privkey.pem"
        request = (
            "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=table.test"
        )
        subprocess.run(
            [openssl, *request.split(), "-out", certificate, "-keyout", key],
            check=True,
            capture_output=True,
        )
        site = (ROOT / "deploy/nginx.conf").read_text()
        for shown, used in {
            "listen 443": f"listen 127.0.0.1:{self.port}",
            "127.0.0.1:8000": f"127.0.0.1:{upstream}",
            "/etc/ssl/example.org": str(self.scratch),
            "server_name example.org": "server_name table.test",
        }.items():
            assert shown in site
            site = site.replace(shown, used)
        if leave_out:
            site, removed = re.subn(rf"proxy_set_header ({leave_out}) .*", "", site)
            assert removed
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        folders = "".join(f"{kind}_temp_path {self.scratch}/{kind};" for kind in kinds)
        (self.scratch / "nginx.conf").write_text(
            f"daemon off; master_process off; pid {self.scratch}/pid; events {{}}\n"
            f"http {{ access_log off; {folders}\n{site} }}"
        )

    def command(self):
        return [self.program, "-e", "stderr", "-c", str(self.scratch / "nginx.conf")]


@pytest.fixture(scope="module")
def under_dice():
    with SeededServer("--pace", "0", "--root-path", "/dice") as server:
        yield server


async def screen_behind(house, nginx):
    base = f"https://table.test:{nginx.port}/dice"
    return await house.screen(base=base, ignore_https_errors=True)


async def test_a_whole_game_runs_over_tls_under_a_sub_path(house, under_dice):
    nginx = house.enter_context(Nginx(under_dice.port))
    ann, bo = await screen_behind(house, nginx), await screen_behind(house, nginx)
    await ann.open()
    await ann.tap("Invite friends")
    await ann.sit("Ann")
    await expect(ann.page.locator(".address")).to_have_text(f"{ann.base}/r/{ann.code}")
    await ann.page.get_by_role("img", name="QR code").evaluate("image => image.decode()")
    await bo.page.goto(await ann.page.locator(".address").inner_text())
    await bo.sit("Bo")
    await ann.page.get_by_text("Custom").click()
    await ann.choose("Dice each", "2")
    await ann.tap("Start game")
    await play(ann, bo)
    await bo.page.get_by_role("link", name="Review").click()
    await bo.sees("Round 1 of")
    assert bo.page.url == f"{bo.base}/review/{ann.code}/1"


@pytest.mark.parametrize(
    ("headers", "cause"),
    [("Upgrade|Connection", "dropping the WebSocket headers"), ("Host", "the Host header")],
)
async def test_the_page_names_the_headers_that_a_proxy_drops(house, under_dice, headers, cause):
    screen = await screen_behind(house, house.enter_context(Nginx(under_dice.port, headers)))
    screen.expects_network_errors = True
    code, _ = await house.room(f"{under_dice.url}/dice")
    await screen.open(f"r/{code}")
    await screen.sees(cause)
    await screen.open()
    await screen.tap("Play the computer", "Start game")
    await screen.sees(cause, "body")
