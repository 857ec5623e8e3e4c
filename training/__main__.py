"""`python -m training`: see docs/master.md."""

from .commands import app

app(prog_name="python -m training")
