"""Comparing the rows of different engines, which give the same value in different types."""

import math
import re
from datetime import date, datetime, time
from decimal import Decimal

_ISO = re.compile(r"\d{4}-\d\d-\d\d([ T]\d\d:\d\d:\d\d)?")


def plain(cell):
    if isinstance(cell, str) and _ISO.fullmatch(cell):
        return datetime.fromisoformat(cell)
    if type(cell) is date:
        return datetime.combine(cell, time())
    return float(cell) if isinstance(cell, int | Decimal) else cell


def _same(left, right):
    if isinstance(left, float) and isinstance(right, float):
        return math.isclose(left, right, rel_tol=1e-9, abs_tol=1e-9)
    return left == right


def same_rows(found, expected):
    if [len(row) for row in found] != [len(row) for row in expected]:
        return False
    pairs = (pair for rows in zip(found, expected, strict=True) for pair in zip(*rows, strict=True))
    return all(_same(plain(left), plain(right)) for left, right in pairs)
