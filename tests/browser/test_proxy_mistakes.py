"""What a proxy must not publish, and what a host sees after forgetting a flag."""

import pytest
from playwright.async_api import expect

from tests.browser.house import SeededServer
from tests.browser.test_nginx import Nginx, screen_behind

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_a_page_whose_files_do_not_load_names_the_missing_flag(house):
    nginx = Nginx(house.server.port)
    conf = nginx.scratch / "nginx.conf"
    upstream = f"127.0.0.1:{house.server.port}"
    conf.write_text(conf.read_text().replace(upstream, f"{upstream}/"))
    screen = await screen_behind(house, house.enter_context(nginx))
    screen.expects_network_errors = True
    await screen.page.goto(f"{screen.base}/")
    await expect(screen.page.get_by_role("alert")).to_contain_text("the host must set --root-path")
    screen.faults.clear()  # The browser rightly complains of every missing file.


async def test_nginx_hides_the_metrics_and_passes_a_large_cookie(house):
    server = house.enter_context(SeededServer("--metrics", "--root-path", "/dice"))
    base = f"https://127.0.0.1:{house.enter_context(Nginx(server.port)).port}/dice"
    assert (await house.http.get(f"{server.url}/dice/metrics")).status_code == 200
    for path in ("metrics", "metrics/", "%6detrics"):
        assert (await house.http.get(f"{base}/{path}")).status_code == 404
    cookie = {"cookie": "other=" + "x" * 20_000}
    assert (await house.http.get(f"{base}/healthz", headers=cookie)).status_code == 200
