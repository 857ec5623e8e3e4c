"""The results as a workbook, read back by another library than the one that wrote it."""

import io
import re
from datetime import UTC, datetime
from zipfile import ZipFile

import pytest
from msgspec.structs import replace
from python_calamine import CalamineWorkbook

from liars_dice.standings import workbook
from liars_dice.standings.results import Finisher, Result
from liars_dice.standings.spreadsheet import Row, csv_rows
from liars_dice.standings.workbook import Reader
from tests.support.processes import ROOT

WINTER, SUMMER = (datetime(2025, month, 10, 23, 10, tzinfo=UTC) for month in (1, 7))


def result(*names, game=1, at=WINTER, bot=None):
    alike = {"bot": bot, "character": None, "colour": 0, "left": False}
    players = tuple(
        Finisher(person=name, name=name, place=place, **alike)
        for place, name in enumerate(names, 1)
    )
    return Result(game=game, at=int(at.timestamp() * 1000), season=2, night=3, players=players)


class Stored:
    """A ledger of these results, and a job that runs here."""

    def __init__(self, results):
        self.results = results

    async def on_all_results(self, work):
        for each in self.results:
            yield work([each])

    async def run(self, work, *args):
        return work(*args)


async def written(*results, **reader):
    stored = Stored(results)
    return await workbook.results_xlsx(stored, stored, Reader(**reader))


def cells(file):
    return CalamineWorkbook.from_filelike(io.BytesIO(file)).get_sheet_by_index(0).to_python()


async def test_a_name_stays_the_text_that_it_is():
    names = ["007", "3/4", "=1+1", "{=1+1}", "TRUE", "http://a.test", "_x0041_", "<r>&</r>", "李😀"]
    assert [row[4] for row in cells(await written(result(*names)))[1:]] == names


async def test_dates_are_real_and_follow_the_readers_clocks_through_the_year():
    games = result("Ann"), result("Bo", game=2, at=SUMMER)
    headings, *rows = cells(await written(*games, zone="Europe/Berlin"))
    assert headings[1] == "ended (Europe/Berlin)"
    assert rows == [
        [1, datetime(2025, 1, 11, 0, 10), 2, 3, "Ann", "", 1, 1, 0, 1],
        [2, datetime(2025, 7, 11, 1, 10), 2, 3, "Bo", "", 1, 1, 0, 1],
    ]


@pytest.mark.parametrize("zone", ["Etc/Unknown", "Europe", "", "../UTC"])
async def test_a_zone_that_is_not_known_gives_utc_and_says_so(zone):
    headings, row = cells(await written(result("Ann"), zone=zone))
    assert (headings[1], row[1]) == ("ended (UTC)", WINTER.replace(tzinfo=None))


async def test_a_very_long_list_keeps_its_latest_games_and_says_so(monkeypatch):
    monkeypatch.setattr(workbook, "MOST_GAMES", 2)
    games = [result("Ann", game=game) for game in (1, 2, 3)]
    assert [row[0] for row in cells(await written(*games[1:]))] == ["game", 2, 3]
    cut = [row[0] for row in cells(await written(*games))]
    assert cut == ["game", 2, 3, "", workbook.WORDS["cut"]]


@pytest.mark.parametrize("why", ["struck", "solo"])
async def test_a_game_that_does_not_count_is_in_neither_file(why):
    game = replace(result("Ann"), **{why: True})
    assert (cells(await written(game))[1:], csv_rows([game])) == ([], "")


async def test_the_words_and_direction_are_the_readers():
    words = (("game", "المباراة"), ("easy", "سهل"))
    file = await written(result("Jinx", bot="easy"), words=words, right_to_left=True)
    headings, row = cells(file)
    assert (headings[0], row[5]) == ("المباراة", "سهل")
    assert b'rightToLeft="1"' in ZipFile(io.BytesIO(file)).read("xl/worksheets/sheet1.xml")


def test_the_attachment_has_words_for_every_column():
    messages = (ROOT / "client/locales/en/pages/standings.ftl").read_text()
    attributes = re.search(r"^standings-download = .*((?:\n .*)+)", messages, re.MULTILINE)[1]
    assert re.findall(r"\.(\w+) =", attributes) == [*Row._fields, "cut"]


async def test_the_route_serves_each_reader_their_own_and_keeps_a_club_to_its_members(party, url):
    code, token = await party.room(url, dice=1)
    tablet = await party.join(url, code, token)
    for name in ("007", "=1+1"):
        await tablet.do("sit", name=name)
    await tablet.do("keep_room", name="Fridays")
    await tablet.do("start")
    await tablet.do("bid", turn=tablet.turn, count=2, face=6)
    await tablet.do("liar", turn=tablet.turn)
    address = f"{url}/api/rooms/{code}/results.xlsx"

    async def get(**asked):
        headers = {"authorization": f"Bearer {token}"}
        return await party.http.get(address, params=asked, headers=headers)

    assert (await party.http.get(address)).status_code == 403
    assert cells((await get()).content)[0][:2] == ["game", "ended (UTC)"]
    answer = await get(zone="Asia/Calcutta", game="Partie")
    headings, *rows = cells(answer.content)
    assert headings[:2] == ["Partie", "ended (Asia/Calcutta)"]
    assert sorted(row[4] for row in rows) == ["007", "=1+1"]
    assert answer.headers["content-disposition"].endswith('.xlsx"')
    assert (await get(game="x" * 101)).json()["reason"] == "bad_message"
