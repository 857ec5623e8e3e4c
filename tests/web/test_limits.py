import asyncio
import json
from contextlib import suppress
from itertools import product

import pytest
from starlette.requests import HTTPConnection
from websockets.exceptions import ConnectionClosed

from liars_dice.live.audience import MAX_SOCKETS
from liars_dice.live.codes import ALPHABET
from liars_dice.web import limits
from tests.support.devices import eventually
from tests.support.processes import GameServer


@pytest.fixture(scope="module")
def limited(redis):
    """Each test takes an address of its own through the forwarded header."""
    with GameServer(
        "--redis-url", redis.url[:-1] + "1", "--trusted-proxies", "127.0.0.1"
    ) as server:
        yield server.url


def wrong_codes(count):
    """No room is ever given a code that starts like these."""
    return ["".join(parts) for parts in product(("XXX", "KKK"), ALPHABET, ALPHABET)][:count]


def from_address(last):
    return {"x-forwarded-for": f"127.0.1.{last}"}


async def enter(party, url, code, token, headers):
    device = await party.socket(url, code, headers)
    with suppress(ConnectionClosed):
        await device.send(type="hello", protocol=1, token=token)
    await device.wait(lambda: device.frames)
    return device


async def test_a_frame_over_the_size_limit_closes_the_socket(party, url):
    device = await party.join(url, *await party.room(url))
    await device.do("ping", padding="x" * 8000)
    await device.send(type="ping", padding="x" * limits.MAX_FRAME)
    assert (await device.farewell())[1] == 1009


async def raw_answer(url, request):
    reader, writer = await asyncio.open_connection("127.0.0.1", int(url.rpartition(":")[2]))
    writer.write(request)
    try:
        return await asyncio.wait_for(reader.read(), 40)
    except ConnectionResetError:
        return b""
    finally:
        writer.transport.abort()


async def test_a_connection_that_never_finishes_its_request_or_hello_is_closed(party, limited):
    patient = await party.join(limited, *await party.room(limited))
    silent = await party.socket(limited, "KMPTR")
    unfinished = (b"", b"GET / HT", b"POST /api/rooms HTTP/1.1\r\nContent-Length: 2\r\n\r\n{")
    assert await asyncio.gather(*(raw_answer(limited, part) for part in unfinished)) == [b""] * 3
    assert await silent.farewell() == ("malformed", 1008)
    await patient.do("ping")


async def test_endless_headers_and_bad_text_are_refused_without_a_log_line(party):
    with GameServer() as server:
        url, logged = server.url, server.output
        answer = await raw_answer(url, b"GET / HTTP/1.1\r\nX: ".ljust(limits.MAX_HEADERS + 1, b"x"))
        assert answer.startswith(b"HTTP/1.1 400")
        assert b"Headers can have" in answer
        assert (await raw_answer(url, b"\x00 nonsense\r\n\r\n")).startswith(b"HTTP/1.1 400")
        device = await party.join(url, *await party.room(url))
        await device.socket.send(b"\xff", text=True)
        assert (await device.farewell())[1] == 1007
        assert server.output == logged


async def test_a_socket_takes_headers_as_large_as_a_page_does(party, limited):
    url = limited
    code, token = await party.room(url)
    for headers in ({"cookie": "x" * 30_000}, {f"x-{n}": "x" for n in range(200)}):
        assert (await party.http.get(url, headers=headers)).status_code == 200
        assert (await enter(party, url, code, token, headers)).frames[0]["type"] == "welcome"


async def test_a_device_runs_out_of_phrases_on_all_its_sockets_and_others_do_not(party, limited):
    ann, bo = await party.table(limited, limited)
    again = await party.join(limited, ann.state["code"], ann.token)
    # The bucket refills a little meanwhile, so the first refusal may come late.
    for sent in range(2 * limits.PHRASE_BURST):
        answer = await (ann, again)[sent % 2].ask("react", phrase="hurry")
        if answer["type"] == "error":
            break
    assert sent >= limits.PHRASE_BURST
    assert answer["code"] == "rate_limited"
    await bo.do("react", phrase="hurry")
    await ann.do("react", emoji="👏")


async def test_a_flood_is_refused_and_then_closed(party, limited):
    device = await party.join(limited, *await party.room(limited))
    with suppress(ConnectionClosed):
        for number in range(3000):
            await device.send(type="cover", id=number)
    assert await device.farewell() == ("rate_limited", 1008)
    answers = [frame for frame in device.frames if frame["type"] in ("ok", "error")]
    assert [answer["id"] for answer in answers] == list(range(len(answers)))
    assert all(answer["type"] == "ok" for answer in answers[: limits.MESSAGE_BURST])


async def test_thirty_devices_behind_one_address_notice_no_limit(party, limited):
    code, _ = await party.room(limited)

    async def guest():
        headers = from_address(1)
        for _ in range(3):
            mistyped = await party.http.get(f"{limited}/api/rooms/BBBBB", headers=headers)
            own_room = await party.http.post(f"{limited}/api/rooms", headers=headers)
            assert (mistyped.status_code, own_room.status_code) == (404, 201)
            # The old socket lingers, as it does when the wifi blinks.
            await (await enter(party, limited, code, None, headers)).do("react", emoji="👏")

    await asyncio.gather(*(guest() for _ in range(30)))


async def test_wrong_codes_count_over_http_and_the_socket_but_players_still_get_in(party, limited):
    code, token = await party.room(limited)
    guesser = from_address(2)
    for wrong in wrong_codes(limits.WRONG_CODES - 1):
        response = await party.http.get(f"{limited}/api/rooms/{wrong}/games/1", headers=guesser)
        assert response.status_code == 404
    assert (await enter(party, limited, "BBBBB", None, guesser)).frames[0][
        "code"
    ] == "room_not_found"
    for tried in ("BBBBB", code):
        response = await party.http.get(f"{limited}/api/rooms/{tried}", headers=guesser)
        assert (response.status_code, response.json()["code"]) == (429, "rate_limited")
        stranger = await enter(party, limited, tried, None, guesser)
        assert await stranger.farewell() == ("rate_limited", 1013)
    assert (await enter(party, limited, code, token, guesser)).frames[0]["type"] == "welcome"
    assert (await enter(party, limited, code, None, from_address(3))).frames[0]["type"] == "welcome"


async def test_wrong_codes_sent_at_once_are_counted_before_they_are_answered(party, limited):
    tried = [f"{limited}/api/rooms/{wrong}" for wrong in wrong_codes(limits.WRONG_CODES + 80)]
    connections = asyncio.Semaphore(100)  # As many as httpx opens, but its own queue is slow.

    async def ask(url):
        async with connections:
            return await party.http.get(url, headers=from_address(8))

    answers = await asyncio.gather(*map(ask, tried))
    assert sum(answer.status_code == 404 for answer in answers) == limits.WRONG_CODES


async def test_repeats_of_a_wrong_code_count_once(party, limited):
    code, _ = await party.room(limited)
    phones = from_address(7)
    for old in wrong_codes(4) * 80:
        response = await party.http.get(f"{limited}/api/rooms/{old}", headers=phones)
        assert response.status_code == 404
    assert (await enter(party, limited, code, None, phones)).frames[0]["type"] == "welcome"


async def test_a_forwarded_address_is_believed_only_from_a_trusted_proxy(party):
    with GameServer("--max-rooms", "2", "--trusted-proxies", "none") as server:
        for number, wrong in enumerate(wrong_codes(limits.WRONG_CODES + 1)):
            headers = from_address(number % 250)
            response = await party.http.get(f"{server.url}/api/rooms/{wrong}", headers=headers)
        assert response.status_code == 429
        made = [await party.http.post(f"{server.url}/api/rooms") for _ in range(3)]
        assert [response.status_code for response in made] == [201, 201, 429]


async def test_an_address_has_only_so_many_rooms(party, limited):
    made = 0
    for _ in range(3 * limits.ROOMS_FOR_AN_ADDRESS):
        response = await party.http.post(f"{limited}/api/rooms", headers=from_address(4))
        made += response.status_code == 201
        if "Too many rooms" in response.text:
            break
    assert (made, response.status_code) == (limits.ROOMS_FOR_AN_ADDRESS, 429)


async def test_an_address_has_only_so_many_sockets(party, limited):
    for _ in range(limits.SOCKETS_FOR_AN_ADDRESS // 50):
        code, token = await party.room(limited)
        await asyncio.gather(
            *(enter(party, limited, code, token, from_address(5)) for _ in range(50))
        )
    extra = await enter(party, limited, code, token, from_address(5))
    assert await extra.farewell() == ("rate_limited", 1013)


async def test_watchers_cannot_keep_a_player_out_of_a_full_room(party, limited):
    code, token = await party.room(limited)
    for _ in range(MAX_SOCKETS):
        await enter(party, limited, code, "w" * 32, from_address(6))
    assert await (await party.knock(limited, code)).farewell() == ("rate_limited", 1013)
    assert (await party.join(limited, code, token)).state["you"]["host"]


def test_a_bucket_refuses_past_its_burst_and_refills(monkeypatch):
    now = 0
    monkeypatch.setattr(limits.time, "monotonic", lambda: now)
    bucket = limits.Bucket(rate=2, burst=3)
    assert [bucket.take() for _ in range(4)] == [True, True, True, False]
    now = 1
    assert [bucket.take() for _ in range(3)] == [True, True, False]


def test_a_household_of_ipv6_addresses_counts_as_one():
    def address(host):
        return limits.address_of(HTTPConnection({"type": "http", "client": (host, 1)}))

    assert address("2001:db8::1") == address("2001:db8::ff:2") != address("2001:db8:0:1::1")
    assert address("::ffff:127.0.0.9") == address("127.0.0.9")


async def stall(party, url, code, token=None):
    """A device that has stopped reading, with every buffer between it and the server full."""
    stalled = await party.join(url, code, token)
    stalled.socket.transport.pause_reading()

    async def fill():
        # Each asks for a whole state. Once the server is behind it stops reading these too.
        for _ in range(200_000):
            await stalled.socket.send(json.dumps({"type": "cover", "padding": "x" * 200}))

    filling = asyncio.create_task(fill())
    party.callback(filling.cancel)

    async def stuck():
        before = stalled.socket.transport.get_write_buffer_size()
        await asyncio.sleep(0.5)
        return 0 < before == stalled.socket.transport.get_write_buffer_size()

    await eventually(stuck)
    filling.cancel()
    return stalled


async def test_a_client_that_stops_reading_holds_up_neither_its_table_nor_a_shutdown(
    party, store_flags
):
    with GameServer("--no-rate-limits", *store_flags) as server:
        ann, bo = await party.table(server.url, server.url)
        stalled = await stall(party, server.url, ann.state["code"])
        end, _ = await asyncio.gather(ann.play(), bo.play())
        stalled.socket.transport.resume_reading()
        await stalled.until(lambda state: state["version"] == end["version"])
        versions = {frame["version"] for frame in stalled.frames if frame["type"] == "state"}
        assert len(versions) < 10, "states piled up for a client that was not reading"

        await stall(party, server.url, ann.state["code"])
        await asyncio.to_thread(server.stop)
        assert (await ann.farewell())[1] == 1012
        assert "ERROR" not in server.output, "the shutdown had to wait for its timeout"
