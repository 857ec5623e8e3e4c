"""HTTP and WebSocket handling."""
