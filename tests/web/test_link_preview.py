"""What a chat shows for a pasted invitation."""

import re
import struct
from html import unescape

from tests.support.processes import GameServer

PICTURE = "/static/art/preview.jpg"


async def preview(party, address, **headers):
    page = await party.http.get(address, headers=headers)
    tags = re.findall(
        r'<meta (?:property|name)="((?:og|twitter):[^"]+)" content="([^"]*)">', page.text
    )
    return {name: unescape(content) for name, content in tags}


def size_of(jpeg):
    at = 2
    while jpeg[at + 1] not in (0xC0, 0xC2):
        at += 2 + int.from_bytes(jpeg[at + 2 : at + 4])
    height, width = struct.unpack_from(">HH", jpeg, at + 5)
    return width, height


async def test_an_invitation_has_a_title_and_a_picture_and_tells_nothing_of_its_room(party, url):
    ann, _ = await party.table(url, url)
    await ann.do("keep_room", name="Thursday Liars")
    link = f"{url}/r/{ann.state['code']}"
    assert (await party.http.get(link)).text == (await party.http.get(f"{url}/r/BBBBB")).text

    tags = await preview(party, link)
    assert "Liar\N{RIGHT SINGLE QUOTATION MARK}s Dice" in tags["og:title"]
    assert (tags["og:image"], tags["twitter:card"]) == (url + PICTURE, "summary_large_image")
    picture = await party.http.get(url + PICTURE)
    assert picture.headers["content-type"] == "image/jpeg"
    declared = int(tags["og:image:width"]), int(tags["og:image:height"])
    assert size_of(picture.content) == declared == (1200, 630)


async def test_a_host_header_stays_text_and_a_proxy_on_this_machine_sets_the_scheme(party, url):
    host = 'table.test"><b>&'
    tags = await preview(party, url, host=host, **{"x-forwarded-proto": "https"})
    assert tags["og:image"] == f"https://{host}{PICTURE}"
    assert (await preview(party, url))["og:image"] == url + PICTURE


async def test_the_picture_is_found_behind_a_proxy(party):
    with GameServer("--root-path", "/dice", "--trusted-proxies", "127.0.0.1") as server:
        headers = {"host": "table.test:8443", "x-forwarded-proto": "https"}
        tags = await preview(party, f"{server.url}/dice/r/BBBBB", **headers)
        assert tags["og:image"] == f"https://table.test:8443/dice{PICTURE}"
