"""Tournaments: entrants, heats, seating and scores. Each table is an ordinary room."""
