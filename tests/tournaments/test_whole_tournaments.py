"""Seeded tournaments with real games at their tables, and scores that are summed apart."""

from collections import Counter

import pytest

from liars_dice.engine.game import legal
from liars_dice.engine.rules import PRESETS
from liars_dice.live.codes import device_id
from liars_dice.refusals import Refusal
from liars_dice.rooms import guessing, playing
from liars_dice.rooms.apply import apply
from liars_dice.rooms.commands import KeepRoom, Leave, PassHost, Rename, SitNext
from liars_dice.rooms.context import Presence
from liars_dice.rooms.fixture import WALK_MS
from liars_dice.rooms.pace import showdown_ms
from liars_dice.rooms.schedule import Timing, all_due
from liars_dice.storage.codec import decode_stored_room, encode
from liars_dice.tournaments import heats
from liars_dice.tournaments.table_rooms import finishes_in, following, room_for
from tests.support.tournaments import Hall, worth


def play_round(hall, room, asleep):
    """Gives the room at the reveal, and the seats that had a turn."""
    turns = set()
    if room.phase == "reveal":
        room = playing.roll_next_round(room, hall.context)
    while room.phase == "bidding":
        seat, moves = room.seat(room.game.to_move), legal(room.game)
        turns.add(seat.id)
        calls = ["liar"] * moves.liar + ["exact"] * moves.exact
        move = hall.chance.choice(calls + [each.lowest for each in moves.raises[:2]])
        if seat.device and seat.name not in asleep:
            room = playing.move_from(room, seat.device, move, hall.now)
        else:
            room = playing.make_move(room, move, hall.now)
    return (guessing.lift_cups(room, hall.now) if room.phase == "guessing" else room), turns


def come_and_go(hall, asleep):
    chance, people = hall.chance, [e for e in hall.tournament.entrants if e.device]
    somebody = chance.choice(people) if people else None
    newcomer = f"Late {hall.tournament.next_entrant}"
    try:
        match chance.randrange(5):
            case 0 if somebody:
                hall.do(somebody.device, "withdraw")
            case 1 if somebody:
                asleep.discard(somebody.name)
                hall.do(somebody.device, "enter", name=somebody.name)
            case 2:
                hall.do("organiser", "add_bot", level="easy")
            case 3 if somebody and len(hall.tournament.entrants) > 4:
                hall.do("organiser", "remove_entrant", entrant=somebody.id)
            case _:
                hall.do(newcomer, "enter", name=newcomer)
    except Refusal as refusal:
        if refusal.reason not in ("entry_closed", "tournament_full"):
            raise


def play_heat(hall, asleep):
    """Gives a row for each seat: the entrant, the place, its worth, and the showdowns' balance."""
    tables = hall.tournament.playing
    rooms = {t: room_for(hall.tournament, t, t.code, hall.context) for t in tables}
    bots = {e.id for e in hall.tournament.entrants if e.bot}
    had_turn, moved, showdowns = set(), set(), Counter()
    while any(room.in_play for room in rooms.values()):
        come_and_go(hall, asleep)
        hall.advance(heats.TICK_MS)
        for table, room in rooms.items():
            room = following(room, hall.tournament, table, hall.context)
            if room.in_play:
                room, turns = play_round(hall, room, asleep)
                for seat in map(room.seat, turns):
                    had_turn.add(table.entrants[seat.id])
                    if seat.device and seat.name not in asleep:
                        moved.add(table.entrants[seat.id])
                reveal = room.game.reveal
                won = 1 if reveal.caller_was_right else -1
                showdowns[table.entrants[reveal.caller]] += won
                showdowns[table.entrants[reveal.bid.seat]] -= won * (reveal.call == "liar")
            rooms[table] = room
    rows, absent = [], had_turn - moved - bots
    for table, room in rooms.items():
        assert decode_stored_room(table.code, encode(room)) == room
        places = [player.place for player in room.game.players]
        for entrant, place in zip(table.entrants, places, strict=True):
            earned = (worth(place, places), place == 1, showdowns[entrant])
            rows.append((entrant, place, (0, 0, 0) if entrant in absent else earned))
    hall.advance(finished={table.code: finishes_in(room) for table, room in rooms.items()})
    return rows


@pytest.mark.parametrize("seed", range(28))
def test_it_ends_with_one_champion_and_scores_that_a_separate_sum_agrees_with(seed):
    entrants = [4, 5, 7, 13, 26, 60, 200][seed % 7] if seed < 14 else 4 + seed % 9
    rules = PRESETS[list(PRESETS)[seed // 2 % len(PRESETS)]]
    options = {name: getattr(rules, name) for name in rules.__struct_fields__} | {"dice": 2}
    settings = {"heats": 1 + seed % 6, "table_size": 3 + seed * 5 % 6, "minutes": seed % 3}
    hall = Hall(entrants, seed, rules=options, **settings).do("organiser", "start")
    totals, final, asleep = {}, {}, set()
    while hall.board.phase != "over":
        if hall.board.phase == "break":
            hall.advance(heats.BREAK_MS)
            continue
        asleep |= {e.name for e in hall.tournament.entrants if hall.chance.random() < 0.1}
        in_final = hall.board.phase == "final"
        seated = [entrant for table in hall.board.tables for entrant in table.entrants]
        here = [e.id for e in hall.board.entrants if e.status == "in"]
        assert sorted(seated) == sorted(here[: settings["table_size"]] if in_final else here)
        for entrant, place, earned in play_heat(hall, asleep):
            if in_final:
                final[entrant] = place
            else:
                totals[entrant] = tuple(
                    map(sum, zip(totals.get(entrant, (0, 0, 0)), earned, strict=True))
                )
    board = hall.board
    champion, *others = board.entrants
    assert (board.champion, board.heat) == (champion.id, settings["heats"] + 1)
    assert [e.rank for e in board.entrants] == list(range(1, len(board.entrants) + 1))
    assert [e.score for e in board.entrants] == [totals.get(e.id, [0])[0] for e in board.entrants]

    def merit(entrant):
        return -final.get(entrant.id, 99), totals.get(entrant.id, (0, 0, 0))

    assert [merit(e) for e in others] == sorted(map(merit, others), reverse=True)
    assert all(merit(champion) >= merit(e) for e in others if e.status != "withdrawn")


def one_table(**settings):
    hall = Hall(4, **settings).do("organiser", "start")
    [table] = hall.tournament.playing
    return hall, table, room_for(hall.tournament, table, table.code, hall.context)


@pytest.mark.parametrize("preset", ["classic", "party", "chui_niu"])
@pytest.mark.parametrize("at_reveal", [False, True])
def test_when_the_clock_runs_out_the_round_in_play_is_the_last(preset, at_reveal):
    hall, table, room = one_table(rules={"loss": PRESETS[preset].loss}, minutes=1)
    room, _ = play_round(hall, room, ())
    room = room if at_reveal else playing.roll_next_round(room, hall.context)
    room = following(room, hall.advance(60_000).tournament, table, hall.context)
    room = room if at_reveal else play_round(hall, room, ())[0]
    assert (room.phase, room.game.round) == ("over", 1 if at_reveal else 2)
    merits = [p.dice + p.points * (1 if preset == "party" else -1) for p in room.game.players]
    assert len(set(merits)) > 1
    places = [1 + sum(other > merit for other in merits) for merit in merits]
    assert [player.place for player in room.game.players] == places


def test_a_table_has_no_host_and_nobody_can_sit_down_rename_or_take_hints():
    hall, _, room = one_table()
    seat = room.seat(room.game.to_move)
    for command in (SitNext("Ed"), Rename(seat.id, "Ed"), Leave(), PassHost(seat.device)):
        with pytest.raises(Refusal, match="run by its tournament"):
            apply(room, seat.device, command, hall.context)
    with pytest.raises(Refusal, match="run by its tournament"):
        apply(room, "", KeepRoom("Ours"), hall.context)
    with pytest.raises(Refusal, match="hints"):
        playing.ask_for_hint(room, seat.device, room.turn, hall.context)
    [due] = all_due(room, Presence({seat.device: False}, 0), Timing(), hall.now)
    assert (due.event, due.at) == ("time_out", hall.now + WALK_MS + 20_000)


def test_a_table_follows_a_rename_a_removal_a_new_phone_and_a_pause():
    hall, table, room = one_table()
    stale = hall.tournament
    hall.advance(1000).do("organiser", "rename_entrant", entrant=1, name="Ann")
    hall.do("organiser", "remove_entrant", entrant=2).do("new", "claim_entry", name="P2")
    hall.do("organiser", "answer_claim", device="new", allow=True).do("organiser", "pause")
    room = following(room, hall.tournament, table, hall.context)
    ann, removed, moved, _ = (room.seats[table.entrants.index(each)] for each in (1, 2, 3, 4))
    assert (ann.name, removed.played_by_bot, room.paused_at) == ("Ann", True, hall.now)
    assert b"P1" not in encode(room)
    assert moved.device == device_id(room.code, hall.you("new").table.token)
    for copy in (hall.tournament, stale):
        assert following(room, copy, table, hall.context) is room


def test_the_next_round_follows_a_verdict_with_no_tap():
    hall, _, room = one_table(turn_seconds=600)
    room, _ = play_round(hall, room, ())
    [due] = all_due(room, Presence({room.seats[0].device: False}, 0), Timing(), hall.now)
    assert (due.event, due.at) == ("next_round", hall.now + showdown_ms(room) + 8000)
