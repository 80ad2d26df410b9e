"""SQLite, through the standard library."""

from __future__ import annotations

import sqlite3
from contextlib import closing, suppress
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

from nl2intent.sources.layout import TableInfo, assemble
from nl2intent.sources.running import Run
from nl2intent.sources.source import Fetched, Source

_NAMES = "SELECT name, type = 'view' FROM sqlite_master WHERE type IN ('table', 'view') AND name NOT GLOB 'sqlite_*'"
_COLUMNS = "SELECT NULL, {table}, NULL, {is_view}, name, type, NULL FROM pragma_table_xinfo({table}) WHERE hidden <> 1"
# A foreign key may spell its target in another case, and may leave out the columns to mean the primary key.
_KEYS = """
SELECT NULL, {table}, id, own, NULL, target, target_column FROM (
    SELECT -1 AS id, pk AS seq, name AS own, NULL AS target, NULL AS target_column
    FROM pragma_table_info({table}) WHERE pk > 0
    UNION ALL
    SELECT k.id, k.seq, k."from", m.name, c.name
    FROM pragma_foreign_key_list({table}) k
    JOIN sqlite_master m ON m.type = 'table' AND m.name = k."table" COLLATE NOCASE
    JOIN pragma_table_info(m.name) c ON c.name = k."to" COLLATE NOCASE OR (k."to" IS NULL AND c.pk = k.seq + 1)
) ORDER BY id, seq
"""


class SQLiteSource(Source):
    dialect = "sqlite"

    def __init__(self, path: Path, folder: TemporaryDirectory[str] | None = None) -> None:
        super().__init__(path.name)
        self._uri = f"{path.resolve().as_uri()}?mode=ro"
        self._folder = folder

    def _connect(self, run: Run) -> sqlite3.Connection:
        connection = sqlite3.connect(self._uri, uri=True, timeout=run.timeout)
        connection.text_factory = lambda stored: stored.decode(errors="replace")
        return connection

    def _fetch(self, sql: str, run: Run) -> Fetched:
        with closing(self._connect(run)) as connection, run.interruptible(connection.interrupt):
            cursor = connection.execute(sql)
            return [column[0] for column in cursor.description], list(islice(cursor, run.max_rows))

    def _estimate(self, sql: str, run: Run) -> None:
        """SQLite's EXPLAIN gives no row counts."""

    def _tables(self, schema: str | None, run: Run) -> list[TableInfo]:
        if schema not in (None, "main"):
            return []
        columns, keys = [], []
        with closing(self._connect(run)) as connection:
            for name, is_view in sorted(connection.execute(_NAMES)):
                table = self._literal(name)
                with suppress(sqlite3.OperationalError):  # a view of a dropped table shouldn't hide the others
                    columns += connection.execute(_COLUMNS.format(table=table, is_view=is_view)).fetchall()
                    keys += connection.execute(_KEYS.format(table=table)).fetchall()
        return assemble(self.dialect, columns, keys)

    def _release(self) -> None:
        if self._folder:
            self._folder.cleanup()


def open_copy(connection: sqlite3.Connection) -> SQLiteSource:
    """A database in memory belongs to one connection on one thread, so queries read a copy."""
    folder = TemporaryDirectory(prefix="nl2intent-", ignore_cleanup_errors=True)
    path = Path(folder.name, "memory.sqlite")
    with closing(sqlite3.connect(path)) as copy:
        copy.executescript("\n".join(connection.iterdump()))  # backup() would wait for ever on an open transaction
    return SQLiteSource(path, folder)
