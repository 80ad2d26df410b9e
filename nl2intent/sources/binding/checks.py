"""Faults that only the engine or the rows can show."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator

from sqlglot import exp

from nl2intent.files import Place
from nl2intent.schema import Dimension, Metric, Subject
from nl2intent.sources.binding.places import place_of
from nl2intent.sources.binding.probe import Probe
from nl2intent.sources.errors import ConnectionLostError, QueryCancelledError, QueryTimeoutError, SourceError


def check_fragments(subject: Subject, probe: Probe) -> None:
    by_table: dict[str, dict[Place, exp.Expr]] = defaultdict(dict)
    for item, key, sql in _fragments(subject):
        if sql and not probe.declared(item.table, value := probe.fragment(item.table, sql)):
            by_table[item.table][(*place_of(item, subject), key)] = value
    for table_id, values in by_table.items():
        # One query a table, and one a fragment only to find which is at fault.
        if _refusal(probe, table_id, *values.values()):
            for place, value in values.items():
                if refusal := _refusal(probe, table_id, value):
                    raise subject.document.fault(place, f"the database can't run this SQL ({refusal}); correct it")


def _fragments(subject: Subject) -> Iterator[tuple[Dimension | Metric, str, str | None]]:
    for dimension in subject.dimensions.values():
        yield dimension, "expr", dimension.expr
    for metric in subject.metrics.values():
        if isinstance(metric, Metric):
            yield from ((metric, "expr", metric.expr), (metric, "where", metric.where))


def _refusal(probe: Probe, table_id: str, *values: exp.Expr) -> str | None:
    try:
        probe.try_out(table_id, values)
    except (ConnectionLostError, QueryCancelledError, QueryTimeoutError):
        raise
    except SourceError as error:
        return str(error)
    return None


def check_keys(subject: Subject, probe: Probe) -> None:
    """A join to a key that repeats would count rows twice."""
    for table in subject.tables.values():
        primary_key = set(probe.layouts[table.id].primary_key)
        if not subject.children[table.id] or (primary_key and primary_key <= set(table.key)):
            continue
        if probe.repeats(table.id, [probe.column(name) for name in table.key]):
            raise subject.document.fault(
                (*place_of(table, subject), "key"),
                f"rows of {table.source!r} share a value of {', '.join(table.key)}, so a join to it would multiply "
                "figures; name the columns that identify a row, or remove the repeated rows",
            )
