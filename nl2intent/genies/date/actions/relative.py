"""The actions that count from today, or from the previous turn: 上个月, 近7天, 再往前一周."""

from __future__ import annotations

from functools import cache

from nl2intent.genies.date.actions.values import UNITS, when, whole_number
from nl2intent.genies.date.compounds import Length, Nested, Range
from nl2intent.genies.date.parts import Hours, Nth, Slice, SoFar, Weekdays
from nl2intent.genies.date.spans import RANK, Calendar
from nl2intent.genies.date.terms import Earlier, Now, Rolling, Shift, Step, Term
from nl2intent.genies.query import Quantity
from nl2intent.grammar import Senses
from nl2intent.intent import Unit

# Half of each unit, in a smaller one.
_HALVES = {
    Unit.YEAR: (6, 12, Unit.MONTH),
    Unit.QUARTER: (45, 90, Unit.DAY),
    Unit.MONTH: (15, 30, Unit.DAY),
    Unit.DAY: (12, 24, Unit.HOUR),
    Unit.HOUR: (30, 60, Unit.MINUTE),
}


def named(_: Calendar, name: str) -> Senses:
    """A word that is a whole phrase. Its value is a unit and an offset: "month -1"."""
    unit, offset = name.split()
    return _shift(unit, int(offset))


def shift(_: Calendar, offset: int, unit: str = "year", fiscal: object = False, count: int = 1) -> Senses:
    return _shift(unit, offset, bool(fiscal), count)


@cache
def _shift(unit: str, offset: int, fiscal: bool = False, count: int = 1) -> Senses:
    """The grammar's words and rules give only a few."""
    return when(Shift(UNITS[unit], offset, fiscal, count))


def named_hours(_: Calendar, name: str) -> Senses:
    """A word for some hours of a day near today: "-1 18 24" is last night."""
    offset, first, end = map(int, name.split())
    return when(Nested(Shift(Unit.DAY, offset), Hours(first, end)))


def shift_one(calendar: Calendar, offset: int, one: Quantity, unit: str = "year", fiscal: bool = False) -> object:
    """下一个月 steps from the previous turn's month, if it had one. 上两周 is two whole weeks."""
    count, previous = whole_number(one), calendar.previous
    if count != 1:
        return when(Shift(UNITS[unit], -count, fiscal, count)) if count and offset == -1 else None
    if offset and previous and previous.unit == unit:
        return when(Step(UNITS[unit], offset, previous))
    return shift(calendar, offset, unit, fiscal)


def step(calendar: Calendar, direction: int, unit: str, count: Quantity | int = 1) -> Senses | None:
    """再往前一个月, "the month before": nothing without a previous turn."""
    steps, previous = whole_number(count), calendar.previous
    return when(Step(UNITS[unit], direction * steps, previous)) if steps and previous else None


def _measured(count: Quantity | int, unit: str, half: bool = False) -> tuple[int, Unit] | None:
    """A whole count of some unit: 一年半 and 1.5年 are 18 months, and 半年 is 6."""
    if isinstance(count, Quantity) and count.percent:
        return None
    value, size = (count if isinstance(count, int) else count.value) + half / 2, UNITS[unit]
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


def preceding(_: Calendar, length: Length | str) -> Term | None:
    """之前7天 and "the week before", which need a date to come before."""
    if isinstance(length, str):
        return Rolling(UNITS[length], 1)
    return Rolling(length[0][1], length[0][0]) if len(length) == 1 else None


def last_such(calendar: Calendar, offset: int, length: Length, one: Quantity | int = 1) -> Term | None:
    """上一个7天."""
    return preceding(calendar, length) if offset == -1 and whole_number(one) == 1 else None


def complete(_: Calendar, unit: str, count: Quantity | int = 1) -> Senses | None:
    """近3个完整月: the units before the running one."""
    steps = whole_number(count)
    return when(Shift(UNITS[unit], -steps, count=steps)) if steps else None


def latest_units(_: Calendar, count: Quantity, unit: str = "year", fiscal: bool = False) -> Senses | None:
    """近3个自然月: whole units, the running one last."""
    steps = whole_number(count)
    return when(Shift(UNITS[unit], 1 - steps, fiscal, steps)) if steps else None


def first_quarters(_: Calendar, side: int, count: Quantity) -> Senses | None:
    return when(Slice(Unit.QUARTER, int(count.value), side)) if side > 0 and count.value in (2, 3) else None


def end_piece(_: Calendar, side: int, unit: str, count: Quantity | int = 1) -> Term | None:
    """头3天, 最后一周, "first 3 months": they need a host."""
    if not (measured := _measured(count, unit)):
        return None
    return Nth(measured[1], side) if measured[0] == 1 else Slice(measured[1], measured[0], side)


def to_date(_: Calendar, unit: str, fiscal: object = False) -> Senses:
    return when(Range(Shift(UNITS[unit], 0, bool(fiscal)), Now()))


def last_years_to_date(_: Calendar) -> Senses:
    return when(Nested(Shift(Unit.YEAR, -1), SoFar(Unit.YEAR)))


def last_weekend(_: Calendar) -> Senses:
    return when(Earlier(Weekdays(6, 7), 0))


def coded_window(calendar: Calendar, length: str) -> Senses | None:
    """L7D, whose value is "7 day"."""
    count, unit = length.split()
    return rolling(calendar, unit, int(count))
