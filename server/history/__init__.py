"""Finished rounds and what is worked out from them, as pure functions."""
