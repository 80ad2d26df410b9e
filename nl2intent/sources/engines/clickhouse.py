"""What a ClickHouse server and chdb share: all but the way that a statement reaches them."""

from __future__ import annotations

import json
import math
import re
from abc import abstractmethod
from collections.abc import Callable
from datetime import date, datetime
from typing import Any
from uuid import uuid4

from nl2intent.sources.errors import SourceError
from nl2intent.sources.layout import ColumnType, TableInfo, assemble, column_type
from nl2intent.sources.running import BACKSTOP_SECONDS, Run
from nl2intent.sources.source import Fetched, Source

FORMAT = "JSONCompact"
# A MergeTree's primary key only sorts; it isn't unique, so no key is reported.
_COLUMNS = """
SELECT nullIf(c.database, currentDatabase()), c.table, t.comment, t.engine LIKE '%View', c.name, c.type, c.comment
FROM system.columns AS c JOIN system.tables AS t ON t.database = c.database AND t.name = c.table
WHERE c.database = coalesce({schema}, currentDatabase()) AND NOT startsWith(c.table, '.inner')
ORDER BY c.table, c.position
"""
_READERS: dict[ColumnType, Callable[[Any], object]] = {
    ColumnType.INTEGER: int,  # older servers quote the 64-bit ones
    ColumnType.NUMBER: float,
    ColumnType.DATE: date.fromisoformat,
    ColumnType.TIMESTAMP: datetime.fromisoformat,
}


class ClickHouseSource(Source):
    dialect = "clickhouse"

    @abstractmethod
    def _send(self, statement: str, settings: dict[str, int]) -> bytes:
        """The reply, in FORMAT."""

    def _fetch(self, sql: str, run: Run) -> Fetched:
        mark = f"/* nl2intent {uuid4().hex} */"
        # Level 2 forbids writing but lets a query carry SETTINGS, as an outer join needs.
        settings = {"max_execution_time": math.ceil(run.timeout + BACKSTOP_SECONDS), "readonly": 2}
        with run.interruptible(lambda: self._send(f"KILL QUERY WHERE startsWith(query, '{mark}') ASYNC", {})):
            reply = json.loads(self._send(f"{mark} {sql}", settings))
        if "exception" in reply:
            raise SourceError(reply["exception"])
        readers = [_READERS.get(column_type(column["type"], self.dialect)) for column in reply["meta"]]
        rows = [
            [read(cell) if read and cell is not None else cell for read, cell in zip(readers, row, strict=True)]
            for row in reply["data"]
        ]
        return [column["name"] for column in reply["meta"]], rows

    def _estimate(self, sql: str, run: Run) -> int | None:
        """Only MergeTree tables are estimated."""
        columns, tables = self._fetch(f"EXPLAIN ESTIMATE {sql}", run)
        return sum(int(table[columns.index("rows")]) for table in tables) if tables else None

    def _tables(self, schema: str | None, run: Run) -> list[TableInfo]:
        return assemble(self.dialect, self._fetch(_COLUMNS.format(schema=self._literal(schema)), run)[1])

    def _describe(self, error: BaseException) -> str:
        return re.sub(r"\.? In scope .*", "", super()._describe(error))
