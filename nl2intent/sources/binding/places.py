"""Where an item is written in its dictionary."""

from __future__ import annotations

from nl2intent.files import Place
from nl2intent.schema import Dimension, Metric, Subject, Table


def place_of(item: Table | Dimension | Metric, subject: Subject) -> Place:
    """A role's copy is written where its original is, and a key that is no listed dimension under `key`."""
    if isinstance(item, Table):
        return ("tables", item.copy_of or item.id)
    table = place_of(subject.tables[item.table], subject)
    if isinstance(item, Metric):
        return (*table, "metrics", item.id)
    return (*table, "key") if item.implicit else (*table, "dimensions", item.copy_of or item.id)
