"""A DSL query that continues a conversation: its keys replace the previous query's, and the rest stays."""

from __future__ import annotations

from typing import Any

from nl2intent.dialog.dsl.nodes import Node
from nl2intent.dialog.dsl.parts import PartReader
from nl2intent.dialog.dsl.writing import to_dsl, write_filter, write_measure
from nl2intent.intent import Filter, Grouping, Growth, Intent, Measure, Share, conditions, conjuncts, is_bound
from nl2intent.schema.reach import filtered_dimensions


def continued(query: Node, previous: Intent, parts: PartReader) -> Node:
    """The whole query that results."""
    given = {key: value for key, value in query.value.items() if key not in ("continue", "add")}
    added = query["add"] or Node({})
    additions = added.keys("metrics", "dimensions", "filters")
    regrouped = "dimensions" in given or "dimensions" in additions
    kept = to_dsl(previous, parts.names.subject)
    del kept["today"]
    if not previous.vis.asked or "dimensions" in given:
        del kept["chart"]
    metrics = list(dict.fromkeys(map(_uncompared, previous.metrics)) if "compare" in given else previous.metrics)
    kept["metrics"] = [_inherited(measure, regrouped) for measure in metrics]
    sorts = [
        {**written, "by": _inherited(sort.by, regrouped)} if isinstance(sort.by, Measure) else written
        for sort, written in zip(previous.sort, kept.get("sort", ()), strict=True)
        if not (isinstance(sort.by, Grouping) and "dimensions" in given)
    ]
    if (new_metrics := query["metrics"].items()) and previous.sort and previous.sort[0].by in previous.metrics:
        sorts[0]["by"] = new_metrics[0].value
    kept["sort"] = sorts or None
    if new_metrics and previous.kind != "detail":
        kept.pop("table", None)
    if "period" in given and "dates" in kept:
        kept["dates"] = [dates for dates in kept["dates"] if "field" in dates and len(previous.dates) > 1]
    if (new_filters := query["filters"].items()) and previous.filter:
        parts.groupings = previous.dimensions
        replaced = {_tested(tree) for tree in conjuncts(parts.filters(query["filters"]))}
        others = [write_filter(tree) for tree in conjuncts(previous.filter) if _tested(tree) not in replaced]
        given["filters"] = [*(node.value for node in new_filters), *others]
    whole = kept | given
    for key in additions:
        whole[key] = [node.value for node in (*Node(whole.get(key)).items(), *added[key].items())]
    return Node(whole)


def _uncompared(measure: Measure) -> Measure:
    steps = tuple(step for step in measure.calculations if not isinstance(step, Growth))
    return measure.model_copy(update={"calculations": steps})


def _inherited(measure: Measure, regrouped: bool) -> Any:
    """After regrouping, a share is of the total across the new groups."""
    written = write_measure(measure)
    for at, step in enumerate(measure.calculations):
        if regrouped and isinstance(step, Share) and step.across:
            del written["calculations"][at]["across"]
    return written


def _tested(tree: Filter) -> frozenset[object]:
    """What a filter is about. A new filter replaces those about the same."""
    if is_bound(tree):
        return frozenset(leaf.left for leaf in conditions(tree) if leaf.type == "compare")
    return frozenset(filtered_dimensions(tree))
