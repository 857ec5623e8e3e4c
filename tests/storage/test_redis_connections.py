"""The connection to Redis: the addresses that it takes, and what it does about faults."""

import asyncio
import subprocess
from contextlib import asynccontextmanager

import pytest

from liars_dice.storage.redis.link import CommandLink
from liars_dice.storage.redis.scripts import COUNT
from liars_dice.storage.redis.sentinel import connector_for
from liars_dice.storage.store import DamagedRoomError, StoreDownError
from tests.support.processes import GameServer, RedisServer, free_port, need
from tests.support.proxy import FaultyLink
from tests.support.sentinels import SERVICE, Sentinel


@pytest.fixture(scope="module")
def own_redis():
    """It listens on TCP, on TLS with a self-signed certificate, and on a Unix socket."""
    server, tls_port = RedisServer(), free_port()
    key, certificate, path = (str(server.scratch / name) for name in ("key", "cert", "socket"))
    request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    subprocess.run(
        [need("openssl"), *request.split(), "-keyout", key, "-out", certificate],
        check=True,
        capture_output=True,
    )
    server.flags = (
        *("--unixsocket", path, "--tls-port", str(tls_port), "--tls-auth-clients", "no"),
        *("--tls-cert-file", certificate, "--tls-key-file", key),
    )
    server.tls_port, server.key, server.certificate = tls_port, key, certificate
    server.unix_url = f"unix://{path}"
    server.untrusted_url = f"rediss://127.0.0.1:{tls_port}"
    server.tls_url = f"{server.untrusted_url}?ssl_ca_certs={certificate}"
    with server:
        yield server


@asynccontextmanager
async def link_to(url):
    connector = connector_for(url)
    link = CommandLink(connector, [COUNT.source])
    try:
        yield link
    finally:
        await link.close()
        await connector.close()


async def test_a_game_plays_between_a_server_on_tls_and_one_on_a_unix_socket(party, own_redis):
    with (
        GameServer("--redis-url", own_redis.tls_url, "--pace", "0") as one,
        GameServer("--redis-url", own_redis.unix_url, "--pace", "0") as two,
    ):
        ann, bo = await party.table(one.url, two.url, dice=1)
        ends = await asyncio.gather(ann.play(), bo.play())
        assert ends[0]["game"]["winners"] == ends[1]["game"]["winners"] != []
        assert "ERROR" not in one.output + two.output


async def test_a_certificate_that_is_not_trusted_is_refused(own_redis):
    async with link_to(own_redis.untrusted_url) as link:
        with pytest.raises(StoreDownError, match="certificate verify failed"):
            await link.send(("PING",))


async def test_tls_covers_the_sentinel_and_the_primary(own_redis):
    port, certificate = free_port(), own_redis.certificate
    keys = f"tls-cert-file {certificate}", f"tls-key-file {own_redis.key}"
    url = f"rediss+sentinel://127.0.0.1:{port}/{SERVICE}"
    with Sentinel(own_redis.tls_port, f"tls-port {port}", "tls-auth-clients no", *keys):
        async with link_to(f"{url}?ssl_ca_certs={certificate}") as link:
            assert await link.send(("PING",)) == b"PONG"
        async with link_to(url) as link:
            with pytest.raises(StoreDownError, match=r"No Sentinel.*certificate verify failed"):
                await link.send(("PING",))


async def test_commands_keep_their_order_across_batches(own_redis):
    async with link_to(own_redis.url) as link:
        await link.send(("DEL", "order"))
        answers = []
        for number in range(500):
            answers.append(link.send(("RPUSH", "order", number)))
            if number % 7 == 0:
                await asyncio.sleep(0)
        assert await asyncio.gather(*answers) == list(range(1, 501))
        assert await link.send(("LRANGE", "order", 0, -1)) == [b"%d" % n for n in range(500)]


async def test_a_command_whose_reply_is_lost_is_not_retried(own_redis):
    async with (
        FaultyLink(own_redis.port) as proxy,
        link_to(f"redis://127.0.0.1:{proxy.port}?retry_on_timeout=true") as link,
    ):
        await link.send(("DEL", "once"))
        proxy.drop_reply_to(b"INCR")
        with pytest.raises(StoreDownError):
            await link.send(("INCR", "once"))
        assert await link.send(("GET", "once")) == b"1"


async def test_flushed_scripts_and_keys_of_the_wrong_type_are_recognised(own_redis):
    count = ("EVALSHA", COUNT.sha, 1, "counter", 1, 60_000)
    async with link_to(own_redis.url) as link:
        await link.send(("DEL", "counter"))
        await link.send(("SCRIPT", "FLUSH"))
        assert await link.send(count) == 1
        with pytest.raises(DamagedRoomError):
            await link.send(("HGET", "counter", "data"))
        assert await link.send(count) == 2
