"""Fills in index.html, the one page that every address is served."""

import posixpath
import re
from base64 import b64encode
from collections.abc import Mapping
from functools import lru_cache
from hashlib import sha256
from html import escape
from importlib.resources import files

from .static_file import StaticFile

# These report that other files cannot run or load, so they are written into the page.
_INLINE_SCRIPTS = {
    name: files("liars_dice.client").joinpath(name).read_text("utf-8")
    for name in ("upgrade.js", "too-old.js")
}
SCRIPT_HASHES = b" ".join(
    b"'sha256-%b'" % b64encode(sha256(script.encode()).digest())
    for script in _INLINE_SCRIPTS.values()
)
_WORDS = re.compile(r"{{(lang|title|start-[\w-]+)}}")
_STYLE_LINK = re.compile(r'<link rel="stylesheet" href="{{static}}/([^"]+)">\s*')
_IMPORT = re.compile(rb'\bfrom ?"(\.[^"]+)";')


def style_sheets(template: str) -> list[str]:
    return _STYLE_LINK.findall(template)


def with_links(template: str, static: Mapping[str, StaticFile]) -> str:
    """The page with one link for all its style sheets, and one for each module that it needs."""
    before, *_, after = _STYLE_LINK.split(template)
    page = before + '<link rel="stylesheet" href="{{static}}/styles.css">' + after
    for name, script in _INLINE_SCRIPTS.items():
        page = page.replace(f'<script src="{name}">', f"<script>{script}")
    # Without these links, a browser would find the modules a level at a time.
    links = "".join(
        '<link rel="modulepreload" href="{{static}}/' + name + '">'
        for name in imported_by("main.js", static)
    )
    return page.replace("</head>", f"{links}</head>")


def imported_by(entry: str, static: Mapping[str, StaticFile]) -> list[str]:
    """The modules that one imports, directly or not."""
    names = [entry]
    for name in names:
        for path in _IMPORT.findall(static[name].body):
            found = posixpath.normpath(f"{name}/../{path.decode()}")
            if found in static and found not in names:
                names.append(found)
    return names[1:]


def with_words(page: str, words: Mapping[str, str]) -> str:
    return _WORDS.sub(lambda blank: escape(words[blank[1]]), page)


# The cache is bounded, because the address may come from a request's Host header.
@lru_cache(maxsize=32)
def with_site_url(page: str, site_url: str) -> StaticFile:
    """A chat's preview of the page needs a whole address for the picture."""
    return StaticFile(page.replace("{{site}}", escape(site_url)).encode(), "text/html")
