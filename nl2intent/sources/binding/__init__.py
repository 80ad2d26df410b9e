"""Fitting a subject to its database: its names, how its dates and numbers are stored, and its values."""

from __future__ import annotations

from nl2intent.schema import Subject
from nl2intent.sources.binding.checks import check_fragments, check_keys
from nl2intent.sources.binding.names import fit_names
from nl2intent.sources.binding.probe import Probe
from nl2intent.sources.binding.storage import fit_storage
from nl2intent.sources.binding.values import read_values
from nl2intent.sources.source import Source

DEFAULT_MAX_VALUES = 50_000
_MAX_SCAN = 1_000_000
_MAX_COLUMNAR_SCAN = 50_000_000


def bind(
    subject: Subject, source: Source, *, max_values: int = DEFAULT_MAX_VALUES, max_scan: int | None = None
) -> Subject:
    """This subject as the database has it. Raises DictionaryError, with the place and the mend, where it can't fit.

    It reads up to `max_values` values a dimension from the first `max_scan` rows of each table. A dimension that
    may have more is marked `partial`.
    """
    if max_scan is None:
        max_scan = _MAX_COLUMNAR_SCAN if source.dialect in ("duckdb", "clickhouse") else _MAX_SCAN
    subject, layouts = fit_names(subject, source)
    probe = Probe(subject, source, layouts, max_scan)
    check_fragments(subject, probe)
    check_keys(subject, probe)
    return read_values(fit_storage(subject, probe), probe, max_values)
