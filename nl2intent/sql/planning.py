"""From an Intent to its plan: the columns, the bounds, the order, the limit and the total row."""

from __future__ import annotations

import re
from collections.abc import Collection
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache

from nl2intent.errors import UnsupportedError
from nl2intent.intent import (
    Agg,
    AllOf,
    Among,
    AnyOf,
    Arithmetic,
    Base,
    Benchmark,
    Column,
    Comparator,
    Compare,
    Filter,
    Grain,
    Grouping,
    Growth,
    Intent,
    Kind,
    Measure,
    MovingAverage,
    Not,
    Operator,
    Order,
    Overall,
    Rank,
    RunningTotal,
    conjuncts,
    is_bound,
)
from nl2intent.policy import Access
from nl2intent.schema import Subject
from nl2intent.schema.reach import lifted_conditions
from nl2intent.sql import traits
from nl2intent.sql.measures import Measures
from nl2intent.sql.plan import Apply, Constant, Key, Ordering, Phase, Plan, RowValue, Shown, Term, Window, apply
from nl2intent.sql.timing import Context

_LONGEST_NAME = 56  # bytes; PostgreSQL cuts a name at 63


@lru_cache(maxsize=4096)
def _plain_name(wanted: str) -> str:
    return re.sub(r"\W+", "_", wanted.lower()).encode()[:_LONGEST_NAME].decode(errors="ignore")


def unused_name(wanted: str, taken: Collection[str]) -> str:
    """A plain name like `wanted`, which no engine confuses with one that is taken."""
    name = stem = _plain_name(wanted)
    count = 1
    while name in taken:
        count += 1
        name = f"{stem}_{count}"
    return name


def key_name(grouping: Grouping) -> str:
    grain = "period" if grouping.grain is Grain.NAMED else grouping.grain
    return "_".join(filter(None, (grouping.id, grain, "bin" if grouping.bins else None)))


def plan_intent(intent: Intent, subject: Subject, access: Access | None, *, stored: bool = False) -> Plan:
    """With `stored`, the dimensions give their stored values, for a filter to look rows up in."""
    return _Planner(intent, subject, access).plan(stored)


def _overall(agg: Agg, term: Term) -> Term:
    if agg is not Agg.MEDIAN:
        return Window(agg, term, phase=Phase.LISTED)
    # Few engines have a median as a window, so it is the mean of the middle rows.
    twice = apply(Operator.MULTIPLY, Window("row_number", order=(Ordering(term),), phase=Phase.LISTED), 2)
    size = Window(Agg.COUNT, term, phase=Phase.LISTED)
    middle = (apply(Comparator.GE, twice, size), apply(Comparator.LE, twice, apply(Operator.ADD, size, 2)))
    return Window(Agg.AVG, Apply("if", (Apply("and", middle), term)), phase=Phase.LISTED)


class _Planner:
    def __init__(self, intent: Intent, subject: Subject, access: Access | None) -> None:
        self._intent, self._subject, self._access = intent, subject, access
        self._measures = Measures(intent, subject)
        self._terms: dict[Measure, Term] = {}
        trees = conjuncts(intent.filter)
        self._bounds = [tree for tree in trees if is_bound(tree)]
        compares = any(isinstance(c, Growth) for measure in intent.measures() for c in traits.calculations_in(measure))
        self._context = Context(
            keys=intent.dimensions,
            frame=intent.dimensions,
            dates=intent.dates,
            filters=tuple(tree for tree in trees if tree not in self._bounds),
            like_for_like=compares,
        )

    def plan(self, stored: bool) -> Plan:
        intent, limit = self._intent, self._intent.limit
        keys = [Key(grouping) for grouping in intent.dimensions]
        cells = [self._shown(key) for key in keys]
        figures = [self._shown(self._term(measure)) for measure in intent.metrics]
        order = self._order(cells, figures) if limit or not stored else ()
        names = [*map(key_name, intent.dimensions), *map(traits.name_of, intent.metrics)]
        columns: dict[str, Term] = {}
        for name, term in zip(names, [*(keys if stored else cells), *figures], strict=True):
            columns[unused_name(name, columns)] = term
        is_detail, rows = intent.kind is Kind.DETAIL, None
        if is_detail and any(grouping.grain is Grain.NAMED for grouping in intent.dimensions):
            raise UnsupportedError("rows can't be listed by named periods", "明细不能按多个时间段分行")
        if intent.table:
            rows = self._measures.scan(intent.table, self._subject.own_dates[intent.table], self._context)
        plain = limit if limit and not (limit.within or limit.fraction or intent.totals) else None
        return Plan(
            keys=intent.dimensions,
            columns=columns,
            rows=rows,
            is_detail=is_detail,
            bounds=tuple(map(self._bound, self._bounds)),
            order=order if plain or not stored else (),
            cut=None if plain else self._cut(order),
            limit=plain.count if plain else None,
            offset=plain.offset if plain else 0,
            total=self._total() if intent.totals else (),
        )

    def _term(self, measure: Measure) -> Term:
        if (term := self._terms.get(measure)) is None:
            term = RowValue(measure) if measure.on_rows else self._measures.term(measure, self._context)
        return self._terms.setdefault(measure, term)

    def _shown(self, term: Term) -> Term:
        if isinstance(term, RowValue) and isinstance(term.measure.value, Column):
            name = term.measure.value.id
            is_stored = True
        elif isinstance(term, Key) and term.grouping.grain is Grain.NAMED:
            return Shown(term, None)
        elif isinstance(term, Key) and term.grouping.id:
            grouping, name = term.grouping, term.grouping.id
            is_named = traits.groups_by_name(self._subject.dimensions[name], grouping)
            is_stored = not (grouping.bins or grouping.grain or is_named)
        else:
            return term
        if self._access and self._access.mask(self._subject, name):
            return Shown(term, name, masked=True)
        return Shown(term, name) if is_stored and self._subject.dimensions[name].labels else term

    def _order(self, cells: list[Term], figures: list[Term]) -> tuple[Ordering, ...]:
        intent = self._intent
        if not intent.dimensions and intent.kind is not Kind.DETAIL:
            return ()
        names = {
            grouping: Key(grouping) if grouping.grain is Grain.NAMED else cell
            for grouping, cell in zip(intent.dimensions, cells, strict=True)
        }
        order = [Ordering(names[grouping]) for grouping in (intent.limit.within if intent.limit else ())]
        for sort in intent.sort:
            term = Key(sort.by) if isinstance(sort.by, Grouping) else self._term(sort.by)
            order.append(Ordering(term, sort.order is Order.DESC))
        order += [Ordering(names[grouping]) for grouping in sorted(names, key=lambda key: not key.is_timeline)]
        if intent.kind is Kind.DETAIL or any(isinstance(cell, Shown) and cell.masked for cell in cells):
            order += map(Ordering, figures)
        first: dict[Term, Ordering] = {}
        for ordering in order:
            first.setdefault(ordering.term, ordering)
        return tuple(first.values())

    def _cut(self, order: tuple[Ordering, ...]) -> Term | None:
        limit = self._intent.limit
        if limit is None or not order:
            return None
        inner = order[len(limit.within) :] or order  # Spark wants an order even where each part has one row
        place = Window("row_number", partition=limit.within, order=inner, phase=Phase.BOUNDED)
        if limit.count:
            last = apply(Comparator.LE, place, limit.offset + limit.count)
            return Apply("and", (apply(Comparator.GT, place, limit.offset), last)) if limit.offset else last
        # In whole numbers, as 10 * 0.3 is not quite 3.
        fraction = Fraction(limit.fraction or 1).limit_denominator(10**9) or Fraction(1, 10**9)
        size = Window(Agg.COUNT, partition=limit.within, phase=Phase.BOUNDED)
        before = apply(Operator.MULTIPLY, apply(Operator.SUBTRACT, place, 1), fraction.denominator)
        return apply(Comparator.LT, before, apply(Operator.MULTIPLY, size, fraction.numerator))

    def _bound(self, tree: Filter) -> Term:
        if isinstance(tree, AllOf | AnyOf):
            return Apply(tree.type, tuple(map(self._bound, tree.items)))
        if isinstance(tree, Not):
            return Apply("not", (self._bound(tree.item),))
        assert isinstance(tree, Compare), "a tree with a bound holds nothing else"
        if isinstance(tree.right, Measure):
            left, right = (self._measures.operand(side, self._context) for side in (tree.left, tree.right))
            return apply(tree.comparator, left, right)
        if isinstance(tree.right, Overall):
            if any(isinstance(inner, Rank) for inner in traits.calculations_in(tree.left)):
                raise UnsupportedError("a rank can't be compared with its own mean", "排名不能再与总体水平比较")
            left = self._term(tree.left)
            return apply(tree.comparator, left, _overall(tree.right.agg, left))
        counts = traits.aggregate_of(tree.left, self._subject) in (Agg.COUNT, Agg.COUNT_DISTINCT)
        if isinstance(tree.right, Benchmark):
            left = self._measures.operand(tree.left, self._context) if counts else self._term(tree.left)
            return apply(tree.comparator, left, self._benchmark(tree))
        above_zero = tree.comparator in (Comparator.GT, Comparator.GE, Comparator.EQ) and tree.right > 0
        side = self._measures.operand if counts and not above_zero else self._measures.term
        return apply(tree.comparator, side(tree.left, self._context), tree.right)

    def _benchmark(self, compare: Compare) -> Term:
        lifted = lifted_conditions(compare, self._intent, self._subject)
        filters = tuple(tree for tree in self._context.filters if tree not in lifted)
        context = replace(self._context, filters=filters, own_filters=tuple(conjuncts(compare.benchmark_filter)))
        return self._measures.benchmark(compare.left, context)

    def _total(self) -> tuple[Term, ...]:
        """The measures again, over all the rows of the groups shown."""
        intent = self._intent
        context = replace(self._context, keys=())
        if self._bounds or intent.limit:
            context = replace(context, shown_groups=(Among(selection=intent.model_copy(update={"totals": False})),))
        totals = [self._in_total(measure, bool(context.shown_groups)) for measure in intent.metrics]
        figures = [self._measures.term(total, context) if total else Constant(None) for total in totals]
        return (*[Constant(None)] * len(intent.dimensions), *figures)

    def _in_total(self, measure: Measure, narrowed: bool) -> Measure | None:
        """The measure as the total row has it; None if it has a meaning only for single groups."""
        over_time = any(grouping.is_timeline for grouping in self._intent.dimensions)
        for inner in measure.calculations:
            steps = isinstance(inner, Growth) and (inner.base is Base.PREVIOUS or narrowed or not self._intent.dates)
            spans = inner.type == "per_period" and narrowed
            if isinstance(inner, Rank | MovingAverage) or (over_time and (steps or spans)):
                return None
        value = measure.value
        if isinstance(value, Arithmetic):
            left, right = (self._in_total(side, narrowed) for side in (value.left, value.right))
            if left is None or right is None:
                return None
            value = value.model_copy(update={"left": left, "right": right})
        kept = tuple(inner for inner in measure.calculations if not isinstance(inner, RunningTotal))
        return measure.model_copy(update={"value": value, "calculations": kept})
