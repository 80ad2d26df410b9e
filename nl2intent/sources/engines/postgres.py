"""PostgreSQL, through psycopg or pg8000."""

from __future__ import annotations

import math
import ssl
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, ClassVar

from sqlalchemy import Connection

from nl2intent.sources.engines.plans import plan_rows
from nl2intent.sources.engines.server import ServerSource
from nl2intent.sources.errors import SourceError
from nl2intent.sources.running import Run

_SSL_MODES = {"disable": False, "allow": None, "prefer": None, "require": True}


class PostgresSource(ServerSource):
    dialect = "postgres"
    backend = "postgresql"
    drivers: ClassVar = {"psycopg": "psycopg", "psycopg2": "psycopg2", "pg8000": "pg8000"}
    session_id_sql = "SELECT pg_backend_pid()"
    cancel_sql = "SELECT pg_cancel_backend({})"
    columns_sql = """
        SELECT CASE WHEN NOT pg_table_is_visible(c.oid) THEN n.nspname END, c.relname,
            obj_description(c.oid, 'pg_class'), c.relkind IN ('v', 'm'), a.attname,
            CASE WHEN t.typtype = 'e' OR t.typname = 'citext' THEN 'text'
                ELSE format_type(coalesce(nullif(t.typbasetype, 0), t.oid), a.atttypmod) END,
            col_description(c.oid, a.attnum)
        FROM pg_class c
        JOIN pg_namespace n ON n.oid = c.relnamespace
        JOIN pg_attribute a ON a.attrelid = c.oid AND a.attnum > 0 AND NOT a.attisdropped
        JOIN pg_type t ON t.oid = a.atttypid
        WHERE c.relkind IN ('r', 'p', 'v', 'm', 'f') AND NOT c.relispartition
            AND n.nspname !~ '^(pg_|information_schema$)' AND n.nspname = coalesce({schema}, n.nspname)
            AND has_schema_privilege(n.oid, 'USAGE') AND has_column_privilege(c.oid, a.attnum, 'SELECT')
        ORDER BY 1 NULLS FIRST, 2, a.attnum
    """
    keys_sql = """
        SELECT CASE WHEN NOT pg_table_is_visible(c.oid) THEN n.nspname END, c.relname, k.conname, a.attname,
            CASE WHEN NOT pg_table_is_visible(tc.oid) THEN tn.nspname END, tc.relname, ta.attname
        FROM pg_constraint k
        CROSS JOIN unnest(k.conkey, k.confkey) WITH ORDINALITY AS pair(own, target, place)
        JOIN pg_class c ON c.oid = k.conrelid
        JOIN pg_namespace n ON n.oid = c.relnamespace
        JOIN pg_attribute a ON a.attrelid = c.oid AND a.attnum = pair.own
        LEFT JOIN pg_class tc ON tc.oid = k.confrelid
        LEFT JOIN pg_namespace tn ON tn.oid = tc.relnamespace
        LEFT JOIN pg_attribute ta ON ta.attrelid = tc.oid AND ta.attnum = pair.target
        WHERE k.contype IN ('p', 'f') AND k.conparentid = 0 AND n.nspname = coalesce({schema}, n.nspname)
        ORDER BY k.conname, pair.place
    """

    @staticmethod
    def _options(driver: str, options: dict[str, str]) -> tuple[dict[str, str], dict[str, Any]]:
        if driver != "pg8000":
            return options, {}
        # URLs are written for libpq, whose options pg8000 doesn't read.
        options.pop("connect_timeout", None)
        arguments: dict[str, Any] = {"ssl_context": _tls(options.pop("sslmode", "prefer"), options)}
        if "options" in options:
            arguments["startup_params"] = {"options": options.pop("options")}
        return options, arguments

    @contextmanager
    def _read_only(self, connection: Connection, seconds: float) -> Iterator[None]:
        connection.exec_driver_sql(
            f"SET TRANSACTION READ ONLY; SET LOCAL statement_timeout = {math.ceil(seconds * 1000)};"
            # Otherwise the server would end a string literal elsewhere than the guard did.
            "SET LOCAL standard_conforming_strings = on"
        )
        yield

    def _estimate(self, sql: str, run: Run) -> int:
        with self._session(run) as connection:
            # A parallel plan counts the rows of one worker.
            connection.exec_driver_sql("SET LOCAL max_parallel_workers_per_gather = 0")
            plans = connection.exec_driver_sql(f"EXPLAIN (FORMAT JSON) {sql}").scalar_one()
        return plan_rows([plans[0]["Plan"]], "Plans", lambda node: int(node["Plan Rows"]))


def _tls(mode: str, options: dict[str, str]) -> ssl.SSLContext | bool | None:
    if mode in _SSL_MODES:
        return _SSL_MODES[mode]
    if mode not in ("verify-ca", "verify-full"):
        raise SourceError(f"unknown sslmode; use one of {', '.join(_SSL_MODES)}, verify-ca, verify-full")
    try:
        context = ssl.create_default_context(cafile=options.pop("sslrootcert", None))
    except OSError as error:
        raise SourceError(f"can't read sslrootcert: {error}") from None
    context.check_hostname = mode == "verify-full"
    return context
