"""Rooms in an embedded SQLite file."""
