"""The messages on the wire, how they are read, and their JSON Schema."""

import json
import math
import re
from collections.abc import Callable
from typing import Any, Literal, TypeVar, get_args

import msgspec
from msgspec import Struct

from ..coach.advice import Advice
from ..coach.working import TableRead
from ..live.audience import AtTheDoor
from ..refusals import Code, Refusal
from ..rooms.commands import Command, CommandId
from ..rooms.reactions import Reaction
from ..rooms.view import State
from ..storage.codec import UNDECODABLE
from ..tournaments.commands import TournamentCommand
from ..tournaments.view import TournamentFrame

PROTOCOL = 1

T = TypeVar("T")


class Hello(Struct, tag="hello"):
    protocol: int
    token: str | None = None
    tv: bool = False
    claim: str | None = None
    invite: str | None = None
    organiser_key: str | None = None
    changes_only: bool = False
    short_timeout: bool = False


class Welcome(Struct, tag="welcome"):
    token: str
    build: str


class Ok(Struct, tag="ok"):
    id: CommandId
    version: int


class Error(Struct, tag="error"):
    id: CommandId
    code: Code
    message: str
    reason: str
    params: dict[str, int | str]


class HintFrame(Advice, tag="hint"):
    turn: int


class ReadFrame(TableRead, tag="read"):
    turn: int
    seat: int


class OrganiserKey(Struct, tag="organiser_key"):
    key: str


class Pong(Struct, tag="pong"): ...


class _Envelope(Struct):
    type: Any = None
    protocol: Any = None


class _Addressed(Struct):
    id: CommandId = None


encode = msgspec.json.Encoder().encode
_JSON_TOKEN = re.compile(r'"(?:[^"\\]|\\.)*"?|[][{}]|[^][{}"]+')


def decode_hello(text: str | None) -> Hello:
    try:
        envelope = msgspec.json.decode(text or "", type=_Envelope)
        if envelope.type != "hello":
            raise Refusal("bad_message", detail="The first frame must be a hello.")
        if type(envelope.protocol) is int and envelope.protocol != PROTOCOL:
            raise Refusal("unsupported_protocol", protocol=PROTOCOL)
        return msgspec.json.decode(text or "", type=Hello)
    except UNDECODABLE as error:
        detail = f"The first frame must be a hello. {explain(error)}"
        raise Refusal("bad_message", detail=detail) from None


def _command_decoder(decoder: msgspec.json.Decoder[T]) -> Callable[[str | None], T]:
    kinds = {kind.__struct_config__.tag: kind for kind in get_args(decoder.type)}

    def decode(text: str | None) -> T:
        if text is None:
            raise Refusal("bad_message", detail="A frame must be JSON text, not binary.")
        try:
            return decoder.decode(text)
        except UNDECODABLE as error:
            detail = explain(error) + _allowed_values(text, error, kinds)
            raise Refusal("bad_message", detail=detail) from None

    return decode


decode_command = _command_decoder(msgspec.json.Decoder(Command))
decode_tournament_command = _command_decoder(msgspec.json.Decoder(TournamentCommand))


def id_in(text: str | None) -> CommandId:
    """The id of a frame that may be no valid command."""
    try:
        # More lenient than msgspec: it reads past half an emoji in another field.
        found = msgspec.convert(
            json.loads(_top_level(text or ""), parse_int=_short_int), _Addressed
        ).id
        encode(found)
    except (ValueError, *UNDECODABLE):
        return None
    return found


def _top_level(text: str) -> str:
    """The JSON with every nested value emptied, so that no depth is too great to read."""
    kept, depth = [], 0
    for token in _JSON_TOKEN.findall(text):
        depth -= token in "]}"
        if depth <= 1:
            kept.append(token)
        depth += token in "[{"
    return "".join(kept)


def _short_int(digits: str) -> int | float:
    """Python refuses to read an integer of thousands of digits."""
    return int(digits) if len(digits) < 1000 else math.inf


def explain(error: Exception) -> str:
    if isinstance(error, msgspec.ValidationError):
        return f"{str(error)[:200]}."
    return "That is not valid JSON."


def _allowed_values(text: str, error: Exception, kinds: dict[str, Any]) -> str:
    field = re.search(r"at `\$\.(\w+)`$", str(error))
    if field is None:
        return ""
    if field[1] == "type":
        return f" The types are {', '.join(kinds)}."
    try:
        kind = kinds[msgspec.json.decode(text, type=_Envelope).type]
    except (*UNDECODABLE, KeyError, TypeError):
        return ""
    for known in msgspec.structs.fields(kind):
        if known.name == field[1] and getattr(known.type, "__origin__", None) is Literal:
            return f" {known.name} must be one of {', '.join(get_args(known.type))}."
    return ""


def schema(*documents: type) -> dict[str, Any]:
    """Validates any frame. `documents` are HTTP bodies, which are listed beside them."""
    sent = Hello | Command | TournamentCommand
    answers = Ok | Error | Pong | HintFrame | ReadFrame | OrganiserKey
    received = Welcome | State | Reaction | AtTheDoor | TournamentFrame | answers
    (client, server, *_), definitions = msgspec.json.schema_components([sent, received, *documents])
    # A socket that asks for `changes_only` gets states that may lack these fields.
    state = definitions["State"]
    required = [name for name in state["required"] if name not in ("rules", "table", "seats")]
    definitions["StateChanges"] = {**state, "title": "StateChanges", "required": required}
    frames = ("ClientMessage", "ServerMessage", "StateChanges")
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": f"Liar's Dice protocol {PROTOCOL}",
        "anyOf": [{"$ref": f"#/$defs/{name}"} for name in frames],
        "$defs": {"ClientMessage": client, "ServerMessage": server, **definitions},
    }
