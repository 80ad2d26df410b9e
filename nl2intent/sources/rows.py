"""A query's result, in the same plain values whichever driver gave it."""

from __future__ import annotations

import math
from datetime import date
from decimal import Decimal
from typing import NamedTuple

Cell = str | int | float | bool | date | None  # a datetime is a date


class Rows(NamedTuple):
    columns: tuple[str, ...]
    rows: list[tuple[Cell, ...]]
    truncated: bool  # the query had more rows than the cap


def plain_cell(value: object) -> Cell:
    if value is None or isinstance(value, str | int | date):
        return value
    if isinstance(value, Decimal) and value.is_finite():
        # By the scale, not the value, so that a column of prices is all floats.
        return int(value) if int(value.as_tuple().exponent) >= 0 else float(value)
    if isinstance(value, float | Decimal):
        return float(value) if math.isfinite(value) else None
    if isinstance(value, bytes | bytearray | memoryview):
        return bytes(value).decode(errors="backslashreplace")
    return str(value)
