"""A command applied to a room gives the next room, the same room, or a refusal."""

from typing import assert_never

from ..engine.bids import Raise
from ..refusals import Refusal
from . import claims, cups, guessing, host_role, playing, seating, stand_ins, table
from . import commands as c
from .checks import require_not_removed, require_turn
from .context import Context
from .room import Room

_AT_A_TOURNAMENT = (
    *(c.PlaceBid, c.Liar, c.Exact, c.MakeGuess, c.Next),
    *(c.Peek, c.ChooseCup, c.StandIn, c.TakeBack),
)


def apply(room: Room, device: str, command: c.RoomCommand, context: Context) -> Room:
    require_not_removed(room, device)
    if room.fixture and not isinstance(command, _AT_A_TOURNAMENT):
        raise Refusal("tournament_table")
    room = host_role.wake(room, device)
    match command:
        case c.PlaceBid():
            require_turn(room, command.turn)
            bid = Raise(command.count, command.face, command.zhai)
            return playing.move_from(room, device, bid, context.now)
        case c.Liar():
            require_turn(room, command.turn)
            return playing.move_from(room, device, "liar", context.now)
        case c.Exact():
            require_turn(room, command.turn)
            return playing.move_from(room, device, "exact", context.now)
        case c.Next():
            require_turn(room, command.turn)
            return playing.mark_ready(room, device, context)
        case c.MakeGuess():
            require_turn(room, command.turn)
            return guessing.guess_from(room, device, command.seat, command.lie, context)
        case c.Peek():
            require_turn(room, command.turn)
            return playing.peek(room, device, command.seat, context)
        case c.Sit():
            return seating.sit(room, device, command.name)
        case c.SitNext():
            return seating.sit_next(room, device, command.name)
        case c.Rename():
            return seating.rename(room, device, command.seat, command.name)
        case c.ChooseCup():
            return cups.choose_cup(room, device, command.seat, command.colour, command.emblem)
        case c.Leave():
            if command.seat is None:
                return host_role.leave_room(room, device, context.presence)
            return seating.leave_seat(room, device, command.seat)
        case c.StandIn():
            return stand_ins.ask_for_stand_in(room, device, command.seat, context.now)
        case c.TakeBack():
            return stand_ins.take_back(room, device, command.seat, context.now)
        case c.ClaimSeat():
            return claims.claim_seat(room, device, command.seat, command.whole_device, context)
        case c.PassHost() if device in room.organisers:
            return _apply_as_host(room, command, context)
        case c.PassHost() if room.host_left and command.device == device and room.seats_of(device):
            return host_role.make_host(room, device)
    if device != room.host:
        raise Refusal("host_only")
    return _apply_as_host(room, command, context)


def _apply_as_host(room: Room, command: c.HostCommand, context: Context) -> Room:
    match command:
        case c.Start():
            return playing.start(room, command.opener, context)
        case c.Rematch():
            return playing.rematch(room)
        case c.EndGame():
            return playing.end_game(room)
        case c.Pause():
            return playing.pause(room, context.now)
        case c.Resume():
            return playing.resume(room, context)
        case c.AddBot():
            return seating.add_bot(room, command.level, command.character, context.dealer)
        case c.SetLevel():
            return seating.set_level(room, command.seat, command.level)
        case c.RemoveSeat():
            return table.remove_seat(room, command.seat)
        case c.Reorder():
            return seating.reorder(room, command.seats)
        case c.MoveSeat():
            return claims.move_seat(room, command.seat, command.device, context)
        case c.DenyClaim():
            return claims.deny_claim(room, command.device)
        case c.LetIn():
            return claims.let_in(room, command.device)
        case c.SetRules():
            return table.set_rules(room, command.rules)
        case c.SetTable():
            return table.set_table(room, command, context)
        case c.RemoveDevice():
            return table.remove_device(room, command.device, context.presence)
        case c.PassHost():
            return host_role.pass_host(room, command.device, context.presence)
        case _:
            assert_never(command)
