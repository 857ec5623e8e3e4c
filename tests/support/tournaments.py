"""Tournaments for tests: one in memory, one on a server, and scores that are summed apart."""

import asyncio
import random
from fractions import Fraction
from math import floor

import msgspec

from liars_dice.rooms.context import Context, Dealer, Presence
from liars_dice.tournaments import formats, heats
from liars_dice.tournaments.apply import apply
from liars_dice.tournaments.settings import NewTournament, new_tournament
from liars_dice.tournaments.tournament import Finish
from liars_dice.tournaments.view import Views
from liars_dice.web.protocol import decode_tournament_command

SHORT_GAME = {"loss": "race", "points": 2, "dice": 2}


def worth(place, places):
    """By the rules as they are written, with none of the server's code."""
    below = sum(other > place for other in places) + Fraction(places.count(place) - 1, 2)
    return floor(100 * below / (len(places) - 1) + Fraction(1, 2))


class Hall:
    """A tournament with no server. Each entrant's device has the entrant's name."""

    def __init__(self, entrants=0, seed=0, **settings):
        self.chance, self.now = random.Random(seed), 1_000_000
        wanted = NewTournament("Pub night", **settings)
        self.tournament = new_tournament(wanted, "KMPTR", "organiser", "secret", self.now)
        for number in range(entrants):
            self.do(f"P{number}", "enter", name=f"P{number}")

    @property
    def context(self):
        return Context(self.now, Presence({}, 0), Dealer(self.chance))

    @property
    def board(self):
        return Views(self.tournament).board()

    def you(self, device, tv=False):
        return Views(self.tournament).frame(device, tv, self.now, None, True).you

    def do(self, device, type, /, **fields):
        command = decode_tournament_command(msgspec.json.encode({"type": type, **fields}))
        return self._change(lambda t: apply(t, device, command, self.now, self.chance))

    def advance(self, ms=0, finished=None):
        """The clock is looked at as often as a running server would."""
        for step in [heats.TICK_MS] * (ms // heats.TICK_MS) + [ms % heats.TICK_MS]:
            self.now += step
            self._change(lambda t: heats.advance(t, finished or {}, self.now, self.chance))
        return self

    def finish(self, place_of=lambda entrant: entrant, absent=()):
        """Ends every table. By default, the earlier entrant finishes higher."""
        finished = {}
        for table in self.tournament.playing:
            keys = [place_of(entrant) for entrant in table.entrants]
            finished[table.code] = tuple(
                Finish(sorted(keys).index(key) + 1, 0, entrant in absent)
                for key, entrant in zip(keys, table.entrants, strict=True)
            )
        return self.advance(finished=finished)

    def _change(self, step):
        before, replace = self.tournament, msgspec.structs.replace
        after = step(heats.keep_time(before, self.now))
        if after != before:
            tables = tuple(replace(t, code=f"{t.heat}-{t.number}") for t in after.tables)
            after = replace(after, tables=tables, version=before.version + 1, changed_at=self.now)
            self.tournament = formats.decode(after.code, formats.encode(after))
            assert self.tournament == after
        return self


async def organise(party, url, **settings):
    """Gives the organiser's device."""
    body = {"name": "Pub night", "rules": SHORT_GAME, **settings}
    response = await party.http.post(f"{url}/api/tournaments", json=body)
    assert response.status_code == 201, response.text
    return await attend(party, url, response.json()["code"], response.json()["token"])


async def attend(party, url, code, token=None, **hello):
    return await party.join(url, f"tournaments/{code}", token, **hello)


async def enter(party, url, code, name):
    phone = await attend(party, url, code)
    await phone.do("enter", name=name)
    return phone


async def board_of(party, url, code):
    return (await party.get(f"{url}/api/tournaments/{code}")).raise_for_status().json()


async def sit_down(party, url, phone):
    table = (await phone.until(lambda frame: frame["you"]["table"]))["you"]["table"]
    return await party.join(url, table["code"], table["token"])


async def play_heat(party, url, phones):
    """Gives each phone's last state at its table."""

    async def play(phone):
        seat = await sit_down(party, url, phone)
        state = await seat.play()
        await seat.socket.close()
        await phone.until(lambda frame: frame["phase"] in ("break", "over"))
        return state

    return await asyncio.gather(*map(play, phones))
