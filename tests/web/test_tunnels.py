"""A server with no flag for its proxy, behind Caddy and behind what the tunnels send."""

import sys
from itertools import product

import httpx
import pytest
from websockets.asyncio.client import connect
from websockets.exceptions import InvalidStatus

from liars_dice.live.codes import ALPHABET
from tests.support.caddy import Caddy
from tests.support.processes import GameServer

LAN, WRONG_CODES = "http://192.0.2.7", 5
# A server on loopback has no address on the home network, so it is given one. Two limits
# are made small.
LAUNCH = f"""
from liars_dice.cli import launch, main
from liars_dice.web import limits
launch.lan_address = lambda bound: "192.0.2.7"
limits.WRONG_CODES = {WRONG_CODES}
limits.SHORT_PING_SECONDS, limits.SHORT_PONG_SECONDS = 0.1, 0.1
main()
"""
PROXIES = ["dice", "funnel", "cloudflared"]


@pytest.fixture(scope="module")
def server():
    server = GameServer("--metrics")
    server.program = [sys.executable, "-c", LAUNCH]
    with server:
        yield server


@pytest.fixture(scope="module")
def caddy(server):
    with Caddy(server.port) as running:
        yield running


def ask(caddy, proxy, path, visitor="203.0.113.1", method="GET", **headers):
    """Caddy sees the address that the socket has, and a tunnel reports the one in `visitor`."""
    source = "127.0.1." + visitor.rpartition(".")[2]
    transport = httpx.HTTPTransport(verify=caddy.trust(), local_address=source)
    with httpx.Client(transport=transport, trust_env=False, timeout=40) as client:
        return client.request(
            method,
            f"https://127.0.0.1:{caddy.port}{path}",
            headers={"host": f"{proxy}.test:{caddy.port}", "visitor": visitor, **headers},
            extensions={"sni_hostname": f"{proxy}.test"},
        )


@pytest.mark.parametrize("proxy", PROXIES)
async def test_links_are_https_and_only_the_sites_own_pages_may_act(caddy, proxy):
    url = caddy.url(proxy)
    assert f'"og:image" content="{url}/static/' in ask(caddy, proxy, "/").text
    made = ask(caddy, proxy, "/api/rooms", method="POST", origin=url)
    foreign = ask(caddy, proxy, "/api/rooms", method="POST", origin="https://other.test")
    assert (made.status_code, foreign.status_code) == (201, 403)

    def socket(origin):
        address = f"{url.replace('https', 'wss')}/ws/{made.json()['code']}"
        place = {"host": "127.0.0.1", "port": caddy.port, "server_hostname": f"{proxy}.test"}
        return connect(address, origin=origin, ssl=caddy.trust(), proxy=None, **place)

    async with socket(url) as own:
        await own.send('{"type": "hello", "protocol": 1}')
        assert '"welcome"' in await own.recv()
    with pytest.raises(InvalidStatus, match="403"):
        await socket("https://other.test")


@pytest.mark.parametrize("proxy", PROXIES)
async def test_the_home_network_and_the_metrics_are_for_the_host_alone(party, server, caddy, proxy):
    assert (await party.get(f"{server.url}/api/server")).json()["lan_url"] == f"{LAN}:{server.port}"
    assert (await party.get(f"{server.url}/metrics")).status_code == 200
    assert ask(caddy, proxy, "/api/server").json()["lan_url"] is None
    for path in ("/metrics", "/metrics/", "/%6detrics"):
        assert ask(caddy, proxy, path).status_code == 404


@pytest.mark.parametrize("header", ["x-real-ip", "forwarded"])
def test_nor_has_a_proxy_that_is_not_believed_any_metrics(server, header):
    answer = httpx.get(f"{server.url}/metrics", headers={header: "203.0.113.1"}, trust_env=False)
    assert answer.status_code == 404


@pytest.mark.parametrize(("proxy", "last"), [("dice", 10), ("cloudflared", 20)])
def test_a_visitor_cannot_shed_their_limit_nor_use_up_anothers(caddy, proxy, last):
    codes = ["".join(parts) for parts in product(["XXXX"], ALPHABET)]
    answers = [
        ask(
            caddy,
            proxy,
            f"/api/rooms/{code}",
            f"203.0.113.{last}",
            **{"x-forwarded-for": f"198.51.100.{number}"},
        ).status_code
        for number, code in enumerate(codes[: WRONG_CODES + 1])
    ]
    assert answers == [404] * WRONG_CODES + [429]
    for other in PROXIES:
        assert ask(caddy, other, "/api/rooms/XXXXX", "203.0.113.30").status_code == 404


async def test_only_a_socket_that_asks_for_it_is_dropped_after_a_short_silence(party, server):
    ann, bo, cy = await party.table(server.url, server.url, server.url)
    page = await party.knock(server.url, ann.state["code"], ann.token, short_timeout=True)
    await page.wait(lambda: page.frames)
    for silent in (page, bo):
        silent.socket.transport.pause_reading()
    await ann.socket.close()
    state = await cy.until(lambda state: state["table"]["takeover"])
    assert [seat["online"] for seat in state["seats"]] == [False, True, True]
