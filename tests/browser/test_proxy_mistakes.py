"""What a proxy must not publish, and what a host sees after forgetting a flag."""

import pytest
from playwright.async_api import expect

from tests.support.browser.nginx import Nginx, screen_behind
from tests.support.browser.site import SeededServer

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_a_page_whose_files_do_not_load_names_the_missing_flag(site):
    nginx = Nginx(site.server.port)
    conf = nginx.scratch / "nginx.conf"
    upstream = f"127.0.0.1:{site.server.port}"
    conf.write_text(conf.read_text().replace(upstream, f"{upstream}/"))
    screen = await screen_behind(site, site.enter_context(nginx))
    screen.expects_network_errors = True
    await screen.page.goto(f"{screen.base}/")
    await expect(screen.page.get_by_role("alert")).to_contain_text("the host must set --root-path")
    screen.faults.clear()  # The browser rightly complains of every missing file.


async def test_nginx_hides_the_metrics_and_passes_a_large_cookie(site):
    server = site.enter_context(SeededServer("--metrics", "--root-path", "/dice"))
    base = f"https://127.0.0.1:{site.enter_context(Nginx(server.port)).port}/dice"
    assert (await site.http.get(f"{server.url}/dice/metrics")).status_code == 200
    for path in ("metrics", "metrics/", "%6detrics"):
        assert (await site.http.get(f"{base}/{path}")).status_code == 404
    cookie = {"cookie": "other=" + "x" * 20_000}
    assert (await site.http.get(f"{base}/healthz", headers=cookie)).status_code == 200
