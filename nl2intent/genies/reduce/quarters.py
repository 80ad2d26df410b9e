"""A quarter, in a table that keeps the year in one column and the quarter in another."""

from __future__ import annotations

import re
from datetime import date

from nl2intent.genies.date import NamedPeriods, year_period
from nl2intent.genies.query import fold, grammar
from nl2intent.genies.reduce.figures import every_figure, fact_tables, tests_in
from nl2intent.genies.reduce.frame import Frame
from nl2intent.genies.task.model import Figure, Test, Values
from nl2intent.intent import Base, Column, Comparator, Measure, Period, RunningTotal, Unit
from nl2intent.schema import Dimension, Storage, Subject

_NUMERALS = "1234一二三四"


def split_quarter(frame: Frame, subject: Subject) -> None:
    """2024年第3季度 is the year 2024, and the quarter 3."""
    periods = frame.dates[None].periods
    period = periods[0]
    if len(periods) > 1 or (period.unit, period.count) != (Unit.QUARTER, 1) or period.fiscal or not period.start:
        return
    column = _quarter_column(frame, subject)
    if column is None or frame.whole_period or any(map(_looks_beyond, every_figure(frame))):
        return
    number, rows = period.start.month // 3 + 1, Figure(Measure(value=Column(id=column.id)))
    if column.type == "number":
        frame.conditions = [c for c in frame.conditions if all(test.figure != rows for test in tests_in(c))]
        frame.conditions.append(Test(rows, ((Comparator.EQ, float(number)),)))
    elif spellings := _spellings(column, number):
        frame.values = [*(v for v in frame.values if v.dimension is not column), Values(column, spellings)]
    else:
        return
    frame.dates[None] = NamedPeriods((year_period(period.start.year),))


def join_quarter(frame: Frame, subject: Subject) -> None:
    """The other way, so that a follow-up replaces or compares the quarter like any period."""
    (key, named), *_ = frame.dates.items()
    year = named.periods[0]
    if len(named.periods) > 1 or not year.start or year != year_period(year.start.year):
        return
    if (column := _quarter_column(frame, subject)) is None:
        return
    for number in range(1, 5):
        test = Test(Figure(Measure(value=Column(id=column.id))), ((Comparator.EQ, float(number)),))
        values = Values(column, _spellings(column, number))
        if test in frame.conditions or values in frame.values:
            frame.conditions = [condition for condition in frame.conditions if condition != test]
            frame.values = [known for known in frame.values if known != values]
            start, end = (date(year.start.year + n // 4, n % 4 * 3 + 1, 1) for n in (number - 1, number))
            frame.dates[key] = NamedPeriods((Period(start=start, end=end, unit=Unit.QUARTER),))


def _quarter_column(frame: Frame, subject: Subject) -> Dimension | None:
    dates = [subject.dimensions.get(subject.own_dates[table] or "") for table in fact_tables(frame, subject)]
    tables = {own.table if own and own.stored_as is Storage.YEAR else None for own in dates}
    fields = subject.dimensions_of(table) if len(tables) == 1 and (table := tables.pop()) else ()
    return next((field for field in fields if fold(field.name) in grammar().lists["quarter_names"]), None)


def _looks_beyond(figure: Figure) -> bool:
    """The same quarter a year earlier is in reach, but not the one before it."""
    return bool(figure.comparison and figure.comparison.base is not Base.YEAR) or RunningTotal() in figure.steps


def _spellings(column: Dimension, number: int) -> tuple[str, ...]:
    """Q3, 三季度 or 第3季度, as the data has it."""
    own = ([_NUMERALS[number - 1]], [_NUMERALS[number + 3]])
    return tuple(v for v in (*column.values, *column.found_values) if re.findall(r"\d|[一二三四]", v) in own)
