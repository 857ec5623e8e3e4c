"""Whom the server believes about a visitor's address, and what that visitor then gets."""

from collections import Counter
from contextlib import ExitStack, suppress
from itertools import count
from types import SimpleNamespace

import pytest
from starlette.requests import HTTPConnection

from liars_dice.refusals import Refusal
from liars_dice.settings import Settings
from liars_dice.web import limits
from liars_dice.web.proxies import behind_proxies, is_on_this_machine

VISITOR, NEIGHBOUR = "203.0.113.9", "192.168.1.7"


async def request(peer="127.0.0.1", trusted=None, host="localhost:8000", **headers):
    """As the application sees it."""
    seen = []

    async def app(scope, receive, send):
        seen.append(HTTPConnection(scope))

    pairs = [
        (k.replace("_", "-").encode(), v.encode()) for k, v in {"host": host, **headers}.items()
    ]
    scope = {"type": "http", "scheme": "http", "client": (peer, 50_000), "headers": pairs}
    await behind_proxies(app, trusted)(scope, None, None)
    return seen[0]


@pytest.mark.parametrize(
    ("peer", "trusted", "believed"),
    [
        ("127.0.0.1", None, True),
        ("::1", None, True),
        (NEIGHBOUR, None, False),
        ("127.0.0.1", (), False),
        ("127.0.0.1", ("192.168.1.0/24",), False),
        (NEIGHBOUR, ("192.168.1.0/24",), True),
    ],
)
async def test_a_proxy_on_this_machine_is_believed_unless_the_host_says_otherwise(
    peer, trusted, believed
):
    seen = await request(
        peer, trusted, x_forwarded_for=f"198.51.100.1, {VISITOR}", x_forwarded_proto="https"
    )
    expected = (VISITOR, "https") if believed else (peer, "http")
    assert (seen.client.host, seen.scope["scheme"]) == expected


async def test_only_a_browser_on_this_machine_is_the_hosts_own():
    assert is_on_this_machine(await request())
    assert is_on_this_machine(await request("::1", host="[::1]:8000"))
    for visitor in (
        await request(NEIGHBOUR),
        await request(host="dice.example"),
        await request(x_forwarded_for=VISITOR),
        await request(x_forwarded_for="127.0.0.1"),
        await request(x_forwarded_for="nonsense"),
        await request(trusted=(), x_forwarded_for=VISITOR),
        await request(forwarded=f"for={VISITOR}"),
        await request(x_real_ip=VISITOR),
    ):
        assert not is_on_this_machine(visitor)


class Counters(Counter):
    async def count(self, key, add, window_ms):
        if add:
            self[key] += add
        return self[key]


async def use(what, held, stack, address, number):
    """Raises a refusal past the limit."""
    match what:
        case "requests":
            held.count_request(address)
        case "sockets":
            stack.enter_context(held.socket_from(address))
        case "rooms":
            await held.count_room(address)
        case "clubs":
            async with held.starting_club(address):
                pass
        case "codes":
            if refusal := await held.guessing(address):
                raise refusal
            await held.count_wrong_code(address, str(number))
        case "work":
            if not (budget := held.work_budget(address)).take(0.5):
                raise Refusal("too_many_requests")
            budget.owe(0.5)


@pytest.mark.parametrize(
    ("what", "most"),
    [
        ("requests", limits.REQUEST_BURST),
        ("sockets", limits.SOCKETS_FOR_AN_ADDRESS),
        ("rooms", limits.ROOMS_FOR_AN_ADDRESS),
        ("clubs", limits.CLUBS_FOR_AN_ADDRESS),
        ("codes", limits.WRONG_CODES),
        ("work", limits.WORK_BURST),
    ],
)
async def test_each_visitor_has_their_own_limit_and_made_up_addresses_soon_run_out(
    what, most, tmp_path, monkeypatch
):
    monkeypatch.setattr(limits, "time", SimpleNamespace(monotonic=lambda: 0))
    store = Counters()
    held = limits.Limits(Settings(tmp_path), SimpleNamespace(store=store, require_store=bool))
    numbers = count()

    async def allowed(tries, sender=None, **how):
        passed = 0
        for _ in range(tries):
            number = next(numbers)
            said = sender or f"2001:db8:{number:x}::1"
            address = limits.address_of(await request(x_forwarded_for=said, **how))
            with suppress(Refusal):
                await use(what, held, stack, address, number)
                passed += 1
        return passed

    with ExitStack() as stack:
        assert await allowed(most + 10, VISITOR) == most
        rest = (limits.FORWARDED_SHARES - 1) * most
        assert await allowed(rest + 10) == rest
        counters = len(store)
        assert (await allowed(10), len(store)) == (0, counters)
        # People on the Wi-Fi are not touched, nor are the visitors of a proxy that the host named.
        assert await allowed(10, peer=NEIGHBOUR) == 10
        assert await allowed(10, trusted=("127.0.0.1",)) == 10
