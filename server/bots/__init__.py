"""The computer players. Each decides from one seat's view, and from nothing else."""
