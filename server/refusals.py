"""Every way in which a request is turned down.

A refusal has a broad `code` and a finer `reason`. The messages here are for programs and their
authors. Players read the client's own words for each reason.
"""

from functools import partial
from typing import Literal, TypeAlias

from .engine import illegal

Code: TypeAlias = Literal[
    "malformed",
    "stale",
    "not_your_turn",
    "forbidden",
    "illegal",
    "room_not_found",
    "game_not_found",
    "room_full",
    "name_taken",
    "unsupported_protocol",
    "room_locked",
    "removed",
    "room_unreadable",
    "rate_limited",
    "too_large",
    "not_found",
    "upgrade_required",
    "unavailable",
]

_MESSAGES: dict[Code, dict[str, str]] = {
    "malformed": {
        "bad_message": "{detail}",
        "no_hello": "No hello in {seconds} seconds.",
        "bad_option": "{detail}",
        "name_too_long": "A name can have at most {most} characters.",
        "name_has_controls": "A name cannot hold line breaks or control characters.",
        "name_invisible": "A name needs at least one visible character.",
        "bad_turn_seconds": "turn_seconds must be 0 for no timer, or from {least} to {most}.",
        "bad_max_seats": "max_seats must be from {least} to {most}.",
        "bad_colour": "colour must be from 0 to {most}.",
        "bad_emblem": "emblem must be from 0 to {most}.",
        "bad_qr_address": "url must be an http or https address of up to 200 bytes.",
        "bad_address": "address must be like https://example.org, in up to {most} characters.",
        "bad_date": "A date is written as 2027-03-01, and lies in the years {first} to {last}.",
        "bad_setting": "{setting} must be from {least} to {most}.",
        "body_missing": "The body did not arrive.",
    },
    "stale": {"stale": "The game has moved on: it is at turn {turn}."},
    "not_your_turn": {"not_your_turn": "It is {name}'s turn."},
    "forbidden": {
        "host_only": "Only the host can do that.",
        "role_on_loan": "That is not for somebody who stands in for an absent host.",
        "organiser_only": "Only the club's organiser can do that.",
        "bad_organiser_key": "That organiser's link is wrong, or has been replaced.",
        "organisers_lock": "Only the club's organiser can lift the organiser's lock.",
        "clubs_off": "This server does not keep clubs.",
        "tournament_organiser_only": "Only the tournament's organiser can do that.",
        "tournament_table": "This table is run by its tournament.",
        "not_entered": "This device has no entry in the tournament.",
        "not_your_seat": "That is not your seat.",
        "next_needs_dice": "Only a seat with dice can ask for the next round.",
        "skip_needs_seat": "Only the host or a player can skip to the result.",
        "hint_needs_turn": "Only the seat on turn can ask for a hint.",
        "hints_off": "The host has not allowed hints at this table.",
        "odds_off": "The host has not turned the odds on at this table.",
        "tv_shows_no_dice": "The TV view never shows hidden dice.",
        "foreign_origin": (
            "This page's origin is not the server's. Behind a proxy, pass on the Host header"
            " or set --public-url."
        ),
    },
    "illegal": {
        **illegal.MESSAGES,
        "lobby_only": "That can only be done in the lobby, between games.",
        "no_game": "No game is being played.",
        "paused": "The game is paused.",
        "not_paused": "The game is not paused.",
        "too_few_seats": "A game needs at least two seats.",
        "nothing_to_peek_at": "That seat has no hidden dice to look at.",
        "people_still_in": "A game can be skipped only when no person has dice.",
        "game_not_over": "A rematch follows a finished game.",
        "sit_now": "No game is being played, so you can sit down now.",
        "no_such_seat": "There is no such seat.",
        "seat_is_a_bot": "That seat is a computer player's.",
        "seat_is_a_person": "Only a computer player has a level.",
        "seat_is_out": "That seat is out of the game.",
        "seat_stays": "That seat stays until the table is back in the lobby.",
        "seat_already_there": "That seat is already on that device.",
        "seat_to_tv": "A seat cannot move to a TV.",
        "colour_taken": "Another player's cup has that colour.",
        "emblem_taken": "Another player's cup has that emblem.",
        "seats_in_use": "{taken} seats are already taken.",
        "bad_order": "The new order must name every seat once.",
        "has_stand_in": "A stand-in is already playing that seat.",
        "no_stand_in": "No stand-in is playing that seat.",
        "device_not_connected": "That device is not connected.",
        "no_such_device": "That device is not in this room.",
        "hosts_own_device": "The host's own device cannot be removed.",
        "organisers_device": "The organiser's device cannot be removed.",
        "seat_on_loan": "That device can still take its seat back, so it cannot be removed.",
        "not_a_club": "This room is not a club.",
        "no_such_name": "No person in this club's results has that name.",
        "played_together": "Those two both played in game {game}, so they cannot be merged.",
        "playing_together": "Those two are both in the game in play, so they cannot be merged.",
        "no_such_result": "That game has no result.",
        "already_entered": "This device has already entered, under another name.",
        "entry_closed": "Entry to this tournament is closed.",
        "no_such_entrant": "There is no such entrant.",
        "no_such_claim": "That device is not asking for an entry.",
        "too_few_entrants": "A tournament needs at least {least} entrants.",
        "already_started": "The tournament has already started.",
        "not_under_way": "The tournament is not under way.",
        "no_break": "The next heat can be started only in a break.",
        "bad_new_host": "The role can pass only to another device in this room.",
    },
    "room_not_found": {
        "room_not_found": "No room has that code. It may be mistyped, or have expired.",
        "is_a_tournament": "That code is a tournament's. Use the tournaments' routes.",
        "tournament_not_found": "No tournament has that code. It may be mistyped, or have expired.",
    },
    "game_not_found": {
        "game_not_found": "This room has not played that game.",
        "record_not_kept": "A club keeps the rounds of its latest {most} games only.",
        "no_such_period": "This room has had no such night or season.",
        "decision_not_found": "That game has no such decision.",
    },
    "room_full": {
        "seats_taken": "All {most} seats are taken.",
        "tournament_full": "A tournament has at most {most} entrants.",
        "round_limit": "A room holds {most} rounds. Open a new one.",
        "too_many_claims": "{most} devices are already waiting for the host's answer.",
    },
    "name_taken": {
        "name_taken": "Somebody at this table already has that name.",
        "name_entered": "Somebody in this tournament already has that name.",
    },
    "unsupported_protocol": {"unsupported_protocol": "This server speaks protocol {protocol}."},
    "room_locked": {
        "room_locked": "The host has locked this room.",
        "invite_needed": "This is a club. Send its `invite`, which any member can give you.",
        "claim_denied": "The host has not let this device in.",
        "records_private": "This is a club or a locked room. Send a token that it admits.",
    },
    "removed": {
        "removed": "The host has removed this device from the room.",
        "entry_removed": "The organiser has removed this device from the tournament.",
    },
    "room_unreadable": {
        "room_damaged": "This room's stored data is damaged. Open a new room.",
        "room_too_new": "A newer server stored this room. Upgrade this one.",
    },
    "rate_limited": {
        "too_many_messages": "Too many messages. Slow down.",
        "too_many_requests": "Too many requests from your address. Wait a moment.",
        "too_much_work": "Your address has asked for too much heavy work. Wait a minute.",
        "too_many_sockets": "Too many connections from your address.",
        "too_many_rooms": "Too many rooms were opened from your address.",
        "too_many_wrong_codes": "Too many wrong room codes. Wait ten minutes.",
        "too_many_reviews": "Many reviews are being worked out. Try again shortly.",
        "device_crowded": "This device has too many connections to this room.",
        "room_crowded": "This room has too many connections.",
        "too_many_clubs": "Your address has started {most} clubs in the last {days} days.",
        "clubs_full": "This server keeps {most} clubs at most.",
        "too_many_tournaments": "Your address has made {most} tournaments in {days} days.",
        "tournaments_full": "This server has no space for another tournament.",
        "tournaments_busy": "This server is running as many tournaments as it can.",
        "server_full": "This server has no space for more rooms.",
    },
    "too_large": {"body_too_large": "A body can have {most} bytes at most."},
    "not_found": {"not_found": "{detail}."},
    "upgrade_required": {
        "upgrade_required": (
            "This address takes a WebSocket. A proxy must pass on the Upgrade and Connection"
            " headers."
        )
    },
    "unavailable": {
        "unavailable": "The server cannot reach its store. Try again in a moment.",
        "work_failed": "The server could not finish that work. Try again in a moment.",
    },
}
REASONS = {
    reason: (code, message)
    for code, messages in _MESSAGES.items()
    for reason, message in messages.items()
}


class Refusal(Exception):
    def __init__(self, reason: str, **params: int | str) -> None:
        self.code, template = REASONS[reason]
        self.reason = reason
        self.params = params
        self.message = template.format(**params)
        super().__init__(self.message)

    def __reduce__(self) -> tuple[object, ...]:
        """Lets a refusal come back from another process."""
        return partial(Refusal, self.reason, **self.params), ()

    def body(self) -> dict[str, object]:
        return {field: getattr(self, field) for field in ("code", "message", "reason", "params")}
