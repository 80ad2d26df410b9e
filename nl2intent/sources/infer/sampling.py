"""A bounded look at a database: the first rows of each table, and two small checks on keys."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from sqlglot import exp

from nl2intent.sources.errors import ConnectionLostError, SourceError
from nl2intent.sources.layout import ColumnInfo, ColumnType, TableInfo
from nl2intent.sources.rows import Cell
from nl2intent.sources.source import Source

SAMPLE_ROWS = 2000
KEY_ROWS = 1_000_000
COLUMNAR_KEY_ROWS = 50_000_000
PROBED_VALUES = 50
SECONDS = 10


@dataclass(frozen=True)
class Sample:
    columns: Sequence[ColumnInfo]
    rows: Sequence[tuple[Cell, ...]]
    complete: bool  # these are all of the table's rows


def rows_of(table: str, schema: str | None, columns: Sequence[str]) -> exp.Select:
    selected = [exp.column(column, quoted=True) for column in columns]
    return exp.select(*selected).from_(exp.table_(table, db=schema, quoted=True))


def sample(source: Source, table: TableInfo) -> Sample:
    """Binary and nested columns are left out. In SQLite a column with no declared type may hold anything."""
    columns = [
        column
        for column in table.columns
        if column.name and (column.type is not ColumnType.OTHER or _is_plain(column.native_type.lower(), source))
    ]
    if not columns:
        return Sample([], [], complete=True)
    query = rows_of(table.name, table.schema, [column.name for column in columns])
    for column, selected in zip(columns, list(query.selects), strict=True):
        if column.is_money:
            selected.replace(exp.cast(selected, "DECIMAL"))
    found = source.run(query.sql(source.dialect), timeout=SECONDS, max_rows=SAMPLE_ROWS)
    return Sample(columns, found.rows, complete=not found.truncated)


def _is_plain(native_type: str, source: Source) -> bool:
    if source.dialect == "sqlite":
        return "blob" not in native_type and "binary" not in native_type
    return native_type.startswith("time")


def repeated_key(source: Source, table: str, schema: str | None, key: Sequence[str]) -> tuple[Cell, ...] | None:
    """A key value that several of the table's first rows share."""
    columns = [exp.column(column, quoted=True) for column in key]
    limit = COLUMNAR_KEY_ROWS if source.dialect in ("duckdb", "clickhouse") else KEY_ROWS
    first_rows = rows_of(table, schema, key).limit(limit).subquery("first_rows")
    query = exp.select(*columns).from_(first_rows).where(*(column.is_(exp.null()).not_() for column in columns))
    query = query.group_by(*columns).having(exp.Count(this=exp.Star()) > 1)
    found = source.run(query.sql(source.dialect), timeout=SECONDS, max_rows=1).rows
    return found[0] if found else None


def is_unique(source: Source, table: TableInfo, key: Sequence[str]) -> bool:
    try:
        return repeated_key(source, table.name, table.schema, key) is None
    except ConnectionLostError:
        raise
    except SourceError:
        return False


def count_held(source: Source, table: TableInfo, column: str, values: Sequence[Cell]) -> int:
    """How many of the values a column holds; none, if the engine can't compare them or takes too long."""
    query = rows_of(table.name, table.schema, [column]).where(exp.column(column, quoted=True).isin(*values))
    try:
        return len(set(source.run(query.sql(source.dialect), timeout=SECONDS, max_rows=len(values)).rows))
    except ConnectionLostError:
        raise
    except SourceError:
        return 0
