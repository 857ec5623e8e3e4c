"""The image's health check: `python -m liars_dice.cli.health` fails unless the server is well."""

import os
import sys
from http.client import HTTPConnection

from .environment import tidy

if __name__ == "__main__":
    tidy(os.environ)
    # Not urllib, which would send the request to any `http_proxy`.
    server = HTTPConnection("127.0.0.1", int(os.environ.get("LIARS_DICE_PORT", "8000")), timeout=4)
    server.request("GET", "/healthz")
    sys.exit(server.getresponse().status != 200)
