"""The browser client's files, read once so that an upgrade on disk cannot mix two versions."""

import json
from hashlib import sha256
from html import escape
from importlib.resources import files
from pathlib import Path

from .messages import best_language, plain_texts, served_messages
from .minify import minify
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
    # A library is served as its authors made it, with the notice that its licence asks for.
    if path.parent.name != "vendor":
        body = minify(body, path.suffix)
    return StaticFile(body, _TYPES[path.suffix])


class Assets:
    def __init__(self, root_path: str) -> None:
        folder = Path(str(files("liars_dice.client")))
        self.static = {
            path.relative_to(folder).as_posix(): _read(path)
            for path in sorted(folder.rglob("*"))
            if path.suffix in _TYPES
        }
        listing = "".join(name + asset.etag for name, asset in self.static.items())
        self.build = sha256(listing.encode()).hexdigest()[:12]
        template = self.static.pop("index.html").body.decode()
        # One response costs fewer headers than many, and compresses better.
        styles = b"\n".join(self.static[name].body for name in style_sheets(template))
        self.static["styles.css"] = StaticFile(styles, _TYPES[".css"])
        tags, messages = served_messages({name: file.body for name, file in self.static.items()})
        self.static |= {name: StaticFile(body, _TYPES[".ftl"]) for name, body in messages.items()}
        page = with_links(template, self.static).replace("{{languages}}", " ".join(tags))
        page = page.replace("{{base}}", escape(f"{root_path}/")).replace("{{build}}", self.build)
        self._pages = {tag: self._translate(page, tag) for tag in tags}

    def page(self, site_url: str, languages: str) -> StaticFile:
        """The one page, in the best language for a list like `Accept-Language`."""
        return with_site_url(self._pages[best_language(languages, self._pages)], site_url)

    def _translate(self, page: str, tag: str) -> str:
        """Adds a language's manifest, and returns the page with that language's words."""
        words = {"lang": tag}
        for name in (f"locales/{tag}.ftl", f"locales/{tag}/pages/start.ftl"):
            words |= plain_texts(self.static[name].body)
        manifest = json.loads(self.static["manifest.webmanifest"].body)
        manifest |= {"lang": tag, "name": words["title"], "short_name": words["title"]}
        self.static[f"{tag}.webmanifest"] = StaticFile(
            json.dumps(manifest).encode(), _TYPES[".webmanifest"]
        )
        return with_words(page, words)
