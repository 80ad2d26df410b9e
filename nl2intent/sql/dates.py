"""Dates in SQL: reading each way of storing one, ranges on the stored column, and the periods of a grain."""

from __future__ import annotations

from datetime import datetime, time, timedelta

from sqlglot import exp

from nl2intent.intent import Grain
from nl2intent.schema import Dimension, Storage
from nl2intent.sql.dialect import Dialect
from nl2intent.sql.nodes import Node, binary, both, case, clone, either, not_null, number, plus, string
from nl2intent.sql.periods import DAY, EPOCH, Span, Step, first_month, step_of, to_utc, zone_offsets
from nl2intent.sql.scope import Scope
from nl2intent.sql.timing import check_grain

_PER_SECOND = {Storage.EPOCH_SECONDS: 1, Storage.EPOCH_MILLIS: 1000}
_STILL = Step()


def date_literal(dialect: Dialect, moment: datetime, *, with_time: bool = False) -> Node:
    with_time = with_time or moment.time() != time()
    text = string(moment.isoformat(" ") if with_time else moment.date().isoformat())
    if dialect.dates_are_text:
        return text
    if dialect.has_date_literals and not with_time:
        return exp.Introducer(this="DATE", expression=text)
    return dialect.fill(dialect.timestamp if with_time else dialect.date, text)


def moment(scope: Scope, dimension: Dimension) -> Node:
    """The stored value as a date or a timestamp, in the subject's time zone."""
    dialect, stored, storage = scope.dialect, scope.stored(dimension), dimension.stored_as
    if storage in (Storage.DATE, Storage.TIMESTAMP):
        return stored
    if storage is Storage.TEXT:
        return dialect.fill(dialect.timestamp, stored)
    if storage is Storage.YYYYMMDD_TEXT:
        return dialect.fill(dialect.from_digits, stored)
    if storage in (Storage.YYYYMMDD, Storage.YEAR):
        digits = dialect.fill(dialect.integer, stored)
        if storage is Storage.YEAR:
            digits = plus(binary(exp.Mul, digits, 10000), 101)
        return dialect.fill(dialect.from_digits, dialect.fill(dialect.text, digits))
    if storage in _PER_SECOND:
        seconds = stored if storage is Storage.EPOCH_SECONDS else dialect.floor_divide(stored, 1000)
        stored = dialect.fill(dialect.from_epoch, dialect.fill(dialect.integer, seconds))
    zone = scope.subject.dictionary.timezone
    return _in_zone(scope, dimension, stored, zone) if zone else stored


def _in_zone(scope: Scope, dimension: Dimension, utc: Node, zone: str) -> Node:
    """For an engine that may not know the zone, its offsets are spelled out for the dates that are read."""
    dialect = scope.dialect
    spans = next((found.spans for found in scope.ranges if found.date == dimension.id), [Span(None, None)])
    start, end = spans[0].start, spans[-1].end
    first, last = to_utc(start, zone) if start else datetime.min, to_utc(end, zone) if end else datetime.max
    offsets = zone_offsets(zone)
    at_first = [offset for since, offset in offsets if since <= first][-1]
    changes = [(since, offset) for since, offset in reversed(offsets) if first < since < last]
    if not changes:
        return dialect.fill(dialect.add_seconds, utc, at_first) if at_first else utc
    if dialect.from_utc:
        return dialect.fill(dialect.from_utc, utc, string(zone))
    branches = [(_compare(exp.GTE, scope, dimension, since), number(offset)) for since, offset in changes]
    return dialect.fill(dialect.add_seconds, utc, case(branches, number(at_first)))


def _compare(kind: type[exp.Binary], scope: Scope, dimension: Dimension, edge: datetime) -> Node:
    """The stored column against a moment of its own clock."""
    dialect, storage, stored = scope.dialect, dimension.stored_as, scope.stored(dimension)
    if storage in _PER_SECOND:
        return binary(kind, stored, (edge - EPOCH) * _PER_SECOND[storage] // timedelta(seconds=1))
    if storage is Storage.YEAR:
        return binary(kind, stored, edge.year + (edge > datetime(edge.year, 1, 1)))
    if storage in (Storage.YYYYMMDD, Storage.YYYYMMDD_TEXT):
        digits = edge.year * 10000 + edge.month * 100 + edge.day
        return binary(kind, stored, digits if storage is Storage.YYYYMMDD else string(f"{digits:08}"))
    if storage is not Storage.TEXT and not dialect.dates_are_text:
        return binary(kind, stored, date_literal(dialect, edge))
    if edge.time() == time():
        return binary(kind, stored, string(edge.date().isoformat()))
    # Text may have a T or a space before its time, so only its day can be compared as it is stored.
    day = edge.date() if kind is exp.GTE else edge.date() + DAY
    exact = binary(kind, dialect.fill(dialect.timestamp, clone(stored)), date_literal(dialect, edge))
    return both([binary(kind, stored, string(day.isoformat())), exact])


def within(scope: Scope, dimension: Dimension, spans: tuple[Span, ...]) -> Node:
    """Plain ranges on the stored column, which indexes and partitions can use."""
    in_utc = dimension.stored_as is Storage.UTC_TIMESTAMP or dimension.stored_as in _PER_SECOND
    zone = scope.subject.dictionary.timezone if in_utc else None
    tests = []
    for span in spans:
        ends = zip((exp.GTE, exp.LT), span, strict=True)
        edges = [_compare(kind, scope, dimension, to_utc(edge, zone)) for kind, edge in ends if edge]
        tests.append(both(edges) if edges else not_null(scope.stored(dimension)))
    return either(tests)


def add(dialect: Dialect, day: Node, step: Step) -> Node:
    if step.months:
        day = dialect.fill(dialect.add_months, day, step.months)
    return dialect.fill(dialect.add_days, day, step.time.days) if step.time else day


def day_of(dialect: Dialect, value: Node) -> Node:
    return dialect.fill(dialect.date, value)


def month_number(dialect: Dialect, day: Node) -> Node:
    years = binary(exp.Mul, dialect.fill(dialect.year, clone(day)), 12)
    return binary(exp.Add, years, dialect.fill(dialect.month, day))


def in_calendar_month(scope: Scope, value: Node) -> Node:
    """Moved back so that a month that starts on the 25th starts on the 1st."""
    late = scope.subject.dictionary.month_start_day - 1
    return add(scope.dialect, day_of(scope.dialect, value), Step(time=-late * DAY)) if late else value


def period(scope: Scope, dimension: Dimension, grain: Grain, later: Step = _STILL) -> Node:
    """The start of the row's period, or of the period one step `later`; in a cycle, the row's place."""
    check_grain(grain, dimension)
    dialect, value = scope.dialect, moment(scope, dimension)
    if later.time % DAY:
        value, later = dialect.fill(dialect.add_seconds, value, later.time // timedelta(seconds=1)), _STILL
    if grain is Grain.HOUR_OF_DAY:
        return dialect.fill(dialect.hour, value)
    if grain is Grain.DAY_OF_WEEK:
        return dialect.fill(dialect.weekday, value)
    if grain is Grain.MONTH_OF_YEAR:
        return dialect.fill(dialect.month, in_calendar_month(scope, value))
    if dimension.stored_as is Storage.YEAR:
        return add(dialect, value, later)
    if grain is Grain.HOUR:
        midnight = dialect.fill(dialect.timestamp, add(dialect, day_of(dialect, clone(value)), later))
        return dialect.fill(dialect.add_seconds, midnight, binary(exp.Mul, dialect.fill(dialect.hour, value), 3600))
    if grain is Grain.DAY:
        return add(dialect, day_of(dialect, value), later)
    if later.time or (later.months and grain is Grain.WEEK):
        value, later = add(dialect, day_of(dialect, value), later), _STILL
    if grain is Grain.WEEK:
        return _truncated(dialect, value, grain, dialect.weekday)
    settings = scope.subject.dictionary
    start = _months_start(dialect, in_calendar_month(scope, value), grain, first_month(grain, settings), later.months)
    return add(dialect, start, Step(time=(settings.month_start_day - 1) * DAY))


def _truncated(dialect: Dialect, value: Node, grain: Grain, place: str) -> Node:
    """The first day of a week or month; `place` is the template of a day's number within it."""
    if grain in dialect.starts:
        return dialect.fill(dialect.starts[grain], value)
    back = binary(exp.Sub, 1, dialect.fill(place, clone(value)))
    return dialect.fill(dialect.add_days, day_of(dialect, value), back)


def _months_start(dialect: Dialect, value: Node, grain: Grain, first: int, later: int) -> Node:
    months = step_of(grain).months
    if grain in dialect.starts and later % months == 0:
        return add(dialect, dialect.fill(dialect.starts[grain], value), Step(later))
    month = _truncated(dialect, value, Grain.MONTH, dialect.day)
    if months == 1:
        return add(dialect, month, Step(later))
    into = binary(exp.Mod, plus(dialect.fill(dialect.month, clone(value)), (later - first) % 12), months)
    return dialect.fill(dialect.add_months, month, binary(exp.Sub, later, into))


def has_counterpart(scope: Scope, dimension: Dimension, step: Step) -> Node:
    """False for a day that the month one step later lacks, such as 29 February."""
    dialect, day = scope.dialect, day_of(scope.dialect, moment(scope, dimension))
    return binary(exp.EQ, dialect.fill(dialect.day, add(dialect, clone(day), step)), dialect.fill(dialect.day, day))
