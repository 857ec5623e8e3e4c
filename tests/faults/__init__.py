"""Rooms play while real processes and links fail. Run `python -m tests.faults --help`."""
