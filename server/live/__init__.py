"""A worker's open rooms: their sockets, commits and timers."""
