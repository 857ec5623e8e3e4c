"""Leaves comments and spaces out of the client's scripts and style sheets.

tests/client/test_minify.py proves that this changes no file's meaning.
"""

import regex
from rjsmin import jsmin

# An outermost template literal, with any that are nested in its expressions. A backtick in a
# comment or in a quoted string opens none.
_TEMPLATE = regex.compile(
    r"""(?://.*|/\*(?s:.*?)\*/|"(?:[^"\\\n]|\\.)*")(*SKIP)(*FAIL)"""
    r"|(`(?:[^`\\$]++|\\.|\$(\{(?:[^{}`]++|(?1)|(?2))*+\})?)*+`)"
)
# rcssmin is not used, as inside @layer it turns `a :is(b)` into `a:is(b)`.
_CSS_INDENT_AND_COMMENT = regex.compile(rb"(?ms)^\s*(?:/\*(?:(?!\*/).)*\*/\n)?")


def _script(source: str) -> str:
    """rjsmin cannot read nested templates, so each is replaced by its number while it works."""
    templates: list[str] = []

    def numbered(template: regex.Match[str]) -> str:
        templates.append(regex.sub(r"\n +", "\n", template[0]))
        return f"`{len(templates) - 1}`"

    short = jsmin(_TEMPLATE.sub(numbered, source))
    return regex.sub(r"`(\d+)`", lambda number: templates[int(number[1])], short)


def minify(source: bytes, suffix: str) -> bytes:
    """The file as it is served. Only scripts and style sheets change."""
    if suffix == ".js":
        return _script(source.decode()).encode()
    return _CSS_INDENT_AND_COMMENT.sub(b"", source) if suffix == ".css" else source
