"""The actions that read one date word or number, with its unit: 2024年, 上个月, 近7天, Q3, 2025-08-20."""

from __future__ import annotations

import re
from functools import lru_cache

from nl2intent.genies.date.compounds import Length, Nested, Range
from nl2intent.genies.date.festivals import Festival, LunarMonth
from nl2intent.genies.date.parts import Clock, Day, DaysOfMonth, Edge, Hours, Month, Nth, Slice, Weekdays
from nl2intent.genies.date.spans import MONTHS, RANK, Calendar
from nl2intent.genies.date.terms import Now, Rolling, Shift, Step, Term, Year
from nl2intent.genies.query import Quantity
from nl2intent.grammar import Senses, Token
from nl2intent.intent import Unit

_UNITS = {unit.value: unit for unit in Unit}
_KINDS: dict[type, str] = {
    Year: "A_YEAR",
    Month: "A_MONTH",
    LunarMonth: "A_LUNAR_MONTH",
    Day: "A_DAY",
    Weekdays: "A_WEEKDAY",
    Festival: "A_FESTIVAL",
}
# Half of each unit, in a smaller one.
_HALVES = {
    Unit.YEAR: (6, 12, Unit.MONTH),
    Unit.QUARTER: (45, 90, Unit.DAY),
    Unit.MONTH: (15, 30, Unit.DAY),
    Unit.DAY: (12, 24, Unit.HOUR),
    Unit.HOUR: (30, 60, Unit.MINUTE),
}
BARE_YEARS = range(1900, 2100)


def when(term: Term, **more: object) -> Senses:
    """A term that is surely a date, under WHEN and under the class of its kind."""
    kind = _KINDS.get(type(term))
    return Senses({"WHEN": term, kind: term, **more} if kind else {"WHEN": term, **more})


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


def named(_: Calendar, name: str) -> Senses:
    """A word that is a whole phrase. Its value is a unit and an offset: "month -1"."""
    return _named(name)


@lru_cache(maxsize=128)
def _named(name: str) -> Senses:
    unit, offset = name.split()
    return when(Shift(_UNITS[unit], int(offset)))


def shift(_: Calendar, offset: int, unit: str = "year", fiscal: object = False, count: int = 1) -> Senses:
    return when(Shift(_UNITS[unit], offset, bool(fiscal), count))


def evening(_: Calendar, offset: int) -> Senses:
    return when(Nested(Shift(Unit.DAY, offset), Hours(18, 24)))


def shift_one(calendar: Calendar, offset: int, one: Quantity, unit: str = "year", fiscal: bool = False) -> object:
    """下一个月 steps from the previous turn's month, if it had one. 上两周 is two whole weeks."""
    count, previous = whole_number(one), calendar.previous
    if count != 1:
        return when(Shift(_UNITS[unit], -count, fiscal, count)) if count and offset == -1 else None
    if offset and previous and previous.unit == unit:
        return when(Step(_UNITS[unit], offset, previous))
    return shift(calendar, offset, unit, fiscal)


def step(calendar: Calendar, direction: int, unit: str, count: Quantity | int = 1) -> Senses | None:
    """再往前一个月, "the month before": nothing without a previous turn."""
    steps, previous = whole_number(count), calendar.previous
    return when(Step(_UNITS[unit], direction * steps, previous)) if steps and previous else None


def _measured(count: Quantity | int, unit: str, half: bool = False) -> tuple[int, Unit] | None:
    """A whole count of some unit: 一年半 and 1.5年 are 18 months, and 半年 is 6."""
    if isinstance(count, Quantity) and count.percent:
        return None
    value, size = (count if isinstance(count, int) else count.value) + half / 2, _UNITS[unit]
    if size is Unit.HALF:
        value, size = value * 6, Unit.MONTH
    if value % 1 == 0.5 and size in _HALVES:
        extra, each, size = _HALVES[size]
        value = int(value) * each + extra
    return (int(value), size) if value >= 1 and value % 1 == 0 else None


def length(_: Calendar, unit: str, count: Quantity | int = 1, half: bool = False) -> Length | None:
    measured = _measured(count, unit, half)
    return measured and (measured,)


def longer(_: Calendar, first: Length, second: Length) -> Length | None:
    return first + second if RANK[first[-1][1]] > RANK[second[0][1]] else None


def rolling(
    _: Calendar, unit: str, count: Quantity | int = 1, half: bool = False, direction: int = -1, side: int = 0
) -> Senses | None:
    measured = _measured(count, unit, half)
    return measured and when(Rolling(measured[1], measured[0], direction > 0, side))


def front_or_back(calendar: Calendar, side: int, unit: str, count: Quantity | int = 1, half: bool = False) -> object:
    """前3个月 and 后3天, which depend on what precedes them. Alone, 前3个月 is a window and 前一天 a step."""
    if not (measured := _measured(count, unit, half)):
        return None
    steps, size = measured
    piece = Slice(size, steps, side)
    if steps == 1 and calendar.previous:
        return when(Step(size, -side, calendar.previous), BESIDE=piece)
    if side < 0:
        return Senses({"BESIDE": piece})
    return when(Shift(size, -1) if steps == 1 else Rolling(size, steps), BESIDE=piece)


def complete(_: Calendar, unit: str, count: Quantity | int = 1) -> Senses | None:
    """近3个完整月: the units before the running one."""
    steps = whole_number(count)
    return when(Shift(_UNITS[unit], -steps, count=steps)) if steps else None


def latest_units(_: Calendar, count: Quantity, unit: str = "year", fiscal: bool = False) -> Senses | None:
    """近3个自然月: whole units, the running one last."""
    steps = whole_number(count)
    return when(Shift(_UNITS[unit], 1 - steps, fiscal, steps)) if steps else None


def first_quarters(_: Calendar, side: int, count: Quantity) -> Senses | None:
    return when(Slice(Unit.QUARTER, int(count.value), side)) if side > 0 and count.value in (2, 3) else None


def end_piece(_: Calendar, side: int, unit: str, count: Quantity | int = 1) -> Term | None:
    """头3天, 最后一周, "first 3 months": they need a host."""
    if not (measured := _measured(count, unit)):
        return None
    return Nth(measured[1], side) if measured[0] == 1 else Slice(measured[1], measured[0], side)


def nth(_: Calendar, number: Quantity | int, unit: str) -> Senses | None:
    """第三季度 and 第23周 are of some year; 第3天 needs a host."""
    if (value := whole_number(number)) is None or unit == Unit.YEAR or value > 366:
        return None
    term = Nth(_UNITS[unit], value)
    if term.unit in (Unit.WEEK, Unit.QUARTER, Unit.HALF):
        return when(term, NUMBERED=term)
    return Senses({"PIECE": term})


def _label(token: Token, limit: int) -> int | None:
    """The number in 3月 or 15日. 两 only counts."""
    number: Quantity = token.senses["NUM"]
    return int(number.value) if number.digits and number.value <= limit and "A_COUPLE" not in token.senses else None


def quarter(calendar: Calendar, number: Token) -> Senses | None:
    return nth(calendar, value, Unit.QUARTER) if (value := _label(number, 4)) else None


def month(_: Calendar, number: Token) -> Senses | None:
    return None if (value := _label(number, 99)) is None else when(Month(value), NUMBERED=Month(value))


def month_name(_: Calendar, number: int) -> Senses:
    return when(Month(number))


def doubtful_month(_: Calendar, number: int) -> Senses:
    return Senses({"MAYBE": Month(number), "A_MONTH": Month(number)})


def day(_: Calendar, number: Token) -> Senses | None:
    return None if (value := _label(number, 99)) is None else when(Day(value))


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
    return when(term := Year(value, bool(fiscal)), NUMBERED=term) if value else None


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
    return when(Edge(_UNITS[unit], third)) if _UNITS[unit] in MONTHS else None


def to_date(_: Calendar, unit: str, fiscal: object = False) -> Senses:
    return when(Range(Shift(_UNITS[unit], 0, bool(fiscal)), Now()))


def festival(_: Calendar, description: str) -> Senses:
    return when(Festival.described(description))


def lunar_month(_: Calendar, number: Quantity | int, leap: bool = False) -> Senses | None:
    return when(LunarMonth(value, leap)) if (value := whole_number(number)) else None


def clock(_: Calendar, hour: Quantity, minute: Quantity | None = None, half: bool = False) -> Senses | None:
    if not hour.digits or hour.value > 99 or (minute and not minute.digits):
        return None
    term = Clock(int(hour.value), 30 if half else int(minute.value) if minute else None)
    return Senses({"MAYBE": term, "CLOCK": term})


def clock_digits(calendar: Calendar, text: str) -> Senses | None:
    hour, minute = (Quantity(int(digits), digits) for digits in text.split(":")[:2])
    return clock(calendar, hour, minute)


def meridiem(calendar: Calendar, hour: Quantity | str, half: str) -> Term | None:
    read = clock_digits(calendar, hour) if isinstance(hour, str) else clock(calendar, hour)
    if read is None or (time := read["CLOCK"]).hour > 12:
        return None
    return Clock(time.hour % 12 + (12 if half == "pm" else 0), time.minute)


def numeric(_: Calendar, text: str) -> Senses:
    return when(_written(text))


def doubtful_numeric(_: Calendar, text: str) -> Term:
    return _written(text)


def _written(text: str) -> Term:
    """A date in digits. Where the year is not first, the month is, unless it can't be."""
    fields = [text[:4], text[4:6], text[6:]] if text.isdigit() else re.findall("[0-9]+", text)
    numbers = [int(field) for field in fields if field]
    if "w" in text:
        return Nested(Year(numbers[0]), Nth(Unit.WEEK, numbers[1]))
    if len(fields[0]) < 4 and (len(fields) == 3 or len(fields[1]) == 4):
        numbers.insert(0, full_year(numbers.pop()))
        if numbers[1] > 12 >= numbers[-1]:
            numbers[1:] = numbers[:0:-1]
    elif len(fields[0]) < 4:
        return Nested(Month(numbers[0]), Day(numbers[1]))
    term = Nested(Year(numbers[0]), Month(numbers[1]))
    return Nested(term, Day(numbers[2])) if numbers[2:] else term
