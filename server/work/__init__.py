"""Work whose cost grows with a game, and the pool of processes that does it."""
