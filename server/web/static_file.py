"""A file that is served from memory, and compressed once."""

import gzip
from functools import cached_property
from hashlib import sha256

from starlette.requests import Request
from starlette.responses import Response

_FOR_A_YEAR = "max-age=31536000, immutable"


class StaticFile:
    def __init__(self, body: bytes, media_type: str) -> None:
        self.body = body
        self.media_type = media_type
        self.etag = f'W/"{sha256(body).hexdigest()[:10]}"'

    @cached_property
    def gzipped(self) -> bytes:
        return gzip.compress(self.body, mtime=0)

    def lasting(self, request: Request) -> Response:
        """For an address whose content never changes."""
        return self._response(
            request, 200, {"cache-control": _FOR_A_YEAR, "vary": "accept-encoding"}
        )

    def revalidated(
        self, request: Request, status: int = 200, vary: str = "accept-encoding"
    ) -> Response:
        """For an address whose content an upgrade may change."""
        headers = {"etag": self.etag, "cache-control": "no-cache", "vary": vary}
        cached = self.etag.removeprefix("W/") in request.headers.get("if-none-match", "")
        if cached and status == 200:
            return Response(status_code=304, headers=headers)
        return self._response(request, status, headers)

    def _response(self, request: Request, status: int, headers: dict[str, str]) -> Response:
        body = self.body
        if "gzip" in request.headers.get("accept-encoding", "") and len(self.gzipped) < len(body):
            body, headers["content-encoding"] = self.gzipped, "gzip"
        # A module is always read as UTF-8, so dozens of responses can leave out the charset.
        if self.media_type == "text/javascript":
            headers["content-type"] = self.media_type
        return Response(body, status, headers, self.media_type)
