"""A stack of SELECTs that computes terms. A stage asks the one below it for just the columns that it needs."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator

from sqlglot import exp

from nl2intent.intent import Agg, Comparator, Grain, Operator
from nl2intent.sql import dates, values
from nl2intent.sql.grouper import aggregate
from nl2intent.sql.moving import moving
from nl2intent.sql.nodes import Node, binary, both, call, case, either, not_null, number, restrict, unless, when, window
from nl2intent.sql.periods import Span
from nl2intent.sql.plan import (
    Aggregated,
    Apply,
    Beside,
    Constant,
    Key,
    Length,
    Listed,
    Ordering,
    Reduced,
    RowValue,
    Shown,
    Term,
    Window,
    parts,
)
from nl2intent.sql.planning import key_name, unused_name
from nl2intent.sql.rows import COMPARISONS, is_text
from nl2intent.sql.scope import Target, adapted
from nl2intent.sql.timing import named_periods
from nl2intent.sql.traits import name_of

_READ = (Key, RowValue, Aggregated, Length, Reduced, Listed)


def column_name(term: Term) -> str:
    if isinstance(term, Key):
        return key_name(term.grouping)
    if isinstance(term, RowValue):
        return name_of(term.measure)
    if isinstance(term, Aggregated):
        return f"{term.name}_base" if term.source.slices[0].shift else term.name
    if isinstance(term, Window):
        return f"window_{term.function}" if isinstance(term.function, Agg) else "place"
    if isinstance(term, Reduced):
        return f"{term.source.agg}_value" if term.source.agg else "whole"
    return "periods" if isinstance(term, Length) else "listed" if isinstance(term, Listed) else "value"


class Stage:
    """`read` gives the keys and aggregates, and the windows that are `ready` in the stages below."""

    def __init__(
        self,
        target: Target,
        select: exp.Select,
        read: Callable[[Term], Node],
        *,
        grouped: bool = False,
        ready: frozenset[Window] = frozenset(),
        depth: int = 0,
    ) -> None:
        self.select, self.grouped = select, grouped
        self._target, self._dialect, self._read, self._ready, self._depth = target, target.dialect, read, ready, depth
        self._names: dict[Term, str] = {}

    def above(self, windows: Iterable[Window] = ()) -> Stage:
        """The next stage, for which this one computes the windows."""
        alias = f"step_{self._depth}" if self._depth else "grouped" if self.grouped else "found"

        def read(term: Term) -> Node:
            if term not in self._names:
                name = self._names[term] = unused_name(column_name(term), self._names.values())
                self.select.append("expressions", self._dialect.named(self.value(term), name))
            return self._dialect.column(alias, self._names[term])

        select = self._dialect.select_from(self.select, alias)
        return Stage(self._target, select, read, ready=self._ready.union(windows), depth=self._depth + 1)

    def pending(self, terms: Iterable[Term]) -> Iterator[Window]:
        for term in terms:
            if isinstance(term, Window):
                if term in self._ready:
                    continue
                yield term
            if inner := parts(term):
                yield from self.pending(inner)

    def settled(self, terms: Iterable[Term], *, inline: bool = False) -> Stage:
        """A stage below which the terms' windows are computed; with `inline`, the outermost may be left to it."""
        windows = set(self.pending(terms))
        if not windows:
            return self
        first = [] if self.grouped else [w for w in windows if next(self.pending(parts(w)), None) is None]
        if inline and len(first) == len(windows):
            return self
        return self.above(first).settled(windows, inline=inline)

    def keeping(self, tests: list[Term]) -> Stage:
        stage = self.settled(tests)
        if stage.grouped and not stage.select.args.get("group"):
            stage = stage.above()
        restrict(stage.select, [stage.value(test) for test in tests], having=stage.grouped)
        return stage

    def value(self, term: Term) -> Node:
        if isinstance(term, _READ):
            return self._read(term)
        if isinstance(term, Apply):
            return self._applied(term)
        if isinstance(term, Constant):
            return exp.Null() if term.value is None else number(term.value)
        if isinstance(term, Window):
            return self._read(term) if term in self._ready else self._window(term)
        return self.value(term.term) if isinstance(term, Beside) else self._shown(term)

    def order(self, ordering: Ordering, alias: Node | None = None) -> list[Node]:
        term, subject = ordering.term, self._target.subject
        if isinstance(term, Key | RowValue):
            text = is_text(subject, term.grouping if isinstance(term, Key) else term.measure)
        else:
            text = isinstance(term, Shown)
        dialect = self._dialect
        if alias and dialect.orders_nulls and not (text and dialect.sort_text):
            return dialect.order(alias, descending=ordering.descending)
        return dialect.order(self.value(term), descending=ordering.descending, is_text=text, alias=alias)

    def _applied(self, term: Apply) -> Node:
        function, arguments = term.function, [self.value(argument) for argument in term.arguments]
        if isinstance(function, Operator):
            return self._dialect.arithmetic(function, *arguments)
        if isinstance(function, Comparator):
            return binary(COMPARISONS[function], *arguments)
        match function:
            case "abs":
                return call("ABS", *arguments)
            case "first":
                return call("COALESCE", *arguments)
            case "known":
                return not_null(*arguments)
            case "if":
                return when(*arguments)
            case "and":
                return both(arguments)
            case "or":
                return either(arguments)
            case "not":
                return unless(*arguments)

    def _window(self, term: Window) -> Node:
        dialect, subject = self._dialect, self._target.subject
        partition = [
            part for key in term.partition for part in dialect.identity(self.value(Key(key)), is_text(subject, key))
        ]
        if not isinstance(term.function, Agg):
            order = [item for ordering in term.order for item in self.order(ordering)]
            return window(call(term.function.upper()), partition, order)
        value = self.value(term.of) if term.of else None
        if value and term.periods:
            key = term.order[0].term
            assert isinstance(key, Key) and key.grouping.grain, "a moving window runs along a time grain"
            return moving(dialect, term, value, partition, self.value(key), key.grouping.grain)
        function = aggregate(dialect, term.function, value)
        if not term.order:
            return window(function, partition)
        frame = exp.WindowSpec(kind="ROWS", start="UNBOUNDED", start_side="PRECEDING", end="CURRENT ROW")
        return window(function, partition, self.order(term.order[0]), frame)

    def _shown(self, term: Shown) -> Node:
        target, dialect, of, value = self._target, self._dialect, term.of, self.value(term.of)
        if isinstance(of, Key) and of.grouping.grain is Grain.NAMED:
            starts = [Span.of(period).start for period in named_periods(target.intent.dates, of.grouping)]
            timed = any(Span(start, None).has_time for start in starts)
            cells = [dates.date_literal(dialect, start, with_time=timed) if start else exp.Null() for start in starts]
            return case([(number(place), cell) for place, cell in enumerate(cells)], of=value)
        dimension = target.subject.dimensions[term.dimension or ""]
        if term.masked and target.access and (mask := target.access.mask(target.subject, dimension.id)):
            return adapted(mask.over(value), dialect, lambda _: None)
        return values.renamed(dialect, dimension, value, target.labels(dimension))
