"""What the actions share: the classes that a term is given, and reading numbers as dates do."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache

from nl2intent.genies.date.compounds import Nested
from nl2intent.genies.date.festivals import Festival, LunarMonth
from nl2intent.genies.date.parts import Day, Month, Nth, Weekdays
from nl2intent.genies.date.terms import Term, Year
from nl2intent.genies.query import Quantity
from nl2intent.grammar import Senses
from nl2intent.intent import Unit

UNITS = {unit.value: unit for unit in Unit}
_KINDS: dict[type, str] = {
    Year: "A_YEAR",
    Month: "A_MONTH",
    LunarMonth: "A_LUNAR_MONTH",
    Day: "A_DAY",
    Weekdays: "A_WEEKDAY",
    Festival: "A_FESTIVAL",
}
BARE_YEARS = range(1900, 2100)


def when(term: Term, **more: object) -> Senses:
    """A term that is surely a date, under WHEN and under the class of its kind."""
    kind = _KINDS.get(type(term))
    return Senses({"WHEN": term, kind: term, **more} if kind else {"WHEN": term, **more})


@lru_cache(maxsize=1024)
def numbered(kind: Callable[..., Term], *fields: object) -> Senses:
    """A year, half, quarter, month or week, which can end a short range or list (1到6月). There are few of them."""
    term = kind(*fields)
    return when(term, NUMBERED=term)


def whole_number(number: Quantity | int) -> int | None:
    if isinstance(number, int):
        return number
    return int(number.value) if not number.percent and number.value >= 0 and number.value % 1 == 0 else None


def full_year(number: int) -> int:
    return number if number >= 100 else number + (1900 if number >= 50 else 2000)


def year_number(number: Quantity) -> int | None:
    """A number that is written as a year is: with four digits or two."""
    value = whole_number(number)
    return full_year(value) if value is not None and (1000 <= value < 3000 or len(number.digits or "") == 2) else None


def can_bound(term: Term) -> bool:
    """A time of day bounds nothing until it has a day."""
    return term.cycle is not Unit.DAY


def weeks_hosted(terms: tuple[Term, ...]) -> tuple[Term, ...]:
    """The 第三周 of 7月第二周和第三周 is July's, though alone it is the year's."""
    lenders = [term for term in terms if isinstance(term, Nested) and _is_a_week(term.part)]
    if len({lender.base for lender in lenders}) != 1:
        return terms
    host = lenders[0].base
    return tuple(Nested(host, term) if _is_a_week(term) and host.size is not Unit.YEAR else term for term in terms)


def _is_a_week(term: Term) -> bool:
    return isinstance(term, Nth) and term.unit is Unit.WEEK
