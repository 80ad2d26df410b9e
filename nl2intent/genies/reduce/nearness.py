"""What is next to what, among the tokens that the rules leave."""

from __future__ import annotations

from collections.abc import Mapping

from nl2intent.genies.reduce.parts import Parts

_SOFT = (
    "DE",
    "OF",
    "IS",
    "IN",
    "HAS",
    "BY",
    "HOW_MANY",
    "QUOTE",
    "HINT",
    "SORT",
    "PLACING",
    "TOTAL",
    "COMMA",
    "NOW",
    "ADD",
)


def adjacent(parts: Parts, among: Mapping[int, object], at: int, step: int) -> int | None:
    """The place of the neighbour on one side, past linking words, if it is among these."""
    at += step
    while at not in among and parts.has(at, *_SOFT):
        at += step
    return at if at in among else None


def nearest(among: Mapping[int, object], at: int) -> int | None:
    """The last place before this one, else the first after it."""
    found = None
    for place in sorted(among):
        if place < at or (place > at and found is None):
            found = place
    return found
