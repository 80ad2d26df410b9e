"""The caller's own Spark session. Spark has no read-only mode: the check of each query is the only guard."""

from __future__ import annotations

import re
from contextlib import AbstractContextManager
from typing import Any
from uuid import uuid4

from sqlglot import exp

from nl2intent.sources.layout import TableInfo, assemble
from nl2intent.sources.running import Run
from nl2intent.sources.source import Fetched, Source

_SCAN_ROWS = re.compile(r"Relation.*rowCount=([\d.E+]+)")


class SparkSource(Source):
    dialect = "spark"

    def __init__(self, session: Any) -> None:
        super().__init__("spark")
        self._session = session

    def _interruptible(self, run: Run) -> AbstractContextManager[None]:
        """Marks the jobs that this thread starts."""
        mark = f"nl2intent-{uuid4().hex}"
        if "connect" in type(self._session).__module__:
            self._session.addTag(mark)
            return run.interruptible(lambda: self._session.interruptTag(mark))
        context = self._session.sparkContext
        context.setJobGroup(mark, "nl2intent", interruptOnCancel=True)
        return run.interruptible(lambda: context.cancelJobGroup(mark))

    def _fetch(self, sql: str, run: Run) -> Fetched:
        with self._interruptible(run):
            frame = self._session.sql(sql)
            names, types = zip(*frame.dtypes, strict=True)
            if "timestamp" in types:
                # Collected as they are, they would be in this machine's time zone rather than the session's.
                casts = [
                    f"CAST(c{place} AS TIMESTAMP_NTZ)" if kind == "timestamp" else f"c{place}"
                    for place, kind in enumerate(types)
                ]
                frame = frame.toDF(*(f"c{place}" for place in range(len(names)))).selectExpr(*casts)
            return names, frame.collect()

    def _estimate(self, sql: str, run: Run) -> int | None:
        """Spark knows the rows only of tables that have been analysed, and only with its cost optimiser on."""
        _, rows = self._fetch(f"EXPLAIN COST {sql}", run)
        counts = _SCAN_ROWS.findall(rows[0][0])
        return round(sum(map(float, counts))) if counts else None

    def _tables(self, schema: str | None, run: Run) -> list[TableInfo]:
        catalog = self._session.catalog
        if schema is not None and not catalog.databaseExists(schema):
            return []
        shown_schema = None if schema == catalog.currentDatabase() else schema
        with self._interruptible(run):
            columns = [
                (
                    shown_schema,
                    table.name,
                    table.description,
                    table.isTemporary or table.tableType == "VIEW",
                    field.name,
                    field.dataType.simpleString(),
                    field.metadata.get("comment"),
                )
                for table in catalog.listTables(schema)
                if not (schema and table.isTemporary)
                for field in self._session.table(exp.table_(table.name, schema, quoted=True).sql(self.dialect)).schema
            ]
        return assemble(self.dialect, columns)

    def _release(self) -> None:
        """The session is the caller's."""
