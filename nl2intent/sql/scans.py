"""A scan as SQL: one table's rows, filtered and aggregated before they meet another table's."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from sqlglot import exp

from nl2intent.intent import Agg, Filter, Grain, Grouping, Measure
from nl2intent.schema import Metric
from nl2intent.schema.reach import filtered_dimensions
from nl2intent.sql import dates, rows
from nl2intent.sql.grouper import Grouper
from nl2intent.sql.lengths import length
from nl2intent.sql.nodes import Node, binary, both, call, either, not_null, number, restrict, when
from nl2intent.sql.plan import Aggregated, Key, Leaf, Length, RowValue, Scan, Slice, Term
from nl2intent.sql.scope import Scope, Target
from nl2intent.sql.stages import Stage

_Condition = Filter | str  # a filter, or the SQL of a metric's `where`


def _conditions(leaf: Aggregated) -> tuple[_Condition, ...]:
    return (leaf.of.where, *leaf.filters) if isinstance(leaf.of, Metric) and leaf.of.where else leaf.filters


def _open(target: Target, scan: Scan, part: Slice) -> Scope:
    subject = target.subject
    grouped = [subject.dimensions[key.id].table for key in scan.keys if key.id]
    beyond = {table for table in grouped if table not in subject.paths[scan.table]}
    required = [link for link in scan.children if not beyond.isdisjoint(subject.paths[link.source])]
    scope = Scope(target, scan.table, date=scan.date, filters=scan.filters, ranges=part.ranges, required=required)
    rows.select_rows(scope)
    return scope


def detail_stage(target: Target, scan: Scan) -> Stage:
    scope = _open(target, scan, scan.slices[0])

    def read(term: Term) -> Node:
        assert isinstance(term, Key | RowValue), "a detail has no aggregates"
        return rows.key(scope, term.grouping) if isinstance(term, Key) else rows.row_value(scope, term.measure)

    return Stage(target, scope.select, read)


def scan_stages(target: Target, scan: Scan, leaves: Sequence[Leaf]) -> list[Stage]:
    return [_Aggregation(target, scan, part, leaves).stage() for part in scan.slices]


class _Aggregation:
    def __init__(self, target: Target, scan: Scan, part: Slice, leaves: Sequence[Leaf]) -> None:
        self._target, self._scan, self._slice = target, scan, part
        self._scope = scope = _open(target, scan, part)
        aggregates = [leaf for leaf in leaves if isinstance(leaf, Aggregated)]
        self._narrow(list(dict.fromkeys(map(_conditions, aggregates))))
        self._keep_counterparts(scope)
        if scan.snapshot:
            restrict(scope.select, [self._on_last_day()])
        keys = {grouping: self._key(scope, grouping) for grouping in scan.keys}
        texts = {grouping for grouping in scan.keys if rows.is_text(target.subject, grouping)}
        numbered = any(map(self._needs_numbers, aggregates))
        self._grouper = Grouper(target.dialect, scope.select, keys, texts, numbered=numbered)

    def stage(self) -> Stage:
        return Stage(self._target, self._grouper.select, self._read, grouped=True)

    def _key(self, scope: Scope, grouping: Grouping) -> Node:
        if grouping.grain is Grain.NAMED:
            return number(self._slice.number or 0)
        return rows.key(scope, grouping, self._slice.shift)

    def _keep_counterparts(self, scope: Scope) -> None:
        if (shift := self._slice.shift) and shift.by_day:
            restrict(scope.select, [dates.has_counterpart(scope, scope.dimension(shift.date), shift.step)])

    def _narrow(self, wanted: list[tuple[_Condition, ...]]) -> None:
        """What all the aggregates ask of a row goes to WHERE, and so does the rest, as alternatives."""
        self._shared = [c for c in wanted[0] if all(c in other for other in wanted)] if wanted else []
        tests = [self._test(condition) for condition in self._shared]
        rests = [[condition for condition in own if condition not in self._shared] for own in wanted]
        if rests and all(rests):
            tests.append(either([both([self._test(condition) for condition in rest]) for rest in rests]))
        restrict(self._scope.select, tests)

    def _test(self, condition: _Condition) -> Node:
        if isinstance(condition, str):
            return self._scope.fragment(condition, self._scan.table)
        return rows.test(self._scope, condition)

    def _on_last_day(self) -> Node:
        """The table's last day in each period, whatever else is filtered: a store that closed has no stock left."""
        scope, scan = self._scope, self._scan
        date = scope.dimension(None)

        def on_date(name: str | None) -> bool:
            return name in (None, date.id)

        filters = [tree for tree in scan.filters if all(map(on_date, filtered_dimensions(tree)))]
        days = rows.open_scope(scope, scan.table, filters, [r for r in scope.ranges if on_date(r.date)], date.id)
        self._keep_counterparts(days)
        keys = {grouping: self._key(days, grouping) for grouping in scan.keys if on_date(grouping.id)}
        grouper = Grouper(scope.dialect, days.select, keys, set(), numbered=False)
        date = replace(date, grain=None)  # should a month have two counts after all, only the later is taken
        grain = date.finest
        last = days.selecting(grouper.aggregate(Agg.MAX, dates.period(days, date, grain)))
        return exp.In(this=exp.Paren(this=dates.period(scope, date, grain)), query=exp.Subquery(this=last))

    def _counts_keys(self, leaf: Aggregated) -> bool:
        """A child table repeats the rows, so their keys are counted."""
        return leaf.agg is Agg.COUNT and bool(self._scan.children)

    def _needs_numbers(self, leaf: Aggregated) -> bool:
        if leaf.agg is Agg.MEDIAN:
            return not self._target.dialect.median
        several = self._counts_keys(leaf) and len(self._target.subject.tables[self._scan.table].key) > 1
        return several or leaf.first_in is not None

    def _read(self, term: Term) -> Node:
        if isinstance(term, Key):
            return self._grouper.key(term.grouping)
        if isinstance(term, Length):
            return length(self._scope, self._grouper, term)
        assert isinstance(term, Aggregated), "a scan holds keys, lengths and aggregates"
        return self._aggregate(term)

    def _own_test(self, leaf: Aggregated) -> Node | None:
        tests = [self._test(condition) for condition in _conditions(leaf) if condition not in self._shared]
        return both(tests) if tests else None

    def _operand(self, leaf: Aggregated) -> Node | None:
        if isinstance(leaf.of, Measure):
            return rows.row_value(self._scope, leaf.of)
        return self._scope.fragment(leaf.of.expr, leaf.of.table) if leaf.of and leaf.of.expr else None

    def _aggregate(self, leaf: Aggregated) -> Node:
        scope, grouper, agg = self._scope, self._grouper, leaf.agg
        operand, test = self._operand(leaf), self._own_test(leaf)
        values = [operand] if operand else []
        if self._counts_keys(leaf):
            if operand:
                test = both([*filter(None, [test]), not_null(operand)])
            alias = scope.alias(scope.table)
            agg, values = (
                Agg.COUNT_DISTINCT,
                [scope.dialect.column(alias, k) for k in scope.subject.tables[scope.table].key],
            )
        if test:
            values = [when(test, values[0] if values else number(1)), *values[1:]]
        if leaf.first_in or len(values) > 1:
            result = grouper.count_once(values, leaf.first_in)
        else:
            maybe_text = not isinstance(leaf.of, Measure) or agg is not leaf.agg or rows.is_text(scope.subject, leaf.of)
            result = grouper.aggregate(agg, values[0] if values else None, is_text=maybe_text)
        return self._null_without_rows(leaf, result) if agg in (Agg.COUNT, Agg.COUNT_DISTINCT) else result

    def _null_without_rows(self, leaf: Aggregated, count: Node) -> Node:
        """A count of no rows is 0 only where it stands alone; beside other groups, or as a base, it is missing."""
        test = self._own_test(leaf)
        if test is None if self._grouper.has_groups else self._scan.listed:
            return count
        if not leaf.first_in and (leaf.of is None or (isinstance(leaf.of, Metric) and leaf.of.expr is None)):
            return call("NULLIF", count, number(0))
        own_rows = self._grouper.aggregate(Agg.COUNT, when(test, number(1)) if test else None)
        return when(binary(exp.GT, own_rows, 0), count)
