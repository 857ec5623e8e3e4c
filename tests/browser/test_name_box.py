"""A guest types in the name box before the room has loaded, and loses nothing when it does."""

import asyncio

import pytest
from playwright.async_api import expect

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def at_the_door(site, path, typed):
    """A guest who has typed, and a function that lets the room's code through."""
    guest, held = await site.screen(), asyncio.Queue()
    await guest.page.route("**/pages/room.js", lambda route: held.put_nowait(route))
    await guest.open(f"r/{path}")
    await guest.page.get_by_label("Your name").press_sequentially(typed)
    return guest, (await held.get()).continue_


async def table(site, *names):
    code, token = await site.room(site.server.url)
    host = await site.join(site.server.url, code, token)
    for name in names:
        await host.do("sit", name=name)
    return code, host


@pytest.mark.parametrize("club", [False, True])
async def test_the_box_keeps_its_place_and_its_caret_as_the_lobby_fills_in(site, club):
    code, host = await table(site, "Ann")
    if club:
        await host.do("keep_room", name="Thursday")
        code += f"#invite={host.state['table']['club']['invite']}"
    guest, load_room = await at_the_door(site, code, "Bob")
    await guest.page.keyboard.press("ArrowLeft")
    box = await guest.page.get_by_label("Your name").element_handle()
    place = await box.bounding_box()
    await load_room()
    await expect(guest.page.locator(".name-picker" if club else ".players")).to_be_attached()
    assert await box.bounding_box() == place
    await guest.page.keyboard.type("b")
    await guest.page.keyboard.type("y\n")
    await expect(guest.seat("Bobyb")).to_be_visible()


async def test_a_name_that_is_sent_early_is_sent_once_and_a_refusal_loses_nothing(site):
    code, _ = await table(site, "Ann")
    guest, load_room = await at_the_door(site, code, "Ann\n")
    await load_room()
    await guest.sees("cannot have the same name", ".welcome .error")
    await expect(guest.page.get_by_label("Your name")).to_have_value("Ann")
    assert [frame["name"] for frame in guest.sent if frame["type"] == "sit"] == ["Ann"]


async def test_during_a_game_the_name_is_put_down_for_the_next(site):
    code, host = await table(site, "Ann", "Cy")
    await host.do("start")
    _, load_room = await at_the_door(site, code, "Bo\n")
    await load_room()
    await host.until(lambda state: [each["name"] for each in state["table"]["waiting"]] == ["Bo"])


async def test_a_locked_room_keeps_the_name_and_asks_nobody_unbidden(site):
    code, host = await table(site, "Ann")
    await host.do("set_table", locked=True)
    guest, load_room = await at_the_door(site, code, "Bo\n")
    await load_room()
    await expect(guest.page.locator(".problem input")).to_have_value("Bo")
    await expect(guest.page.locator(".problem input")).to_be_focused()
    assert not any(frame.get("claim") for frame in guest.sent)
