"""Whether an Intent fits its subject: its ids exist, and each measure's table reaches what splits or filters it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple, TypeVar

from nl2intent.errors import UnsupportedError
from nl2intent.intent import (
    Agg,
    Arithmetic,
    Column,
    Compare,
    Filter,
    Grouping,
    Intent,
    Measure,
    conditions,
    conjuncts,
    is_bound,
)
from nl2intent.schema.dictionary import DimensionType
from nl2intent.schema.subject import Dimension, Formula, Item, Subject

Found = TypeVar("Found")
_COUNTS = (Agg.COUNT, Agg.COUNT_DISTINCT)


class Fact(NamedTuple):
    """The rows that one aggregate reads. `counts` says that it may also go through a direct child table."""

    item: Item
    table: str
    date: str | None
    counts: bool


def lookup(items: Mapping[str, Found], item_id: str, what: str) -> Found:
    if item_id not in items:
        # No near id is offered, since a policy may hide it.
        raise UnsupportedError(f"unknown {what} {item_id!r}; an Intent holds the ids of its subject's dictionary")
    return items[item_id]


def facts(measure: Measure, subject: Subject) -> tuple[Fact, ...]:
    """The aggregates that a measure is computed from, through formulas and arithmetic."""
    value = measure.value
    if value.type == "metric":
        return metric_facts(subject, value.id)
    if value.type == "count" or value.type == "aggregate":
        table = lookup(subject.tables, value.table, "table")
        return (Fact(table, table.id, subject.own_dates[table.id], value.type == "count" or value.agg in _COUNTS),)
    return facts(value.left, subject) + facts(value.right, subject) if value.type == "arithmetic" else ()


@lru_cache(maxsize=4096)
def metric_facts(subject: Subject, metric_id: str) -> tuple[Fact, ...]:
    metric = lookup(subject.metrics, metric_id, "metric")
    if isinstance(metric, Formula):
        return facts(metric.measure, subject)
    return (Fact(metric, metric.table, subject.date_of(metric), metric.agg in _COUNTS),)


def reaches(subject: Subject, fact: Fact, table: str) -> bool:
    return table in subject.paths[fact.table] or (fact.counts and len(subject.child_links(fact.table, table)) == 1)


def columns(measure: Measure) -> list[str]:
    """The dimensions that a row's value is computed from."""
    value = measure.value
    if isinstance(value, Arithmetic):
        return columns(value.left) + columns(value.right)
    return [value.id] if isinstance(value, Column) else []


def filtered_dimensions(tree: Filter | None) -> Iterator[str | None]:
    """The dimensions that a filter reads on each row; None stands for the metric's own date."""
    for leaf in conditions(tree):
        if leaf.type == "compare":
            yield from columns(leaf.left)
            yield from columns(leaf.right) if isinstance(leaf.right, Measure) else ()
        elif leaf.type == "among":
            yield from (grouping.id for grouping in leaf.selection.dimensions)
        else:
            yield leaf.dimension


def home_table(dimension_ids: Iterable[str], subject: Subject) -> str | None:
    """The table of one of these dimensions that reaches all the others."""
    tables = [lookup(subject.dimensions, name, "dimension").table for name in dimension_ids]
    return next((table for table in tables if set(tables) <= subject.paths[table].keys()), None)


def own_dates(intent: Intent, subject: Subject) -> list[str]:
    """The dates that a bare period applies to: each metric's own."""
    dates = [fact.date for measure in intent.measures() for fact in facts(measure, subject)]
    if intent.table:
        dates.append(subject.own_dates[intent.table])
    return list(filter(None, dates))


def benchmark_table(compare: Compare, subject: Subject) -> str:
    """The table whose rows give the benchmark of a row's value."""
    assert compare.benchmark_filter, "the benchmark of a row's value has a filter"
    used = [*columns(compare.left), compare.benchmark_filter.dimension]
    table = subject.tables[home_table(used, subject) or subject.dimensions[used[0]].table]
    _check_reach(Fact(table, table.id, None, counts=False), used, subject)
    return table.id


def lifted_conditions(compare: Compare, intent: Intent, subject: Subject) -> list[Filter]:
    """The conditions on rows that a benchmark is free of: 华东 chooses the stores to compare, not 海淀店's rows."""
    if compare.benchmark_filter is None:
        return []
    reached = subject.paths[subject.dimensions[compare.benchmark_filter.dimension].table]
    dates = [fact.date for fact in facts(compare.left, subject) if fact.date] or own_dates(intent, subject)

    def is_lifted(tree: Filter) -> bool:
        read = [found for name in filtered_dimensions(tree) for found in ([name] if name else dates)]
        return all(subject.dimensions[name].table in reached for name in read)

    # Two benchmarks of rows' values would each wait for the other.
    circular = intent.benchmarks() if compare.left.on_rows else []
    return [
        tree
        for tree in conjuncts(intent.filter)
        if not is_bound(tree) and (is_lifted(tree) or any(leaf in circular for leaf in conditions(tree)))
    ]


def check_intent(intent: Intent, subject: Subject) -> None:
    """Raises UnsupportedError, naming the unknown id or the missing link."""
    if intent.subject != subject.id:
        raise UnsupportedError(f"the Intent is about {intent.subject!r}, not {subject.id!r}")
    used: list[str | None] = []
    for grouping in intent.dimensions:
        used.append(grouping.id)
        _check_grouping(grouping, subject)
    for dates in intent.dates:
        used.append(dates.dimension)
        _check_type(dates.dimension, subject, DimensionType.DATE)
    if intent.filter:
        _check_filter(intent.filter, subject)
        used += filtered_dimensions(intent.filter)
    measures = intent.measures()
    if intent.table is not None:
        table = lookup(subject.tables, intent.table, "table")
        used += [column for measure in measures for column in columns(measure)]
        used += [sort.by.id for sort in intent.sort if isinstance(sort.by, Grouping)]
        _check_reach(Fact(table, table.id, subject.own_dates[table.id], counts=False), used, subject)
    for measure in measures:
        _check_measure(measure, used, subject)


def _check_measure(measure: Measure, used: list[str | None], subject: Subject) -> None:
    value = measure.value
    for own in filter(None, (measure.filter, measure.part)):
        _check_filter(own, subject)
        used = [*used, *filtered_dimensions(own)]
    dated = measure.period is not None
    for calculation in measure.calculations:
        if calculation.type == "across":
            _check_grouping(calculation.dimension, subject)
            used = [*used, calculation.dimension.id]
        dated = dated or calculation.type in ("growth", "per_period")
    if dated:
        used = [*used, None]
    if value.type == "arithmetic":
        for side in (value.left, value.right):
            if isinstance(side.value, Column):
                _check_type(side.value.id, subject, DimensionType.NUMBER)
            _check_measure(side, used, subject)
        return
    if value.type == "aggregate":
        _check_measure(value.of, [], subject)
        for column in columns(value.of):
            if value.agg in (Agg.SUM, Agg.AVG, Agg.MEDIAN):
                _check_type(column, subject, DimensionType.NUMBER)
            table = lookup(subject.tables, value.table, "table")
            _check_reach(Fact(table, table.id, None, counts=False), [column], subject)
    if value.type == "metric" and value.agg:
        metric = lookup(subject.metrics, value.id, "metric")
        if isinstance(metric, Formula) or metric.agg in _COUNTS or metric.snapshot:
            raise UnsupportedError(
                f"{metric.title('en')} has no value on a single row to take the {value.agg} of",
                f"{metric.name}不是逐行的数值，不能再按行汇总",
            )
    for fact in facts(measure, subject):
        _check_reach(fact, used, subject)


def _check_reach(fact: Fact, used: Iterable[str | None], subject: Subject) -> None:
    for dimension_id in used:
        if dimension_id is None:
            if fact.date is None:
                raise UnsupportedError(
                    f"{fact.item.title('en')} has no date for a period to apply to",
                    f"{fact.item.name}没有日期可用于限定时间",
                )
            continue
        dimension = lookup(subject.dimensions, dimension_id, "dimension")
        forked = (fact.table, dimension.table) in subject.forks
        if forked or not reaches(subject, fact, dimension.table):
            raise _missing_link(fact, dimension, subject, forked)


def _missing_link(fact: Fact, dimension: Dimension, subject: Subject, forked: bool) -> UnsupportedError:
    source, target = subject.tables[fact.table], subject.tables[dimension.table]
    english, chinese = ("two joins lead", "有两条关联路径") if forked else ("no join leads", "没有关联")
    return UnsupportedError(
        f"{fact.item.title('en')} can't be split or filtered by {dimension.title('en')}: "
        f"{english} from {source.title('en')} to {target.title('en')}",
        f"{fact.item.name}不能按{dimension.name}拆分或筛选：从「{source.name}」到「{target.name}」{chinese}",
    )


def _check_grouping(grouping: Grouping, subject: Subject) -> None:
    if grouping.grain or grouping.bins:
        _check_type(grouping.id, subject, DimensionType.DATE if grouping.grain else DimensionType.NUMBER)
    for group in grouping.merge:
        lookup(lookup(subject.dimensions, grouping.id or "", "dimension").groups, group, "group")


def _check_filter(tree: Filter, subject: Subject) -> None:
    for leaf in conditions(tree):
        if leaf.type == "among":
            check_intent(leaf.selection, subject)
        elif leaf.type == "match":
            _check_type(leaf.dimension, subject, DimensionType.TEXT)
        elif leaf.type == "during":
            _check_type(leaf.dimension, subject, DimensionType.DATE)
        elif leaf.type == "compare" and leaf.left.value.type == "column" and isinstance(leaf.right, float):
            _check_type(leaf.left.value.id, subject, DimensionType.NUMBER)
        elif leaf.type == "compare" and (selected := leaf.benchmark_filter):
            if leaf.left.on_rows:
                benchmark_table(leaf, subject)
            else:
                _check_measure(leaf.left, [selected.dimension], subject)


def _check_type(dimension_id: str | None, subject: Subject, wanted: DimensionType) -> None:
    if dimension_id is not None and (found := lookup(subject.dimensions, dimension_id, "dimension")).type != wanted:
        chinese = {"text": "文本", "number": "数值", "date": "日期"}[wanted]
        raise UnsupportedError(f"{found.title('en')} is not of the type {wanted}", f"{found.name}不是{chinese}字段")
