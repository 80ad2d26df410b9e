"""MySQL and MariaDB."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, ClassVar

from sqlalchemy import Connection

from nl2intent.sources.engines.server import ServerSource
from nl2intent.sources.running import Run

# Under these modes the server would read quotes otherwise than the guard and the compiler do.
_PLAIN_QUOTING = "REGEXP_REPLACE(@@sql_mode, 'NO_BACKSLASH_ESCAPES|ANSI_QUOTES|ANSI|ORACLE|MSSQL', '')"


class MySQLSource(ServerSource):
    dialect = "mysql"
    backend = "mysql"
    drivers: ClassVar = {"pymysql": "pymysql", "mysqldb": "MySQLdb"}
    session_id_sql = "SELECT CONNECTION_ID()"
    cancel_sql = "KILL QUERY {}"
    columns_sql = """
        SELECT NULLIF(c.table_schema, DATABASE()), c.table_name, IF(t.table_type = 'VIEW', NULL, t.table_comment),
            t.table_type = 'VIEW', c.column_name, c.data_type, c.column_comment
        FROM information_schema.columns c
        JOIN information_schema.tables t ON CAST(t.table_name AS BINARY) = CAST(c.table_name AS BINARY)
        WHERE c.table_schema = COALESCE({schema}, DATABASE()) AND t.table_schema = COALESCE({schema}, DATABASE())
        ORDER BY c.table_name, c.ordinal_position
    """
    keys_sql = """
        SELECT NULLIF(table_schema, DATABASE()), table_name, constraint_name, column_name,
            NULLIF(referenced_table_schema, DATABASE()), referenced_table_name, referenced_column_name
        FROM information_schema.key_column_usage
        WHERE table_schema = COALESCE({schema}, DATABASE())
            AND (constraint_name = 'PRIMARY' OR referenced_table_name IS NOT NULL)
        ORDER BY constraint_name, ordinal_position
    """

    @staticmethod
    def _options(driver: str, options: dict[str, str]) -> tuple[dict[str, str], dict[str, Any]]:
        return {"charset": "utf8mb4"} | options, {}

    @contextmanager
    def _read_only(self, connection: Connection, seconds: float) -> Iterator[None]:
        if getattr(connection.dialect, "is_mariadb", False):
            limit, amount = "max_statement_time", seconds
        else:
            limit, amount = "max_execution_time", math.ceil(seconds * 1000)
        connection.exec_driver_sql(f"SET @nl2intent_limit = @@{limit}, @nl2intent_mode = @@sql_mode")
        connection.exec_driver_sql(f"SET {limit} = {amount}, sql_mode = {_PLAIN_QUOTING}")
        connection.exec_driver_sql("START TRANSACTION READ ONLY")
        yield  # after an error the connection is discarded
        connection.exec_driver_sql(f"SET {limit} = @nl2intent_limit, sql_mode = @nl2intent_mode")

    def _estimate(self, sql: str, run: Run) -> int:
        with self._session(run) as connection:
            steps = connection.exec_driver_sql(f"EXPLAIN FORMAT=TRADITIONAL {sql}").mappings().all()
        # The steps of one SELECT are nested loops: each gives its rows for every row of those before it.
        joined: dict[object, int] = defaultdict(lambda: 1)
        scanned = 0
        for step in steps:
            rows = int(step["rows"] or 0)
            joined[step["id"]] *= rows or 1
            scanned += 0 if str(step["table"]).startswith("<") else rows  # <derived2> is counted where it is made
        return max(scanned, *joined.values())
