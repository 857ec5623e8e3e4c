"""On every screen axe-core finds nothing, all can be read and reached, and play fits."""

import pytest

from tests.support.browser.axe import AXE, VIOLATIONS
from tests.support.browser.display_settings import (
    ENLARGED,
    GAME_MARKS,
    LOBBY_MARKS,
    WIDE_FONT,
    lost_marks,
    resizing,
)
from tests.support.browser.languages import translating
from tests.support.browser.layout import UNREADABLE, misfits
from tests.support.browser.screen import PHONE, SIDEWAYS, SMALL, TV
from tests.support.browser.tours.coaching import a_coached_game
from tests.support.browser.tours.play import TOURS, a_game, before_the_game
from tests.support.browser.tours.solo import SOLO_TOURS
from tests.support.browser.tours.standings import a_clubs_standings
from tests.support.browser.tours.tournament import TOURNAMENT_TOURS
from tests.support.browser.tours.tv import a_crowded_tv

pytestmark = pytest.mark.asyncio(loop_scope="session")

# One has the longest words, and the other is mirrored and has the tallest letters.
HARDEST_TO_FIT = ["de", "ar"]
# Pictures are slow, so each mark is looked at in one tour, on the first screen that has it.
MARKS = {before_the_game: LOBBY_MARKS, a_game: GAME_MARKS}


@pytest.mark.parametrize(
    "tour",
    [*TOURS, *SOLO_TOURS, *TOURNAMENT_TOURS, a_coached_game, a_crowded_tv, a_clubs_standings],
)
@pytest.mark.parametrize("sizes", ["tightest", pytest.param("all", marks=pytest.mark.thorough)])
async def test_every_screen_is_accessible_and_fits(site, tour, sizes):
    if not AXE.exists():
        pytest.skip("run npm ci to install axe-core")
    phones = [SMALL, SIDEWAYS] + [PHONE] * (sizes == "all")
    enlarged = {way: how for way, how in ENLARGED.items() if sizes == "all" or "200" in way}
    complaints, unchecked = {}, dict(MARKS.get(tour, {}))

    async def inspect(name, screen):
        page, on_tv = screen.page, name.startswith("tv-")
        if not await page.evaluate("'axe' in window"):
            devtools = await page.context.new_cdp_session(page)
            await devtools.send("Runtime.evaluate", {"expression": AXE.read_text()})
        complaints[name] = await page.evaluate(VIOLATIONS)
        await page.evaluate(WIDE_FONT)
        complaints[f"{name} in forced colours"] = await lost_marks(page, unchecked)
        async with resizing(page) as resize:
            for size in [TV] if on_tv else phones:
                await resize(size)
                complaints[f"{name} at {size[0]}"] = await misfits(page)
                if size in (SMALL, TV):
                    async with translating(page) as translate:
                        for tag in HARDEST_TO_FIT:
                            await translate(tag)
                            complaints[f"{name} in {tag}"] = await misfits(page)
            for way, (size, font) in {} if on_tv else enlarged.items():
                await resize(size, font)
                complaints[f"{name} at {way}"] = await page.evaluate(UNREADABLE)

    await tour(site, inspect)
    assert complaints
    complaints["on no screen"] = list(unchecked)
    faults = [f"{where}: {found}" for where, found in complaints.items() if found]
    assert not faults, "\n".join(faults)
