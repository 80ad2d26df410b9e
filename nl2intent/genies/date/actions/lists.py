"""The actions for lists, and for numbers that share a unit: 6月和7月, 6、7月, 1到6月."""

from __future__ import annotations

from dataclasses import replace

from nl2intent.genies.date.actions.values import BARE_YEARS, can_bound, when, whole_number, year_number
from nl2intent.genies.date.compounds import Beside, Open, Range
from nl2intent.genies.date.parts import Clock, Day, Month, Nth, Weekdays
from nl2intent.genies.date.resolution import Terms, weekdays_of
from nl2intent.genies.date.spans import Calendar
from nl2intent.genies.date.terms import Now, Rolling, Term, Year
from nl2intent.genies.query import Quantity
from nl2intent.grammar import Senses
from nl2intent.intent import Unit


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


def listed(_: Calendar, first: Term | Terms, last: Term | Terms) -> Senses | Terms | None:
    if isinstance(first, Open) and isinstance(last, Open) and first.direction > 0 > last.direction:
        return when(Range(first, last))  # after June and before September
    if isinstance(first, Rolling) and isinstance(last, Rolling) and replace(first, side=last.side) == last:
        last = Beside(first, last.unit, last.count, 1 if last.ahead else -1)  # 近7天和前7天
    terms = (*(first if isinstance(first, tuple) else (first,)), *(last if isinstance(last, tuple) else (last,)))
    if any(isinstance(term, Weekdays) and term.size is None for term in terms):
        return None  # 工作日和周末 are two sets of days
    return terms if all(map(can_bound, terms)) else None


def listed_with_now(
    calendar: Calendar, first: Term | Terms | None = None, last: Term | Terms | None = None
) -> Senses | Terms | None:
    return listed(calendar, first or Now(), last or Now())


def listed_alike(calendar: Calendar, first: Term | Terms, last: Term | Terms) -> Senses | Terms | None:
    """With no word between them, or a doubtful one among them, the items must be of one size."""
    sizes = {(terms[0] if isinstance(terms, tuple) else terms).size for terms in (first, last)}
    return listed(calendar, first, last) if len(sizes) == 1 and None not in sizes else None


def every(_: Calendar, days: Term | Terms) -> tuple[int, ...] | None:
    """每周一, "on Mondays"."""
    if isinstance(days, Weekdays):
        return tuple(range(days.first, days.last + 1))
    return weekdays_of(days if isinstance(days, tuple) else (days,))
