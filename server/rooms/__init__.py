"""Rooms as pure values: who sits where, what each command does, and what is due next."""
