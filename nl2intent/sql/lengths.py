"""How many days, weeks or months of the calendar a group covers: what 日均 and 月均 divide by."""

from __future__ import annotations

from calendar import monthrange
from datetime import datetime
from functools import reduce

from sqlglot import exp

from nl2intent.errors import UnsupportedError
from nl2intent.intent import Agg, Grain, Unit
from nl2intent.sql import dates
from nl2intent.sql.grouper import Grouper
from nl2intent.sql.nodes import Node, binary, clone, not_null, number, plus, when
from nl2intent.sql.periods import DAY, EPOCH, Span, Step, step_of
from nl2intent.sql.plan import Length
from nl2intent.sql.rows import open_scope
from nl2intent.sql.scope import Scope
from nl2intent.sql.timing import check_grain
from nl2intent.sql.traits import check_holds_unit

_THURSDAY = 4  # the weekday of day number 0
Place = Node | float


def length(scope: Scope, grouper: Grouper, term: Length) -> Node:
    return _Ruler(scope, grouper, term).length()


class _Ruler:
    """Gives each midnight a place on a scale of days or months, so that a length is the difference of two places."""

    def __init__(self, scope: Scope, grouper: Grouper, term: Length) -> None:
        self._scope, self._grouper, self._term, self._dialect = scope, grouper, term, scope.dialect
        self._date = scope.dimension(term.date)
        self._step = step_of(term.unit)
        if not self._date.grain:  # a month's total has a mean for its days all the same
            check_grain(Grain(term.unit), self._date)
        self._keys = [key for key in term.source.keys if (key.id or scope.date) == term.date]
        for key in self._keys:
            check_holds_unit(key, term.unit)
        self._weekdays: list[Node | int] | None = None if term.weekdays is None else [*sorted(term.weekdays)]
        if any(key.grain is Grain.DAY_OF_WEEK for key in self._keys):
            self._weekdays = [self._of_group(dates.period(scope, self._date, Grain.DAY_OF_WEEK))]

    def _of_group(self, value: Node) -> Node:
        """A value that all the rows of a group share."""
        return self._grouper.aggregate(Agg.MIN, value)

    def length(self) -> Node:
        scope, dialect = self._scope, self._dialect
        grains = [key.grain for key in self._keys if key.grain and key.is_timeline and key.grain is not Grain.NAMED]
        starts = [self._of_group(dates.period(scope, self._date, grain)) for grain in grains]
        spans = next((found.spans for found in scope.ranges if found.date == self._date.id), (Span(None, None),))
        lengths: list[Place] = []
        for span in spans:
            if span.has_time:
                raise UnsupportedError("a mean for each period needs whole days", "日均、月均需要整天的时间范围")
            first = self._constant(span.start) if span.start else self._place(self._data_edge("first_day"))
            after = self._constant(span.end) if span.end else self._place(self._data_edge("day_after"))
            for grain, start in zip(grains, starts, strict=True):
                first = dialect.fill(dialect.greatest, self._place(clone(start)), first)
                end = dates.add(dialect, clone(start), step_of(grain))
                after = dialect.fill(dialect.least, self._place(end), after)
            covered = _minus(after, first)
            overlaps = isinstance(covered, Node) and len(spans) > 1
            lengths.append(dialect.fill(dialect.greatest, _node(covered), 0) if overlaps else covered)
        total = _node(reduce(_sum, lengths))
        size = self._step.months or self._step.time.days
        total = total if size == 1 else dialect.divide(total, size)
        return when(not_null(starts[0]), total) if starts else total

    def _data_edge(self, name: str) -> Node:
        dialect = self._dialect

        def query() -> exp.Select:
            rows = open_scope(self._scope, self._scope.table)
            first, last = (kind(this=dates.period(rows, self._date, grain)) for kind in (exp.Min, exp.Max))
            after = dates.add(dialect, last, step_of(grain))
            return rows.selecting(dialect.named(first, "first_day"), dialect.named(after, "day_after"))

        grain = self._date.finest
        return self._of_group(dialect.column(self._scope.attach(self._date, "data_span", query), name))

    def _constant(self, moment: datetime) -> Place:
        if self._step.months:
            day = moment - (self._scope.subject.dictionary.month_start_day - 1) * DAY
            return day.year * 12 + day.month + (day.day - 1) / monthrange(day.year, day.month)[1]
        return self._days((moment - EPOCH).days)

    def _place(self, day: Node) -> Node:
        dialect = self._dialect
        if self._term.unit in (Unit.DAY, Unit.WEEK):
            return _node(self._days(dialect.fill(dialect.day_number, day)))
        day = dates.in_calendar_month(self._scope, day)
        past = plus(dialect.fill(dialect.day, clone(day)), -1)
        month = dialect.fill(dialect.add_days, clone(day), binary(exp.Sub, 0, clone(past)))
        last = dates.add(dialect, month, Step(1, -DAY))
        return binary(exp.Add, dates.month_number(dialect, day), dialect.divide(past, dialect.fill(dialect.day, last)))

    def _days(self, day_number: Node | int) -> Place:
        """The days before this one that count."""
        if self._weekdays is None:
            return day_number
        counts: list[Place] = [0]
        for weekday in self._weekdays:
            days = _minus(_sum(_copy(day_number), 6 + _THURSDAY), _copy(weekday))
            counts.append(self._dialect.floor_divide(days, 7) if isinstance(days, Node) else days // 7)
        return reduce(_sum, counts)


def _node(place: Place) -> Node:
    return place if isinstance(place, Node) else number(place)


def _copy(place: Place) -> Place:
    return clone(place) if isinstance(place, Node) else place


def _sum(left: Place, right: Place) -> Place:
    return binary(exp.Add, left, right) if isinstance(left, Node) or isinstance(right, Node) else left + right


def _minus(left: Place, right: Place) -> Place:
    return binary(exp.Sub, left, right) if isinstance(left, Node) or isinstance(right, Node) else left - right
