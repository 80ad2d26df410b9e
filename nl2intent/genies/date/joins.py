"""The actions that join dates: one inside another, ranges, open ends and lists."""

from __future__ import annotations

from dataclasses import replace

from nl2intent.genies.date.atoms import BARE_YEARS, full_year, when, whole_number, year_number
from nl2intent.genies.date.compounds import (
    Beside,
    Holding,
    Length,
    LongWeekend,
    Moved,
    Nested,
    OnWeekday,
    Open,
    Range,
    Since,
    innermost,
)
from nl2intent.genies.date.festivals import Festival, LunarMonth
from nl2intent.genies.date.parts import START, Clock, Day, Edge, Hours, Month, Nth, NthWeekday, Slice, SoFar, Weekdays
from nl2intent.genies.date.resolution import Terms, weekdays_of
from nl2intent.genies.date.spans import RANK, Calendar
from nl2intent.genies.date.terms import Nearest, Now, Rolling, Shift, Term, Year
from nl2intent.genies.query import Quantity
from nl2intent.grammar import Senses, Token
from nl2intent.intent import Unit

MAX_YEARS_AFTER_A_MEASURE = 30


def same(_: Calendar, term: Term) -> Senses:
    return when(term)


def sure(_: Calendar, term: Term) -> Senses | None:
    """A doubtful year or month, which the word before it confirms: in 2024, for May."""
    return when(term) if isinstance(term, Year | Month | Range) else None


def sure_range(_: Calendar, term: Term) -> Senses | None:
    return when(term) if isinstance(term, Range) else None


def _nested(host: Term, part: Term, trailing: bool = False) -> Term | None:
    if isinstance(part, Range) and isinstance(part.first, Shift) and part.last == Now() and not part.first.offset:
        part = SoFar(part.first.unit)
    if host.size and part.cycle and part.fits(host.size):
        return Nested(host, part, trailing)
    for day, days in ((host, part), (part, host)):
        if isinstance(days, Weekdays) and days.size and isinstance(innermost(day), Day):
            return OnWeekday(day, days.first)
    if isinstance(innermost(host), Festival) and isinstance(part, Slice | Nth) and part.unit is Unit.DAY:
        return Nested(host, part, trailing)
    return None


def nest(_: Calendar, host: Term, part: Term) -> Senses | None:
    term = _nested(host, part)
    return term and when(term)


def nest_back(_: Calendar, part: Term, host: Term) -> Senses | None:
    term = _nested(host, part, trailing=True)
    return term and when(term)


def part_of(calendar: Calendar, part: Term, host: Term) -> Senses | None:
    """Before "of", "last week" and "last Friday" are the host's last, and "the second half" may be a month's."""
    match part:
        case Rolling(unit, count, side=-1):
            part = Slice(unit, count, -1)
        case Shift(unit, -1, count=1):
            part = Nth(unit, -1)
        case Nested(Shift(Unit.WEEK, -1), Weekdays() as days):
            part = NthWeekday(-1, days)
    return nest_back(calendar, part, host)


def nest_list(_: Calendar, host: Term, parts: Terms) -> Terms | None:
    first = _nested(host, parts[0])
    return first and (first, *parts[1:])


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


def year_month_day(calendar: Calendar, host: Term, month: Token, number: Quantity) -> Senses | None:
    day = named_month_day(calendar, month, number)
    return day and nest(calendar, host, day["WHEN"])


def month_and_day(calendar: Calendar, month: Term, number: Quantity) -> Senses | None:
    return day_number(calendar, month, number) if number.value <= 31 else None


def doubtful_day_number(calendar: Calendar, month: Term, number: Quantity) -> Term | None:
    made = month_and_day(calendar, month, number)
    return made and made["WHEN"]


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


def year_before_code(calendar: Calendar, number: Quantity, part: Token) -> Senses | None:
    value = year_number(number)
    coded = not {"QUARTER_CODE", "HALF_CODE"}.isdisjoint(part.parts[0].senses)
    return nest(calendar, Year(value), part.senses["WHEN"]) if value and coded else None


def nth_weekday(calendar: Calendar, number: Quantity | int, days: Weekdays | Quantity | int) -> Term | None:
    value = whole_number(number)
    return end_weekday(calendar, value, days) if value and value <= 5 else None


def end_weekday(_: Calendar, side: int, days: Weekdays | Quantity | int) -> Term | None:
    if isinstance(days, Weekdays):
        return NthWeekday(side, days) if days.last - days.first < 2 else None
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


def nearest(_: Calendar, direction: int, part: Term) -> Senses | None:
    return when(Nearest(part, direction)) if part.cycle else None


def fiscal_part(_: Calendar, part: Term) -> Senses | None:
    return when(Nested(Shift(Unit.YEAR, 0, fiscal=True), part)) if isinstance(part, Nth) else None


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


def holding(_: Calendar, unit: str, term: Term) -> Senses | None:
    """The week of 3 March; the month of June."""
    if term.size == unit:
        return when(term)
    return when(Holding(term, Unit(unit))) if term.size and RANK[term.size] < RANK[Unit(unit)] else None


def hour_of(_: Calendar, clock: Clock, hours: Hours) -> Senses:
    """下午3点 is 15:00, 中午12点 noon and 晚上12点 midnight."""
    hour = clock.hour
    if hour <= 12 and hours.end > 12 and hour + 1 < hours.first:
        hour += 12
    elif hour == 12 and hours.end <= 12 and hours.first == 0:
        hour = 0
    return Senses({"MAYBE": replace(clock, hour=hour)})


def beside(_: Calendar, host: Term, piece: Slice) -> Senses | None:
    """今年前3个月 lies inside the year; 6月1日前3天 and 6月前一个月 lie before the date."""
    if host.size and RANK[host.size] > RANK[piece.unit]:
        return when(Nested(host, piece))
    festival = isinstance(innermost(host), Festival)
    if not (host.size or festival):
        return None
    doubtful = festival and piece.unit is Unit.DAY and piece.count > 1
    return when(Beside(host, piece.unit, piece.count, -piece.side, or_inside=doubtful))


def window(_: Calendar, term: Term, length: Length, direction: int) -> Senses | None:
    """国庆之前3天, the 3 days after Easter; with direction 0, 3 days starting on Monday."""
    return when(Beside(term, length[0][1], length[0][0], direction)) if len(length) == 1 else None


def unit_window(calendar: Calendar, term: Term, unit: str, direction: int) -> Senses | None:
    return window(calendar, term, ((1, Unit(unit)),), direction)


def ending(calendar: Calendar, term: Term, length: Length | str) -> Senses | None:
    """The week ending 9 March."""
    day_after = Moved(term, ((1, Unit.DAY),), 1)
    return window(calendar, day_after, ((1, Unit(length)),) if isinstance(length, str) else length, -1)


def moved(_: Calendar, length: Length, direction: int, term: Term | None = None) -> Senses | None:
    """With no date to count from, 3个月前 is a whole month."""
    if term is None and len(length) == 1:
        return when(Shift(length[0][1], length[0][0] * direction))
    if RANK[length[-1][1]] < RANK[Unit.DAY]:
        return None
    return when(Moved(term or Shift(Unit.DAY), length, direction))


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


def _can_bound(term: Term) -> bool:
    """A time of day bounds nothing until it has a day."""
    return term.cycle is not Unit.DAY


def open_end(_: Calendar, direction: int, term: Term | None = None, inclusive: int = 0) -> Senses | None:
    if term and not _can_bound(term):
        return None
    made = Open(term or Now(), direction, bool(inclusive))
    return when(made, **{"OPEN_START" if direction < 0 else "OPEN_END": made})


def since(_: Calendar, term: Term) -> Senses | None:
    start = _from_its_start(term)
    if isinstance(start, Shift) and start.offset == 0:
        return when(Range(start, Now()))
    return when(Since(start)) if _can_bound(term) else None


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


def _range(first: Term | Quantity | int, last: Term | Quantity | int) -> Range | None:
    start, end = _day_beside(first, last), _day_beside(last, first)
    if start is None or end is None:
        return None
    if isinstance(end, Open) and end.base == Now():
        end = end.base
    if _can_bound(start) != _can_bound(end) and start.size is not Unit.DAY and _can_bound(innermost(start)):
        return None
    return Range(_from_its_start(start) if end.cycle is None else start, end)


def date_range(_: Calendar, first: Term | Quantity | int, last: Term | Quantity | int) -> Senses | None:
    term = _range(first, last)
    return term and when(term)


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
        if not 0 < (years := last.number - first.number):
            return None
        likely = years <= MAX_YEARS_AFTER_A_MEASURE and (first.number % 50 or last.number % 50)
        return Senses({"MAYBE": term, "YEARS": term} | ({"LIKELY_YEARS": term} if likely else {}))
    if isinstance(first, Month) or (first.cycle is None and last.cycle is None):
        return when(term)
    return Senses({"MAYBE": term})


def already_a_range(_: Calendar, term: Token) -> Senses | None:
    return term.senses if any(isinstance(held, Range) for held in term.senses.values()) else None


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
    return first and when(Range(first, last))


def short_hours(_: Calendar, number: Quantity, last: Clock) -> Term | None:
    return Range(Clock(int(number.value)), last) if number.digits and number.value < 24 else None


def short_list(_: Calendar, number: Quantity | Term, rest: Term | Terms) -> Terms | None:
    terms = rest if isinstance(rest, tuple) else (rest,)
    first = _sibling(number, terms[0])
    return first and (first, *terms)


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
    terms = (*(first if isinstance(first, tuple) else (first,)), *(last if isinstance(last, tuple) else (last,)))
    if any(isinstance(term, Weekdays) and term.size is None for term in terms):
        return None  # 工作日和周末 are two sets of days
    return terms if all(map(_can_bound, terms)) else None


def listed_alike(calendar: Calendar, first: Term | Terms, last: Term | Terms) -> Senses | Terms | None:
    """With no word between them, or a doubtful one among them, the items must be of one size."""
    sizes = {(terms[0] if isinstance(terms, tuple) else terms).size for terms in (first, last)}
    return listed(calendar, first, last) if len(sizes) == 1 and None not in sizes else None


def every(_: Calendar, days: Term | Terms) -> tuple[int, ...] | None:
    """每周一, "on Mondays"."""
    if isinstance(days, Weekdays):
        return tuple(range(days.first, days.last + 1))
    return weekdays_of(days if isinstance(days, tuple) else (days,))
