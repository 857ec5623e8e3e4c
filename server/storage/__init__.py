"""Stored formats, and the stores that keep them."""
