"""The list of reasons, held to the code that raises them."""

import ast
from string import Formatter

from liars_dice.refusals import REASONS
from tests.support.processes import ROOT


def raised():
    """Each reason that the server names outright, with the parameters that it gives."""
    for path in (ROOT / "server").rglob("*.py"):
        for call in ast.walk(ast.parse(path.read_text())):
            name = getattr(getattr(call, "func", None), "id", "")
            if name in ("Refusal", "IllegalMoveError") and isinstance(call.args[0], ast.Constant):
                yield call.args[0].value, {keyword.arg for keyword in call.keywords}


def test_every_reason_is_raised_somewhere_with_the_parameters_of_its_message():
    found = list(raised())
    assert {reason for reason, _ in found} == set(REASONS)
    for reason, given in found:
        assert {name for _, name, *_ in Formatter().parse(REASONS[reason][1]) if name} <= given
