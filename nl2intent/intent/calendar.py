"""Shifting and cutting periods. The SQL and the restatement both take a comparison's dates from here."""

from __future__ import annotations

from datetime import date, time, timedelta
from typing import NamedTuple

from dateutil.relativedelta import relativedelta

from nl2intent.errors import UnsupportedError
from nl2intent.intent.enums import Base, Grain, RelativeForm, Unit
from nl2intent.intent.parts import Growth, Period, as_datetime
from nl2intent.intent.query import Intent

MONTHS_IN = {Unit.MONTH: 1, Unit.QUARTER: 3, Unit.HALF: 6, Unit.YEAR: 12}
_LENGTHS = {
    Unit.MINUTE: timedelta(minutes=1),
    Unit.HOUR: timedelta(hours=1),
    Unit.DAY: timedelta(days=1),
    Unit.WEEK: timedelta(weeks=1),
}


class Step(NamedTuple):
    """How far a base lies before the period that is compared with it."""

    unit: Unit
    times: int


def shift(moment: date, unit: Unit, count: int) -> date:
    """`count` units later; a day that the month lacks becomes its last day."""
    try:
        if unit in MONTHS_IN:
            return moment + relativedelta(months=MONTHS_IN[unit] * count)
        return (as_datetime(moment) if unit in (Unit.MINUTE, Unit.HOUR) else moment) + _LENGTHS[unit] * count
    except (OverflowError, ValueError):
        raise UnsupportedError("the period leaves the calendar", "时间超出了日历的范围") from None


def shift_end(end: date, unit: Unit, count: int) -> date:
    """As `shift`, for an excluded end: a month before "through 30 March" is all of February."""
    moved = shift(end, unit, count)
    return shift(moved, Unit.DAY, 1) if unit in MONTHS_IN and moved.day < end.day else moved


def data_end(today: date, lag_days: int) -> date:
    """The day after the last one that has data."""
    return shift(today, Unit.DAY, 1 - lag_days)


def is_running(period: Period, end_of_data: date) -> bool:
    """True if the period has begun, and reaches past the last day with data."""
    limit = as_datetime(end_of_data)
    begun = period.start is None or as_datetime(period.start) < limit
    return begun and (period.end is None or limit < as_datetime(period.end))


def elapsed(period: Period, end_of_data: date) -> Period:
    """A running period up to the last day with data; any other as it is."""
    return period.model_copy(update={"end": end_of_data}) if is_running(period, end_of_data) else period


def time_grain(intent: Intent) -> Grain | None:
    return next((grouping.grain for grouping in intent.dimensions if grouping.is_timeline), None)


def unit_of_grain(grain: Grain | None) -> Unit | None:
    """The length of one group; None for a cycle and for named periods."""
    if grain is None or grain.is_cycle or grain is Grain.NAMED:
        return None
    return Unit(grain.removeprefix("fiscal_"))


def base_step(base: Base, period: Period | None, grain: Grain | None = None) -> Step | None:
    """None where there is no step: a base that is a period of its own, or 环比 of something with no length."""
    unit = unit_of_grain(grain)
    if base is Base.YEAR:
        by_weeks = unit is Unit.WEEK or (unit not in MONTHS_IN and period is not None and _is_whole_weeks(period))
        return Step(Unit.WEEK, 52) if by_weeks else Step(Unit.YEAR, 1)
    if base in (Base.MONTH, Base.WEEK):
        return Step(Unit(base.value), 1)
    if base is Base.PERIOD:
        return None
    if unit:
        return Step(unit, 1)
    return _length(period) if period else None


def compared_periods(
    period: Period, growth: Growth, end_of_data: date, grain: Grain | None = None
) -> tuple[Period, Period]:
    """The period and its base, both cut like for like if the period is still running.

    `grain` is the time grain that the result is grouped by, if any.
    """
    current = elapsed(period, end_of_data)
    if growth.period:
        return _against_named(period, current, growth.period)
    step = base_step(growth.base, period if period.end else current, grain)
    if step is None:
        raise UnsupportedError("a period with no start has no previous period", "没有起点的时间范围无法环比")
    start = current.start and shift(current.start, step.unit, -step.times)
    end = current.end and shift_end(current.end, step.unit, -step.times)
    just_before = growth.base is Base.PREVIOUS and unit_of_grain(grain) is None
    if just_before and period.start and end:
        # Months differ in length, so a rolling window's base could otherwise overlap the window.
        end = min(end, period.start, key=as_datetime)
    return current, period.model_copy(update={"start": start, "end": end, "relative": None})


def _against_named(period: Period, current: Period, base: Period) -> tuple[Period, Period]:
    """本月比上月 is like for like too; periods of different lengths are compared as they were named."""
    to_date = period.relative is not None and period.relative.form is RelativeForm.TO_DATE
    alike = period.unit is not None and (period.unit, period.count) == (base.unit, base.count)
    if not (alike and (current != period or to_date) and current.start and current.end and base.start and base.end):
        return period, base
    if period.unit in MONTHS_IN and current.start.day == base.start.day:
        months = (base.start.year - current.start.year) * 12 + base.start.month - current.start.month
        end = shift_end(current.end, Unit.MONTH, months)
    else:
        end = base.start + (as_datetime(current.end) - as_datetime(current.start))
    return current, base.model_copy(update={"end": min(end, base.end, key=as_datetime)})


def _is_whole_weeks(period: Period) -> bool:
    rolling = period.relative is not None and period.relative.form is RelativeForm.ROLLING
    return period.unit is Unit.WEEK and period.start is not None and period.start.weekday() == 0 and not rolling


def _length(period: Period) -> Step | None:
    if period.start is None or period.end is None:
        return None
    start, end = as_datetime(period.start), as_datetime(period.end)
    counts_days = period.unit is None or (period.unit is Unit.DAY and period.relative is None)
    if counts_days and all(edge.day == 1 and edge.time() == time.min for edge in (start, end)):
        return Step(Unit.MONTH, (end.year - start.year) * 12 + end.month - start.month)  # 1 to 31 July is July
    if period.unit:
        return Step(period.unit, period.count)
    length = end - start
    if length % _LENGTHS[Unit.DAY]:
        return Step(Unit.MINUTE, -(-length // _LENGTHS[Unit.MINUTE]))
    return Step(Unit.DAY, length.days)
