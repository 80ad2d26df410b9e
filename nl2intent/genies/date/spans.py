"""The calendar that dates are read against, and arithmetic on stretches of it."""

from __future__ import annotations

from datetime import date, datetime, time, timedelta
from functools import lru_cache
from typing import NamedTuple

from dateutil.relativedelta import relativedelta

from nl2intent.errors import UnsupportedError
from nl2intent.intent import Period, Relative, RelativeForm, Unit

DAY = timedelta(days=1)
MONTHS = {Unit.MONTH: 1, Unit.QUARTER: 3, Unit.HALF: 6, Unit.YEAR: 12}
_FIXED = {Unit.MINUTE: timedelta(minutes=1), Unit.HOUR: timedelta(hours=1), Unit.DAY: DAY, Unit.WEEK: 7 * DAY}
RANK = {unit: rank for rank, unit in enumerate([*_FIXED, *MONTHS])}
CLOCK_UNITS = (Unit.MINUTE, Unit.HOUR)
NO_START, NO_END = datetime.min, datetime.max


class NoSuchDate(UnsupportedError):
    """A date that the calendar doesn't have. It names the year only where the year was given."""

    def __init__(self, english: str, chinese: str, year: int | None = None) -> None:
        self.names = english, chinese
        if year is not None:
            english, chinese = f"{english} in {year}", f"{year}年{chinese}"
        super().__init__(f"there is no {english}", f"没有{chinese}这个日期")


class Span(NamedTuple):
    """A Period in the making. Both ends are datetimes, and NO_START and NO_END stand for open ones."""

    start: datetime
    end: datetime
    unit: Unit | None = None
    units: int = 1
    fiscal: bool = False
    relative: Relative | None = None


@lru_cache(maxsize=512)
def relative(form: RelativeForm, unit: Unit, offset: int) -> Relative:
    return Relative(form=form, unit=unit, offset=offset)


def add(moment: datetime, count: int, unit: Unit) -> datetime:
    if unit in _FIXED:
        return moment + count * _FIXED[unit]
    if moment.day > 28:  # the month reached may be too short for it
        return moment + relativedelta(months=count * MONTHS[unit])
    year, month = divmod(moment.year * 12 + moment.month - 1 + count * MONTHS[unit], 12)
    return moment.replace(year, month + 1)


@lru_cache(maxsize=4096, typed=True)
def starting(start: datetime, unit: Unit, count: int = 1, fiscal: bool = False) -> Span:
    return Span(start, add(start, count, unit), unit, count, fiscal)


def count_between(start: datetime, end: datetime, unit: Unit) -> int | None:
    """How many units lie between two moments, if that is a whole number."""
    if unit in _FIXED:
        count = (end - start) // _FIXED[unit]
    else:
        count = ((end.year - start.year) * 12 + end.month - start.month) // MONTHS[unit]
    return count if add(start, count, unit) == end else None


class Calendar(NamedTuple):
    """What a date phrase is read against. `today` is a datetime where the hour is known."""

    today: date
    fiscal_year_start: int = 1
    month_start_day: int = 1
    lag_days: int = 0
    previous: Period | None = None

    @property
    def now(self) -> datetime:
        """The last moment of today, by which all of today has begun."""
        return datetime.combine(self.today, time.max)

    @property
    def horizon(self) -> datetime:
        """The end of the last day that the data holds."""
        return datetime(self.today.year, self.today.month, self.today.day) + (1 - self.lag_days) * DAY

    def opening(self, moment: datetime, unit: Unit, offset: int = 0, fiscal: bool = False) -> datetime:
        """The start of the unit that holds a moment, or of the one `offset` units from it."""
        if unit in MONTHS:
            month = moment.year * 12 + moment.month - 1 - (moment.day < self.month_start_day)
            month -= (month - (self.fiscal_year_start - 1 if fiscal else 0)) % MONTHS[unit]
            year, month = divmod(month + offset * MONTHS[unit], 12)
            return datetime(year, month + 1, self.month_start_day)
        return moment - (moment - NO_START) % _FIXED[unit] + offset * _FIXED[unit]  # the calendar begins on a Monday

    def holding(self, moment: datetime, unit: Unit, offset: int = 0, fiscal: bool = False) -> Span:
        return starting(self.opening(moment, unit, offset, fiscal), unit, 1, fiscal)
