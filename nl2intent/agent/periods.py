"""The periods that an Intent's figures are of."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import date
from typing import TYPE_CHECKING

from nl2intent.intent import DateRange, Growth, Intent, Measure, Period, as_datetime
from nl2intent.intent.calendar import compared_periods, data_end, shift, unit_of_grain
from nl2intent.schema import Subject
from nl2intent.schema.reach import facts
from nl2intent.sources import Cell

if TYPE_CHECKING:
    from nl2intent.agent.charts import Figures


def end_of_data(intent: Intent, subject: Subject) -> date:
    return data_end(intent.today, subject.dictionary.lag_days)


def named_periods(intent: Intent) -> list[Period]:
    own = [measure.period for measure in intent.metrics if measure.period]
    return list(dict.fromkeys([*(period for dates in intent.dates for period in dates.periods), *own]))


def compared_range(intent: Intent, measure: Measure, subject: Subject) -> DateRange | None:
    """The range that a comparison moves back: the measure's own, else that on its own date, else the only one."""
    if measure.period:
        return DateRange(periods=(measure.period,))
    own = {None, *(fact.date for fact in facts(measure, subject))}
    ranges = [dates for dates in intent.dates if dates.dimension in own] or intent.dates
    return ranges[0] if len(ranges) == 1 else None


def comparison_of(intent: Intent, measure: Measure, subject: Subject) -> tuple[Period, Period] | None:
    """The period and its base, where the measure compares one period with another."""
    growth = next((calculation for calculation in measure.calculations if isinstance(calculation, Growth)), None)
    dates = compared_range(intent, measure, subject) if growth else None
    if growth is None or dates is None or len(dates.periods) > 1:
        return None
    return compared_periods(dates.periods[0], growth, end_of_data(intent, subject))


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
