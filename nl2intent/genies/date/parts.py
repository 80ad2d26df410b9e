"""Floating terms: the parts of a year, a month, a week or a day."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import timedelta

from nl2intent.genies.date.spans import DAY, MONTHS, RANK, Calendar, NoSuchDate, Span, add, starting
from nl2intent.genies.date.terms import Term
from nl2intent.intent import Unit

_IN_CHINESE = {
    Unit.MINUTE: "分钟",
    Unit.HOUR: "小时",
    Unit.DAY: "天",
    Unit.WEEK: "周",
    Unit.MONTH: "个月",
    Unit.QUARTER: "季度",
    Unit.HALF: "个半年",
    Unit.YEAR: "年",
}
_HALF_A_WEEK = 3 * DAY


def _missing(english: str, chinese: str, host: Span) -> NoSuchDate:
    if host.unit is Unit.MONTH:
        english, chinese = f"{english} of month {host.start.month}", f"{host.start.month}月{chinese}"
    return NoSuchDate(english, chinese, host.start.year)


@dataclass(frozen=True)
class Month(Term):
    number: int

    size = Unit.MONTH
    cycle = Unit.YEAR

    def fits(self, host: Unit) -> bool:
        return RANK[host] > RANK[self.size]

    def within(self, host: Span, calendar: Calendar) -> Span:
        start = add(host.start, (self.number - host.start.month) % 12, self.size)
        if not 1 <= self.number <= 12 or start >= host.end:
            raise _missing(f"month {self.number}", f"{self.number}月", host)
        return starting(start, self.size)


@dataclass(frozen=True)
class Day(Term):
    number: int

    size = Unit.DAY
    cycle = Unit.MONTH

    def within(self, host: Span, calendar: Calendar) -> Span:
        start = host.start + (self.number - 1) * DAY
        if not host.start <= start < host.end:
            raise _missing(f"day {self.number}", f"{self.number}日", host)
        return starting(start, Unit.DAY)


@dataclass(frozen=True)
class Weekdays(Term):
    """A run of days of the week, Monday being 1."""

    first: int
    last: int

    cycle = Unit.WEEK

    @property
    def size(self) -> Unit | None:
        return Unit.DAY if self.first == self.last else None

    def within(self, host: Span, calendar: Calendar) -> Span:
        start = host.start + (self.first - host.start.isoweekday()) % 7 * DAY
        return starting(start, Unit.DAY, self.last - self.first + 1)


@dataclass(frozen=True)
class NthWeekday(Term):
    """6月第3个星期日; -1 is the last."""

    number: int
    days: Weekdays

    cycle = Unit.MONTH

    @property
    def size(self) -> Unit | None:
        return self.days.size

    def fits(self, host: Unit) -> bool:
        return host in MONTHS

    def within(self, host: Span, calendar: Calendar) -> Span:
        start = add(host.start, self.number - 1, Unit.WEEK) if self.number > 0 else add(host.end, -1, Unit.WEEK)
        span = self.days.within(starting(start, Unit.WEEK), calendar)
        if span.start >= host.end:
            raise _missing(f"such weekday in week {self.number}", f"第{self.number}个星期{self.days.first}", host)
        return span


@dataclass(frozen=True)
class Nth(Term):
    """第三季度, 第23周, 最后一天 (-1). A week belongs to the host that has its Thursday, as in ISO 8601."""

    unit: Unit
    number: int

    @property
    def size(self) -> Unit:
        return self.unit

    cycle = Unit.YEAR

    def fits(self, host: Unit) -> bool:
        return RANK[host] > RANK[self.unit]

    def within(self, host: Span, calendar: Calendar) -> Span:
        first, end = host.start, host.end
        if self.unit is Unit.WEEK:
            first, end = (calendar.opening(edge + _HALF_A_WEEK, Unit.WEEK) for edge in (first, end))
        start = add(end, -1, self.unit) if self.number < 0 else add(first, self.number - 1, self.unit)
        if not first <= start < end:
            raise _missing(f"{self.unit} {self.number}", f"第{self.number}{_IN_CHINESE[self.unit]}", host)
        return starting(start, self.unit, fiscal=host.fiscal and self.unit in MONTHS)


@dataclass(frozen=True)
class FiscalQuarter(Term):
    """第二财季. The year beside it is fiscal, whether it says so or not."""

    number: int

    size = Unit.QUARTER
    cycle = Unit.YEAR

    def within(self, host: Span, calendar: Calendar) -> Span:
        year = starting(host.start.replace(month=calendar.fiscal_year_start), Unit.YEAR, fiscal=True)
        return Nth(Unit.QUARTER, self.number).within(year, calendar)


@dataclass(frozen=True)
class Slice(Term):
    """The first (side 1) or last (side -1) units of a host: 前三季度, 最后3天."""

    unit: Unit
    count: int
    side: int

    cycle = Unit.YEAR

    def fits(self, host: Unit) -> bool:
        return RANK[host] > RANK[self.unit]

    def within(self, host: Span, calendar: Calendar) -> Span:
        start = host.start if self.side > 0 else add(host.end, -self.count, self.unit)
        span = starting(start, self.unit, self.count, host.fiscal and self.unit in MONTHS)
        if span.start < host.start or span.end > host.end:
            raise _missing(f"run of {self.count} {self.unit}s", f"的{self.count}{_IN_CHINESE[self.unit]}", host)
        return span


@dataclass(frozen=True)
class DaysOfMonth(Term):
    """上旬, 下半月: from one day to another, or to the month's end."""

    first: int
    last: int

    cycle = Unit.MONTH

    def within(self, host: Span, calendar: Calendar) -> Span:
        return Span(host.start + (self.first - 1) * DAY, min(host.start + self.last * DAY, host.end))


# The start, middle and end of each unit, as (first, count) in a smaller one.
_THIRDS = {
    Unit.WEEK: (Unit.DAY, [(0, 2), (2, 3), (5, 2)]),
    Unit.QUARTER: (Unit.MONTH, [(0, 1), (1, 1), (2, 1)]),
    Unit.HALF: (Unit.MONTH, [(0, 1), (2, 2), (5, 1)]),
    Unit.YEAR: (Unit.MONTH, [(0, 1), (5, 2), (11, 1)]),
}
_XUN = [DaysOfMonth(1, 10), DaysOfMonth(11, 20), DaysOfMonth(21, 31)]
START, MIDDLE, END = range(3)


@dataclass(frozen=True)
class Edge(Term):
    """月初, 年中, 季末."""

    of: Unit
    third: int

    @property
    def cycle(self) -> Unit:
        return self.of

    def within(self, host: Span, calendar: Calendar) -> Span:
        if self.of is Unit.MONTH:
            return _XUN[self.third].within(host, calendar)
        unit, thirds = _THIRDS[self.of]
        first, count = thirds[self.third]
        return starting(add(host.start, first, unit), unit, count)


@dataclass(frozen=True)
class SoFar(Term):
    """As much of a host as has passed of the running one: last year's YTD."""

    of: Unit

    @property
    def cycle(self) -> Unit:
        return self.of

    def within(self, host: Span, calendar: Calendar) -> Span:
        running = calendar.opening(calendar.now, self.of, fiscal=host.fiscal)
        months = (host.start.year - running.year) * 12 + host.start.month - running.month
        if self.of in MONTHS:
            end = add(calendar.horizon - DAY, months, Unit.MONTH) + DAY
        else:
            end = calendar.horizon + (host.start - running)
        return host._replace(end=max(end, host.start + DAY), relative=None)


@dataclass(frozen=True)
class Hours(Term):
    """上午, 晚上: from one hour of a day up to another."""

    first: int
    end: int

    cycle = Unit.DAY

    def within(self, host: Span, calendar: Calendar) -> Span:
        return starting(add(host.start, self.first, Unit.HOUR), Unit.HOUR, self.end - self.first)


@dataclass(frozen=True)
class Clock(Term):
    """10点 is that hour, and 10:30 that minute; at either end of a range, each is an instant."""

    hour: int
    minute: int | None = None
    second: int = 0

    cycle = Unit.DAY

    @property
    def closes(self) -> bool:
        """23:59 and 17:59:59 are written for "to the end of that minute"."""
        return self.second == 59 or (self.minute == 59 and not self.second)

    def within(self, host: Span, calendar: Calendar) -> Span:
        minutes = self.minute or 0
        if minutes > 59 or self.hour * 60 + minutes > 24 * 60:
            raise NoSuchDate(f"time {self.hour}:{minutes:02}", f"{self.hour}点{minutes:02}分")
        start = host.start + timedelta(hours=self.hour, minutes=minutes)
        span = starting(start, Unit.HOUR if self.minute is None else Unit.MINUTE)
        return (
            Span(start := start + timedelta(seconds=self.second), start + timedelta(seconds=1)) if self.second else span
        )
