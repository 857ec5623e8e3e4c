"""What a move costs. Run `python -m bench`; docs/performance.md gives the method."""
