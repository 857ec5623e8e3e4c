"""Cuts the display typeface, Calistoga, down to the letters that headings and names need.

Run it from the project's root, after npm ci:
.venv/bin/uv run --no-project --with "fonttools[woff]" scripts/typeface.py
"""

import shutil
from pathlib import Path

from fontTools.subset import Options, Subsetter, parse_unicodes
from fontTools.ttLib import TTFont

PACKAGE = Path("node_modules/@fontsource/calistoga")
VENDOR = Path("client/vendor")
WESTERN = "20-7e,a0,a1,ab,b7,bb,bf-ff,131,152,153,2013,2019,201c-201e,2026"
# For names such as Łucja and Şule. client/styles/type.css has the same range.
EXTENDED = "100-130,132-151,154-17f,218-21b"
# Kerning every letter would double the file, so only the commonest pairs keep theirs.
KERNED = "2c,2e,41-5a,61-7a,2019"


def cut(part: str, unicodes: str, features: list[str]) -> TTFont:
    font = TTFont(PACKAGE / f"files/calistoga-{part}-400-normal.woff2", recalcTimestamp=False)
    subsetter = Subsetter(Options(layout_features=features, hinting=False))
    subsetter.populate(unicodes=parse_unicodes(unicodes))
    subsetter.subset(font)
    return font


def main() -> None:
    western = cut("latin", WESTERN, [])
    western["GPOS"] = cut("latin", KERNED, ["kern"])["GPOS"]
    western.save(VENDOR / "calistoga.woff2")
    cut("latin-ext", EXTENDED, []).save(VENDOR / "calistoga-extended.woff2")
    shutil.copy(PACKAGE / "LICENSE", VENDOR / "calistoga.LICENSE.txt")


if __name__ == "__main__":
    main()
