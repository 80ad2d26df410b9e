"""The Intent, with its measures and filters. They refer to one another, so they share a module."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from datetime import date
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from nl2intent.intent.enums import Agg, Comparator, Kind, Operator, Order, TextMatch
from nl2intent.intent.parts import (
    Across,
    Calculation,
    DateRange,
    Frozen,
    Grouping,
    Growth,
    Id,
    Limit,
    MovingAverage,
    Period,
    Rank,
    RunningTotal,
    Share,
    Vis,
)


class MetricRef(Frozen):
    """A metric of the dictionary; `agg` aggregates its rows another way (平均运费)."""

    type: Literal["metric"] = "metric"
    id: Id
    agg: Literal[Agg.SUM, Agg.AVG, Agg.MIN, Agg.MAX, Agg.MEDIAN] | None = None


class RowCount(Frozen):
    type: Literal["count"] = "count"
    table: Id


class Column(Frozen):
    """A dimension's value on one row."""

    type: Literal["column"] = "column"
    id: Id


class Number(Frozen):
    type: Literal["number"] = "number"
    value: float


class Aggregate(Frozen):
    """An aggregate of a column, or of arithmetic on columns, over the rows of `table`."""

    type: Literal["aggregate"] = "aggregate"
    agg: Agg
    of: Measure
    table: Id

    def model_post_init(self, _: object) -> None:
        if not self.of.on_rows:
            raise ValueError("an aggregate takes a column, or arithmetic on columns")


class Arithmetic(Frozen):
    """`percent` marks a result that is shown as one (毛利占销售额)."""

    type: Literal["arithmetic"] = "arithmetic"
    operator: Operator
    left: Measure
    right: Measure
    percent: bool = False

    def model_post_init(self, _: object) -> None:
        numbers = isinstance(self.left.value, Number) + isinstance(self.right.value, Number)
        if numbers == 2:
            raise ValueError("arithmetic needs a metric or a column on one side")
        if not numbers and self.left.on_rows != self.right.on_rows:
            raise ValueError("arithmetic can't mix a row's value with an aggregate")


class Measure(Frozen):
    """One column of figures.

    `filter` and `part` both narrow its rows; a share's whole keeps `filter` and drops `part`. `period` replaces the
    Intent's range on the metric's own date. `calculations` apply in order, so (share, growth) is a share's change.
    """

    value: Annotated[MetricRef | RowCount | Aggregate | Arithmetic | Column | Number, Field(discriminator="type")]
    filter: Filter | None = None
    part: Filter | None = None
    period: Period | None = None
    calculations: tuple[Calculation, ...] = ()

    @property
    def on_rows(self) -> bool:
        """True for a value of single rows, False for an aggregate or a plain number."""
        value = self.value
        if value.type == "arithmetic":
            return value.left.on_rows or value.right.on_rows
        return value.type == "column"

    def model_post_init(self, _: object) -> None:
        if not (self.filter or self.part or self.period or self.calculations):
            return
        if self.on_rows or isinstance(self.value, Number):
            raise ValueError("only an aggregate takes a filter, a period or a calculation")
        if (self.filter and is_bound(self.filter)) or (self.part and is_bound(self.part)):
            raise ValueError("a measure's own filter selects rows, so it can't bound an aggregate")
        kinds = [calculation.type for calculation in self.calculations]
        if len(set(kinds)) < len(kinds):
            raise ValueError("a calculation can be applied once")
        if "rank" in kinds[:-1]:
            raise ValueError("a rank must be the last calculation")
        if self.part and "share" not in kinds:
            raise ValueError("a part goes with a share")
        if "share" in kinds and not self.part and any(c.type == "share" and not c.across for c in self.calculations):
            raise ValueError("a share needs a part, or groupings to total across")


def with_operands(measures: Iterable[Measure]) -> Iterator[Measure]:
    """The measures, each followed by the sides of its arithmetic at any depth."""
    for measure in measures:
        yield measure
        if measure.value.type == "arithmetic":
            yield from with_operands((measure.value.left, measure.value.right))


class OneOf(Frozen):
    """The dimension holds one of these stored values."""

    type: Literal["in"] = "in"
    dimension: Id
    values: tuple[str, ...] = Field(min_length=1)


class Match(Frozen):
    """A match on text, in any letter case. The text holds no wildcards."""

    type: Literal["match"] = "match"
    dimension: Id
    how: TextMatch
    text: str = Field(min_length=1)


class IsEmpty(Frozen):
    """NULL or, in text, the empty string."""

    type: Literal["empty"] = "empty"
    dimension: Id


class During(Frozen):
    """A date condition that needs a place in the filter tree, under `or` or `not`. With no dimension, as DateRange.

    It selects the `period`, or the `weekdays` (Monday is 1). Comparisons with earlier periods don't shift it.
    """

    type: Literal["during"] = "during"
    dimension: Id | None = None
    period: Period | None = None
    weekdays: tuple[Annotated[int, Field(ge=1, le=7)], ...] = ()

    def model_post_init(self, _: object) -> None:
        if (self.period is None) == (not self.weekdays):
            raise ValueError("give one of period and weekdays")


class Overall(Frozen):
    """The left side's aggregate over all the groups (or rows) that the other row conditions select."""

    type: Literal["overall"] = "overall"
    agg: Literal[Agg.AVG, Agg.MIN, Agg.MAX, Agg.MEDIAN] = Agg.AVG


class Benchmark(Frozen):
    """The left side worked out once, with no grouping, for the Intent's dates: over what `filter` selects, or in all.

    The other conditions on rows hold for it, except those that read only `filter`'s table or what that table reaches.
    Of a row's value it is the lowest for < and <=, else the highest. It is NULL if no row is selected.
    """

    type: Literal["benchmark"] = "benchmark"
    filter: OneOf | None = None


class Compare(Frozen):
    """On a column it selects rows; on an aggregate it is a bound, and selects groups."""

    type: Literal["compare"] = "compare"
    left: Measure
    comparator: Comparator
    right: float | Measure | Overall | Benchmark

    def model_post_init(self, _: object) -> None:
        sides = [side for side in (self.left, self.right) if isinstance(side, Measure)]
        if any(isinstance(side.value, Number) for side in sides):
            raise ValueError("a number is compared as the plain right side")
        if sides[0].on_rows != sides[-1].on_rows:
            raise ValueError("a comparison can't mix a row's value with an aggregate")
        if isinstance(self.right, Benchmark):
            if self.left.on_rows and self.right.filter is None:
                raise ValueError("the benchmark of a row's value needs a filter")
            steps = (step for measure in with_operands([self.left]) for step in measure.calculations)
            if any(isinstance(step, Share | Rank | RunningTotal | MovingAverage) for step in steps):
                raise ValueError("a share, rank, running total or moving average has no benchmark")

    @property
    def benchmark_filter(self) -> OneOf | None:
        return self.right.filter if isinstance(self.right, Benchmark) else None

    @property
    def extreme(self) -> Agg:
        """Which of several rows' values is the benchmark: to be over them is to be over them all."""
        return Agg.MIN if self.comparator in (Comparator.LT, Comparator.LE) else Agg.MAX


class Among(Frozen):
    """The rows whose values of the selection's dimensions appear together in its result; NULL matches NULL."""

    type: Literal["among"] = "among"
    selection: Intent

    def model_post_init(self, _: object) -> None:
        selection = self.selection
        if not selection.dimensions or selection.kind is Kind.ATTRIBUTION or selection.totals:
            raise ValueError("a selection is a query with dimensions and no total row")


class AllOf(Frozen):
    type: Literal["and"] = "and"
    items: tuple[Filter, ...] = Field(min_length=2)


class AnyOf(Frozen):
    type: Literal["or"] = "or"
    items: tuple[Filter, ...] = Field(min_length=2)

    def model_post_init(self, _: object) -> None:
        _check_one_level(self)


class Not(Frozen):
    """Whatever the item doesn't select, NULLs included."""

    type: Literal["not"] = "not"
    item: Filter

    def model_post_init(self, _: object) -> None:
        _check_one_level(self)


Condition = OneOf | Match | IsEmpty | During | Compare | Among
Filter = Annotated[Condition | AllOf | AnyOf | Not, Field(discriminator="type")]


def conditions(tree: Filter | None) -> list[Condition]:
    """The leaves of a filter tree."""
    if tree is None:
        return []
    if tree.type == "and" or tree.type == "or":
        return [leaf for item in tree.items for leaf in conditions(item)]
    return conditions(tree.item) if tree.type == "not" else [tree]


def conjuncts(tree: Filter | None) -> list[Filter]:
    """The filters that must all hold. Each selects rows or groups, never both."""
    if isinstance(tree, AllOf):
        return [part for item in tree.items for part in conjuncts(item)]
    return [] if tree is None else [tree]


def all_of(items: list[Filter]) -> Filter | None:
    return AllOf(items=tuple(items)) if len(items) > 1 else items[0] if items else None


def is_bound(tree: Filter) -> bool:
    """True if the filter selects groups, after aggregation."""
    return any(leaf.type == "compare" and not leaf.left.on_rows for leaf in conditions(tree))


def _check_one_level(tree: Filter) -> None:
    if len({is_bound(leaf) for leaf in conditions(tree)}) > 1:
        raise ValueError("'or' and 'not' can't mix conditions on rows with bounds on aggregates")


class Sort(Frozen):
    """A measure needn't be among those shown. NULL sorts last either way."""

    by: Measure | Grouping
    order: Order = Order.DESC


class Intent(Frozen):
    """What a question asks. The result's columns are the dimensions, then the metrics.

    An aggregate has a row for each group. If it has no measure at all (shown, bounded or sorted by), it lists the
    distinct dimensions among the rows of `table`. A detail has a row for each row of `table`. An attribution explains
    the change in its one metric by its dimensions, or by any that fit. `today` is the day of the question.
    """

    version: Literal[1] = 1
    subject: Id
    kind: Kind = Kind.AGGREGATE
    today: date
    table: Id | None = None
    metrics: tuple[Measure, ...] = ()
    dimensions: tuple[Grouping, ...] = ()
    dates: tuple[DateRange, ...] = ()
    filter: Filter | None = None
    sort: tuple[Sort, ...] = ()
    limit: Limit | None = None
    totals: bool = False
    vis: Vis = Field(default_factory=Vis)

    def measures(self) -> list[Measure]:
        """Every measure shown, compared or sorted by."""
        found = list(self.metrics)
        for leaf in conditions(self.filter) if self.filter else ():
            if leaf.type == "compare":
                found += [leaf.left, leaf.right] if isinstance(leaf.right, Measure) else [leaf.left]
        for sort in self.sort:
            if isinstance(sort.by, Measure):
                found.append(sort.by)
        return found

    def benchmarks(self) -> list[Compare]:
        """Every comparison with a benchmark, in the filter or in a measure's own; a nested selection has its own."""
        own = [tree for measure in with_operands(self.measures()) for tree in (measure.filter, measure.part) if tree]
        leaves = [leaf for tree in (self.filter, *own) for leaf in conditions(tree)]
        return [leaf for leaf in leaves if leaf.type == "compare" and isinstance(leaf.right, Benchmark)]

    @model_validator(mode="after")
    def _parts_fit(self) -> Self:
        if not self.metrics and not self.dimensions:
            raise ValueError("an Intent needs a metric or a dimension")
        if len(self.dimensions) > 1 and len(set(self.dimensions)) < len(self.dimensions):
            raise ValueError("a dimension is given twice")
        if len(self.dates) > 1 and len({dates.dimension for dates in self.dates}) < len(self.dates):
            raise ValueError("a date has two ranges")
        for measure in self.metrics:
            if measure.value.type == "number":
                raise ValueError("a plain number is not a metric")
        aggregates = [measure for measure in self.measures() if not measure.on_rows]
        if self.kind is Kind.DETAIL:
            if aggregates or self.totals or self.table is None:
                raise ValueError("a detail needs a table, and takes no aggregate or total row")
        else:
            self._check_aggregate(aggregates)
        for grouping in self.dimensions:
            if grouping.grain == "named" and all(dates.dimension != grouping.id for dates in self.dates):
                raise ValueError("grouping by named periods needs a range on the same date")
        if self.limit:
            if not self.sort and (self.limit.within or self.limit.fraction):
                raise ValueError("this limit needs a sort order")
            self._check_grouped(self.limit.within, "a limit")
        if self.vis.color or self.vis.facet:
            self._check_grouped(tuple(filter(None, (self.vis.color, self.vis.facet))), "a chart")
        return self

    def _check_aggregate(self, aggregates: list[Measure]) -> None:
        for measure in self.metrics:
            if measure.on_rows:
                raise ValueError("a column must be aggregated, except in a detail")
        if bool(aggregates) == (self.table is not None):
            raise ValueError("an aggregate names a table if, and only if, it has no measure")
        if self.totals and not (self.metrics and self.dimensions):
            raise ValueError("a total row needs a metric and a dimension")
        if any(grouping.grain for grouping in self.dimensions) and self.benchmarks():
            raise ValueError("a benchmark is one figure for all the dates, so it can't go with a time grain")
        for sort in self.sort:
            if isinstance(sort.by, Grouping):
                self._check_grouped((sort.by,), "a sort")
            elif sort.by.on_rows:
                raise ValueError("groups can't be sorted by a row's value")
        for measure in aggregates:
            if measure.calculations or measure.value.type == "arithmetic":
                self._check_calculations(measure)
        if self.kind is Kind.ATTRIBUTION:
            calculations = self.metrics[0].calculations if len(self.metrics) == 1 else ()
            if len(calculations) != 1 or not isinstance(calculations[0], Growth) or self.sort or self.limit:
                raise ValueError("an attribution takes one metric with one growth calculation, and no sort or limit")
            if self.benchmarks():
                raise ValueError("an attribution takes no benchmark")

    def _check_calculations(self, measure: Measure) -> None:
        for calculation in measure.calculations:
            if isinstance(calculation, Share):
                self._check_grouped(calculation.across, "a share")
            elif isinstance(calculation, Rank):
                self._check_grouped(calculation.within, "a rank")
            elif isinstance(calculation, Across) and calculation.dimension in self.dimensions:
                raise ValueError("an aggregate across a dimension can't also be grouped by it")
            elif isinstance(calculation, RunningTotal | MovingAverage):
                timelines = [grouping for grouping in self.dimensions if grouping.is_timeline]
                if len(timelines) != 1 or timelines[0].grain == "named":
                    raise ValueError("a running total or moving average needs one time grain")
        if isinstance(measure.value, Arithmetic):
            self._check_calculations(measure.value.left)
            self._check_calculations(measure.value.right)

    def _check_grouped(self, groupings: tuple[Grouping, ...], user: str) -> None:
        for grouping in groupings:
            if grouping not in self.dimensions:
                raise ValueError(f"{user} refers to a dimension that the Intent doesn't have")
