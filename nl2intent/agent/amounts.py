"""Figures and groups as a sentence gives them: 1.2亿元, 8.3%, 2025年7月."""

from __future__ import annotations

import math
from datetime import date
from typing import TypeGuard

from nl2intent.intent import Bins, Grain, Grouping, Intent, Measure, as_datetime
from nl2intent.restate import grain_cell_text, grouping_name, is_percent, is_points, unit_of
from nl2intent.restate.periods import period_name
from nl2intent.restate.wording import SCALED_UNITS, number_text, pick
from nl2intent.schema import Subject
from nl2intent.sources import Cell

_SCALES = {
    "zh": ((1e12, "万亿"), (1e8, "亿"), (1e4, "万")),
    "en": ((1e12, " trillion"), (1e9, " billion"), (1e6, " million")),
}
_LONGEST_TEXT = 60


def is_number(cell: object) -> TypeGuard[float]:
    return isinstance(cell, int | float) and not isinstance(cell, bool)


def rounded(value: float, places: int = 2) -> str:
    """With two significant digits at least, so that a small figure never reads as 0."""
    if 0 < abs(value) < 1:
        places = min(max(places, 1 - math.floor(math.log10(abs(value)))), 12)
    text = f"{value:,.{places}f}".rstrip("0").rstrip(".")
    return "0" if text == "-0" else text


def percent_text(value: float) -> str:
    near_whole = value != 1 and round(value * 100, 1) == 100
    return rounded(value * 100, 3 if near_whole else 1) + "%"


def amount_text(cell: Cell, measure: Measure, subject: Subject, language: str) -> str:
    if not is_number(cell):
        return clipped(plain_text(cell, language))
    if is_points(measure, subject):
        return rounded(cell * 100) + pick(language, "个百分点", " points")
    if is_percent(measure, subject):
        return percent_text(cell)
    unit = unit_of(measure, subject) or ""
    scales = () if unit.startswith(SCALED_UNITS) else _SCALES[language]
    size, word = next((scale for scale in scales if abs(cell) >= scale[0]), (1, ""))
    return rounded(cell / size) + word + (pick(language, unit, f" {unit}") if unit else "")


def plain_text(cell: Cell, language: str) -> str:
    if cell is None or cell == "":
        return pick(language, "（空）", "(blank)")
    return number_text(cell) if isinstance(cell, float) else str(cell)


def clipped(text: str) -> str:
    """For a sentence or an axis. A table shows the whole."""
    return text if len(text) <= _LONGEST_TEXT else text[:_LONGEST_TEXT] + "…"


def range_text(edge: float, bins: Bins) -> str:
    """The range whose lower edge this is: 30–40, which holds 30 but not 40."""
    if bins.edges and edge < bins.edges[0]:
        return f"<{number_text(bins.edges[0])}"
    top = edge + bins.width if bins.width else next((other for other in bins.edges if other > edge), None)
    return f"≥{number_text(round(edge, 4))}" if top is None else f"{number_text(edge)}–{number_text(top)}"


def label_text(cell: Cell, grouping: Grouping, intent: Intent, subject: Subject, language: str) -> str:
    """A group where its dimension's name stands beside it, as in a table or on an axis."""
    if grouping.bins and is_number(cell):
        return range_text(cell, grouping.bins)
    if grouping.grain and not isinstance(cell, str) and (cell is not None or grouping.grain is Grain.NAMED):
        return group_text(cell, grouping, intent, subject, language)
    return plain_text(cell, language)


def group_text(cell: Cell, grouping: Grouping, intent: Intent, subject: Subject, language: str) -> str:
    if grouping.grain is Grain.NAMED:
        for period in (period for dates in intent.dates if dates.dimension == grouping.id for period in dates.periods):
            start = period.start and as_datetime(period.start)
            if start == (as_datetime(cell) if isinstance(cell, date) else cell):
                return period_name(period, language)
    if grouping.grain and isinstance(cell, date | int):
        return grain_cell_text(cell, grouping.grain, language, fiscal_year_start=subject.dictionary.fiscal_year_start)
    text = range_text(cell, grouping.bins) if grouping.bins and is_number(cell) else plain_text(cell, language)
    # A bare number or a blank says nothing without its dimension's name.
    is_name = isinstance(cell, str | date) and cell != ""
    return clipped(text) if is_name else grouping_name(grouping, subject, language) + pick(language, "", " ") + text
