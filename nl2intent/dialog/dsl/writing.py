"""From an Intent to the DSL query that gives it back. It uses ids and exact dates, which read the same on any day."""

from __future__ import annotations

from enum import Enum
from typing import Any

from pydantic import BaseModel

from nl2intent.dialog.dsl.periods import write_period
from nl2intent.intent import (
    Aggregate,
    AllOf,
    Among,
    AnyOf,
    Arithmetic,
    Benchmark,
    Column,
    Compare,
    During,
    Filter,
    Grouping,
    Intent,
    IsEmpty,
    Kind,
    Match,
    Measure,
    MetricRef,
    Not,
    Number,
    OneOf,
    Overall,
    Period,
    RowCount,
)
from nl2intent.schema import Subject

Json = dict[str, Any]


def to_dsl(intent: Intent, subject: Subject) -> Json:
    query = {"version": 1, "subject": intent.subject} | _query(intent)
    return _without_default_period(query) if subject.dictionary.default_period else query


def _without_default_period(value: Any) -> Any:
    """A query with no period says so, or it would be read with the dictionary's default."""
    if isinstance(value, list):
        return [_without_default_period(item) for item in value]
    if not isinstance(value, dict):
        return value
    stated = {"period": None} if "metrics" in value else {}
    return stated | {key: _without_default_period(item) for key, item in value.items()}


def _query(intent: Intent) -> Json:
    query: Json = {"today": intent.today.isoformat(), "metrics": [write_measure(m) for m in intent.metrics]}
    dates = [_given(field=found.dimension, period=_plain(found.periods)) for found in intent.dates]
    if dates and intent.dates[0].dimension is None:
        query["period"] = dates.pop(0)["period"]
    filters = intent.filter.items if isinstance(intent.filter, AllOf) else filter(None, [intent.filter])
    sort = [
        {"by": _side(key.by)} if isinstance(key.by, Measure) else {"dimension": _grouping(key.by)}
        for key in intent.sort
    ]
    if sort or intent.limit:
        query["sort"] = [by | {"order": key.order.value} for by, key in zip(sort, intent.sort, strict=True)]
    vis = intent.vis
    return query | _given(
        kind=intent.kind is not Kind.AGGREGATE and intent.kind.value,
        table=intent.table,
        dimensions=_plain(intent.dimensions),
        dates=dates,
        filters=[write_filter(tree) for tree in filters],
        limit=_plain(intent.limit),
        totals=intent.totals,
        chart={"type": vis.chart.value, "asked": vis.asked} | _given(color=_plain(vis.color), facet=_plain(vis.facet)),
    )


def _given(**fields: Any) -> Json:
    return {key: value for key, value in fields.items() if value}


def _plain(value: Any) -> Any:
    if isinstance(value, Grouping):
        return _grouping(value)
    if isinstance(value, Period):
        return write_period(value)
    if isinstance(value, BaseModel):
        return {key: _plain(field) for key, field in value if field not in (None, ())}
    if isinstance(value, tuple):
        return [_plain(item) for item in value]
    return value.value if isinstance(value, Enum) else value


def _grouping(grouping: Grouping) -> Any:
    shape = _given(grain=_plain(grouping.grain), bins=_plain(grouping.bins), merge=list(grouping.merge))
    return _given(field=grouping.id) | shape if shape else grouping.id


def write_measure(measure: Measure) -> Any:
    own = _given(
        filter=measure.filter and write_filter(measure.filter),
        part=measure.part and write_filter(measure.part),
        period=_plain(measure.period),
        calculations=_plain(measure.calculations),
    )
    match value := measure.value:
        case Number():
            return value.value
        case Column():
            return value.id
        case MetricRef():
            return {"metric": value.id} | _given(agg=_plain(value.agg)) | own if own or value.agg else value.id
        case RowCount():
            return {"count": value.table} | own
        case Aggregate():
            return {"agg": value.agg.value, "of": write_measure(value.of), "table": value.table} | own
        case Arithmetic():
            sides = {"left": write_measure(value.left), "right": write_measure(value.right)}
            return {"op": value.operator.value} | sides | _given(percent=value.percent) | own


def _side(measure: Measure) -> Any:
    """Where a bare name could also be read as a value or a grouping."""
    return {"column": measure.value.id} if isinstance(measure.value, Column) else write_measure(measure)


def write_filter(tree: Filter) -> Json:
    match tree:
        case OneOf():
            return {"field": tree.dimension, "stored": list(tree.values)}
        case Match():
            return {"field": tree.dimension, tree.how.value: tree.text}
        case IsEmpty():
            return {"field": tree.dimension, "empty": True}
        case During():
            return _given(field=tree.dimension, during=_plain(tree.period), weekdays=list(tree.weekdays))
        case Compare(right=right):
            if isinstance(right, Overall):
                return {"field": write_measure(tree.left), tree.comparator.value: {"overall": right.agg.value}}
            if isinstance(right, Benchmark):
                selected = write_filter(right.filter) if right.filter else "all"
                return {"field": write_measure(tree.left), tree.comparator.value: {"benchmark": selected}}
            side = _side(right) if isinstance(right, Measure) else right
            return {"field": write_measure(tree.left), tree.comparator.value: side}
        case Among():
            return {"among": _query(tree.selection)}
        case AllOf() | AnyOf():
            return {tree.type: [write_filter(item) for item in tree.items]}
        case Not():
            return {"not": write_filter(tree.item)}
