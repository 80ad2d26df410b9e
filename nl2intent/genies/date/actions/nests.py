"""The actions that put one date inside another: 去年第三季度, 6月底, the last Friday of March."""

from __future__ import annotations

from dataclasses import replace
from functools import lru_cache

from nl2intent.genies.date.actions.values import full_year, weeks_hosted, when, whole_number, year_number
from nl2intent.genies.date.compounds import (
    Beside,
    Holding,
    LongWeekend,
    Moved,
    Nested,
    OnWeekday,
    Range,
    YearUpTo,
    innermost,
)
from nl2intent.genies.date.festivals import Festival, LunarMonth
from nl2intent.genies.date.parts import (
    Clock,
    Day,
    DaysOfMonth,
    Edge,
    Hours,
    Month,
    Nth,
    NthWeekday,
    Slice,
    SoFar,
    Weekdays,
)
from nl2intent.genies.date.resolution import Terms
from nl2intent.genies.date.spans import RANK, Calendar
from nl2intent.genies.date.terms import Nearest, Now, Rolling, Shift, Term, WorkingDay, Year
from nl2intent.genies.query import Quantity
from nl2intent.grammar import Senses, Token, any_has
from nl2intent.intent import Unit


def same(_: Calendar, term: Term) -> Senses:
    return when(term)


def sure(_: Calendar, term: Term) -> Senses | None:
    """A doubtful year or month, which the word before it confirms: in 2024, for May."""
    return when(term) if isinstance(term, Year | Month | Range) else None


def unless_bound(_: Calendar, term: Term) -> Senses:
    """8.1-8.15 is a period, unless it turns out to follow something that it could bound."""
    return when(term, AMOUNTS=term)


def _nested(host: Term, part: Term, trailing: bool = False) -> Term | None:
    if isinstance(part, Range) and isinstance(part.first, Shift) and part.last == Now() and not part.first.offset:
        part = SoFar(part.first.unit)
    if (size := host.size) and part.cycle and part.fits(size):
        return Nested(host, part, trailing)
    if isinstance(host, Nested) and isinstance(host.part, Hours) and isinstance(part, Clock):
        return Nested(host.base, _in_hours(part, host.part))
    if isinstance(host, Shift) and isinstance(part, Shift) and host.size and host.offset and not part.offset:
        then = Moved(Shift(Unit.DAY), ((host.offset, host.unit),), 1)  # 去年今天, this month last year
        return Holding(then, part.unit) if RANK[Unit.DAY] <= RANK[part.unit] < RANK[host.unit] else None
    for day, days in ((host, part), (part, host)):
        if isinstance(days, Weekdays) and days.size and isinstance(innermost(day), Day):
            return OnWeekday(day, days.first)
    if isinstance(innermost(host), Festival) and isinstance(part, Slice | Nth) and part.unit is Unit.DAY:
        return Nested(host, part, trailing)
    return None


@lru_cache(maxsize=4096)
def _nested_date(host: Term, part: Term, trailing: bool) -> Senses | None:
    term = _nested(host, part, trailing)
    return when(term) if term else None


def nest(_: Calendar, host: Term, part: Term) -> Senses | None:
    return _nested_date(host, part, False)


def nest_back(_: Calendar, part: Term, host: Term) -> Senses | None:
    return _nested_date(host, part, True)


def part_of(calendar: Calendar, part: Term, host: Term) -> Senses | None:
    """Before "of", "last week" and "last Friday" are the host's last, and "the second half" may be a month's."""
    match part:
        case Rolling(unit, count, side=-1):
            part = Slice(unit, count, -1)
        case Shift(unit, -1, count=1):
            part = Nth(unit, -1)
        case Nested(Shift(Unit.WEEK, -1), Weekdays() as days):
            part = NthWeekday(-1, days)
        case Nth(Unit.HALF, 1 | 2 as number) if host.size is Unit.MONTH:
            part = DaysOfMonth(1, 15) if number == 1 else DaysOfMonth(16, 31)
    return nest_back(calendar, part, host)


def nest_list(_: Calendar, host: Term, parts: Terms) -> Terms | None:
    first = _nested(host, parts[0])
    return weeks_hosted((first, *parts[1:])) if first else None


def day_number(_: Calendar, month: Term, number: Quantity | int) -> Senses | None:
    """6月18, "June 18th"; but "June 98" is a month."""
    value = whole_number(number)
    if not value or value > 99 or month.size is not Unit.MONTH or (isinstance(number, Quantity) and not number.digits):
        return None
    if value > 31 and isinstance(number, Quantity):
        return when(Nested(Year(full_year(value)), month, trailing=True)) if value >= 50 and month.cycle else None
    return when(Nested(month, Day(value), trailing=month.cycle is None and not isinstance(month, Shift)))


def _in_letters(month: Token) -> bool:
    return any(not {"MONTH_NAME", "MONTH_OR_VERB"}.isdisjoint(word.senses) for word in month.walk())


def named_month_day(calendar: Calendar, month: Token, number: Quantity | int) -> Senses | None:
    return day_number(calendar, month.senses["A_MONTH"], number) if _in_letters(month) else None


def day_of_shifted(calendar: Calendar, month: Token, number: Quantity) -> Senses | None:
    """The 9 of "3 to 9 last month"."""
    return month_and_day(calendar, month.senses["WHEN"], number) if month.rule == "date.shift" else None


def year_month_day(calendar: Calendar, host: Term, month: Token, number: Quantity) -> Senses | None:
    day = named_month_day(calendar, month, number)
    return nest(calendar, host, day["WHEN"]) if day else None


def month_and_day(calendar: Calendar, month: Term, number: Quantity) -> Senses | None:
    return day_number(calendar, month, number) if number.value <= 31 else None


def doubtful_day_number(calendar: Calendar, month: Term, number: Quantity) -> Term | None:
    made = month_and_day(calendar, month, number)
    return made["WHEN"] if made else None


def lunar_day(calendar: Calendar, month: Term, number: Quantity) -> Senses | None:
    return day_number(calendar, month, number) if isinstance(innermost(month), LunarMonth) else None


def lunar_year(_: Calendar, year: Term, month: Month) -> Senses | None:
    return when(Nested(year, LunarMonth(month.number))) if year.size is Unit.YEAR else None


def the_nth(_: Calendar, number: int) -> Senses | None:
    return when(Day(number)) if 1 <= number <= 31 else None


def weekday_number(_: Calendar, days: Weekdays, number: Quantity | int) -> Senses | None:
    value = whole_number(number)
    return when(OnWeekday(Day(value), days.first)) if days.size and value and value <= 31 else None


def two_digit_year(calendar: Calendar, part: Term, number: Quantity) -> Senses | None:
    value = year_number(number)
    return nest_back(calendar, part, Year(value)) if value else None


def year_after_day(calendar: Calendar, part: Term, number: Quantity) -> Senses | None:
    return two_digit_year(calendar, part, number) if isinstance(innermost(part), Day) else None


def _is_code(part: Token) -> bool:
    return not {"QUARTER_CODE", "HALF_CODE"}.isdisjoint(part.parts[0].senses)


def year_before_code(calendar: Calendar, number: Quantity, part: Token) -> Senses | None:
    value = year_number(number)
    return nest(calendar, Year(value), part.senses["WHEN"]) if value and _is_code(part) else None


def year_after_code(calendar: Calendar, part: Token, number: Quantity) -> Senses | None:
    return two_digit_year(calendar, part.senses["WHEN"], number) if _is_code(part) else None


def day_month_year(calendar: Calendar, number: Quantity, month: Token, year: Quantity) -> Senses | None:
    day = named_month_day(calendar, month, number)
    return two_digit_year(calendar, day["WHEN"], year) if day else None


def nth_weekday(calendar: Calendar, number: Quantity | int, days: Weekdays | Quantity | int) -> Term | Senses | None:
    value = whole_number(number)
    return end_weekday(calendar, value, days) if value and value <= 5 else None


def end_weekday(_: Calendar, side: int, days: Weekdays | Quantity | int) -> Term | Senses | None:
    if isinstance(days, Weekdays):
        return NthWeekday(side, days) if days.last - days.first < 2 else when(WorkingDay())
    return NthWeekday(side, Weekdays(value, value)) if (value := whole_number(days)) and value <= 7 else None


def part_of_running(calendar: Calendar, part: Term, unit: str) -> Senses | None:
    return part_of(calendar, part, Shift(Unit(unit)))


def festival_of(calendar: Calendar, host: Term, description: str) -> Senses | None:
    return nest(calendar, host, Festival.described(description))


def shifted_in_english(calendar: Calendar, offset: Token, part: Term) -> Senses | None:
    """Not for 上 and 下, which end too many other words: 看下6月."""
    return shifted(calendar, offset.senses["DATE_SHIFT"], part) if offset.end - offset.start > 3 else None


def shifted(_: Calendar, offset: int, part: Term) -> Senses | None:
    """This June, last Friday (that of last week), next Easter (the next to come)."""
    if part.cycle is None:
        return None
    if offset == 0 or part.cycle is Unit.WEEK:
        return when(Nested(Shift(part.cycle, offset), part))
    return when(Nearest(part, offset)) if abs(offset) == 1 else None


def shifted_days(calendar: Calendar, offset: int, days: Weekdays) -> Senses | None:
    """上周末; but 上个工作日 is one day, which the official calendar would have to pick."""
    return when(WorkingDay()) if days == Weekdays(1, 5) else shifted(calendar, offset, days)


def nearest(_: Calendar, direction: int, part: Term) -> Senses | None:
    return when(Nearest(part, direction)) if part.cycle else None


def fiscal_part(_: Calendar, part: Term, host: Term | None = None) -> Senses | None:
    year = host or Shift(Unit.YEAR)
    if isinstance(part, Nth) and isinstance(year, Year | Shift):
        return when(Nested(replace(year, fiscal=True), part))
    return None


def edge_of(_: Calendar, host: Term, third: int) -> Senses | None:
    if host.size is None or RANK[host.size] < RANK[Unit.WEEK]:
        return None
    return when(Nested(host, Edge(host.size, third)))


def festival_day(_: Calendar, term: Term) -> Senses | None:
    """国庆当天."""
    if isinstance(term, Festival):
        return when(replace(term, holiday=False))
    if isinstance(term, Nested) and isinstance(term.part, Festival):
        return when(replace(term, part=replace(term.part, holiday=False)))
    return when(term) if term.size is Unit.DAY else None


def long_weekend(_: Calendar, term: Term, days: Weekdays) -> Senses | None:
    return when(LongWeekend(term)) if days == Weekdays(6, 7) and term.size is Unit.DAY else None


def of_size(_: Calendar, term: Term, unit: str | None = None) -> Senses | None:
    """6月整个月; with no unit, 五一那几天. In 6月那几天, 那 is a slip for 哪."""
    return when(term) if term.size == unit else None


def that_very(calendar: Calendar, term: Term, echo: Token) -> Senses | None:
    """当月 is this month, but in 6月当月 it is June."""
    return of_size(calendar, term, echo.senses["WHEN"].size) if "DATE_THAT_UNIT" in echo.parts[0].senses else None


def holding(_: Calendar, unit: str, term: Term) -> Senses | None:
    """The week of 3 March; the month of June."""
    if term.size == unit:
        return when(term)
    return when(Holding(term, Unit(unit))) if term.size and RANK[term.size] < RANK[Unit(unit)] else None


def hour_of(_: Calendar, clock: Clock, hours: Hours) -> Term:
    return _in_hours(clock, hours)


def _in_hours(clock: Clock, hours: Hours) -> Clock:
    """下午3点 is 15:00, 中午12点 noon and 晚上12点 midnight."""
    hour = clock.hour
    if hour <= 12 and hours.end > 12 and hour + 1 < hours.first:
        hour += 12
    elif hour == 12 and hours.end <= 12 and hours.first == 0:
        hour = 0
    return replace(clock, hour=hour)


def beside(_: Calendar, host: Term, words: Token) -> Senses | None:
    """今年前3个月 lies inside the year; 6月1日前3天 and 6月前一个月 lie before the date."""
    piece: Slice = words.senses["BESIDE"]
    if host.size is Unit.MONTH and piece == Slice(Unit.DAY, 15, -1) and any_has(words.walk(), "AND_A_HALF"):
        return when(Nested(host, DaysOfMonth(16, 31)))  # 后半个月 is 下半月, however long the month
    if host.size and RANK[host.size] > RANK[piece.unit]:
        return when(Nested(host, piece))
    festival = isinstance(innermost(host), Festival)
    if not (host.size or festival):
        return None
    doubtful = festival and piece.unit is Unit.DAY and piece.count > 1
    return when(Beside(host, piece.unit, piece.count, -piece.side, or_inside=doubtful))


def year_up_to(_: Calendar, term: Term, whole: Term) -> Senses | None:
    """July YTD is January to July, of that July's year."""
    if whole != Range(Shift(Unit.YEAR), Now()) or term.size is not Unit.MONTH:
        return None
    return when(YearUpTo(term))


def year_and_month(_: Calendar, number: Token) -> Senses | None:
    """2024.12 or 202412, opening a question."""
    term = number.senses["MAYBE"]
    is_month = isinstance(term, Nested) and isinstance(term.part, Month)
    return when(term) if is_month and not any_has(number.walk(), "NOUN") else None
