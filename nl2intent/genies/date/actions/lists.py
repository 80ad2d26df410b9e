"""The actions for lists, and for numbers that share a unit: 6月和7月, 6、7月, 1到6月."""

from __future__ import annotations

from dataclasses import replace

from nl2intent.genies.date.actions.values import BARE_YEARS, can_bound, weeks_hosted, when, whole_number, year_number
from nl2intent.genies.date.compounds import Beside, Nested, Open, Range, innermost, rehosted
from nl2intent.genies.date.festivals import Festival
from nl2intent.genies.date.parts import END, START, Clock, Day, DaysOfMonth, Edge, Month, Nth, Weekdays
from nl2intent.genies.date.resolution import Terms, edge_named, weekdays_of
from nl2intent.genies.date.spans import Calendar
from nl2intent.genies.date.terms import Earlier, Nearest, Now, Rolling, Shift, Term, Year
from nl2intent.genies.query import Quantity
from nl2intent.grammar import Senses
from nl2intent.intent import Unit

MAX_PLACES = 12


def _sibling(number: Quantity | Term, other: Term) -> Term | None:
    """The 1 of 1到6月: a term like the other, with its own number."""
    if isinstance(number, Term):
        return replace(other, number=number.number) if isinstance(number, Year) and isinstance(other, Year) else None
    value = whole_number(number)
    if isinstance(other, Year):
        value = year_number(number)
        return replace(other, number=value) if value in BARE_YEARS and value else None
    if isinstance(other, Month | Day | Nth) and value and value <= {Month: 12, Day: 31, Nth: 53}[type(other)]:
        return replace(other, number=value)
    return None


def short_range(_: Calendar, number: Quantity | Term, last: Term) -> Senses | None:
    first = _sibling(number, last)
    return when(Range(first, last)) if first else None


def short_hours(_: Calendar, number: Quantity, last: Clock) -> Term | None:
    return Range(Clock(int(number.value)), last) if number.digits and number.value < 24 else None


def short_list(_: Calendar, number: Quantity | Term, rest: Term | Terms) -> Terms | None:
    terms = rest if isinstance(rest, tuple) else (rest,)
    first = _sibling(number, terms[0])
    return (first, *terms) if first else None


def short_list_of_days(calendar: Calendar, number: Quantity, rest: Term | Terms) -> Terms | None:
    terms = short_list(calendar, number, rest)
    return terms if terms and isinstance(terms[0], Day) else None


def two_in_a_row(_: Calendar, digits: Quantity, unit: str) -> Terms | None:
    """六七月, 三四季度."""
    first, second = divmod(int(digits.value), 10)
    if second != first + 1 or not first or unit not in (Unit.MONTH, Unit.QUARTER):
        return None
    return (Month(first), Month(second)) if unit == Unit.MONTH else (Nth(Unit(unit), first), Nth(Unit(unit), second))


def _items(terms: Term | Terms) -> Terms:
    return terms if isinstance(terms, tuple) else (terms,)


def listed(_: Calendar, first: Term | Terms, last: Term | Terms) -> Senses | Terms | None:
    if isinstance(first, Open) and isinstance(last, Open) and first.direction > 0 > last.direction:
        return when(Range(first, last))  # after June and before September
    if isinstance(first, Rolling) and isinstance(last, Rolling) and replace(first, side=last.side) == last:
        last = Beside(first, last.unit, last.count, 1 if last.ahead else -1)  # 近7天和前7天
    terms = weeks_hosted((*_items(first), *_items(last)))
    if any(isinstance(term, Weekdays) and term.size is None for term in terms):
        return None  # 工作日和周末 are two sets of days
    if isinstance(terms[0], Weekdays) and terms[-1].size not in (Unit.DAY, None):
        return None  # 7月周六和8月周六
    this = {term.part for term in terms if isinstance(term, Nested) and term.base == Shift(Unit.YEAR)}
    terms = tuple(
        Nested(Shift(Unit.YEAR, -1), term.term)
        if isinstance(term, Nearest) and term.direction < 0 and term.term in this
        else term
        for term in terms
    )  # beside "this July", "last July" is last year's
    return terms if all(map(can_bound, terms)) else None


def listed_with_now(
    calendar: Calendar, first: Term | Terms | None = None, last: Term | Terms | None = None
) -> Senses | Terms | None:
    return listed(calendar, first or Now(), last or Now())


def listed_alike(calendar: Calendar, first: Term | Terms, last: Term | Terms) -> Senses | Terms | None:
    """With no word between them, or a doubtful one among them, the items must be of one size."""
    one, other = _items(first)[0], _items(last)[0]
    kind = type(innermost(one))
    alike = one.size is other.size if one.size else kind in (DaysOfMonth, Edge) and isinstance(innermost(other), kind)
    return listed(calendar, first, last) if alike else None


def turn_of(_: Calendar, first: Term, last: Term) -> Senses | None:
    """7月底8月初 is one stretch."""
    end, start = edge_named(first), edge_named(last)
    if not (end and start and isinstance(last, Nested) and end.of is start.of):
        return None
    return when(Range(first, last)) if (end.third, start.third) == (END, START) else None


def all_parts(_: Calendar, unit: str) -> Terms:
    """上中下旬, 上下半年."""
    if unit == Unit.YEAR:
        return Nth(Unit.HALF, 1), Nth(Unit.HALF, 2)
    return DaysOfMonth(1, 10), DaysOfMonth(11, 20), DaysOfMonth(21, 31)


def weekdays_in_a_row(
    _: Calendar, digits: Quantity, sunday: int | None = None, offset: int | None = None
) -> Terms | None:
    """周一三五, 上周五六日."""
    numbers = [*map(int, digits.digits or ""), *([sunday] if sunday else [])]
    if len(numbers) < 2 or numbers != sorted(set(numbers)) or not 0 < numbers[0] < numbers[-1] < 8:
        return None
    days = [Weekdays(number, number) for number in numbers]
    return tuple(days if offset is None else (Nested(Shift(Unit.WEEK, offset), day) for day in days))


def latest_places(_: Calendar, count: Quantity | int, part: Term | Quantity | int | str) -> Terms | None:
    """最近三个周六, "the last 4 Fridays": each, the oldest first."""
    if isinstance(part, str):
        part = Weekdays(*map(int, part.split()[1:]))
    elif not isinstance(part, Term):
        part = Weekdays(day := whole_number(part) or 0, day)
    if isinstance(part, Weekdays) and not (0 < part.first <= part.last < min(part.first + 2, 8)):
        return None  # working days are counted by the official calendar
    places = whole_number(count) or 0
    return tuple(Earlier(part, back) for back in reversed(range(places))) if 1 < places <= MAX_PLACES else None


def in_recent_years(calendar: Calendar, window: Term, part: Term) -> Terms | None:
    """近三年的双十一."""
    if not (isinstance(window, Rolling) and window.unit is Unit.YEAR and isinstance(part, Month | Nth | Festival)):
        return None
    return None if window.ahead else latest_places(calendar, window.count, part)


def day_after_list(_: Calendar, first: Term | Terms, number: Quantity | int) -> Terms | None:
    """The 2 of "July 1 and 2"."""
    *others, last = _items(first)
    day, value = innermost(last), whole_number(number) or 0
    return (*others, last, Day(value)) if isinstance(day, Day) and day.number < value <= 31 else None


def day_before_list(_: Calendar, number: int, rest: Term | Terms) -> Terms | None:
    """The 1st of "the 1st and 15th of July"."""
    terms = _items(rest)
    first = rehosted(terms[0], Day(number))
    return (first, *terms) if first else None


def third_before_list(_: Calendar, third: int, rest: Term | Terms) -> Terms | None:
    """The "early" of "early and late July"."""
    terms = _items(rest)
    edge = edge_named(terms[0])
    first = edge and rehosted(terms[0], Edge(edge.of, third))
    return (first, *terms) if first else None


def every(_: Calendar, days: Term | Terms) -> tuple[int, ...] | None:
    """每周一, "on Mondays"."""
    if isinstance(days, Weekdays):
        return tuple(range(days.first, days.last + 1))
    return weekdays_of(days if isinstance(days, tuple) else (days,))


def two_weeks(_: Calendar, first: Quantity, last: Quantity) -> Terms | None:
    one, other = whole_number(first), whole_number(last)
    return (Nth(Unit.WEEK, one), Nth(Unit.WEEK, other)) if one and other else None
