"""The move that the coach advises. It follows from the read alone, so a person can check it."""

from ..engine.bids import Move, Raise, RaiseRange
from .read import Read

SAFE = 0.75
"""A bid this likely is safe enough, so it is better to go higher than to be safer still."""


def advised(read: Read) -> Move:
    """The highest safe bid on the safest face, unless a call is as likely or is itself safe."""
    view = read.view
    if not view.bids:
        strongest = max(view.legal.raises, key=lambda r: (view.held(r.lowest), *_safety(read, r)))
        return _highest_safe(read, strongest)
    call = max(view.legal.calls, key=read.of)
    if read.of(call) >= min(SAFE, safest_raise(read)):
        return call
    return _highest_safe(read, max(view.legal.raises, key=lambda r: _safety(read, r)))


def safest_raise(read: Read) -> float:
    return max((read.of(counts.lowest) for counts in read.view.legal.raises), default=0)


def _safety(read: Read, counts: RaiseRange) -> tuple[float, int, int]:
    return read.of(counts.lowest), read.view.held(counts.lowest), counts.face


def _highest_safe(read: Read, counts: RaiseRange) -> Raise:
    count = counts.min
    while count < counts.max and read.of(counts.at(count + 1)) >= SAFE:
        count += 1
    return counts.at(count)
