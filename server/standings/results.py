"""What is kept of a finished game for as long as its room lives."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from ..bots.characters import Character
from ..bots.levels import Level
from ..engine.counting import found_for
from ..engine.race import SHOWDOWN_WON
from ..engine.reveal import Round
from ..engine.rules import Rules
from ..history.records import GameSummary, RecordSeat
from ..refusals import Refusal
from ..rooms.names import keys_at_one_table, name_key
from ..rooms.room import Room


class Finisher(Struct, frozen=True, kw_only=True, gc=False):
    person: str
    """The key of the name that began the game. Only the organiser changes it."""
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
    began: int | None = None
    """When its night began, or else the game. Format 3 did not store it."""
    season: int
    night: int
    players: tuple[Finisher, ...]
    struck: bool = False
    solo: bool = False
    """Played in a club by fewer than two people."""

    @property
    def counts(self) -> bool:
        return not (self.struck or self.solo)


def result_of(room: Room, number: int, summary: GameSummary, rounds: Sequence[Round]) -> Result:
    people = keys_at_one_table([seat.name for seat in summary.seats])
    players = tuple(
        _finisher(person, seat, summary.rules, rounds)
        for person, seat in zip(people, summary.seats, strict=True)
    )
    result = Result(game=number, at=room.changed_at, season=1, night=1, players=players)
    if number <= room.unscored:
        return result
    result = replace(result, began=room.game_began or None, solo=not room.game_counts)
    if club := room.club:
        began = club.night_began or result.began
        return replace(result, began=began, season=club.season, night=club.night)
    return result


def has_played(person: str, result: Result) -> bool:
    return any(player.bot is None and player.person == person for player in result.players)


def with_person_renamed(result: Result, person: str, to: str) -> Result:
    """Every spelling of `to` is changed too, as the standings show the latest."""
    new = name_key(to)
    if person != new and has_played(person, result) and has_played(new, result):
        if result.struck:
            return result  # It keeps its two names, so that it can still be put back.
        raise Refusal("played_together", game=result.game)
    players = tuple(
        replace(p, person=new, name=to) if p.bot is None and p.person in (person, new) else p
        for p in result.players
    )
    return replace(result, players=players)


def _finisher(person: str, seat: RecordSeat, rules: Rules, rounds: Sequence[Round]) -> Finisher:
    finisher = Finisher(
        person=person,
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
    if rules.loss == "race":
        hurt = any(r.loser == seat.id for r in reveals)
    else:
        hurt = any(c.seat == seat.id and c.delta > 0 for r in reveals for c in r.points)
    held = [len(cup.faces) for r in reveals for cup in r.cups if cup.seat == seat.id]
    # If one round decides the game, every win would be both flawless and a comeback.
    one_round = SHOWDOWN_WON if rules.loss == "race" else 1
    notable = finisher.won and (rules.points if rules.for_points else rules.dice) > one_round
    return replace(
        finisher,
        right_calls=sum(r.caller == seat.id and r.caller_was_right for r in reveals),
        bluffs=sum(
            found_for(rules, played.palifico, bid, played.reveal.cups) < bid.count
            for played in rounds
            for bid in played.bids[:-1]
            if bid.seat == seat.id
        ),
        flawless=notable and not lost and not hurt,
        comeback=notable and bool(lost) and 1 in held,
    )
