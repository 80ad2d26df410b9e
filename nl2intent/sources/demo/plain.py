"""What the demo's two businesses share."""

from __future__ import annotations

import math
from datetime import date
from typing import Any, NamedTuple

Row = tuple[Any, ...]

_SEASONS = (1.1, 0.8, 0.95, 0.95, 1.0, 1.2, 0.95, 0.95, 1.0, 1.05, 1.35, 1.15)
_MIDPOINT = date(2025, 1, 1).toordinal()


class PlainTable(NamedTuple):
    columns: dict[str, str]  # name: TEXT, BIGINT, DECIMAL, DATE or TIMESTAMP
    rows: list[Row]


def demand(day: date) -> float:
    """About 1: the month's season, on growth of some 15% a year that levels off far from 2025."""
    return _SEASONS[day.month - 1] * (1 + 0.6 * math.tanh((day.toordinal() - _MIDPOINT) / 1460))
