"""Behind scripts/generate: the JSON Schema, and the client's types and shared data."""

import json
import subprocess
import sys
from pathlib import Path
from typing import get_args

import msgspec
from lesson import RULES, positions

from liars_dice.bots.characters import CHARACTERS, name_of
from liars_dice.bots.levels import LEVELS
from liars_dice.engine.rules import MAX_SEATS, MIN_SEATS, OPTIONS, PRESETS, Rules
from liars_dice.rooms.commands import Emoji, Phrase
from liars_dice.rooms.fixture import WALK_MS
from liars_dice.rooms.names import MAX_NAME, PLAIN_FORMS
from liars_dice.rooms.pace import CALL_MS, PAUSES, SHOWDOWN_MS, SHOWDOWN_MS_A_SEAT
from liars_dice.solo.ladder import RUNGS
from liars_dice.tournaments.heats import BREAK_MS
from liars_dice.tournaments.settings import RANGES, NewTournament
from liars_dice.tournaments.tournament import FEWEST_ENTRANTS, MOST_ENTRANTS
from liars_dice.web.api import published_schema

ROOT = Path(__file__).parents[1]
BANNER = "// Written by ./scripts/generate from the server's types. Do not edit.\n"
# The client's names for some of the schema's types, and for parts of them.
ALIASES = {
    "Seat": "SeatState",
    "Game": "GameState",
    "Table": "TableState",
    "Round": "RecordRound",
    "Level": 'AddBot["level"]',
    "Move": 'Decision["move"]',
    "Raise": 'Omit<Bid, "seat">',
    "Player": 'Pick<RecordSeat, "id" | "name" | "bot" | "colour" | "emblem" | "place">',
}


def game_data() -> str:
    constants = {
        "OPTIONS": ("Record<keyof Rules, (string | number)[]>", OPTIONS),
        "DEFAULT_RULES": ("Rules", Rules()),
        "PRESETS": ("Record<string, Rules>", PRESETS),
        "LEVELS": ("Level[]", LEVELS),
        "CAST": ("Record<string, string>", {each: name_of(each) for each in CHARACTERS}),
        "EMOJI": ("string[]", get_args(Emoji)),
        "PHRASES": ("string[]", get_args(Phrase)),
        "FEWEST_SEATS": ("number", MIN_SEATS),
        "MOST_SEATS": ("number", MAX_SEATS),
        "CALL_MS": ("number", CALL_MS),
        "SHOWDOWN_MS": ("number", SHOWDOWN_MS),
        "SHOWDOWN_MS_A_SEAT": ("number", SHOWDOWN_MS_A_SEAT),
        "SHOWDOWN_BY_SPEED": (
            'Record<Table["speed"], number>',
            {s: p.showdown for s, p in PAUSES.items()},
        ),
        "LONGEST_NAME": ("number", MAX_NAME),
    }
    parts = [BANNER, '/** @import { Level, Rules, Table } from "./protocol.js" */\n']
    for name, (kind, value) in constants.items():
        literal = msgspec.json.format(msgspec.json.encode(value), indent=2).decode()
        parts.append(f"/** @type {{{kind}}} */\nexport const {name} = {literal};\n")
    return "\n".join(parts)


def name_data() -> str:
    """Apart from the rest, as the first load does not need it."""
    kind, literal = "Record<string, string>", json.dumps(PLAIN_FORMS)
    return f"{BANNER}\n/** @type {{{kind}}} */\nexport const PLAIN_FORMS = {literal};\n"


def ladder_data() -> str:
    rows = "".join(f"  {json.dumps(rung._asdict())},\n" for rung in RUNGS)
    kind = '{rival: string, level: Level, habit: Tell["trait"], preset: string,'
    kind += ' others: string[], dice: Rules["dice"]}[]'
    imports = '/** @import { Level, Rules, Tell } from "./protocol.js" */'
    return f"{BANNER}\n{imports}\n\n/** @type {{{kind}}} */\nexport const RUNGS = [\n{rows}];\n"


def tournament_data() -> str:
    defaults = {setting: getattr(NewTournament(""), setting) for setting in RANGES}
    constants = {
        "DEFAULTS": defaults,
        "FEWEST_ENTRANTS": FEWEST_ENTRANTS,
        "MOST_ENTRANTS": MOST_ENTRANTS,
        "BREAK_MS": BREAK_MS,
        "WALK_MS": WALK_MS,
    }
    lines = (f"export const {name} = {json.dumps(value)};\n" for name, value in constants.items())
    return f"{BANNER}\n{''.join(lines)}"


def lesson_data() -> str:
    rows = "".join(f"  {msgspec.json.encode(each).decode()},\n" for each in positions())
    kind = '{topic: string, move: Move | {type: "next"},'
    kind += " seats: Seat[], game: Game, hand: Cup | null}[]"
    imports = '/** @import { Cup, Game, Move, Rules, Seat } from "./protocol.js" */'
    rules = msgspec.json.encode(RULES).decode()
    return (
        f"{BANNER}\n{imports}\n\n/** @type {{Rules}} */\nexport const RULES = {rules};\n\n"
        f"/** @type {{{kind}}} */\nexport const POSITIONS = [\n{rows}];\n"
    )


def types() -> str:
    # `Record` would hide TypeScript's own type of that name.
    schema = json.loads(published_schema().replace(b'"Record"', b'"GameRecord"'))
    definitions = schema["$defs"]
    schema["title"] = "Protocol"
    bodies = ("GameRecord", "Review", "Standings", "Nights", "Results", "Daily", "Tells", "Board")
    schema["anyOf"] += [{"$ref": f"#/$defs/{name}"} for name in bodies]
    # The server sends every field of these, even one that has a default.
    for name in ("Rules", "Notice", "ListedResult"):
        definitions[name]["required"] = list(definitions[name]["properties"])
    command = [ROOT / "node_modules/.bin/json2ts", "--bannerComment=", "--no-additionalProperties"]
    compiled = subprocess.check_output(command, input=json.dumps(schema), encoding="utf-8")
    aliases = "".join(f"export type {name} = {kind};\n" for name, kind in ALIASES.items())
    return f"{BANNER}\n{compiled}\n{aliases}"


def main(check: bool) -> int:
    files = {
        "docs/protocol.schema.json": published_schema(),
        "client/generated/game.js": game_data().encode(),
        "client/generated/ladder.js": ladder_data().encode(),
        "client/generated/lesson.js": lesson_data().encode(),
        "client/generated/names.js": name_data().encode(),
        "client/generated/tournament.js": tournament_data().encode(),
        "client/generated/protocol.d.ts": types().encode(),
    }
    stale = [n for n in files if not (ROOT / n).exists() or (ROOT / n).read_bytes() != files[n]]
    for name in stale:
        if not check:
            (ROOT / name).write_bytes(files[name])
        print(f"{name} is stale. Run ./scripts/generate." if check else f"Renewed {name}.")
    return int(check and bool(stale))


if __name__ == "__main__":
    sys.exit(main("--check" in sys.argv[1:]))
