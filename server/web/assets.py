"""The browser client's files, read once so that an upgrade on disk cannot mix two versions."""

import json
from hashlib import sha256
from html import escape
from importlib.resources import files
from pathlib import Path

from rjsmin import jsmin

from .messages import best_language, plain_texts, served_messages
from .page import style_sheets, with_links, with_site_url, with_words
from .static_file import StaticFile

# The system's own table is not used, as on some machines it maps .js to text/plain.
_TYPES = {
    ".css": "text/css",
    ".ftl": "text/plain",
    ".html": "text/html",
    ".jpg": "image/jpeg",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}


def _read(path: Path) -> StaticFile:
    body = path.read_bytes()
    # rjsmin misreads a template within a template, which any script that draws may have.
    if path.suffix == ".js" and path.parent.name != "vendor" and b"lit-html.js" not in body:
        body = jsmin(body)
    return StaticFile(body, _TYPES[path.suffix])


class Assets:
    def __init__(self, root_path: str) -> None:
        folder = Path(str(files("liars_dice.client")))
        self.static = {
            path.relative_to(folder).as_posix(): _read(path)
            for path in sorted(folder.rglob("*"))
            if path.suffix in _TYPES
        }
        template = self.static["index.html"].body.decode()
        # One response costs fewer headers than many, and compresses better.
        styles = b"\n".join(self.static[name].body for name in style_sheets(template))
        self.static["styles.css"] = StaticFile(styles, _TYPES[".css"])
        tags, messages = served_messages({name: file.body for name, file in self.static.items()})
        self.static |= {name: StaticFile(body, _TYPES[".ftl"]) for name, body in messages.items()}
        words = {tag: self._words(tag) for tag in tags}
        self._add_manifests(words, f"{root_path}/")
        # It covers the files that are made here too, as browsers keep those for a year as well.
        listing = "".join(name + asset.etag for name, asset in self.static.items())
        self.build = sha256(listing.encode()).hexdigest()[:12]
        del self.static["index.html"]
        page = with_links(template, self.static).replace("{{languages}}", " ".join(tags))
        page = page.replace("{{base}}", escape(f"{root_path}/")).replace("{{build}}", self.build)
        page = page.replace("{{static}}", f"static/{self.build}")
        self._pages = {tag: with_words(page, words[tag]) for tag in tags}

    def page(self, site_url: str, languages: str) -> StaticFile:
        """The one page, in the best language for a list like `Accept-Language`."""
        return with_site_url(self._pages[best_language(languages, self._pages)], site_url)

    def _words(self, tag: str) -> dict[str, str]:
        names = (f"locales/{tag}.ftl", f"locales/{tag}/pages/start.ftl")
        return plain_texts(b"".join(self.static[name].body for name in names)) | {"lang": tag}

    def _add_manifests(self, words: dict[str, dict[str, str]], home: str) -> None:
        """A browser knows an installed app by its `start_url`, so no build may change that."""
        shared = json.loads(self.static["manifest.webmanifest"].body)
        for tag, texts in words.items():
            own = {"lang": tag, "name": texts["title"], "short_name": texts["title"]}
            manifest = shared | own | {"start_url": home, "scope": home}
            self.static[f"{tag}.webmanifest"] = StaticFile(
                json.dumps(manifest).encode(), _TYPES[".webmanifest"]
            )
