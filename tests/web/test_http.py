import asyncio

import pytest
from websockets.exceptions import InvalidStatus

from tests.support.processes import GameServer


@pytest.mark.parametrize(
    ("body", "status", "code", "says"),
    [
        (b"{", 400, "malformed", "JSON"),
        (b"\xff", 400, "malformed", "JSON"),
        (b"[]", 400, "malformed", "object"),
        (b'{"rules": {"dice": 7}}', 400, "malformed", "1, 2, 3, 4, 5, 6"),
        (b'{"rules": {"dice": true}}', 400, "malformed", "dice"),
        (b'{"rules": {"exact": ["calza"]}}', 400, "malformed", "off, spot_on, calza"),
        (b" " * 9000, 413, "too_large", "8192"),
    ],
    ids=range(7),
)
async def test_a_bad_request_for_a_room_says_what_was_wrong(party, url, body, status, code, says):
    response = await party.http.post(f"{url}/api/rooms", content=body)
    assert (response.status_code, response.json()["code"]) == (status, code)
    assert says in response.json()["message"]


async def test_a_request_that_offers_http_2_keeps_its_body(party, url):
    offer = {"connection": "Upgrade, HTTP2-Settings", "upgrade": "h2c", "http2-settings": "AAMA"}

    async def in_pieces():
        yield b'{"rules": '
        yield b'{"dice": 2}}'

    for body in (b'{"rules": {"dice": 2}}', in_pieces()):
        made = (await party.http.post(f"{url}/api/rooms", content=body, headers=offer)).json()
        assert (await party.join(url, made["code"])).state["rules"]["dice"] == 2
    assert (await party.http.get(f"{url}/healthz", headers=offer)).status_code == 200


async def test_an_unknown_route_or_method_is_refused_in_json(party, url):
    for path, status in (("/nowhere", 404), ("/api/rooms", 405), ("/static/%2e%2e/LICENSE", 404)):
        response = await party.http.get(url + path)
        assert (response.status_code, response.json()["code"]) == (status, "not_found")
    assert (await party.http.get(f"{url}/metrics")).status_code == 404


async def test_a_browser_gets_the_page_for_an_unknown_address_or_a_link_in_capitals(party, url):
    home = await party.http.get(url)
    browser = {"accept": "text/html,*/*;q=0.8", "if-none-match": home.headers["etag"]}
    lost = await party.http.get(f"{url}/no/such/page", headers=browser)
    assert (lost.status_code, lost.text) == (404, home.text)
    for path in ("/R/KMPTR", "/TV/KMPTR", "/Tv/kmptr/"):
        found = await party.http.get(url + path)
        assert (found.status_code, found.text) == (200, home.text)


async def test_only_documents_carry_the_policies(party, url):
    policies = {"content-security-policy", "referrer-policy"}
    for path, is_document in (
        ("/", True),
        ("/static/art/icon.svg", True),
        ("/api/qr?url=http://table.test", True),
        ("/static/en.webmanifest", False),
        ("/api/server", False),
    ):
        headers = (await party.http.get(url + path)).headers
        assert policies & set(headers) == (policies if is_document else set()), path
        assert headers["x-content-type-options"] == "nosniff"


async def test_the_record_holds_finished_rounds_only_and_outlasts_a_rematch(party, url):
    ann, bo = await party.table(url, url, dice=2)
    games = f"{url}/api/rooms/{ann.state['code'].lower()}/games"
    hand = ann.state["you"]["hand"]["faces"]
    await ann.do("bid", turn=1, count=4, face=6)
    early = (await party.http.get(f"{games}/1")).json()
    assert (early["rounds"], early["winners"]) == ([], [])

    end, _ = await asyncio.gather(ann.play(), bo.play())
    record = (await party.http.get(f"{games}/1")).json()
    assert (len(record["rounds"]), record["winners"]) == (
        end["game"]["round"],
        end["game"]["winners"],
    )
    assert record["rounds"][-1]["reveal"] == end["game"]["reveal"]
    both_count = set(hand) <= {1, 6}
    assert record["rounds"][0]["bids"][0]["odds"] == pytest.approx(1 / 9 if both_count else 0)

    await ann.do("rematch")
    await ann.do("start")
    assert (await party.http.get(f"{games}/1")).json() == record
    for number in ("0", "3", "-1", "one", "9" * 30):
        response = await party.http.get(f"{games}/{number}")
        assert (response.status_code, response.json()["code"]) == (404, "game_not_found")


async def test_pages_carry_a_strict_policy(party, url):
    page = await party.http.get(f"{url}/r/ANYTHING/")
    assert "default-src 'none'" in page.headers["content-security-policy"]
    assert "unsafe" not in page.headers["content-security-policy"]


async def test_a_foreign_origin_can_open_neither_a_room_nor_a_socket(party, url):
    code, _ = await party.room(url)
    for origin in ("http://elsewhere.test", "null", "http://127.0.0.1:1"):
        with pytest.raises(InvalidStatus, match="403"):
            await party.socket(url, code, {"origin": origin})
        for path in ("/api/rooms", f"/ws/{code}"):
            response = await party.http.post(url + path, headers={"origin": origin})
            assert (response.status_code, response.json()["code"]) == (403, "forbidden")
    plain = await party.http.post(f"{url}/ws/{code}", headers={"origin": url})
    assert (plain.status_code, plain.json()["code"]) == (426, "upgrade_required")


async def test_a_qr_code_is_drawn_only_for_a_web_address(party, url):
    drawn = await party.http.get(f"{url}/api/qr", params={"url": "http://table.test/r/KMPTR"})
    assert (drawn.headers["content-type"], drawn.text[:4]) == ("image/svg+xml", "<svg")
    assert (await party.http.get(f"{url}/api/qr", params={"url": "tel:1"})).status_code == 400


async def test_a_sub_path_works_whether_or_not_the_proxy_strips_it(party):
    flags = ("--root-path", "dice/", "--public-url", "https://Table.test/")
    with GameServer(*flags) as server:
        for base in (server.url, f"{server.url}/dice"):
            assert '<base href="/dice/"' in (await party.http.get(base)).text
            assert (await party.join(base, *await party.room(base))).state["phase"] == "lobby"
        told = (await party.http.get(f"{server.url}/api/server")).json()
        assert told == {"public_url": "https://table.test/dice", "lan_url": None}
        page = (await party.http.get(server.url)).text
        assert '"og:image" content="https://table.test/dice/static/art/preview.jpg"' in page
        response = await party.http.post(
            f"{server.url}/api/rooms", headers={"origin": "https://table.test"}
        )
        assert response.status_code == 201
