"""Makes Master's data and measures the computer players. The server never imports this."""
