"""Which names can be used, and when two are the same."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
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


# Marks and letters that one keyboard types in place of another's.
_ALIKE = {
    "'": "`\u00b4\u02b9\u02bb\u02bc\u05f3\u2018\u2019\u201a\u201b\u2032\uff40",
    '"': "\u00ab\u00bb\u05f4\u201c\u201d\u201e\u201f\u2033",
    "-": "\u05be\u2010\u2011\u2012\u2013\u2014\u2015\u2212",
    ".": "\u06d4\u3002\uff61",
    ",": "\u060c\u3001\uff64",
    "?": "\u061f",
    "\u00b7": "\u2022\u2027\u30fb\uff65",
    "\u064a": "\u06cc",
    "\u0643": "\u06a9",
}
PLAIN_FORMS = {other: plain for plain, others in _ALIKE.items() for other in others}


def name_key(name: str) -> str:
    """A name with its case, spaces, invisible characters and choice of keyboard set aside."""
    # A name that is only looked up has not been checked, and may fill a whole frame.
    return _key(name[: MAX_CODE_POINTS + 1])


def keys_at_one_table(names: Sequence[str]) -> list[str]:
    """Format 3 let D'Arcy sit beside the same name with a curly apostrophe. Such two stay two."""
    pairs = [(name_key(name), _visible(name)) for name in names]
    alike = Counter(key for key, _ in set(pairs))
    return [key if alike[key] == 1 else as_typed for key, as_typed in pairs]


@lru_cache(maxsize=2048)
def _key(name: str) -> str:
    plain = (PLAIN_FORMS.get(char) or str(unicodedata.decimal(char, char)) for char in name)
    return _visible("".join(plain))


@lru_cache(maxsize=2048)
def _visible(name: str) -> str:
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
