"""`python -m training`: see docs/bots.md."""

import os

# Set before numpy loads. One thread sums in one order, so that a seed gives the same weights.
os.environ["OPENBLAS_NUM_THREADS"] = "1"

from .commands import app

app(prog_name="python -m training")
