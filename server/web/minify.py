"""Leaves comments and indentation out of the client's scripts and style sheets.

The rules look at whole lines and parse nothing, so they are quick and a stack trace keeps its line
numbers. tests/client/test_minify.py proves that they change no file's meaning.
"""

import re

# Each pattern starts with plain text, which the search can skip ahead to.
_BLOCK = re.compile(rb"\n/\*[^*]*\*+(?:[^/*][^*]*\*+)*/(?=\n)")
_TYPE_CAST = re.compile(rb"/\*\* @type [^*\n]*\*/ ")
_COMMENTS = {
    ".css": [_BLOCK],
    ".js": [_BLOCK, re.compile(rb"\n//.*"), _TYPE_CAST],
}
_INDENT = re.compile(rb"\n +")


def minify(source: bytes, suffix: str) -> bytes:
    """The file as it is served. A kind of file that has no rule is unchanged."""
    if suffix not in _COMMENTS:
        return source
    text = _INDENT.sub(b"\n", b"\n" + source)
    for pattern in _COMMENTS[suffix]:
        text = pattern.sub(lambda comment: b"\n" * comment[0].count(b"\n"), text)
    return text[1:]
