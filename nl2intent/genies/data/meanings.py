"""What is known of a meaning before any is chosen: its table, and what the last turn was about."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from nl2intent.genies.data.terms import Role, Term
from nl2intent.schema import Metric, Subject
from nl2intent.schema.reach import Fact

VALUE_ROLES = (Role.VALUE, Role.GROUP, Role.TEXT)


class Context(NamedTuple):
    """What the previous turn was about."""

    facts: tuple[Fact, ...] = ()
    tables: tuple[str, ...] = ()
    fields: frozenset[str] = frozenset()
    bounded: frozenset[str] = frozenset()
    listed: str | None = None


def table_of(term: Term, subject: Subject) -> str | None:
    if term.role is Role.TABLE:
        return term.id
    return subject.dimensions[term.id].table if term.role not in (Role.METRIC, Role.SUBJECT, Role.SLANG) else None


@lru_cache(maxsize=4096)
def twin_column(subject: Subject, metric_id: str) -> str | None:
    """The number dimension that has a metric's name and table: the same figure, before it is aggregated."""
    metric = subject.metrics[metric_id]
    if not isinstance(metric, Metric) or metric.where or metric.snapshot:
        return None
    return next(
        (d.id for d in subject.dimensions_of(metric.table) if d.name == metric.name and d.type == "number"), None
    )
