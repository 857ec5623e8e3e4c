"""Reads a `redis+sentinel://` URL, and writes the plain URLs of the servers that it leads to."""

import re
from dataclasses import dataclass
from urllib.parse import quote, unquote

from ..store import StoreDownError
from .connection import host_and_port

DEFAULT_PORT = 26379
# Only the login may hold an @, so that no part of a password is ever taken for a name and shown.
_URL = re.compile(
    r"(?P<scheme>rediss?)\+sentinel://(?P<login>[^/?#]*@)?(?P<hosts>[^/?#@]+)"
    r"/(?P<service>[\w.%-]+)(?:/(?P<db>\d*))?(?:\?(?P<options>[^#@]*))?",
    re.ASCII | re.IGNORECASE,
)
_HOST = re.compile(r"(\[[\da-fA-F:.]+\]|[\w.-]+)(?::(\d{1,5}))?", re.ASCII)
_MALFORMED = (
    "--redis-url must look like redis+sentinel://:password@host1:26379,host2:26379/service/0,"
    " with any special character in a password percent-encoded, and an IPv6 address in brackets."
)


def is_sentinel_url(url: str) -> bool:
    return url.lower().startswith(("redis+sentinel:", "rediss+sentinel:"))


@dataclass(frozen=True, repr=False)
class SentinelUrl:
    service: str
    sentinels: tuple[str, ...]
    """A plain URL for each."""
    _before_host: str
    _after_port: str

    def primary(self, host: str, port: int) -> str:
        return f"{self._before_host}{host_and_port(host, port)}{self._after_port}"


def read_sentinel_url(url: str) -> SentinelUrl:
    if not (parts := _URL.fullmatch(url)):
        raise StoreDownError(_MALFORMED)
    scheme = parts["scheme"].lower()
    pairs = (option.partition("=") for option in (parts["options"] or "").split("&") if option)
    options = {name: value for name, _, value in pairs}
    user, password = (
        quote(unquote(options.pop(f"sentinel_{name}", "")), safe="")
        for name in ("username", "password")
    )
    login = f"{user}:{password}@" if user or password else ""
    tls = _query({name: value for name, value in options.items() if name.startswith("ssl_")})
    return SentinelUrl(
        unquote(parts["service"]),
        tuple(f"{scheme}://{login}{_with_port(host)}{tls}" for host in parts["hosts"].split(",")),
        f"{scheme}://{parts['login'] or ''}",
        f"/{parts['db'] or 0}{_query(options)}",
    )


def _with_port(host: str) -> str:
    found = _HOST.fullmatch(host)
    if not found or not 0 < (port := int(found[2] or DEFAULT_PORT)) < 65536:
        raise StoreDownError(_MALFORMED)
    return f"{found[1]}:{port}"


def _query(options: dict[str, str]) -> str:
    return "?" + "&".join(f"{name}={value}" for name, value in options.items()) if options else ""
