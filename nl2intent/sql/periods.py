"""Calendar arithmetic, done in Python so that a scan gets its dates as plain ranges."""

from __future__ import annotations

from calendar import monthrange
from collections.abc import Iterable
from datetime import MAXYEAR, MINYEAR, UTC, datetime, time, timedelta
from functools import cache
from typing import NamedTuple
from zoneinfo import ZoneInfo

from nl2intent.intent import Grain, Period, Unit, as_datetime
from nl2intent.schema import Dictionary

DAY = timedelta(days=1)
EPOCH = datetime(1970, 1, 1)
_LAST_ZONE_YEAR = 2050


class Span(NamedTuple):
    """From `start` up to `end`; None is an open end."""

    start: datetime | None
    end: datetime | None

    @classmethod
    def of(cls, period: Period) -> Span:
        start, end = period.start, period.end
        return cls(as_datetime(start) if start else None, as_datetime(end) if end else None)

    @property
    def has_time(self) -> bool:
        return any(moment and moment.time() != time() for moment in self)


class Step(NamedTuple):
    """A length on the calendar: months, or a fixed time."""

    months: int = 0
    time: timedelta = timedelta()

    def times(self, count: int) -> Step:
        return Step(self.months * count, self.time * count)

    def before(self, moment: datetime) -> datetime:
        """As an edge between days: 30 February is where March begins."""
        year, month = divmod(moment.year * 12 + moment.month - 1 - self.months, 12)
        if not MINYEAR <= year <= MAXYEAR:
            raise OverflowError(year)
        first = datetime(year, month + 1, 1)
        days = monthrange(year, month + 1)[1]
        return (first + days * DAY if moment.day > days else moment.replace(year=year, month=month + 1)) - self.time

    def earlier(self, span: Span) -> Span:
        return Span(span.start and self.before(span.start), span.end and self.before(span.end))

    def divides(self, other: Step) -> bool:
        """True if moving a period of this length by `other` gives another such period."""
        if self.months:
            return not other.time and other.months % self.months == 0
        return self.time <= DAY if other.months else not other.time % self.time

    @property
    def rough_days(self) -> float:
        return self.months * 30 + self.time / DAY


_STEPS = {
    "minute": Step(time=timedelta(minutes=1)),
    "hour": Step(time=timedelta(hours=1)),
    "day": Step(time=DAY),
    "week": Step(time=7 * DAY),
    "month": Step(1),
    "quarter": Step(3),
    "fiscal_quarter": Step(3),
    "half": Step(6),
    "year": Step(12),
    "fiscal_year": Step(12),
}


def step_of(length: Unit | Grain) -> Step:
    return _STEPS[length]


def first_month(grain: Grain, settings: Dictionary) -> int:
    return settings.fiscal_year_start if grain in (Grain.FISCAL_QUARTER, Grain.FISCAL_YEAR) else 1


def period_start(moment: datetime, grain: Grain, settings: Dictionary) -> datetime:
    if grain is Grain.HOUR:
        return moment.replace(minute=0, second=0, microsecond=0)
    day = datetime.combine(moment, time())
    if not (months := step_of(grain).months):
        return day - day.weekday() * DAY if grain is Grain.WEEK else day
    month = (day - (settings.month_start_day - 1) * DAY).replace(day=settings.month_start_day)
    return Step((month.month - first_month(grain, settings)) % months).before(month)


def merged(spans: Iterable[Span]) -> tuple[Span, ...]:
    """The same moments, in order and without overlaps."""
    result: list[Span] = []
    for span in sorted(spans, key=lambda span: span.start or datetime.min):
        if result and (span.start or datetime.min) <= (end := result[-1].end or datetime.max):
            result[-1] = Span(result[-1].start, result[-1].end and span.end and max(end, span.end))
        else:
            result.append(span)
    return tuple(result)


def to_utc(moment: datetime, zone: str | None) -> datetime:
    return moment.replace(tzinfo=ZoneInfo(zone)).astimezone(UTC).replace(tzinfo=None) if zone else moment


@cache
def zone_offsets(zone: str) -> list[tuple[datetime, int]]:
    """The moments, in UTC, from which a zone has each of its offsets in seconds; from 1970 to 2050."""
    info, week = ZoneInfo(zone), 7 * 86400

    def offset(second: int) -> int:
        return int((datetime.fromtimestamp(second, info).utcoffset() or timedelta()).total_seconds())

    changes = [(datetime.min, offset(0))]
    for low in range(0, (_LAST_ZONE_YEAR - 1970) * 366 * 86400, week):
        high = low + week
        if offset(high) != changes[-1][1]:
            while high - low > 1:
                middle = (low + high) // 2
                low, high = (middle, high) if offset(middle) == changes[-1][1] else (low, middle)
            changes.append((EPOCH + timedelta(seconds=high), offset(high)))
    return changes
