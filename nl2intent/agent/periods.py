"""The periods that an Intent's figures are of."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import date
from typing import TYPE_CHECKING

from nl2intent.intent import Growth, Intent, Measure, Period, as_datetime
from nl2intent.intent.calendar import compared_periods, shift, unit_of_grain
from nl2intent.restate.ranges import end_of_data, ranges_of
from nl2intent.schema import Subject
from nl2intent.sources import Cell

if TYPE_CHECKING:
    from nl2intent.agent.charts import Figures


def named_periods(intent: Intent) -> list[Period]:
    own = [measure.period for measure in intent.metrics if measure.period]
    return list(dict.fromkeys([*(period for dates in intent.dates for period in dates.periods), *own]))


def comparison_of(intent: Intent, measure: Measure, subject: Subject) -> tuple[Period, Period] | None:
    """The period and its base, where the measure compares one period with another."""
    growth = next((calculation for calculation in measure.calculations if isinstance(calculation, Growth)), None)
    periods = [period for dates in ranges_of(intent, measure, subject) for period in dates.periods]
    if growth is None or len(periods) != 1:
        return None
    return compared_periods(periods[0], growth, end_of_data(intent, subject))


def is_running_row(row: Sequence[Cell], table: Figures) -> bool:
    """True if the row is of a month, or another grain's period, that has yet to end."""
    end = as_datetime(end_of_data(table.intent, table.subject))
    periods = named_periods(table.intent)
    if periods and all(period.end and as_datetime(period.end) < end for period in periods):
        return False
    for cell, grouping in zip(row, table.intent.dimensions, strict=False):
        if (unit := unit_of_grain(grouping.grain)) and isinstance(cell, date) and as_datetime(cell) < end:
            return end < as_datetime(shift(cell, unit, 1))
    return False


def is_cut_row(row: Sequence[Cell], table: Figures) -> bool:
    """True if the row is of a month, or another grain's period, of which only some days were asked for."""
    periods = named_periods(table.intent)
    for cell, grouping in zip(row, table.intent.dimensions, strict=False):
        if len(periods) == 1 and (unit := unit_of_grain(grouping.grain)) and isinstance(cell, date):
            start, end = (moment and as_datetime(moment) for moment in (periods[0].start, periods[0].end))
            first, after = as_datetime(cell), as_datetime(shift(cell, unit, 1))
            return bool((start and first < start < after) or (end and first < end < after))
    return False


def is_whole_row(row: Sequence[Cell], table: Figures) -> bool:
    """Part of a period would nearly always be the lowest, and an outlier."""
    return not is_running_row(row, table) and not is_cut_row(row, table)
