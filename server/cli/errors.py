"""Failures that a host should read as one line."""


class StartError(Exception):
    """The server cannot start, and the message says what to do about it."""
