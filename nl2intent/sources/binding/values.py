"""The values that a subject's text dimensions hold."""

from __future__ import annotations

import logging
from collections.abc import Iterator, Mapping
from itertools import combinations

from nl2intent.schema import Dimension, DimensionType, Subject
from nl2intent.sources.binding.probe import Probe
from nl2intent.sources.errors import QueryTimeoutError
from nl2intent.sources.layout import ColumnType
from nl2intent.sources.rows import Cell

_log = logging.getLogger(__name__)


def read_values(subject: Subject, probe: Probe, max_values: int) -> Subject:
    found: dict[str, set[str]] = {}
    partial: set[str] = set()
    for dimension in subject.dimensions.values():
        if _has_words(dimension, probe):
            found[dimension.id], shortfall = _read(dimension, probe, max_values)
            if shortfall:
                partial.add(dimension.id)
                _log.warning("%s: not every value of %s is known, as %s", subject.id, dimension.id, shortfall)
    complete = {key: values for key, values in found.items() if key not in partial}
    twins = list(_twins(subject, probe, complete, max_values))
    return subject.with_values({key: sorted(values) for key, values in found.items()}, twins, partial)


def _has_words(dimension: Dimension, probe: Probe) -> bool:
    """An unlisted key's numbers aren't names, nor are the cells of a date or a measure left at the default type."""
    if dimension.type is not DimensionType.TEXT:
        return False
    column = probe.declared(dimension.table, probe.stored(dimension))
    if dimension.implicit:
        return column is not None and column.type is ColumnType.TEXT
    if column and column.type is ColumnType.OTHER:
        return probe.source.dialect == "sqlite"  # there it is undeclared; elsewhere it can't always be grouped
    return column is None or column.type not in (ColumnType.DATE, ColumnType.TIMESTAMP, ColumnType.NUMBER)


def _text(cell: Cell) -> str | None:
    return None if cell is None else str(cell).lower() if isinstance(cell, bool) else str(cell)


def _read(dimension: Dimension, probe: Probe, max_values: int) -> tuple[set[str], str | None]:
    """The values, and why there may be others."""
    try:
        found = probe.distinct(dimension.table, [probe.stored(dimension)], max_values + 1)  # one may be NULL
        values = {text for (cell,) in found.rows if (text := _text(cell)) is not None}
        if found.truncated or len(values) > max_values:
            # Which ones came first is chance, and a question should be read the same way every time.
            return set(), f"it has more than {max_values:,}"
        values = {value for value in values if value.strip()}
        return values, "only the first rows of its table were read" if probe.is_large(dimension.table) else None
    except QueryTimeoutError:
        return set(), "reading them took too long"


def _twins(
    subject: Subject, probe: Probe, complete: Mapping[str, set[str]], max_values: int
) -> Iterator[tuple[str, str, str]]:
    for table_id in subject.tables:
        own = [dimension for dimension in subject.dimensions_of(table_id) if dimension.id in complete]
        for one, other in combinations(own, 2):
            if not (shared := complete[one.id] & complete[other.id]):
                continue
            pairs = probe.distinct(table_id, [probe.stored(one), probe.stored(other)], 2 * max_values)
            if not pairs.truncated:
                apart = {_text(cell) for pair in pairs.rows if _text(pair[0]) != _text(pair[1]) for cell in pair}
                for value in shared - apart:
                    yield from ((value, one.id, other.id), (value, other.id, one.id))
