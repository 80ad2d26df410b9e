"""Terms made of other terms: one inside another, ranges, open ends, and moves."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import datetime, time

from nl2intent.errors import UnsupportedError
from nl2intent.genies.date.parts import END, Clock, Edge
from nl2intent.genies.date.spans import (
    CLOCK_UNITS,
    DAY,
    MONTHS,
    NO_END,
    NO_START,
    RANK,
    Calendar,
    NoSuchDate,
    Span,
    add,
    count_between,
    relative,
    starting,
)
from nl2intent.genies.date.terms import Now, Term
from nl2intent.intent import RelativeForm, Unit, as_datetime
from nl2intent.intent.calendar import shift_end

Length = tuple[tuple[int, Unit], ...]  # a count of each unit, the largest first


@dataclass(frozen=True)
class Derived(Term):
    """A term whose place follows from that of another. It floats if the other does."""

    base: Term

    @property
    def cycle(self) -> Unit | None:
        return self.base.cycle

    def fits(self, host: Unit) -> bool:
        return self.base.fits(host)

    def derive(self, base: Span, calendar: Calendar) -> Span:
        raise NotImplementedError

    def within(self, host: Span, calendar: Calendar) -> Span:
        return self.derive(self.base.within(host, calendar), calendar)

    def span(self, calendar: Calendar) -> Span:
        return self.derive(self.base.span(calendar), calendar)


@dataclass(frozen=True)
class Nested(Derived):
    """A part of the base: 去年第三季度. `trailing` says that the base was written last, as in "June 2024"."""

    part: Term
    trailing: bool = False

    @property
    def size(self) -> Unit | None:
        return self.part.size

    def derive(self, base: Span, calendar: Calendar) -> Span:
        span = self.part.within(base, calendar)
        if base.relative is None:
            return span
        return Span(*span[:5], relative(RelativeForm.PART, base.relative.unit, base.relative.offset))

    def span(self, calendar: Calendar) -> Span:
        # 8月25日 must itself have begun; 8月底 is the end of the August that has.
        if self.cycle and not isinstance(self.part, Edge):
            return Term.span(self, calendar)
        return super().span(calendar)


def innermost(term: Term) -> Term:
    return innermost(term.part) if isinstance(term, Nested) else term


def rehosted(earlier: Term, term: Term) -> Term | None:
    """A floating term in the host that an earlier one names: after 7月上旬, 中旬 is July's."""
    if isinstance(earlier, Range):
        return rehosted(earlier.first, term) or rehosted(earlier.last, term)
    if not isinstance(earlier, Nested):
        return None
    host = earlier.base
    if inner := rehosted(earlier.part, term):
        return Nested(host, inner)
    if earlier.part.cycle is term.cycle and host.size and term.fits(host.size):
        return Nested(host, term)
    return rehosted(host, term)


@dataclass(frozen=True)
class Echo(Term):
    """As much of a period as has passed, at the same place in another year, quarter, month or week: 前年同期."""

    period: Term
    host: Term

    def span(self, calendar: Calendar) -> Span:
        span, host = self.period.span(calendar), self.host.span(calendar)
        own = calendar.holding(span.start, self.host.size, fiscal=host.fiscal) if self.host.size else None
        end = calendar.horizon if span.start < calendar.horizon < span.end else span.end
        if own is None or end > own.end or own.start == host.start or (span.start, end) == own[:2] < host[:2]:
            raise UnsupportedError(
                "it isn't clear which days are the same period; name them", "不确定“同期”是哪几天，请说出具体日期"
            )
        if own.unit in MONTHS:
            months = (host.start.year - own.start.year) * 12 + host.start.month - own.start.month
            start, end = add(span.start, months, Unit.MONTH), as_datetime(shift_end(end, Unit.MONTH, months))
        else:
            start, end = span.start + (host.start - own.start), end + (host.start - own.start)
        return span._replace(start=start, end=end, relative=None)


@dataclass(frozen=True)
class AsNamed(Derived):
    """The base's days with no unit, so that no comparison cuts them like for like: 去年全年."""

    def derive(self, base: Span, calendar: Calendar) -> Span:
        return Span(base.start, base.end)


@dataclass(frozen=True)
class OnWeekday(Derived):
    """A day with its weekday named too: Friday the 13th."""

    weekday: int

    size = Unit.DAY

    @property
    def reach(self) -> int:  # type: ignore[override]
        return 2 if self.cycle is Unit.YEAR else Term.reach  # a wrong weekday must not pick a year long past

    def derive(self, base: Span, calendar: Calendar) -> Span:
        if (day := base.start).isoweekday() != self.weekday:
            english = f"day {day.day} of month {day.month} on that weekday"
            raise NoSuchDate(english, f"{day.month}月{day.day}日星期{'一二三四五六日'[self.weekday - 1]}", day.year)
        return base

    def span(self, calendar: Calendar) -> Span:
        return Term.span(self, calendar) if self.cycle else super().span(calendar)


@dataclass(frozen=True)
class Holding(Derived):
    """The week or month of a day."""

    unit: Unit

    @property
    def size(self) -> Unit:
        return self.unit

    def derive(self, base: Span, calendar: Calendar) -> Span:
        return calendar.holding(base.start, self.unit)


@dataclass(frozen=True)
class YearUpTo(Derived):
    """The months of the base's year, up to the base itself."""

    def derive(self, base: Span, calendar: Calendar) -> Span:
        return starting(calendar.opening(base.start, Unit.YEAR), Unit.MONTH, base.start.month)


@dataclass(frozen=True)
class LongWeekend(Derived):
    """A festival with the weekend nearest to it, and any days between."""

    def derive(self, base: Span, calendar: Calendar) -> Span:
        weekday = base.start.isoweekday()
        saturday = base.start + (6 - weekday - (7 if weekday < 3 else 0)) * DAY
        return Span(min(base.start, saturday), max(base.end, saturday + 2 * DAY))


@dataclass(frozen=True)
class Moved(Derived):
    """The day that lies a length before (-1) or after (1) the base."""

    length: Length
    direction: int

    size = Unit.DAY

    def derive(self, base: Span, calendar: Calendar) -> Span:
        day = base.start if self.direction < 0 else base.end - DAY
        for count, unit in self.length:
            day = add(day, count * self.direction, unit)
        return starting(day, Unit.DAY)


@dataclass(frozen=True)
class Beside(Derived):
    """A window just before the base (-1), just after it (1), or from its start (0)."""

    unit: Unit
    count: int
    direction: int
    or_inside: bool = False  # the words could also mean the base's own first or last days
    gap: int = 0  # units between the base and the window

    def derive(self, base: Span, calendar: Calendar) -> Span:
        edge = add(base.end if self.direction > 0 else base.start, self.gap * self.direction, self.unit)
        span = starting(add(edge, -self.count, self.unit) if self.direction < 0 else edge, self.unit, self.count)
        if self.or_inside and span.end - span.start < base.end - base.start:
            raise UnsupportedError(
                "those days could lie inside the holiday or beside it; name the dates",
                f"这{self.count}天可能在假期之内，也可能在假期之外；请说“头几天”“最后几天”，或“之前几天”“之后几天”",
            )
        return span


@dataclass(frozen=True)
class Open(Derived):
    """All that comes before (-1) or after (1) the base, with or without the base itself."""

    direction: int
    inclusive: bool

    def derive(self, base: Span, calendar: Calendar) -> Span:
        point = innermost(self.base)
        if isinstance(point, Clock):
            cut = base.end if point.closes and self.inclusive == (self.direction < 0) else base.start
        elif isinstance(point, Edge) and not (self.inclusive and self.direction > 0):
            cut = base.end if point.third == END or self.inclusive else base.start  # 6月底之前 takes in all June
        else:
            cut = base.end if self.inclusive == (self.direction < 0) else base.start
        return Span(NO_START, cut) if self.direction < 0 else Span(cut, NO_END)


@dataclass(frozen=True)
class Since(Derived):
    """From the base to today; open if the base is still to come."""

    def derive(self, base: Span, calendar: Calendar) -> Span:
        if base.start > calendar.now:
            return Span(base.start, NO_END)
        return Range(self.base, Now()).joined(base, Now().span(calendar))


@dataclass(frozen=True)
class Range(Term):
    """From the start of one term to the end of another. A floating end is placed by the other end."""

    first: Term
    last: Term

    @property
    def _leader(self) -> Term:
        """The end that is placed first: the anchored one, else the one that says more, else the start."""
        first, last = self.first.cycle, self.last.cycle
        return self.last if first and (last is None or RANK[last] > RANK[first]) else self.first

    @property
    def cycle(self) -> Unit | None:
        return self._leader.cycle

    def fits(self, host: Unit) -> bool:
        return self._leader.fits(host)

    def within(self, host: Span, calendar: Calendar) -> Span:
        return self._from_leader(self._leader.within(host, calendar), calendar, host)

    def span(self, calendar: Calendar) -> Span:
        return self._from_leader(self._leader.span(calendar), calendar, None)

    def _from_leader(self, led: Span, calendar: Calendar, host: Span | None) -> Span:
        if self._leader is not self.first:
            # "March to tomorrow" starts in a March that has begun, but "March to May 2030" does not.
            named = isinstance(self.last, Nested) and self.last.trailing
            limit = led.end if named or self.last.cycle else min(led.end, calendar.now)
            return self.joined(self.first.search(calendar, limit, -1, lambda span: span.start < limit), led)
        if self.last.cycle is None:
            return self.joined(led, self.last.span(calendar))
        return self.joined(led, self._end_after(led, calendar, host))

    def _end_after(self, first: Span, calendar: Calendar, host: Span | None) -> Span:
        """The floating end's first place from the start on. It may not skip a cycle that lacks it: 2月1日到30日."""
        assert self.last.cycle is not None
        if host is None or not self.last.fits(host.unit or Unit.MONTH):
            origin = first.start + 3 * DAY if first.unit is Unit.WEEK else first.start
            host = calendar.holding(origin, self.last.cycle, fiscal=first.fiscal)
        last = self.last.within(host, calendar)
        if last.end > first.start:
            return last
        if isinstance(self.last, Clock) and (afternoon := add(last.start, 12, Unit.HOUR)) > first.start > last.start:
            return last._replace(start=afternoon) if afternoon < host.end else last._replace(start=last.start + DAY)
        return self.last.within(calendar.holding(host.end, self.last.cycle, fiscal=host.fiscal), calendar)

    def joined(self, first: Span, last: Span) -> Span:
        point = innermost(self.last)
        start, end = first.start, last.start if isinstance(point, Clock) and not point.closes else last.end
        if isinstance(self.last, Now):
            end = max(end, datetime.combine(start, time.min) + DAY)  # the data may lag behind the period's first day
        if end <= start:
            raise UnsupportedError("the period ends before it starts", "时间范围的结束早于开始")
        if start == NO_START or end == NO_END:
            return Span(start, end)
        if self.first.size and self.first.size is not self.last.size and end <= first.end:
            stood = first.relative
            if stood and stood.form is RelativeForm.WHOLE:
                stood = relative(RelativeForm.TO_DATE, stood.unit, stood.offset)
            return first._replace(end=end, relative=stood)
        units = (first.unit, last.unit, Unit.MONTH if start.day == 1 else None)
        if first.unit in CLOCK_UNITS and start.time() == end.time() == time.min:  # 00:00:00 to 23:59:59 is whole days
            units = (None, units[2], Unit.DAY)
        for unit in units:
            if unit and not isinstance(self.last, Now) and (count := count_between(start, end, unit)):
                return Span(start, end, unit, count, first.fiscal)
        return Span(start, end)
