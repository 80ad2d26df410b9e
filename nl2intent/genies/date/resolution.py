"""Resolving terms against a calendar, into the periods that a question names."""

from __future__ import annotations

from datetime import date, datetime, time
from functools import lru_cache
from typing import NamedTuple

from nl2intent.errors import UnsupportedError
from nl2intent.genies.date.compounds import Nested, Range
from nl2intent.genies.date.festivals import Festival, LunarMonth
from nl2intent.genies.date.parts import END, Day, Edge, Weekdays
from nl2intent.genies.date.spans import CLOCK_UNITS, NO_END, NO_START, RANK, Calendar, NoSuchDate, Span
from nl2intent.genies.date.terms import Now, Rolling, Term, Year, remembered
from nl2intent.intent import Period, Unit, as_datetime

Terms = tuple[Term, ...]


class NamedPeriods(NamedTuple):
    """What a date phrase names. `periods` has several for a list, in the order written."""

    periods: tuple[Period, ...]
    by_own_unit: Period | None = None  # 近6个月 as six calendar months, for when it is grouped by month
    for_snapshot: tuple[Period, ...] = ()  # where points in time are named, the periods whose last snapshots they mean
    as_one: bool = False  # the question asks for their total
    level_base: Period | None = None  # the point in time that the question compares it with: 比月初
    has_now: bool = False  # one of the list is 现在, which only a level has


def year_period(year: int) -> Period:
    """A calendar year."""
    return Period(start=date(year, 1, 1), end=date(year + 1, 1, 1), unit=Unit.YEAR)


def resolve(terms: Terms, calendar: Calendar) -> NamedPeriods:
    """Raises UnsupportedError for a date that doesn't exist."""
    if isinstance(calendar.today, datetime):
        if _need_the_hour(terms):
            return _resolve(terms, calendar)
        calendar = Calendar(calendar.today.date(), *calendar[1:])  # so that the cache serves all day
    return _cached(terms, calendar)


def _resolve(terms: Terms, calendar: Calendar) -> NamedPeriods:
    term = terms[0]
    if calendar.month_start_day != 1 and _name_a_day(terms):
        calendar = calendar._replace(month_start_day=1)
    try:
        if len(terms) > 1:
            spans = _listed(terms, calendar)
            periods = tuple(dict.fromkeys(map(period_of, spans)))
            return NamedPeriods(periods, None, _levels(terms, spans, calendar), has_now=Now() in terms)
        span = term.span(calendar)
        own = period_of(term.whole_units(calendar)) if isinstance(term, Rolling) else None
        return NamedPeriods((period_of(span),), own, _levels(terms, [span], calendar))
    except UnsupportedError:
        raise
    except (OverflowError, ValueError):
        raise UnsupportedError("the date lies beyond the calendar", "日期超出了日历的范围") from None


_cached = lru_cache(maxsize=4096)(_resolve)


@lru_cache(maxsize=4096)
def _need_the_hour(terms: Terms) -> bool:
    return any(vars(inner).get("unit") in CLOCK_UNITS for term in terms for inner in term.walk())


def _name_a_day(terms: Terms) -> bool:
    """6月10日 is that day on the wall calendar, wherever the business starts its months."""
    return any(isinstance(inner, Day | Festival | LunarMonth) for term in terms for inner in term.walk())


@lru_cache(maxsize=4096)
def period_of(span: Span) -> Period:
    start, end, unit, count, fiscal, relative = span
    timed = unit in CLOCK_UNITS or start.time() != time.min or end.time() not in (time.min, time.max)
    return Period(
        start=None if start == NO_START else start if timed else start.date(),
        end=None if end == NO_END else end if timed else end.date(),
        unit=unit,
        count=count,
        fiscal=fiscal,
        relative=relative,
    )


def units_of(period: Period, unit: Unit, calendar: Calendar) -> list[Period]:
    """The calendar units that a period with a start covers, cut to it, as far as they have begun."""
    assert period.start is not None
    start, end = as_datetime(period.start), as_datetime(period.end) if period.end else NO_END
    units = []
    while start < min(end, calendar.horizon):
        whole = calendar.holding(start, unit, fiscal=period.fiscal)
        units.append(
            period_of(whole if start == whole.start and whole.end <= end else Span(start, min(whole.end, end)))
        )
        start = whole.end
    return units


def edge_named(term: Term) -> Edge | None:
    while isinstance(term, Nested):
        term = term.part
    return term if isinstance(term, Edge) else None


def _levels(terms: Terms, spans: list[Span], calendar: Calendar) -> tuple[Period, ...]:
    """6月末 is the last snapshot of June, and 现在 the last of all."""
    points = [
        Span(NO_START, span.end) if isinstance(term, Now) else _closed_by(edge_named(term), span, calendar)
        for term, span in zip(terms, spans, strict=True)
    ]
    if not any(points):
        return ()
    return tuple(dict.fromkeys(period_of(point or span) for point, span in zip(points, spans, strict=True)))


def _closed_by(term: Edge | None, span: Span, calendar: Calendar) -> Span | None:
    """The whole period of which a term names the end."""
    if term is None or term.third != END:
        return None
    return next(
        whole
        for fiscal in (False, True)
        if (whole := calendar.holding(span.start, term.of, fiscal=fiscal)).end == span.end or fiscal
    )


def _listed(terms: Terms, calendar: Calendar) -> list[Span]:
    """Each item's place. Those that leave out their year, month or week share it with a neighbour."""
    cycle = terms[0].cycle
    if cycle and all(term.cycle and RANK[term.cycle] <= RANK[cycle] for term in terms):
        return _sharing_a_cycle(terms, cycle, calendar)
    terms = _share_a_part(terms, calendar)
    spans: list[Span] = []
    for at, term in enumerate(terms):
        lenders = [other for other in reversed(terms[:at]) if _has_host(other, trailing=False)]
        lenders += [other for other in terms[at + 1 :] if _has_host(other, trailing=True)]
        span = None
        if term.cycle and lenders:
            lent = lenders[0].span(calendar)
            if spans and term.cycle is not Unit.YEAR:
                lent = spans[-1]
            span = term.within(calendar.holding(lent.start, term.cycle, fiscal=lent.fiscal), calendar)
            span = None if span[:2] == lent[:2] else span  # "June vs June last year" names two Junes
        spans.append(span or term.span(calendar))
    return spans


def _has_host(term: Term, trailing: bool) -> bool:
    if isinstance(term, Range):
        return _has_host(term.last if trailing else term.first, trailing)
    return isinstance(term, Nested) and term.cycle is None and (term.trailing or not trailing)


def _share_a_part(terms: Terms, calendar: Calendar) -> Terms:
    """今年和去年6月 is two Junes; but in 2024年和2025年上半年, with 2025 still running, 2024 is whole."""
    *wholes, last = terms
    parts: list[Term] = []
    while isinstance(last, Nested) and not last.trailing:
        parts.insert(0, last.part)
        last = last.base
    if not parts or last.cycle or any(whole.cycle or whole.size is not last.size for whole in wholes):
        return terms
    if isinstance(last, Year) and last.number == calendar.today.year:
        return terms
    for part in parts:
        wholes = [Nested(whole, part) for whole in wholes]
    return (*wholes, terms[-1])


def _sharing_a_cycle(terms: Terms, cycle: Unit, calendar: Calendar) -> list[Span]:
    """In the previous turn's year, else the latest in which all have begun."""

    def within(host: Span) -> list[Span]:
        spans: list[Span] = []
        for term in terms:
            own = host if term.cycle is cycle else calendar.holding(spans[-1].start, term.cycle or cycle)
            spans.append(term.within(own, calendar))
        return spans

    if host := remembered(cycle, calendar):
        return within(host)
    for offset in range(Term.reach):
        try:
            spans = within(calendar.holding(calendar.now, cycle, -offset))
        except NoSuchDate:
            continue
        if all(span.start <= calendar.now for span in spans):
            return spans
    return [term.span(calendar) for term in terms]


def weekdays_of(terms: Terms) -> tuple[int, ...] | None:
    """The days of the week, where the terms name several and no particular week: 周末, 周一到周五, 周一和周三."""
    runs = []
    for term in terms:
        first, last = (term.first, term.last) if isinstance(term, Range) else (term, term)
        if not (isinstance(first, Weekdays) and isinstance(last, Weekdays)):
            return None
        runs.append([(first.first + step - 1) % 7 + 1 for step in range((last.last - first.first) % 7 + 1)])
    if len(runs) > 1 and any(len(run) > 1 for run in runs):
        return None
    days = {day for run in runs for day in run}
    return tuple(sorted(days)) if len(days) > 1 else None
