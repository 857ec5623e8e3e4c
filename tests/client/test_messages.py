"""The English Fluent files hold exactly the messages that the client asks for."""

import re
from typing import get_args

import pytest

from liars_dice.bots.characters import CHARACTERS
from liars_dice.bots.levels import LEVELS
from liars_dice.coach.grading import Grade
from liars_dice.coach.reasons import Fault, Merit
from liars_dice.engine.rules import OPTIONS, PRESETS
from liars_dice.history.habits import HabitKind
from liars_dice.history.review import Highlights
from liars_dice.refusals import REASONS, Code
from liars_dice.rooms.commands import Emoji, Phrase
from liars_dice.rooms.room import NoticeKind
from liars_dice.solo.tells import TRAITS
from liars_dice.standings.table import TitleKind
from liars_dice.web.assets import Assets
from liars_dice.web.messages import plain_texts
from liars_dice.web.page import imported_by
from tests.support.processes import ROOT

CLIENT = ROOT / "client"
FLUENT = "\n".join(path.read_text() for path in (CLIENT / "locales/en").rglob("*.ftl"))
ENTRIES = re.findall(r"^([\w-]+) =(.*(?:\n .*)*)", FLUENT, re.MULTILINE)
MESSAGES = dict(ENTRIES)
CODE = "\n".join(path.read_text() for path in CLIENT.rglob("*.js") if path.parent.name != "vendor")

# Only a program can meet these. The page's controls and flow rule them out, or it shows nothing.
NOT_FOR_PLAYERS = {
    "bad_colour",
    "bad_emblem",
    "bad_message",
    "bad_qr_address",
    "bad_setting",
    "bad_turn_seconds",
    "body_too_large",
    "is_a_tournament",
    "no_hello",
    "no_such_face",
    "stale",
    "tv_shows_no_dice",
}
# The ids that the client builds, by the part before the first `${`.
FAMILIES = {
    "beaten-": CHARACTERS,
    "call-": ["liar", *OPTIONS["exact"]],
    "error-": {*REASONS, *get_args(Code), *re.findall(r'Refusal\("(\w+)"', CODE)} - NOT_FOR_PLAYERS,
    "fair-": ["checked", "unwitnessed", "failed"],
    "grade-": get_args(Grade),
    "grade-count-": get_args(Grade),
    "greeting-": CHARACTERS,
    "habit-": get_args(HabitKind),
    "habit-name-": get_args(HabitKind),
    "honour-": get_args(TitleKind),
    "level-": LEVELS,
    "level-hint-": LEVELS,
    "manual-section-": re.findall(r"\w+", re.search(r"SECTIONS = \[([^]]*)", CODE)[1]),
    "moment-": Highlights.__struct_fields__,
    "moment-none-": Highlights.__struct_fields__,
    "news-": CHARACTERS,
    "notice-": get_args(NoticeKind),
    "phrase-": get_args(Phrase),
    "preset-": PRESETS,
    "reaction-": [f"{ord(emoji[0]):x}" for emoji in get_args(Emoji)],
    "reason-": [*get_args(Merit), *get_args(Fault)],
    "rule-": [
        *OPTIONS,
        *(f"{name}-{v}" for name, values in OPTIONS.items() for v in values if type(v) is str),
    ],
    "story-": re.findall(r"\w+", re.search(r"STORY_KINDS = [^[]*\[([^]]*)", CODE)[1]),
    "tell-": TRAITS,
    "trait-": TRAITS,
    "unbeaten-": CHARACTERS,
}
USED = {
    *re.findall(r"{{(start-[\w-]+)}}", (CLIENT / "index.html").read_text()),
    *re.findall(r'\bt\(\s*"([^"]+)"', CODE),
    *re.findall(r"{ ([\w-]+)(?:\.\w+)? }", FLUENT),
    *(prefix + name for prefix, names in FAMILIES.items() for name in names),
}


def test_every_id_that_the_client_builds_is_of_a_known_family():
    assert set(re.findall(r"\bt\(\s*`([^$`]*)", CODE)) == set(FAMILIES)


def test_every_message_that_is_used_exists_once():
    assert USED - set(MESSAGES) == set()
    assert len(ENTRIES) == len(MESSAGES)


def test_no_message_is_unused():
    numbers = {f"rule-{name}-{value}" for name, values in OPTIONS.items() for value in values}
    assert set(MESSAGES) - USED - numbers == set()


@pytest.mark.parametrize("reason", sorted(set(REASONS) - NOT_FOR_PLAYERS))
def test_a_refusal_has_its_own_words_which_use_only_its_params(reason):
    params = re.findall(r"{(\w+)}", REASONS[reason][1])
    assert set(re.findall(r"\$(\w+)", MESSAGES[f"error-{reason}"])) <= set(params)


@pytest.fixture(scope="module")
def static():
    return Assets("").static


def modules_of(entry, static):
    return {entry, *imported_by(entry, static)}


def named_in(modules):
    code = "".join((CLIENT / name).read_text() for name in modules)
    refusals = re.findall(r'Refusal\("(\w+)"', code)
    return {*re.findall(r'\bt\(\s*"([^"]+)"', code), *(f"error-{name}" for name in refusals)}


def loaded_with(pages, static):
    names = ["locales/en.ftl", *(f"locales/en/pages/{page}.ftl" for page in pages)]
    return set(plain_texts(b"".join(static[name].body for name in names)))


def test_the_first_load_has_its_own_words_and_can_tell_of_any_refusal(static):
    codes = {f"error-{code}" for code in {*get_args(Code)} - NOT_FOR_PLAYERS}
    entries = ("main.js", "pages/home.js", "pages/room.js")
    needed = codes.union(*(named_in(modules_of(entry, static)) for entry in entries))
    assert {"error-offline", "error-server_down"} < needed
    assert needed - loaded_with([], static) == set()


def test_code_that_loads_later_brings_its_words(static):
    later = re.compile(r'import\("(\.[^"]+)"\),\s*{?\s*(?:styles: [^]]*\],\s*)?words: ([^]]*)')
    missing = {}
    for path in CLIENT.rglob("*.js"):
        for target, words in later.findall(path.read_text()):
            entry = (path.parent / target).resolve().relative_to(CLIENT).as_posix()
            loaded = loaded_with(["errors", *re.findall(r"\w+", words)], static)
            missing[entry] = named_in(modules_of(entry, static)) - loaded
    assert {"pages/tv.js", "ui/lobby/index.js"} < set(missing)
    assert {entry: names for entry, names in missing.items() if names} == {}
