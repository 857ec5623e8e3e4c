"""What is kept of a finished game for as long as its room lives."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from ..bots.characters import Character
from ..bots.levels import Level
from ..engine.counting import found_for
from ..engine.reveal import Round
from ..engine.rules import Rules
from ..refusals import Refusal
from ..rooms.names import name_key
from ..rooms.room import Room
from .records import Heading, RecordSeat


class Finisher(Struct, frozen=True, kw_only=True, gc=False):
    name: str
    bot: Level | None
    character: Character | None
    colour: int
    emblem: int | None = None
    place: int
    left: bool
    right_calls: int = 0
    bluffs: int = 0
    """Bids that were false, and were not called."""
    flawless: bool = False
    comeback: bool = False

    @property
    def won(self) -> bool:
        """A game that a stand-in finished for somebody who left is not their win."""
        return self.place == 1 and not self.left


class Result(Struct, frozen=True, kw_only=True, gc=False):
    game: int
    at: int
    season: int
    night: int
    players: tuple[Finisher, ...]
    struck: bool = False


def result_of(room: Room, number: int, heading: Heading, rounds: Sequence[Round]) -> Result:
    players = tuple(_finisher(seat, heading.rules, rounds) for seat in heading.seats)
    season, night = (room.club.season, room.club.night) if room.club else (1, 1)
    return Result(game=number, at=room.changed_at, season=season, night=night, players=players)


def is_person(player: Finisher | RecordSeat, name: str) -> bool:
    return player.bot is None and name_key(player.name) == name_key(name)


def with_name_mended(result: Result, name: str, to: str) -> Result:
    """Every spelling of `to` is mended too, as the standings show the latest."""
    found = [{p for p in result.players if is_person(p, each)} for each in (name, to)]
    if all(found) and found[0] != found[1]:
        raise Refusal("played_together")
    mended = found[0] | found[1]
    players = tuple(replace(p, name=to) if p in mended else p for p in result.players)
    return replace(result, players=players)


def _finisher(seat: RecordSeat, rules: Rules, rounds: Sequence[Round]) -> Finisher:
    finisher = Finisher(
        name=seat.name,
        bot=seat.bot,
        character=seat.character,
        colour=seat.colour,
        emblem=seat.emblem,
        place=seat.place or 0,
        left=seat.left,
    )
    if seat.left or not rounds:
        return finisher
    reveals = [played.reveal for played in rounds]
    lost = [c for r in reveals for c in r.changes if c.seat == seat.id and c.delta < 0]
    taken = [c for r in reveals for c in r.points if c.seat == seat.id and c.delta > 0]
    held = [len(cup.faces) for r in reveals for cup in r.cups if cup.seat == seat.id]
    # With one life to lose, every win would be both flawless and a comeback.
    notable = finisher.won and (rules.points if rules.loss == "point" else rules.dice) > 1
    return replace(
        finisher,
        right_calls=sum(r.caller == seat.id and r.caller_was_right for r in reveals),
        bluffs=sum(
            found_for(rules, played.palifico, bid, played.reveal.cups) < bid.count
            for played in rounds
            for bid in played.bids[:-1]
            if bid.seat == seat.id
        ),
        flawless=notable and not lost and not taken,
        comeback=notable and bool(lost) and 1 in held,
    )
