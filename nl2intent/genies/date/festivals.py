"""Lunar dates, festivals, and the official holidays of mainland China around them."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, datetime
from functools import lru_cache

from dateutil.easter import easter

from nl2intent.genies.date.parts import NthWeekday, Weekdays
from nl2intent.genies.date.spans import DAY, Calendar, NoSuchDate, Span, starting
from nl2intent.genies.date.terms import Term
from nl2intent.intent import Unit, as_datetime


@lru_cache(maxsize=256)
def _lunar_month(year: int, month: int, leap: bool = False) -> Span:
    from borax.calendars.lunardate import LunarDate

    try:
        first, last = LunarDate(year, month, 1, leap), LunarDate.last_day(year, month, leap)
    except ValueError:
        raise NoSuchDate(f"{'leap ' * leap}lunar month {month}", f"农历{'闰' * leap}{month}月", year) from None
    return Span(as_datetime(first.to_solar_date()), as_datetime(last.to_solar_date()) + DAY)


def _solar_term(year: int, index: int) -> date:
    from borax.calendars.lunardate import TermUtils

    day: date = TermUtils.nth_term_day(year, index)
    return day


def _nth_weekday(year: int, month: int, number: int, weekday: int) -> date:
    host = starting(datetime(year, month, 1), Unit.MONTH)
    return NthWeekday(number, Weekdays(weekday, weekday)).within(host, Calendar(host.start)).start


# How a festival is found in a year. The grammar names one of these, with its numbers.
_RECKONINGS: dict[str, Callable[..., date]] = {
    "solar": date,
    "lunar": lambda year, month, day: _lunar_month(year, month).start + (day - 1) * DAY,
    "term": _solar_term,
    "weekday": _nth_weekday,
    "easter": easter,
}


@lru_cache(maxsize=256)
def _days_off(day: datetime) -> Span:
    """The unbroken days off around a public holiday, weekends and swapped days included."""
    from holidays import country_holidays

    official = country_holidays("CN", years=range(day.year - 1, day.year + 2))
    start, end = day, day + DAY
    if day in official:
        while not official.is_working_day(start - DAY):
            start -= DAY
        while not official.is_working_day(end):
            end += DAY
    return starting(start, Unit.DAY, (end - start).days)


@dataclass(frozen=True)
class LunarMonth(Term):
    number: int
    leap: bool = False

    size = Unit.MONTH
    cycle = Unit.YEAR

    def within(self, host: Span, calendar: Calendar) -> Span:
        return _lunar_month(host.start.year, self.number, self.leap)


@dataclass(frozen=True)
class Festival(Term):
    """The day that a reckoning gives, `later` days on; with `holiday`, the official days off around it."""

    reckoning: str
    numbers: tuple[int, ...]
    later: int = 0
    holiday: bool = False

    cycle = Unit.YEAR

    @classmethod
    def described(cls, description: str) -> Festival:
        """From the grammar's form: "lunar 8/15 holiday", "weekday 11/4/4 +1", "easter -2"."""
        reckoning, *words = description.split()
        numbers = tuple(int(number) for word in words if word[0].isdigit() for number in word.split("/"))
        return cls(reckoning, numbers, sum(int(word) for word in words if word[0] in "+-"), "holiday" in words)

    @property
    def size(self) -> Unit | None:
        return None if self.holiday else Unit.DAY

    def within(self, host: Span, calendar: Calendar) -> Span:
        day = self._day(host.start.year)
        if host.fiscal and day < host.start:
            day = self._day(host.start.year + 1)
        elif day >= host.end:  # 腊八 and 小年 fall early in the next year
            day = self._day(host.start.year - 1)
        return _days_off(day) if self.holiday else starting(day, Unit.DAY)

    def _day(self, year: int) -> datetime:
        return as_datetime(_RECKONINGS[self.reckoning](year, *self.numbers)) + self.later * DAY
