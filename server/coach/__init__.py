"""Grading a move and explaining it, from what its seat knew and from nothing else."""
