"""Which names can be used, and when two are the same."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

import regex

from ..refusals import Refusal

MAX_NAME = 32
MAX_CODE_POINTS = 160

# Drawn as nothing, though Unicode files them as letters, marks or symbols.
_BLANK = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2065\u2800\u3164\ufe00-\ufe0f\uffa0"
    "\ufff0-\ufff8\U0001d159\U000e0000-\U000e0fff]"
)
# What a reader sees as one character: a letter with its marks, or a whole emoji.
_CHARACTER = regex.compile(r"\X")


def name_key(name: str) -> str:
    """What is left of a name once case, spaces and invisible characters are set aside."""
    # A name that is only looked up has not been checked, and may fill a whole frame.
    return _key(name[: MAX_CODE_POINTS + 1])


@lru_cache(maxsize=2048)
def _key(name: str) -> str:
    visible = "".join(
        char
        for char in _BLANK.sub("", unicodedata.normalize("NFKD", name))
        if not char.isspace() and unicodedata.category(char) != "Cf"
    )
    return unicodedata.normalize("NFKC", visible.casefold())


def usable_name(typed: str) -> str:
    name = typed.strip()
    if len(name) > MAX_CODE_POINTS or len(_CHARACTER.findall(name)) > MAX_NAME:
        raise Refusal("name_too_long", most=MAX_NAME)
    if any(unicodedata.category(char) in ("Cc", "Cs", "Zl", "Zp") for char in name):
        raise Refusal("name_has_controls")
    if not name_key(name):
        raise Refusal("name_invisible")
    return name


def is_free(name: str, taken: Iterable[str]) -> bool:
    return name_key(name) not in map(name_key, taken)


def require_free(name: str, taken: Iterable[str]) -> None:
    if not is_free(name, taken):
        raise Refusal("name_taken")
