"""The client's files are cached for a year, at addresses that name their build."""

import re
from urllib.parse import urljoin

from tests.support.processes import ROOT, GameServer

A_YEAR = "max-age=31536000, immutable"
OTHER_BUILD = "0123456789ab"


async def test_every_file_that_the_page_names_has_the_build_and_lasts_a_year(party, url):
    build = (await party.http.get(f"{url}/static/build")).json()["build"]
    page = await party.http.get(f"{url}/r/KMPTR")
    assert f'<meta name="build" content="{build}">' in page.text
    addresses = re.findall(r'<(?:link|script)[^>]* (?:href|src)="([^"]+)"', page.text)
    assert len(addresses) > 10
    for address in addresses:
        assert address.startswith(f"static/{build}/")
        served = await party.http.get(f"{url}/{address}")
        assert (served.status_code, served.headers["cache-control"]) == (200, A_YEAR), address


async def test_the_page_is_revalidated(party, url):
    page = await party.http.get(url)
    assert page.headers["cache-control"] == "no-cache"
    again = await party.http.get(url, headers={"if-none-match": page.headers["etag"]})
    assert (again.status_code, again.content) == (304, b"")


async def test_a_page_of_another_build_gets_no_file_and_no_cache_keeps_the_refusal(party, url):
    for name in ("main.js", "styles.css", "locales/en.ftl", "art/cup.svg"):
        for folder in ("static", f"static/{OTHER_BUILD}"):
            refused = await party.http.get(f"{url}/{folder}/{name}")
            assert (refused.status_code, refused.headers["cache-control"]) == (404, "no-store")


async def test_an_installed_app_finds_its_manifest_icons_and_home_after_any_upgrade(party):
    with GameServer("--root-path", "/dice") as server:
        home = f"{server.url}/dice/"
        build = (await party.http.get(f"{home}static/build")).json()["build"]
        for name in ("manifest", "de", f"{OTHER_BUILD}/de", f"{build}/de"):
            address = f"{home}static/{name}.webmanifest"
            manifest = (await party.http.get(address)).json()
            assert {urljoin(address, manifest[key]) for key in ("start_url", "scope")} == {home}
            for icon in manifest["icons"]:
                served = await party.http.get(urljoin(address, icon["src"]))
                assert served.headers["content-type"] == icon["type"]
                assert (served.headers["cache-control"] == A_YEAR) == (build in name)


def test_the_client_finds_its_files_from_its_own_address():
    """Use `new URL(path, import.meta.url)`, as an address without the build is refused."""
    sources = [path for path in (ROOT / "client").rglob("*") if path.suffix in (".js", ".css")]
    assert [path.name for path in sources if "static/" in path.read_text()] == ["upgrade.js"]
