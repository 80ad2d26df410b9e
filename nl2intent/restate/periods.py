"""Periods in words. The last day shown is always included."""

from __future__ import annotations

from datetime import date, datetime, time, timedelta

from nl2intent.intent import Grain, Period, Unit, as_datetime
from nl2intent.intent.calendar import MONTHS_IN
from nl2intent.restate.wording import bracketed, pick

_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")
_WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_DAY = timedelta(days=1)


def period_text(period: Period, language: str) -> str:
    """2025-07-01至2025-07-31."""
    ends = [as_datetime(end) for end in (period.start, period.end) if end is not None]
    timed = any(end.time() != time() for end in ends)
    if timed:
        first, last = (end.isoformat(" ", "seconds" if end.second else "minutes") for end in (ends[0], ends[-1]))
    else:
        first, last = ends[0].date().isoformat(), (max(ends[-1].date(), date.min + _DAY) - _DAY).isoformat()
    if period.end is None:
        return pick(language, f"{first}起", f"from {first}")
    if period.start is None:
        return (
            pick(language, f"{last}之前", f"before {last}") if timed else pick(language, f"截至{last}", f"up to {last}")
        )
    return first if first == last else pick(language, f"{first}至{last}", f"{first} to {last}")


def period_name(period: Period, language: str) -> str:
    """The shortest exact name, for a heading: 2025年7月 where the period is that month, else 2025年7月1日至20日."""
    start, end = period.start, period.end
    if not (start and end) or isinstance(start, datetime) or isinstance(end, datetime) or end - start == _DAY:
        return period_text(period, language)
    if start.day == end.day == 1:
        months = (end.year - start.year) * 12 + end.month - start.month
        for unit, length in MONTHS_IN.items():
            if months == length and (start.month - 1) % length == 0:
                return _calendar_name(start, unit, language)
    return _days_name(start, end - _DAY, language)


def _days_name(first: date, last: date, language: str) -> str:
    """What both ends share is said once."""
    shared = 0 if first.year != last.year else 1 if first.month != last.month else 2
    if language == "zh":
        start, end = ((f"{day.year}年", f"{day.month}月", f"{day.day}日") for day in (first, last))
        return "".join([*start, "至", *end[shared:]])
    start, end = ((str(day.day), _MONTHS[day.month - 1], str(day.year)) for day in (first, last))
    return " ".join([*start[: 3 - shared], "to", *end])


def weekday_name(number: int, language: str) -> str:
    return pick(language, "周" + "一二三四五六日"[number - 1], _WEEKDAYS[number - 1])


def grain_cell_text(cell: date | int, grain: Grain, language: str, *, fiscal_year_start: int = 1) -> str:
    """The group that a cell of a grain stands for: 2025年第3季度, 周一."""
    if not isinstance(cell, date):
        if grain is Grain.DAY_OF_WEEK:
            return weekday_name(cell, language)
        if grain is Grain.MONTH_OF_YEAR:
            return pick(language, f"{cell}月", _MONTHS[cell - 1])
        return pick(language, f"{cell}时", f"{cell:02}:00")
    if grain in (Grain.FISCAL_YEAR, Grain.FISCAL_QUARTER):
        year, month = divmod(cell.year * 12 + cell.month - fiscal_year_start, 12)
        quarter = pick(language, f"第{month // 3 + 1}季度", f" Q{month // 3 + 1}") * (grain is Grain.FISCAL_QUARTER)
        return pick(language, f"{year}财年", f"FY{year}") + quarter
    if grain is Grain.HOUR:
        return f"{cell:%Y-%m-%d %H}:00"
    day = as_datetime(cell).date().isoformat()
    if grain is Grain.WEEK:
        return pick(language, f"{day}当周", f"week of {day}")
    if grain in (Grain.DAY, Grain.NAMED):
        return day
    # Where months start on another day, a month's name alone would mislead.
    since = bracketed(pick(language, f"{cell.day}日起", f"from day {cell.day}"), language) * (cell.day != 1)
    return _calendar_name(cell, Unit(grain.value), language) + since


def _calendar_name(start: date, unit: Unit, language: str) -> str:
    year, month = start.year, start.month
    if unit is Unit.MONTH:
        return pick(language, f"{year}年{month}月", f"{_MONTHS[month - 1]} {year}")
    if unit is Unit.QUARTER:
        return pick(language, f"{year}年第{(month + 2) // 3}季度", f"Q{(month + 2) // 3} {year}")
    if unit is Unit.HALF:
        return pick(language, f"{year}年{'上下'[month > 6]}半年", f"H{1 + (month > 6)} {year}")
    return pick(language, f"{year}年", str(year))
