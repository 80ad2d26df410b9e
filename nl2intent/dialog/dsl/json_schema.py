"""The JSON Schema of the DSL for one subject, for a form or a language model to write against."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import islice
from typing import Any

from nl2intent.dialog.dsl.names import Names
from nl2intent.dialog.dsl.parts import CALCULATIONS
from nl2intent.genies.query import grammar
from nl2intent.intent import Agg, Base, Change, Chart, Comparator, Grain, Kind, Operator, Order, TextMatch, Unit
from nl2intent.policy import Access
from nl2intent.schema import Dimension, Item, Subject

Schema = dict[str, Any]

MAX_LISTED_VALUES = 30
_TEXT, _NUMBER, _FLAG = ({"type": name} for name in ("string", "number", "boolean"))
_COUNT = {"type": "integer", "minimum": 1}


def _ref(name: str) -> Schema:
    return {"$ref": f"#/$defs/{name}"}


def _any(*schemas: Schema) -> Schema:
    return {"anyOf": list(schemas)}


def _list(item: Schema) -> Schema:
    return _any({"type": "array", "items": item}, item)


def _enum(values: Iterable[str]) -> Schema:
    listed = list(dict.fromkeys(map(str, values)))
    return {"enum": listed} if listed else {"not": {}}


def _object(properties: Schema, *required: str) -> Schema:
    return {"type": "object", "properties": properties, "required": list(required), "additionalProperties": False}


def dsl_schema(subject: Subject, *, access: Access | None = None) -> Schema:
    """Nothing that `access` hides is in it."""
    if access:
        access.check_subject(subject)
    names = Names(subject, access)

    def choice(items: Iterable[Item]) -> Schema:
        shown = [item for item in items if not (access and access.hides_field(subject, item.id))]
        spellings = _enum(name for item in shown for name in (item.name, item.id, *item.aliases))
        return spellings | {"description": "\n".join(_described(item, names) for item in shown)}

    definitions = {
        "metric": choice(subject.metrics.values()),
        "dimension": choice(subject.dimensions.values()),
        "table": choice(subject.tables.values()),
        **_parts(),
        "query": _object(_query_keys(subject)),
    }
    additions = {
        key: _list(_ref(name))
        for key, name in (("metrics", "measure"), ("dimensions", "grouping"), ("filters", "filter"))
    }
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": subject.name,
        "description": subject.description or subject.name,
        **_object(_query_keys(subject) | {"continue": _FLAG, "add": _object(additions)}),
        "$defs": definitions,
    }


def _described(item: Item, names: Names) -> str:
    details = [item.description, getattr(item, "unit", None)]
    if isinstance(item, Dimension):
        values = islice(names.known_values(item), MAX_LISTED_VALUES)
        details += [item.type.value, ", ".join(item.labels.get(value, value) for value in values)]
    return " | ".join([item.name, *filter(None, details)])


def _query_keys(subject: Subject) -> Schema:
    grouping, order = _ref("grouping"), _enum(Order)
    sort = _any(
        _TEXT | {"description": "A name: lowest first, or highest first after a minus sign"},
        _object({"by": _any(_ref("measure"), grouping), "order": order}, "by"),
        _object({"dimension": grouping, "order": order}, "dimension"),
    )
    limit = {"count": _COUNT, "fraction": _NUMBER, "offset": {"type": "integer"}, "within": _list(grouping)}
    removable = {
        "table": _ref("table"),
        "dimensions": _list(grouping),
        "period": _list(_ref("period")),
        "dates": _list(_object({"field": _ref("dimension"), "period": _list(_ref("period"))}, "period")),
        "filters": _list(_ref("filter")),
        "compare": _any(_ref("base"), _ref("period")),
        "sort": _list(sort),
        "limit": _any(_COUNT, _object(limit)),
        "chart": _any(
            _enum(Chart), _object({"type": _enum(Chart), "asked": _FLAG, "color": grouping, "facet": grouping})
        ),
    }
    return {
        "version": {"const": 1},
        "subject": _enum((subject.id, subject.name, *subject.aliases)),
        "kind": _enum(Kind),
        "today": _TEXT | {"format": "date"},
        "metrics": _list(_ref("measure")),
        "totals": _FLAG,
    } | {key: _any(schema, {"type": "null"}) for key, schema in removable.items()}


def _parts() -> Schema:
    measure, grouping, period, tree = map(_ref, ("measure", "grouping", "period", "filter"))
    field, agg = _any(_ref("dimension"), _ref("table")), _enum(Agg)
    grain = _enum((*Grain, *grammar().lists["dsl_grains"]))
    own = {"filter": _list(tree), "part": _list(tree), "period": period, "calculations": _list(_ref("calculation"))}
    settings = {"base": _ref("base"), "figure": _enum(Change), "period": period, "window": _COUNT, "agg": agg}
    settings |= {"across": _list(grouping), "within": _list(grouping), "dimension": grouping}
    settings |= {"unit": _enum(Unit), "order": _enum(Order)}
    values = _list(_any(_TEXT, _NUMBER))
    tests = {"in": values, "not_in": values, "stored": _list(_TEXT), "empty": _FLAG} | {
        h.value: _TEXT for h in TextMatch
    }
    selected = [_object({"field": field, key: tests[key]}, "field", key) for key in ("in", "stored")]
    benchmark = _object({"benchmark": _any({"const": "all"}, *selected)}, "benchmark")
    right = _any(_TEXT, measure, _object({"overall": agg}, "overall"), benchmark)
    ends = {"from": _TEXT, "through": _TEXT | {"description": "The last day, included"}, "before": _TEXT}
    bins = _object({"width": _NUMBER, "edges": {"type": "array", "items": _NUMBER}, "count": _COUNT})
    return {
        "base": _enum((*Base, *grammar().lists["dsl_bases"])),
        "period": _any(
            _TEXT | {"examples": ["上个月", "2024年第三季度", "last 7 days"]},
            _object(ends | {"unit": _enum(Unit), "count": _COUNT, "fiscal": _FLAG, "relative": {"type": "object"}}),
        ),
        "grouping": _any(field, grain, _object({"field": field, "grain": grain, "bins": bins, "merge": _list(_TEXT)})),
        "measure": _any(
            _ref("metric"),
            _ref("dimension"),
            _NUMBER,
            _object({"metric": _ref("metric"), "agg": agg} | own, "metric"),
            _object({"count": _ref("table")} | own, "count"),
            _object({"column": _ref("dimension")}, "column"),
            _object({"agg": agg, "of": measure, "table": _ref("table")} | own, "agg", "of"),
            _object(
                {"op": _enum(Operator), "left": measure, "right": measure, "percent": _FLAG} | own,
                "op",
                "left",
                "right",
            ),
        ),
        "calculation": _any(
            _enum(("share", "rank", "running_total")),
            *(
                _object(
                    {key: settings.get(key, {"const": kind}) for key in model.model_fields},
                    *(key for key, info in model.model_fields.items() if key == "type" or info.is_required()),
                )
                for kind, model in CALCULATIONS.items()
            ),
        ),
        "filter": _any(
            *(_object({"field": field, key: schema}, "field", key) for key, schema in tests.items()),
            *(_object({"field": _any(measure, field), c.value: right}, "field", c.value) for c in Comparator),
            _object({"field": field, "during": period}, "during"),
            _object({"field": field, "weekdays": _list(_COUNT | {"maximum": 7})}, "weekdays"),
            *(_object({key: _list(tree)}, key) for key in ("and", "or")),
            _object({"not": tree}, "not"),
            _object({"among": _ref("query")}, "among"),
        ),
    }
