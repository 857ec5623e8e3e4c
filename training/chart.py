"""The ladder as an SVG: a bar for each match, with its 95% interval and the even share."""

from collections.abc import Mapping
from itertools import groupby

from liars_dice.bots.arena import interval

from .ladder import PRESET_NAMES, Match, Score

LEFT, SPAN, ROW = 190, 500, 21
COLOURS = {"medium": "#9fb8ad", "hard": "#6aa58b", "expert": "#2f8562", "master": "#d99a1c"}


def ladder_chart(scores: Mapping[Match, Score]) -> str:
    parts = [
        _text(16, 28, "Whole games won", 'font-size="17" font-weight="bold"'),
        _text(16, 47, "Whiskers are 95% intervals. A red tick is an even share of the wins."),
    ]
    y = 58
    for heading, matches in groupby(scores, _heading):
        y += ROW + 6
        parts.append(_text(16, y, heading, 'font-weight="bold"'))
        for match in matches:
            y += ROW
            parts += _bar(match, scores[match], y - 4)
    grid = [
        f'<path d="M{_x(share / 4)} 70V{y + 12}" stroke="#e2e2e2"/>'
        + _text(_x(share / 4), y + 28, f"{share * 25}%", 'text-anchor="middle"')
        for share in range(5)
    ]
    size = f'width="{LEFT + SPAN + 50}" height="{y + 42}"'
    head = (
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif" font-size="13">'
    )
    return "\n".join([head, f'<rect {size} fill="#fff"/>', *grid, *parts, "</svg>\n"])


def _heading(match: Match) -> str:
    if match.preset != "classic":
        return PRESET_NAMES[match.preset]
    return "Classic, two seats" if match.rivals == 1 else "Classic, more seats"


def _bar(match: Match, score: Score, middle: int) -> list[str]:
    share = score.wins / score.games
    low, high = map(_x, interval(*score))
    colour, even = COLOURS[match.level], _x(1 / (match.rivals + 1))
    return [
        _text(
            LEFT - 8, middle + 4, f"{match.level.title()} v {match.against}", 'text-anchor="end"'
        ),
        f'<path d="M{LEFT} {middle}H{_x(share)}" stroke="{colour}" stroke-width="14"/>',
        f'<path d="M{even} {middle - 9}v18" stroke="#b3261e" stroke-width="2"/>',
        f'<path d="M{low} {middle - 4}v8m0 -4H{high}m0 -4v8" stroke="#222" fill="none"/>',
        _text(high + 6, middle + 4, f"{share:.0%}"),
    ]


def _x(share: float) -> int:
    return round(LEFT + SPAN * share)


def _text(x: int, y: int, words: str, style: str = "") -> str:
    return f'<text x="{x}" y="{y}" fill="#222" {style}>{words}</text>'
