"""The Fluent files as a device gets them: complete in its own language, and without comments."""

import re
from collections.abc import Collection, Mapping

FALLBACK = "en"
_MOST_WISHES = 20
_WEIGHT = re.compile(r"; *q=(0(?:\.[0-9]*)?|1(?:\.0*)?) *$")
_FILE = re.compile(r"locales/([^/]+)(/pages/[^/]+|/[^/]+)\.ftl")
# An entry runs on until a line starts with an id or a comment.
_ENTRY = re.compile(r"^(-?[a-zA-Z][\w-]*) *=.*(?:\n(?![a-zA-Z#-]).*)*", re.MULTILINE)
_ATTRIBUTE = re.compile(r"\n(?= +\.[a-zA-Z][\w-]* *=)")

# The value and the attributes of each entry, by the name that each begins with.
Entries = dict[str, dict[str, str]]


def _entries(source: bytes) -> Entries:
    text = source.decode("utf-8-sig").replace("\r\n", "\n")
    return {
        entry[1]: {
            part.partition("=")[0].strip(): part.rstrip(" \n")
            for part in _ATTRIBUTE.split(entry[0])
        }
        for entry in _ENTRY.finditer(text)
    }


def _filled(own: Entries, fallback: Entries) -> bytes:
    merged = (fallback.get(name, {}) | own.get(name, {}) for name in fallback | own)
    return "".join(f"{part}\n" for parts in merged for part in parts.values()).encode()


def served_messages(files: Mapping[str, bytes]) -> tuple[list[str], dict[str, bytes]]:
    """The languages among the client's files, and what is served for them, by its path.

    `locales/TAG.ftl` joins the files at the top of a language's folder, and each of
    `locales/TAG/pages/` stays apart. English stands in for whatever a language lacks.
    """
    languages: dict[str, dict[str, Entries]] = {}
    for name, source in files.items():
        if found := _FILE.fullmatch(name):
            page = found[2] if found[2].startswith("/pages/") else ""
            languages.setdefault(found[1], {}).setdefault(page, {}).update(_entries(source))
    return list(languages), {
        f"locales/{tag}{page}.ftl": _filled(pages.get(page, {}), english)
        for tag, pages in languages.items()
        for page, english in languages[FALLBACK].items()
    }


def plain_texts(served: bytes) -> dict[str, str]:
    """Each message's value as it is written, as the server formats none."""
    return {
        name: re.sub(r"\n *", " ", parts[name].partition("=")[2]).strip()
        for name, parts in _entries(served).items()
    }


def _weight(wish: str) -> float:
    """A wish with no weight has the full one, and one with an unreadable weight has none."""
    if ";" not in wish:
        return 1
    found = _WEIGHT.search(wish)
    return float(found[1]) if found else 0


def best_language(wanted: str, offered: Collection[str]) -> str:
    """The offered language that a list like `Accept-Language` weights highest, or names first."""
    tags = {tag.lower(): tag for tag in offered}
    wishes = wanted.lower().replace("_", "-").split(",")[:_MOST_WISHES]
    for wish in sorted(filter(_weight, wishes), key=_weight, reverse=True):
        tag = wish.partition(";")[0].strip()
        base = tag.partition("-")[0]
        kin = (other for other in tags if other.partition("-")[0] == base)
        for candidate in (tag, base, *kin):
            if candidate in tags:
                return tags[candidate]
    return FALLBACK
