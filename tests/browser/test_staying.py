"""A player is told of their turn, and their screen stays on."""

import json

import pytest
from playwright.async_api import expect

from tests.support.browser.screen import call_by, raise_by
from tests.support.browser.site import duel

pytestmark = pytest.mark.asyncio(loop_scope="session")

# Headless Chromium has nowhere to show a notification, so it always refuses to.
PERMISSION = """
    window.asked = 0;
    const get = () => localStorage.answer ?? "default";
    Object.defineProperty(Notification, "permission", {get});
    Notification.requestPermission = async () => { asked++; return localStorage.answer = answer; };
"""
KEEP_NOTIFICATIONS = """() => {
    self.shown = [];
    registration.getNotifications = async () => shown.filter(({open}) => open);
    registration.showNotification = async (title, options) =>
        shown.push({title, ...options, open: true, close() { this.open = false; }});
}"""


async def look_away(screen, away=True):
    await screen.page.evaluate(
        "(value) => Object.defineProperty(document, 'hidden', {value, configurable: true})", away
    )


async def shown_by(worker, open_ones):
    return await worker.evaluate(
        """async (wanted) => {
            const now = () => shown.map(({open}) => open).join();
            for (let tries = 0; tries < 2000 && now() !== wanted.join(); tries++)
                await new Promise((resolve) => setTimeout(resolve, 10));
            return JSON.parse(JSON.stringify(shown));
        }""",
        open_ones,
    )


async def test_a_notification_is_asked_for_by_hand_and_tells_only_whose_turn_it_is(site):
    ann, bo = await duel(site, base=f"http://localhost:{site.server.port}")
    await ann.page.add_init_script(PERMISSION)
    await ann.page.reload()
    await ann.tap("Menu")
    await expect(ann.button("Notify me on my turn")).to_be_visible()
    assert await ann.page.evaluate("window.answer = 'denied', asked") == 0
    await ann.tap("Notify me")
    await ann.was_told("The browser did not allow notifications")

    await ann.page.evaluate("answer = 'granted'")
    async with ann.page.context.expect_event("serviceworker") as started:
        await ann.tap("Notify me")
    await expect(ann.button("Stop notifying me")).to_be_visible()
    worker = await started.value
    await worker.evaluate(KEEP_NOTIFICATIONS)
    await ann.tap("Close")
    await raise_by(bo, 1, 2)
    await ann.bid(1, 3)
    await look_away(ann)
    await raise_by(bo, 2, 3)
    [told] = await shown_by(worker, [True])
    words = json.dumps([told["title"], told["body"]], ensure_ascii=False)
    assert (told["title"], told["tag"]) == ("Your turn", ann.code)
    assert not any(letter.isdigit() for letter in words), words
    assert told["data"]["room"] == ann.page.url
    assert await worker.evaluate("async (id) => Boolean(await clients.get(id))", told["data"]["id"])

    await look_away(ann, False)
    await ann.page.evaluate("dispatchEvent(new Event('focus'))")
    assert [each["open"] for each in await shown_by(worker, [False])] == [False]
    await ann.bid(3, 3)
    await call_by(bo)
    assert await ann.page.evaluate("navigator.serviceWorker.controller") is None
    assert (await ann.page.evaluate("caches.keys()"), await ann.page.evaluate("asked")) == ([], 2)


async def test_plain_http_offers_no_notification_and_keeps_a_live_video_playing(site):
    ann, _ = await duel(site)
    await ann.page.wait_for_function("() => document.querySelector('video')?.videoWidth")
    video = ann.page.locator("video")
    assert await video.evaluate("(video) => video.srcObject.active && video.muted && !video.paused")
    await expect(video).to_be_in_viewport(ratio=1)
    await video.evaluate("(video) => video.pause()")
    await ann.tap("Menu")
    await expect(video).to_have_js_property("paused", False)
    await expect(ann.button("Notify me")).to_have_count(0)
    await ann.page.get_by_role("link", name="Home").click()
    await expect(video).to_have_count(0)
