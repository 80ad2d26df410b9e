"""Terms: what a date phrase says, before any calendar is consulted. Those here need no other to be placed."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta

from nl2intent.errors import UnsupportedError
from nl2intent.genies.date.spans import CLOCK_UNITS, RANK, Calendar, NoSuchDate, Span, add, relative, starting
from nl2intent.intent import Period, RelativeForm, Unit, as_datetime


class Term:
    """An anchored term (去年) has one place. A floating one (3月, 周五) has one in each year, month, week or day."""

    reach = 40  # how many cycles to search for a date that not all of them have, such as 29 February

    @property
    def size(self) -> Unit | None:
        """The whole unit that it is, if it is one, and so can hold parts."""
        return None

    @property
    def cycle(self) -> Unit | None:
        """The unit in which it recurs; None if it is anchored."""
        return None

    def fits(self, host: Unit) -> bool:
        return host is self.cycle

    def within(self, host: Span, calendar: Calendar) -> Span:
        """Its place in a host that it fits."""
        raise NotImplementedError

    def span(self, calendar: Calendar) -> Span:
        """Its place. For a floating term: in the previous turn's year, else the latest that has begun."""
        if self.cycle and (host := remembered(self.cycle, calendar)):
            return self.within(host, calendar)
        now = calendar.now
        return self.search(calendar, now, -1, lambda span: span.start <= now)

    def search(self, calendar: Calendar, origin: datetime, direction: int, accepts: Callable[[Span], bool]) -> Span:
        """The first accepted place of a floating term, going back (-1) or forward (1) from a moment."""
        assert self.cycle is not None
        missing = "such date nearby", "所说的"
        for offset in range(-1, self.reach):  # week 1 and the last lunar month cross the turn of the year
            try:
                span = self.within(calendar.holding(origin, self.cycle, offset * direction), calendar)
            except NoSuchDate as error:
                missing = error.names
                continue
            if accepts(span):
                return span
        raise NoSuchDate(*missing)

    def walk(self) -> Iterator[Term]:
        yield self
        for held in vars(self).values():
            for term in held if isinstance(held, tuple) else (held,):
                if isinstance(term, Term):
                    yield from term.walk()


def remembered(cycle: Unit, calendar: Calendar) -> Span | None:
    """The previous turn's year; or its month, week or day, if it lay within one."""
    if (previous := calendar.previous) is None:
        return None
    first, last = _ends(previous)
    host = calendar.holding(last, cycle)
    if first >= host.start:
        return host
    return calendar.holding(first + (last - first) / 2, cycle) if cycle is Unit.YEAR else None


def _ends(period: Period) -> tuple[datetime, datetime]:
    """Its first and last moments; an open period shrinks to the end that it has."""
    ends = [as_datetime(period.start)] if period.start else []
    ends += [as_datetime(period.end) - timedelta.resolution] if period.end else []
    return ends[0], ends[-1]


@dataclass(frozen=True)
class Year(Term):
    """2024年, FY24; with a count, a decade or a century."""

    number: int
    fiscal: bool = False
    count: int = 1

    @property
    def size(self) -> Unit | None:
        return Unit.YEAR if self.count == 1 else None

    def span(self, calendar: Calendar) -> Span:
        start = datetime(self.number, calendar.fiscal_year_start if self.fiscal else 1, calendar.month_start_day)
        return starting(start, Unit.YEAR, self.count, self.fiscal)


@dataclass(frozen=True)
class Shift(Term):
    """Whole units counted from the running one: 上个月, 明天, 3年前, 近3个完整月."""

    unit: Unit
    offset: int = 0
    fiscal: bool = False
    count: int = 1

    @property
    def size(self) -> Unit | None:
        return self.unit if self.count == 1 else None

    def span(self, calendar: Calendar) -> Span:
        today = calendar.today
        now = today if self.unit in CLOCK_UNITS and isinstance(today, datetime) else calendar.now
        start = calendar.opening(now, self.unit, self.offset, self.fiscal)
        stood = relative(RelativeForm.WHOLE, self.unit, self.offset)
        return Span(start, add(start, self.count, self.unit), self.unit, self.count, self.fiscal, stood)


@dataclass(frozen=True)
class Rolling(Term):
    """A window that ends with today, or starts after it.

    `side` is the end of a host that the same words mean there: 1 for 前3个月, -1 for "last 3 months".
    """

    unit: Unit
    count: int
    ahead: bool = False
    side: int = 0

    def span(self, calendar: Calendar) -> Span:
        if self.unit in CLOCK_UNITS and isinstance(calendar.today, datetime) and not calendar.lag_days:
            edge = calendar.today.replace(microsecond=0)
        else:
            edge = add(calendar.horizon, calendar.lag_days if self.ahead else 0, Unit.DAY)
        start, end = sorted((edge, add(edge, self.count if self.ahead else -self.count, self.unit)))
        stood = relative(RelativeForm.ROLLING, self.unit, self.count if self.ahead else 0)
        return Span(start, end, self.unit, self.count, relative=stood)

    def whole_units(self, calendar: Calendar) -> Span:
        """As many calendar periods, the running one last."""
        last = self.span(calendar).end - timedelta.resolution
        return starting(calendar.opening(last, self.unit, 1 - self.count), self.unit, self.count)


@dataclass(frozen=True)
class Now(Term):
    """The last day that the data holds, as the end of a range."""

    def span(self, calendar: Calendar) -> Span:
        return starting(add(calendar.horizon, -1, Unit.DAY), Unit.DAY)


@dataclass(frozen=True)
class Placed(Term):
    """A calendar unit whose place is known already, as that of the previous turn is."""

    place: Span

    @property
    def size(self) -> Unit | None:
        return self.place.unit

    def span(self, calendar: Calendar) -> Span:
        return self.place


@dataclass(frozen=True)
class WorkingDay(Term):
    """上月最后一个工作日, read only so that it is declined whole."""

    def span(self, calendar: Calendar) -> Span:
        raise UnsupportedError("working days can't be counted; name the date", "暂不支持按工作日数日期，请说出具体日期")


@dataclass(frozen=True)
class Step(Term):
    """The previous turn's period moved by some units; if it is longer than the step, the units beside it."""

    unit: Unit
    offset: int
    origin: Period

    @property
    def size(self) -> Unit | None:
        return self.unit if self.origin.unit is self.unit and self.origin.count == 1 else None

    def span(self, calendar: Calendar) -> Span:
        origin, count = self.origin, abs(self.offset)
        start, last = _ends(origin)
        end = last + timedelta.resolution
        if origin.start and origin.end and add(start, count, self.unit) >= end:
            if origin.unit and RANK[origin.unit] <= RANK[self.unit] and add(start, origin.count, origin.unit) == end:
                return starting(add(start, self.offset, self.unit), origin.unit, origin.count, origin.fiscal)
            start, end = add(start, self.offset, self.unit), add(end, self.offset, self.unit)
            return Span(start, end, origin.unit, origin.count, origin.fiscal)
        edge = start if origin.start and (self.offset < 0 or not origin.end) else end
        return starting(add(edge, min(self.offset, 0), self.unit), self.unit, count)


@dataclass(frozen=True)
class Nearest(Term):
    """A floating term's last place that is over (-1), or its next to come (1): last Easter."""

    term: Term
    direction: int

    @property
    def size(self) -> Unit | None:
        return self.term.size

    def span(self, calendar: Calendar) -> Span:
        now, ahead = calendar.now, self.direction > 0
        return self.term.search(calendar, now, self.direction, lambda s: s.start > now if ahead else s.end <= now)


@dataclass(frozen=True)
class Earlier(Term):
    """A floating term's place, some places before the latest that has begun: the first of 最近三个周六."""

    term: Term
    places: int

    @property
    def size(self) -> Unit | None:
        return self.term.size

    def span(self, calendar: Calendar) -> Span:
        limit = Earlier(self.term, self.places - 1).span(calendar).start if self.places else calendar.now
        return self.term.search(calendar, limit, -1, lambda span: span.start < limit)
