"""The styles follow the writing direction, so that a right-to-left language mirrors the page."""

import re

import pytest

from tests.support.processes import ROOT

# Play goes clockwise in every language.
TABLE_GEOMETRY = {"seat.css", "seat-marks.css", "bubble.css"}
SHEETS = sorted({path.name for path in (ROOT / "client/styles").glob("*.css")} - TABLE_GEOMETRY)
ONE_SIDED = re.compile(
    r"""^\s*(
        ([a-z]+-)*(left|right)(-[a-z]+)*:
        | (text-align|float):\ (left|right)
        | (margin|padding):(\ [^\s()]+){4};
    ).*""",
    re.MULTILINE | re.VERBOSE,
)


@pytest.mark.parametrize("sheet", SHEETS)
def test_no_style_names_the_left_or_the_right(sheet):
    styles = (ROOT / "client/styles" / sheet).read_text()
    assert [found[0].strip() for found in ONE_SIDED.finditer(styles)] == []
