"""The flags of `liars-dice serve`."""

import ipaddress
import math
import re
from pathlib import Path
from typing import Annotated
from urllib.parse import urlsplit

import typer

from ..settings import Settings
from .errors import StartError
from .flags import DataDir, PublicUrl, RedisUrl, RootPath, flag, read_data_dir, read_redis_url


def serve(
    host: Annotated[
        str | None, flag("host", "Address to listen on.", show_default="every interface")
    ] = None,
    port: Annotated[int, flag("port", "Port to listen on.", min=0, max=65535)] = 8000,
    redis_url: RedisUrl = None,
    volatile_redis: Annotated[
        bool, flag("volatile-redis", "Allow a Redis that can forget rooms, for throwaway use.")
    ] = False,
    data_dir: DataDir = None,
    backup_dir: Annotated[
        Path | None,
        flag("backup-dir", "Folder for the daily backups.", show_default="backups in --data-dir"),
    ] = None,
    workers: Annotated[int, flag("workers", "Processes. More than one needs Redis.", min=1)] = 1,
    public_url: PublicUrl = None,
    root_path: RootPath = "",
    trusted_proxies: Annotated[
        str | None,
        flag(
            "trusted-proxies",
            "Addresses or networks whose X-Forwarded-For is believed, or none.",
            show_default="this machine",
        ),
    ] = None,
    pace: Annotated[
        float, flag("pace", "Multiplies the pauses made for bots; 0 means none.", min=0, max=1000)
    ] = 1.0,
    host_grace: Annotated[
        float, flag("host-grace", "Seconds before an absent host's role is lent.", min=0, max=1e6)
    ] = 60,
    room_ttl: Annotated[
        float, flag("room-ttl", "Seconds for which an idle room is kept.", min=1, max=1e9)
    ] = 86_400,
    max_rooms: Annotated[
        int, flag("max-rooms", "The most rooms kept at once.", min=1, max=500_000)
    ] = 50_000,
    club_ttl: Annotated[
        float, flag("club-ttl", "Seconds for which an idle club is kept.", min=1, max=1e9)
    ] = 400 * 86_400,
    max_clubs: Annotated[
        int, flag("max-clubs", "The most clubs kept at once; 0 means none.", min=0, max=500_000)
    ] = 1000,
    max_tournaments: Annotated[
        int,
        flag("max-tournaments", "The most tournaments kept; 0 means none.", min=0, max=10_000),
    ] = 200,
    no_rate_limits: Annotated[
        bool, flag("no-rate-limits", "For benchmarks and bot matches. Size limits stay.")
    ] = False,
    metrics: Annotated[bool, flag("metrics", "Serve Prometheus metrics at /metrics.")] = False,
) -> None:
    """Run the game's server."""
    try:
        redis_url = read_redis_url(redis_url)
        if workers > 1 and redis_url is None:
            raise StartError("More than one worker needs Redis: give --redis-url.")
        if math.isnan(pace + host_grace + room_ttl + club_ttl):
            raise StartError("--pace, --host-grace, --room-ttl and --club-ttl must be numbers.")
        root_path = read_root_path(root_path)
        settings = Settings(
            data_dir=read_data_dir(data_dir),
            redis_url=redis_url,
            volatile_redis=volatile_redis,
            backup_dir=backup_dir and backup_dir.expanduser(),
            workers=workers,
            public_url=read_public_url(public_url or "", root_path),
            root_path=root_path,
            trusted_proxies=read_proxies(trusted_proxies),
            pace=pace,
            host_grace=host_grace,
            room_ttl=room_ttl,
            max_rooms=max_rooms,
            club_ttl=club_ttl,
            max_clubs=max_clubs,
            max_tournaments=max_tournaments,
            rate_limits=not no_rate_limits,
            metrics=metrics,
        )
        from .launch import launch  # It is slow to import, and `--help` does not need it.

        launch(settings, (host or "").strip(" []") or None, port)
    except StartError as error:
        typer.echo(f"liars-dice: {error}", err=True)
        raise typer.Exit(1) from None


def read_root_path(typed: str) -> str:
    path = typed.strip().strip("/")
    if path and not re.fullmatch(r"[\w~-][\w.~-]*(/[\w~-][\w.~-]*)*", path, re.ASCII):
        raise StartError("--root-path must be a plain path, such as /dice.")
    return f"/{path}" if path else ""


def read_public_url(typed: str, root_path: str) -> str | None:
    """Drops a final slash, and adds the sub-path if it was left off."""
    if not typed.strip():
        return None
    try:
        url = urlsplit(typed.strip())
        usable = url.scheme in ("http", "https") and url.hostname and url.port != 0
    except ValueError:
        usable = False
    if not usable or url.query or url.fragment or "@" in url.netloc or " " in url.geturl():
        raise StartError("--public-url must be a whole address, such as https://example.org/dice.")
    return f"{url.scheme}://{url.netloc.lower()}{url.path.rstrip('/') or root_path}"


def read_proxies(typed: str | None) -> tuple[str, ...] | None:
    if typed is None:
        return None
    if typed.strip().lower() == "none":
        return ()
    try:
        parts = re.findall(r"[^\s,;]+", typed)
        return tuple(str(ipaddress.ip_network(part, strict=False)) for part in parts)
    except ValueError:
        raise StartError(
            "--trusted-proxies takes addresses or networks, such as 127.0.0.1,172.16.0.0/12,"
            " or none."
        ) from None
