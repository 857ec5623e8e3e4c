"""The sockets that the server listens on, and the address at which phones can reach it."""

import errno
import ipaddress
import os
import re
import socket
from collections.abc import Iterable

import ifaddr

from .errors import StartError

_VIRTUAL = re.compile(
    r"docker|br-|veth|virbr|vmnet|vbox|virtual|vmware|hyper-v|wsl|lxc|lxd|cni|podman|bridge"
    r"|^(tun|tap|utun|wg|zt)|tailscale",
    re.IGNORECASE,
)
_HOME_NETWORKS = [
    ipaddress.ip_network(n) for n in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")
]


def listen(host: str | None, port: int) -> list[socket.socket]:
    first = _bind(host or "0.0.0.0", port)
    if host is not None:
        return [first]
    try:
        return [first, _bind("::", first.getsockname()[1])]
    except StartError:
        return [first]  # No IPv6 here.


def lan_address(bound: str) -> str | None:
    """Read from the interfaces. In a container those are not the ones that phones can reach."""
    address = ipaddress.ip_address(bound)
    if address.is_loopback or os.environ.get("container"):  # noqa: SIM112 - the usual spelling
        return None
    if not address.is_unspecified:
        return bound
    return best_address(
        (adapter.nice_name, ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    )


def best_address(interfaces: Iterable[tuple[str, str]]) -> str | None:
    """Prefer a real interface to a virtual one, and then the ranges that home routers use."""
    ranked = []
    for name, text in interfaces:
        address = ipaddress.ip_address(text)
        if not (address.is_loopback or address.is_link_local):
            outside = [address not in network for network in _HOME_NETWORKS]
            ranked.append((bool(_VIRTUAL.search(name)), outside, text))
    return min(ranked)[2] if ranked else None


def http_url(host: str, port: int, root_path: str) -> str:
    return f"http://{f'[{host}]' if ':' in host else host}:{port}{root_path}"


def _bind(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family)
    except (OSError, TypeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise StartError(
                f"Port {port} is already in use. Choose another with --port."
            ) from None
        reason = str(getattr(error, "strerror", error)).partition(" (while")[0]
        raise StartError(f"Cannot listen on {host} port {port}: {reason}.") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
