"""Conditions that several commands share."""

from ..engine.game import Game
from ..refusals import Refusal
from .room import Room, Seat


def require_lobby(room: Room) -> None:
    if room.game is not None:
        raise Refusal("lobby_only")


def game_in_play(room: Room) -> Game:
    if room.game is None or room.game.winners:
        raise Refusal("no_game")
    return room.game


def running_game(room: Room) -> Game:
    if room.paused_at is not None:
        raise Refusal("paused")
    return game_in_play(room)


def require_turn(room: Room, turn: int) -> None:
    if turn != room.turn:
        raise Refusal("stale", turn=room.turn)


def own_seat(room: Room, device: str, seat_id: int) -> Seat:
    seat = room.seat(seat_id)
    if seat is None or seat.device != device:
        raise Refusal("not_your_seat")
    return seat


def any_seat(room: Room, seat_id: int) -> Seat:
    seat = room.seat(seat_id)
    if seat is None:
        raise Refusal("no_such_seat")
    return seat


def persons_seat(room: Room, seat_id: int) -> Seat:
    seat = any_seat(room, seat_id)
    if seat.bot is not None:
        raise Refusal("seat_is_a_bot")
    return seat


def require_not_removed(room: Room, device: str) -> None:
    if device in room.barred:
        raise Refusal("removed")


def require_admitted(room: Room, device: str) -> None:
    require_not_removed(room, device)
    if not room.admits(device):
        raise Refusal("room_locked")
