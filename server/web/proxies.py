"""Which proxies are believed, and who is asking through them."""

import re
from ipaddress import ip_address

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

_LOOPBACK = ["127.0.0.0/8", "::1"]
_LOOPBACK_HOST = re.compile(r"(localhost|.+\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])(:\d+)?")
_PROXY_HEADERS = ("forwarded", "x-forwarded-", "x-real-ip")
_PEER = "liars_dice.peer"


def behind_proxies(app: ASGIApp, trusted: tuple[str, ...] | None) -> ASGIApp:
    """Believes the `trusted` proxies, or with None any that is on this machine."""
    believed = _LOOPBACK if trusted is None else list(trusted)
    believing: ASGIApp = ProxyHeadersMiddleware(app, believed)  # type: ignore[arg-type,assignment]
    if trusted is not None:
        return believing

    async def note_peer(scope: Scope, receive: Receive, send: Send) -> None:
        scope[_PEER] = scope.get("client")
        await believing(scope, receive, send)

    return note_peer


def is_forwarded_unvouched(connection: HTTPConnection) -> bool:
    """Whether the address came from a proxy that the host did not name.

    That may be a bare forward, such as `ssh -R`, through which a visitor writes any address.
    """
    scope = connection.scope
    return _PEER in scope and scope[_PEER] is not scope.get("client")


def came_by_proxy(connection: HTTPConnection) -> bool:
    """Whether it says so, believed or not."""
    return any(name.startswith(_PROXY_HEADERS) for name in connection.headers)


def is_on_this_machine(connection: HTTPConnection) -> bool:
    """A proxy connects from this machine too, and some put `localhost` in the Host header."""
    if came_by_proxy(connection):
        return False
    named = _LOOPBACK_HOST.fullmatch(connection.headers.get("host", "").lower())
    return bool(named and (peer := connection.client) and ip_address(peer.host).is_loopback)
