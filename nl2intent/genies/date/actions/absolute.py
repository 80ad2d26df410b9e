"""The actions that read a place on the calendar: 2024年, Q3, 周五, 10点, 2025-08-20."""

from __future__ import annotations

import re
from functools import cache

from nl2intent.genies.date.actions.values import BARE_YEARS, UNITS, full_year, numbered, when, whole_number, year_number
from nl2intent.genies.date.compounds import Nested, Range
from nl2intent.genies.date.festivals import Festival, LunarMonth
from nl2intent.genies.date.parts import START, Clock, Day, DaysOfMonth, Edge, FiscalQuarter, Hours, Month, Nth, Weekdays
from nl2intent.genies.date.spans import MONTHS, Calendar
from nl2intent.genies.date.terms import Shift, Term, Year
from nl2intent.genies.query import Quantity
from nl2intent.grammar import Senses, Token
from nl2intent.intent import Unit


def nth(_: Calendar, number: Quantity | int, unit: str) -> Senses | None:
    """第三季度 and 第23周 are of some year; 第3天 needs a host."""
    if (value := whole_number(number)) is None or unit == Unit.YEAR or value > 366:
        return None
    if unit in ("week", "quarter", "half"):
        return numbered(Nth, UNITS[unit], value)
    return Senses({"PIECE": Nth(UNITS[unit], value)})


def _label(token: Token, limit: int) -> int | None:
    """The number in 3月 or 15日. 两 only counts, as does a word that a rule made a number (俩)."""
    number: Quantity = token.senses["NUM"]
    only_counts = token.parts or "A_COUPLE" in token.senses
    return int(number.value) if number.digits and number.value <= limit and not only_counts else None


def quarter(calendar: Calendar, number: Token) -> Senses | None:
    return nth(calendar, value, Unit.QUARTER) if (value := _label(number, 4)) else None


def fiscal_quarter(_: Calendar, number: Quantity) -> Senses | None:
    return when(FiscalQuarter(value)) if (value := whole_number(number)) else None


def half_and_year(_: Calendar, text: str) -> Senses:
    return when(Nested(Year(full_year(int(text[2:].lstrip(" '")))), Nth(Unit.HALF, int(text[0]))))


def week_code(_: Calendar, text: str) -> Term:
    """W23, which could be a model's name."""
    return Nth(Unit.WEEK, int(text[1:]))


def weeks(_: Calendar, first: Quantity, last: Quantity) -> Senses | None:
    start, end = whole_number(first), whole_number(last)
    return when(Range(Nth(Unit.WEEK, start), Nth(Unit.WEEK, end))) if start and end else None


def month(_: Calendar, number: Token) -> Senses | None:
    return None if (value := _label(number, 99)) is None else numbered(Month, value)


def month_name(_: Calendar, number: int) -> Senses:
    return when(Month(number))


def doubtful_month(_: Calendar, number: int) -> Senses:
    return Senses({"MAYBE": Month(number), "A_MONTH": Month(number)})


def day(_: Calendar, number: Token) -> Senses | None:
    return None if (value := _label(number, 99)) is None else _day(value)


@cache
def _day(number: int) -> Senses:
    return when(Day(number))


def plain_day(calendar: Calendar, number: Token) -> Senses | None:
    """With no month before it, 92号 names something else."""
    return day(calendar, number) if _label(number, 31) else None


def ordinal(_: Calendar, number: Quantity, ones: Token | None = None) -> int | None:
    """3rd, twenty-third."""
    if ones is None:
        return whole_number(number)
    more: int = ones.senses["DATE_NTH"]
    return int(number.value) + more if number.value in (20, 30) and more < 10 and not ones.parts else None


def day_past_twenty(_: Calendar, tens: int, ones: Quantity | int = 0) -> Senses | None:
    value = whole_number(ones)
    return when(Day(tens + value)) if value is not None and value < 10 else None


def year(_: Calendar, number: Quantity, fiscal: object = False) -> Senses | None:
    value = year_number(number)
    return numbered(Year, value, bool(fiscal)) if value else None


def split_fiscal_year(calendar: Calendar, first: Quantity, mark: Token, last: Quantity) -> Senses | None:
    """FY2023/24 is one year, and so is 2023-2024财年 where fiscal years span two calendar years."""
    start, end = year_number(first), year_number(last)
    if not (start and end):
        return None
    is_one = end == start + 1 and ("DATE_SLASH" in mark.senses or calendar.fiscal_year_start != 1)
    return numbered(Year, start, True) if is_one else when(Range(Year(start, True), Year(end, True)))


def long_year(calendar: Calendar, number: Quantity) -> Senses | None:
    return year(calendar, number) if number.value >= 1000 else None


def spelt_year(calendar: Calendar, number: Quantity) -> Senses | None:
    """九七年; but 三四年 is three or four years."""
    tens, ones = divmod(number.value, 10)
    return None if 2 <= tens <= 7 and ones == tens + 1 else year(calendar, number)


def short_year(_: Calendar, digits: str) -> Senses:
    """24年, which is a length too in 24年前."""
    term = Year(full_year(int(digits)))
    return when(term, NUMBERED=term, **({} if digits[0] == "0" else {"LENGTH": ((int(digits), Unit.YEAR),)}))


def doubtful_year(_: Calendar, number: Token, rest: Token | None = None) -> Term | None:
    """2024 with no 年; in words, "two thousand and twenty" and "nineteen ninety six"."""
    value: float = number.senses["NUM"].value
    if rest is not None:
        ones: float = rest.senses["NUM"].value
        if not (number.parts and rest.parts) or ones > 99 or (value != 2000 and ones < 10):
            return None
        value = value + ones if value == 2000 else value * 100 + ones
    elif not (number.senses["NUM"].digits or number.rule == "number.scaled"):
        return None
    return Year(int(value)) if value in BARE_YEARS else None


def decade(_: Calendar, number: Quantity | int, century: Year | None = None) -> Senses | None:
    """90年代, the 1970s, 20世纪80年代."""
    if (value := whole_number(number)) is None or value % 10 or not (value < 100 or 1000 <= value < 3000):
        return None
    if century:
        return when(Year(century.number + value % 100, count=10))
    return when(Year(value + 1900 if 30 <= value < 100 else full_year(value), count=10))


def long_decade(calendar: Calendar, number: Quantity) -> Senses | None:
    return decade(calendar, number) if number.value >= 1000 else None


def century(calendar: Calendar, number: Quantity | int | None = None, offset: int = 0) -> Senses | None:
    value = calendar.today.year // 100 + 1 + offset if number is None else whole_number(number)
    return when(term := Year((value - 1) * 100, count=100), A_CENTURY=term) if value and 1 < value <= 30 else None


def weekday(_: Calendar, number: Quantity | int, offset: int | None = None) -> Senses | None:
    if not (value := whole_number(number)) or value > 7:
        return None
    days = Weekdays(value, value)
    return when(days if offset is None else Nested(Shift(Unit.WEEK, offset), days))


def run_of(_: Calendar, run: str) -> Senses:
    """A word for a run of weekdays, of a month's days or of a day's hours: "week 6 7" is the weekend."""
    kind, first, last = run.split()
    if kind == "day":
        return Senses({"MAYBE": (hours := Hours(int(first), int(last))), "HOURS": hours})
    return when((Weekdays if kind == "week" else DaysOfMonth)(int(first), int(last)))


def every_run(_: Calendar, run: str) -> tuple[int, ...]:
    first, last = map(int, run.split()[1:])
    return tuple(range(first, last + 1))


def edge(_: Calendar, third: int, unit: str) -> Senses | None:
    return when(Edge(UNITS[unit], third)) if UNITS[unit] in MONTHS else None


def week_opening(_: Calendar) -> Senses:
    return when(Edge(Unit.WEEK, START))


def festival(_: Calendar, description: str) -> Senses:
    return _festival(description)


@cache
def _festival(description: str) -> Senses:
    return when(Festival.described(description))


def lunar_month(_: Calendar, number: Quantity | int, leap: bool = False) -> Senses | None:
    return when(LunarMonth(value, leap)) if (value := whole_number(number)) else None


def clock(_: Calendar, hour: Quantity, minute: Quantity | None = None, half: bool = False) -> Senses | None:
    if not hour.digits or hour.value > 99 or (minute and not minute.digits):
        return None
    term = Clock(int(hour.value), 30 if half else int(minute.value) if minute else None)
    return Senses({"MAYBE": term, "CLOCK": term})


def clock_digits(_: Calendar, text: str) -> Senses | None:
    term = Clock(*map(int, text.removeprefix("t").split(":")))
    return Senses({"MAYBE": term, "CLOCK": term})


def meridiem(calendar: Calendar, hour: Quantity | str, half: str) -> Term | None:
    read = clock_digits(calendar, hour) if isinstance(hour, str) else clock(calendar, hour)
    if read is None or (time := read["CLOCK"]).hour > 12:
        return None
    return Clock(time.hour % 12 + (12 if half == "pm" else 0), time.minute, time.second)


def numeric(_: Calendar, text: str) -> Senses | None:
    return when(term) if (term := _written(text)) else None


def doubtful_numeric(_: Calendar, text: str) -> Term | None:
    return _written(text)


def _written(text: str) -> Term | None:
    """A date in digits. Where the year is not first, the month is, unless it can't be."""
    fields = [text[:4], text[4:6], text[6:]] if text.isdigit() else re.findall("[0-9]+", text)
    numbers = [int(field) for field in fields if field]
    if "w" in text:
        return Nested(Year(numbers[0]), Nth(Unit.WEEK, numbers[1]))
    if len(fields) == 3 and len(fields[0]) == len(fields[2]) == 2 and numbers[0] > 12 and numbers[2] <= 31:
        if numbers[0] <= 31:
            return None  # 25-08-20 has its year first in China, and last in Europe
        numbers[0] = full_year(numbers[0])
    elif len(fields[0]) < 4 and (len(fields) == 3 or len(fields[1]) == 4):
        numbers.insert(0, full_year(numbers.pop()))
        if numbers[1] > 12 >= numbers[-1]:
            numbers[1:] = numbers[:0:-1]
    elif len(fields[0]) < 4:
        return Nested(Month(numbers[0]), Day(numbers[1]))
    term = Nested(Year(numbers[0]), Month(numbers[1]))
    return Nested(term, Day(numbers[2])) if numbers[2:] else term


def noon(_: Calendar) -> Senses:
    return Senses({"MAYBE": Clock(12, 0), "CLOCK": Clock(12, 0)})
