"""The checks that the other browser tests rely on do notice a fault."""

import pytest

from tests.support.browser.axe import AXE, VIOLATIONS

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_a_request_to_another_origin_and_faint_text_are_noticed(site):
    screen = await (await site.screen(bypass_csp=True)).open()
    await screen.sees("Play the computer")
    elsewhere = f"http://other.test:{site.server.port}/healthz"
    async with screen.page.expect_console_message(lambda said: "left the origin" in said.text):
        await screen.page.evaluate("(url) => void fetch(url, {mode: 'no-cors'})", elsewhere)
    assert [fault for fault in screen.faults if f"left the origin: {elsewhere}" in fault]
    screen.faults.clear()

    await screen.page.add_script_tag(path=AXE)
    await screen.page.add_style_tag(content="button { color: #777; background: #888 !important }")
    assert "color-contrast" in " ".join(await screen.page.evaluate(VIOLATIONS))
