"""Rooms: who sits where, what is due next, and where it is all kept."""
