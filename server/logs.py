"""One plain line for each event."""

import logging
import traceback
from pathlib import Path
from typing import Any


class OneLine(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        text = record.getMessage()
        if record.exc_info and (error := record.exc_info[1]):
            # The exception's message is left out, since it might quote dice or a token.
            frames = traceback.extract_tb(error.__traceback__)[::-1][:6]
            places = " < ".join(f"{Path(frame.filename).name}:{frame.lineno}" for frame in frames)
            text = f"{text.partition(chr(10))[0]}: {type(error).__name__} at {places}"
        when = self.formatTime(record, "%Y-%m-%dT%H:%M:%S%z")
        return f"{when} {record.levelname} [{record.process}] {' '.join(text.split())}"


def _is_not_bad_input(record: logging.LogRecord) -> bool:
    """Bad text from a client is not logged, since anyone could fill the log with it."""
    return not str(record.msg).startswith("Invalid UTF-8")


# uvicorn's own INFO lines hold every address and room code, and its DEBUG lines every frame.
CONFIG: dict[str, Any] = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"line": {"()": OneLine}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "line"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "liars_dice": {"level": "INFO"},
        "uvicorn.error": {"level": "WARNING", "filters": [_is_not_bad_input]},
    },
}
