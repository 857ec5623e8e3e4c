"""The Fluent files as a device gets them: complete in its own language, and without comments."""

import re
from collections.abc import Collection, Mapping

FALLBACK = "en"
_MOST_WISHES = 20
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


def best_language(wanted: str, offered: Collection[str]) -> str:
    """The first in a list like `Accept-Language` that is offered, as the client would choose it.

    Browsers put their favourite first, so weights are not read.
    """
    tags = {tag.lower(): tag for tag in offered}
    for wish in wanted.lower().replace("_", "-").split(",", _MOST_WISHES):
        tag = wish.partition(";")[0].strip()
        base = tag.partition("-")[0]
        kin = (other for other in tags if other.partition("-")[0] == base)
        for candidate in (tag, base, *kin):
            if candidate in tags:
                return tags[candidate]
    return FALLBACK
