"""The `LIARS_DICE_` variables, as shells, env files and Kubernetes really pass them."""

from collections.abc import MutableMapping
from os.path import exists, expanduser, join


def tidy(environment: MutableMapping[str, str]) -> None:
    for name, typed in list(environment.items()):
        if not name.startswith("LIARS_DICE_"):
            continue
        # Rooms that are already in an oddly named folder must not be left behind.
        if name == "LIARS_DICE_DATA_DIR" and exists(join(expanduser(typed), "rooms.sqlite3")):
            continue
        value = typed.strip()
        # Docker's env files and Windows's `set` keep the quotes.
        if len(value) > 1 and value[0] == value[-1] and value[0] in "\"'":
            value = value[1:-1].strip()
        # Kubernetes sets this for a Service named liars-dice. It is not a port to listen on.
        if not value or (name == "LIARS_DICE_PORT" and value.startswith("tcp://")):
            del environment[name]
        else:
            environment[name] = value
