"""The actions for ranges, open ends, and windows beside a date."""

from __future__ import annotations

from nl2intent.errors import UnsupportedError
from nl2intent.genies.date.actions.values import can_bound, weeks_hosted, when, whole_number
from nl2intent.genies.date.compounds import Beside, Length, Moved, Nested, Open, Range, Since, innermost
from nl2intent.genies.date.parts import END, START, Day, Edge, Month, Nth, Weekdays
from nl2intent.genies.date.spans import RANK, Calendar, add
from nl2intent.genies.date.terms import Now, Rolling, Shift, Term, Year
from nl2intent.genies.query import Quantity
from nl2intent.grammar import Senses, Token
from nl2intent.intent import Unit

MAX_YEARS_AFTER_A_MEASURE = 30


def window(_: Calendar, term: Term, length: Length, direction: int) -> Senses | None:
    """国庆之前3天, the 3 days after Easter; with direction 0, 3 days starting on Monday."""
    return when(Beside(term, length[0][1], length[0][0], direction)) if len(length) == 1 else None


def unit_window(calendar: Calendar, term: Term, unit: str, direction: int) -> Senses | None:
    return window(calendar, term, ((1, Unit(unit)),), direction)


def ending(calendar: Calendar, term: Term, length: Length | str) -> Senses | None:
    """The week ending 9 March."""
    day_after = Moved(term, ((1, Unit.DAY),), 1)
    return window(calendar, day_after, ((1, Unit(length)),) if isinstance(length, str) else length, -1)


def window_until(calendar: Calendar, end: Open, length: Length | Term) -> Senses | None:
    """截至6月底的12个月, 截至昨天的近7天."""
    if isinstance(length, Rolling) and not length.ahead:
        length = ((length.count, length.unit),)
    return ending(calendar, end, length) if isinstance(length, tuple) else None


def nth_beside(_: Calendar, term: Term, direction: int, part: Term) -> Senses | None:
    """春节后第一周 is the seven days after the holiday."""
    if not (isinstance(part, Nth) and part.number > 0 and can_bound(term)):
        return None
    return when(Beside(term, part.unit, 1, direction, gap=part.number - 1))


def of_length(calendar: Calendar, term: Term, length: Length) -> Senses | None:
    """国庆七天, 昨天一天: a length that only repeats the period's own. 去年四个季度 may want each, and is left."""
    count, unit = length[0]
    if len(length) > 1 or not can_bound(term) or (term.size and (count, unit) != (1, term.size)):
        return None
    try:
        span = term.span(calendar)
        return when(term) if add(span.start, count, unit) == span.end else None
    except (ValueError, OverflowError, UnsupportedError):
        return None


def of_these(calendar: Calendar, term: Term, window: Token) -> Senses | None:
    """6月到8月这三个月."""
    these = window.senses["WHEN"]
    return of_length(calendar, term, ((these.count, these.unit),)) if window.rule == "zh.date.these" else None


def moved(_: Calendar, length: Length, direction: int, term: Term | None = None) -> Senses | None:
    """With no date to count from, 3个月前 is a whole month."""
    if term is None and len(length) == 1:
        return when(Shift(length[0][1], length[0][0] * direction))
    if RANK[length[-1][1]] < RANK[Unit.DAY]:
        return None
    return when(Moved(term or Shift(Unit.DAY), length, direction))


def from_today(calendar: Calendar, length: Length) -> Senses | None:
    return moved(calendar, length, 1, Shift(Unit.DAY) if RANK[length[-1][1]] >= RANK[Unit.DAY] else None)


def longer_ago(_: Calendar, length: Length, direction: int) -> Senses | None:
    """30天以前 is all that is older; 30天以后 is a day."""
    count, unit = length[0]
    term = Shift(unit, count) if direction > 0 else Open(Rolling(unit, count), -1, inclusive=False)
    return when(term) if len(length) == 1 else None


def within(_: Calendar, length: Length) -> Senses | None:
    return when(Rolling(length[0][1], length[0][0])) if len(length) == 1 else None


def _from_its_start(term: Term) -> Term:
    """As the start of a range, 年初 is the year itself, so that 年初至今 is the year to date."""
    if isinstance(term, Edge) and term.third == START:
        return Shift(term.of)
    if isinstance(term, Nested) and isinstance(term.part, Edge) and term.part.third == START:
        return term.base
    return term


def open_end(_: Calendar, direction: int, term: Term | None = None, inclusive: int = 0) -> Senses | None:
    if term and not can_bound(term):
        return None
    made = Open(term or Now(), direction, bool(inclusive))
    return when(made, **{"OPEN_START" if direction < 0 else "OPEN_END": made})


def deadline(calendar: Calendar, term: Term) -> Senses | None:
    """By 30 June, by the end of June; "by month end" and "by last year" may group."""
    point = innermost(term)
    is_end = isinstance(term, Nested) and isinstance(point, Edge) and point.third == END
    return open_end(calendar, -1, term, inclusive=1) if is_end or isinstance(point, Day) else None


def _so_far(term: Term) -> Term:
    start = _from_its_start(term)
    return Range(start, Now()) if isinstance(start, Shift) and start.offset == 0 else Since(start)


def since(_: Calendar, term: Term) -> Senses | None:
    return when(_so_far(term)) if can_bound(term) else None


def _day_beside(end: Term | Quantity | int, other: Term | Quantity | int) -> Term | None:
    """One end of a range. A bare number is a day, weekday or hour, as the other end is."""
    if isinstance(end, Term):
        return end
    if not isinstance(other, Term) or not (value := whole_number(end)) or value > 31:
        return None
    match innermost(other):
        case Day():
            return Day(value)
        case Weekdays() if value <= 7:
            return Weekdays(value, value)
    return None


def _range(first: Term | Quantity | int, last: Term | Quantity | int) -> Term | None:
    start, end = _day_beside(first, last), _day_beside(last, first)
    if start is None or end is None:
        return None
    if isinstance(end, Open) and end.base == Now():
        return _so_far(start)
    if isinstance(start, Range) and start.last == Now():
        start = start.first  # YTD through July
    if can_bound(start) != can_bound(end) and start.size is not Unit.DAY and can_bound(innermost(start)):
        return None
    if isinstance(end, Nth) or isinstance(start, Nth):
        start, end = weeks_hosted((start, end))
    return Range(_from_its_start(start) if end.cycle is None else start, end)


def date_range(_: Calendar, first: Term | Quantity | int, last: Term | Quantity | int) -> Senses | None:
    term = _range(first, last)
    return when(term) if term else None


def cut_short(calendar: Calendar, first: Term, last: Open) -> Senses | None:
    """今年截至6月底: a period that an open one ends."""
    if isinstance(first, Open) and first.direction < 0:
        return None
    return date_range(calendar, first, last)


def from_now(_: Calendar, last: Term) -> Senses:
    return when(Range(Shift(Unit.DAY), last))


def doubtful_range(_: Calendar, first: Term, last: Term) -> Senses | None:
    """2014~2018 and 8.1-8.15, which could be numbers still. Years that no amount would be bounded by are LIKELY."""
    if type(first) is not type(last):
        return None
    term = Range(first, last)
    if isinstance(first, Year) and isinstance(last, Year):
        if not (years := last.number - first.number) > 0:
            return None
        likely = years <= MAX_YEARS_AFTER_A_MEASURE and (first.number % 50 or last.number % 50)
        return Senses({"MAYBE": term, "YEARS": term} | ({"LIKELY_YEARS": term} if likely else {}))
    if isinstance(first, Month) or (first.cycle is None and last.cycle is None):
        return when(term)
    return Senses({"MAYBE": term} | ({"DOTTED_DAYS": term} if isinstance(innermost(first), Day) else {}))


def already_a_range(_: Calendar, term: Token) -> Senses | None:
    return term.senses if any(isinstance(held, Range) for held in term.senses.values()) else None
