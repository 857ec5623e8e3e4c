"""What a club adds to a room: its nights, its members and its organiser."""
