"""The browser client's files, read once so that an upgrade on disk cannot mix two versions."""

import gzip
import json
import posixpath
import re
from base64 import b64encode
from functools import cached_property, lru_cache
from hashlib import sha256
from html import escape
from importlib.resources import files
from pathlib import Path

from starlette.requests import Request
from starlette.responses import Response

from .messages import best_language, plain_texts, served_messages
from .minify import minify

# Not the system's table, which on some machines maps .js to text/plain.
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
# Inline, as it is for when no file loads. The policy allows it by its hash.
_HINT = (
    'addEventListener("error",e=>{if(e.target.type=="module")'
    'document.getElementById("failed").hidden=false},true)'
)
HINT_HASH = b"'sha256-%b'" % b64encode(sha256(_HINT.encode()).digest())
_WORDS = re.compile(r"{{(lang|title|start-[\w-]+)}}")
_STYLE_LINK = re.compile(r'<link rel="stylesheet" href="static/([^"]+)">\s*')
_IMPORT = re.compile(rb' from "(\.[^"]+)";\n')


class Asset:
    def __init__(self, body: bytes, media_type: str) -> None:
        self.body = body
        self.media_type = media_type
        self.etag = f'W/"{sha256(body).hexdigest()[:10]}"'

    @cached_property
    def gzipped(self) -> bytes:
        return gzip.compress(self.body, mtime=0)

    def response(
        self, request: Request, status: int = 200, vary: str = "accept-encoding"
    ) -> Response:
        headers = {"etag": self.etag, "cache-control": "no-cache", "vary": vary}
        cached = self.etag.removeprefix("W/") in request.headers.get("if-none-match", "")
        if cached and status == 200:
            return Response(status_code=304, headers=headers)
        body = self.body
        if "gzip" in request.headers.get("accept-encoding", "") and len(self.gzipped) < len(body):
            body, headers["content-encoding"] = self.gzipped, "gzip"
        # A module is always read as UTF-8, so dozens of responses can leave out the charset.
        if self.media_type == "text/javascript":
            headers["content-type"] = self.media_type
        return Response(body, status, headers, self.media_type)


def _read(path: Path) -> Asset:
    body = path.read_bytes()
    # A library is served as its authors made it, with the notice that its licence asks for.
    if path.parent.name != "vendor":
        body = minify(body, path.suffix)
    return Asset(body, _TYPES[path.suffix])


# Bounded, because the address may come from a request's Host header.
@lru_cache(maxsize=32)
def _with_preview(page: str, site_url: str) -> Asset:
    return Asset(page.replace("{{site}}", escape(site_url)).encode(), "text/html")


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
        page = self.static.pop("index.html").body.decode()
        tags = self._join_messages()
        page = self._join_styles(page).replace("{{languages}}", " ".join(tags))
        page = page.replace("{{base}}", escape(f"{root_path}/")).replace("{{build}}", self.build)
        page = page.replace("</title>", f"</title><script>{_HINT}</script>")
        page = page.replace("</head>", f"{self._preloads('main.js')}</head>")
        self._pages = {tag: self._translate(page, tag) for tag in tags}

    def page(self, site_url: str, languages: str) -> Asset:
        """The one page, in the first of these languages, separated by commas, that it has.

        A chat's preview of it needs a whole address for the picture.
        """
        return _with_preview(self._pages[best_language(languages, self._pages)], site_url)

    def _translate(self, page: str, tag: str) -> str:
        """Adds a language's manifest, and returns the page with that language's words."""
        words = {"lang": tag}
        for name in (f"locales/{tag}.ftl", f"locales/{tag}/pages/start.ftl"):
            words |= plain_texts(self.static[name].body)
        manifest = json.loads(self.static["manifest.webmanifest"].body)
        manifest |= {"lang": tag, "name": words["title"], "short_name": words["title"]}
        self.static[f"{tag}.webmanifest"] = Asset(
            json.dumps(manifest).encode(), _TYPES[".webmanifest"]
        )
        return _WORDS.sub(lambda blank: escape(words[blank[1]]), page)

    def _preloads(self, entry: str) -> str:
        """Links to all that a module imports, which a browser would find a level at a time."""
        names = [entry]
        for name in names:
            for path in _IMPORT.findall(self.static[name].body):
                found = posixpath.normpath(f"{name}/../{path.decode()}")
                if found in self.static and found not in names:
                    names.append(found)
        return "".join(f'<link rel="modulepreload" href="static/{name}">' for name in names[1:])

    def _join(self, name: str, parts: list[str]) -> None:
        """One response costs fewer headers than many, and compresses better."""
        body = b"\n".join(self.static[part].body for part in parts)
        self.static[name] = Asset(body, _TYPES[Path(name).suffix])

    def _join_styles(self, page: str) -> str:
        """Serves the page's style sheets as one, and returns the page with a link to that."""
        self._join("styles.css", _STYLE_LINK.findall(page))
        before, *_, after = _STYLE_LINK.split(page)
        return f'{before}<link rel="stylesheet" href="static/styles.css">{after}'

    def _join_messages(self) -> list[str]:
        """Adds what is served of the Fluent files, and returns the languages' tags."""
        tags, served = served_messages({name: asset.body for name, asset in self.static.items()})
        self.static |= {name: Asset(body, _TYPES[".ftl"]) for name, body in served.items()}
        return tags
