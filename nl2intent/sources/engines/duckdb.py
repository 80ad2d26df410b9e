"""DuckDB: a database file, or files loaded into memory."""

from __future__ import annotations

import json
import math
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

import duckdb

from nl2intent.sources.engines.plans import Node, plan_rows
from nl2intent.sources.errors import SourceError
from nl2intent.sources.layout import TableInfo, assemble
from nl2intent.sources.running import Run
from nl2intent.sources.source import Fetched, Source

_BATCH_ROWS = 100_000
_WINDING_DOWN_SECONDS = 60
_IN_UTC = "SET GLOBAL TimeZone = 'UTC'"  # otherwise a day would depend on the machine that asks
_COLUMNS = """
SELECT nullif(schema_name, current_schema()), table_name, t.comment, is_view, column_name, data_type, c.comment
FROM duckdb_columns() c JOIN (
    SELECT database_name, schema_name, table_name, comment, false AS is_view FROM duckdb_tables()
    UNION ALL SELECT database_name, schema_name, view_name, comment, true FROM duckdb_views() WHERE NOT internal
) t USING (database_name, schema_name, table_name)
WHERE database_name = current_database() AND lower(schema_name) = lower(coalesce({schema}, schema_name))
ORDER BY 1 NULLS FIRST, 2, column_index
"""
_KEYS = """
SELECT nullif(schema_name, current_schema()), table_name, constraint_index, unnest(constraint_column_names),
    nullif(schema_name, current_schema()), referenced_table, unnest(referenced_column_names)
FROM duckdb_constraints()
WHERE database_name = current_database() AND constraint_type IN ('PRIMARY KEY', 'FOREIGN KEY')
"""


class DuckDBSource(Source):
    dialect = "duckdb"

    def __init__(self, name: str, connection: duckdb.DuckDBPyConnection, *, notes: Iterable[str] = ()) -> None:
        super().__init__(name, notes=notes)
        self._connection = connection
        self._lock = threading.Condition()  # a connection refuses two calls at once, even for cursors
        self._open_cursors = 0

    @contextmanager
    def _cursor(self) -> Iterator[duckdb.DuckDBPyConnection]:
        with self._lock:
            cursor = self._connection.cursor()
            self._open_cursors += 1
        try:
            with cursor:
                yield cursor
        finally:
            with self._lock:
                self._open_cursors -= 1
                self._lock.notify_all()

    def _fetch(self, sql: str, run: Run) -> Fetched:
        with self._cursor() as cursor, run.interruptible(cursor.interrupt):
            cursor.execute("BEGIN TRANSACTION READ ONLY")
            cursor.execute(sql)
            rows: list[tuple[object, ...]] = []
            while len(rows) < run.max_rows and (batch := cursor.fetchmany(min(_BATCH_ROWS, run.max_rows))):
                rows += batch
            return [column[0] for column in cursor.description], rows

    def _estimate(self, sql: str, run: Run) -> int:
        _, rows = self._fetch(f"EXPLAIN (FORMAT JSON) {sql}", run)
        return plan_rows(json.loads(rows[0][1]), "children", _expected_rows)

    def _tables(self, schema: str | None, run: Run) -> list[TableInfo]:
        _, columns = self._fetch(_COLUMNS.format(schema=self._literal(schema)), run)
        return assemble(self.dialect, columns, self._fetch(_KEYS, run)[1])

    def _release(self) -> None:
        with self._lock:
            # A stopped query can outlast its caller, and DuckDB refuses to close under it.
            self._lock.wait_for(lambda: not self._open_cursors, _WINDING_DOWN_SECONDS)
            self._connection.close()


def _expected_rows(node: Node) -> int:
    if node["name"].strip() == "CROSS_PRODUCT":  # it states no estimate of its own
        return math.prod(map(_expected_rows, node["children"]))
    stated = node["extra_info"].get("Estimated Cardinality")
    return max(map(_expected_rows, node["children"]), default=0) if stated is None else int(stated)


def open_file(path: Path) -> DuckDBSource:
    try:
        connection = duckdb.connect(path, read_only=True, config={"enable_external_access": False})
    except duckdb.Error as error:
        raise SourceError(f"{path}: can't open it read-only; close it where it is open for writing ({error})") from None
    connection.execute(_IN_UTC)
    return DuckDBSource(path.name, connection)


def open_memory(name: str, fill: Callable[[duckdb.DuckDBPyConnection], Iterable[str]]) -> DuckDBSource:
    """`fill` makes the tables and returns its notes. After it, no query can reach a file or the network."""
    connection = duckdb.connect(config={"autoinstall_known_extensions": False})
    try:
        connection.execute(_IN_UTC)
        notes = list(fill(connection))
        connection.execute("SET enable_external_access = false; SET lock_configuration = true")
    except BaseException:
        connection.close()
        raise
    return DuckDBSource(name, connection, notes=notes)
