"""The browser client's files, read once so that an upgrade on disk cannot mix two versions."""

import gzip
from base64 import b64encode
from functools import cached_property
from hashlib import sha256
from html import escape
from importlib.resources import files
from pathlib import Path

from starlette.requests import Request
from starlette.responses import Response

# Not the system's table, which on some machines maps .js to text/plain.
_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".webmanifest": "application/manifest+json",
}
# Inline, as it is for when no file loads. The policy allows it by its hash.
_HINT = (
    'addEventListener("error",e=>{if(e.target.type=="module")document.body.textContent='
    "\"The game's files did not load. Reload the page. If a proxy serves it under a path, such as"
    ' /dice, the host must set --root-path."},true)'
)
HINT_HASH = b"'sha256-%b'" % b64encode(sha256(_HINT.encode()).digest())


class Asset:
    def __init__(self, body: bytes, media_type: str) -> None:
        self.body = body
        self.media_type = media_type
        self.etag = f'W/"{sha256(body).hexdigest()[:16]}"'

    @cached_property
    def gzipped(self) -> bytes:
        return gzip.compress(self.body, mtime=0)

    def response(self, request: Request, status: int = 200) -> Response:
        headers = {"etag": self.etag, "cache-control": "no-cache", "vary": "accept-encoding"}
        cached = self.etag.removeprefix("W/") in request.headers.get("if-none-match", "")
        if cached and status == 200:
            return Response(status_code=304, headers=headers)
        body = self.body
        if "gzip" in request.headers.get("accept-encoding", "") and len(self.gzipped) < len(body):
            body, headers["content-encoding"] = self.gzipped, "gzip"
        return Response(body, status, headers, self.media_type)


class Assets:
    def __init__(self, root_path: str) -> None:
        folder = Path(str(files("liars_dice.client")))
        self.static = {
            path.relative_to(folder).as_posix(): Asset(path.read_bytes(), _TYPES[path.suffix])
            for path in sorted(folder.rglob("*"))
            if path.suffix in _TYPES
        }
        listing = "".join(name + asset.etag for name, asset in self.static.items())
        self.build = sha256(listing.encode()).hexdigest()[:12]
        page = self.static.pop("index.html").body.decode()
        page = page.replace("{{base}}", escape(f"{root_path}/")).replace("{{build}}", self.build)
        page = page.replace("</title>", f"</title><script>{_HINT}</script>")
        self.page = Asset(page.encode(), "text/html")
