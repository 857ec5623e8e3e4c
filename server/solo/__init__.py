"""Playing alone: the ladder of rivals, their habits, and the daily five."""
