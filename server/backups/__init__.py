"""Saving a store to a file, by hand or daily, and restoring it."""
