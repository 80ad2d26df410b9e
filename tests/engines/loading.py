"""The same plain tables in each of the six engines.

`tables` maps a name to (columns, rows), as `sources.demo.tables` does. `columns` maps a name to a type in DuckDB's
spelling. A name like `other.stores` goes in that schema (not on SQLite). Every column is nullable.
"""

import sqlite3
from collections.abc import Callable
from contextlib import ExitStack, closing
from dataclasses import dataclass
from datetime import date
from functools import cache, cached_property
from uuid import uuid4

from sqlglot import exp

from nl2intent.sources import Source, open_source
from tests.engines.services import need_package, need_program, need_url

ENGINES = ("duckdb", "sqlite", "postgres", "mysql", "clickhouse", "spark")  # each is also its dialect's name

_NATIVE_TYPES = {
    "sqlite": {"TIMESTAMP": "TIMESTAMP"},
    "mysql": {"TEXT": "VARCHAR(255)", "TIMESTAMP": "DATETIME"},
    "clickhouse": {"DATE": "Nullable(Date32)", "TIMESTAMP": "Nullable(DateTime)"},
    "spark": {"TIMESTAMP": "TIMESTAMP"},
}
_TABLE_OPTIONS = {"clickhouse": "ENGINE = MergeTree ORDER BY tuple()", "spark": "USING parquet"}
_BATCH_ROWS = 2000


@dataclass
class Database:
    data: object  # what open_source takes
    execute: Callable  # runs any statement, as the database's owner


class Engines:
    """Starts each engine when it is first asked for. All that it makes lasts until `close`."""

    def __init__(self, folder):
        self._folder = folder
        self._cleanup = ExitStack()

    def load(self, engine, tables, *, setup=()) -> Source:
        """A Source on a new database, with these tables and whatever the statements in `setup` make."""
        return self._cleanup.enter_context(open_source(self.create(engine, tables, setup=setup).data))

    def create(self, engine, tables, *, setup=()) -> Database:
        database = getattr(self, f"_{engine}")(f"test_{uuid4().hex[:12]}")
        for schema in {name.partition(".")[0] for name in tables if "." in name}:
            self._add_schema(engine, database, schema)
        for name, (columns, rows) in tables.items():
            for statement in _statements(engine, name, columns, rows):
                database.execute(statement)
        for statement in setup:
            database.execute(statement)
        if engine == "postgres":
            database.execute("ANALYZE")
        if engine == "duckdb":
            database.execute("USE memory; DETACH target")  # a file can't be open for writing and for reading at once
        return database

    def close(self):
        self._cleanup.close()

    def _add_schema(self, engine, database, schema):
        kind = "DATABASE" if engine == "clickhouse" else "SCHEMA"
        if engine in ("mysql", "clickhouse", "spark"):  # their schemas stand beside the database, so they outlast it
            drop = f"DROP {kind} IF EXISTS {schema} {'CASCADE' * (engine == 'spark')}"
            database.execute(drop)
            self._cleanup.callback(database.execute, drop)
        database.execute(f"CREATE {kind} {schema}")

    def _duckdb(self, name):
        import duckdb

        path = self._folder / f"{name}.duckdb"
        connection = self._cleanup.enter_context(duckdb.connect())
        connection.execute(f"ATTACH {_literal(str(path), 'duckdb')} AS target; USE target")
        return Database(path, connection.execute)

    def _sqlite(self, name):
        path = self._folder / f"{name}.sqlite"
        connection = self._cleanup.enter_context(closing(sqlite3.connect(path, isolation_level=None)))
        connection.execute("PRAGMA user_version = 1")  # so that the file exists even with no table
        return Database(path, connection.execute)

    def _postgres(self, name):
        return self._on_server("postgres", "postgresql+pg8000", name, f"DROP DATABASE {name} WITH (FORCE)")

    def _mysql(self, name):
        return self._on_server("mysql", "mysql+pymysql", name, f"DROP DATABASE {name}")

    def _on_server(self, service, driver, name, drop):
        need_package("sqlalchemy", driver.partition("+")[2])
        from sqlalchemy import NullPool, create_engine, make_url

        def executor(url):
            engine = create_engine(url.set(drivername=driver), isolation_level="AUTOCOMMIT", poolclass=NullPool)

            def execute(statement):
                with engine.connect() as connection:
                    result = connection.execution_options(no_parameters=True).exec_driver_sql(statement)
                    return result.all() if result.returns_rows else None

            return execute

        server = make_url(need_url(service))
        administer, url = executor(server), server.set(database=name)
        administer(f"CREATE DATABASE {name}")
        self._cleanup.callback(administer, drop)
        return Database(url.render_as_string(hide_password=False), executor(url))

    def _clickhouse(self, name):
        need_package("chdb")
        import chdb

        folder = self._folder / "chdb"
        connection = self._cleanup.enter_context(closing(chdb.connect(str(folder))))
        connection.query(f"CREATE DATABASE {name}")
        connection.query(f"USE {name}")
        return Database(f"chdb:///{folder}?database={name}", connection.query)

    def _spark(self, name):
        session = self._first_spark_session.newSession()
        session.sql(f"CREATE DATABASE {name}")
        session.sql(f"USE {name}")
        return Database(session, session.sql)

    @cached_property
    def _first_spark_session(self):
        need_package("pyspark")
        need_program("java")
        from pyspark.sql import SparkSession

        settings = {
            "spark.master": "local[2]",
            "spark.driver.host": "127.0.0.1",
            "spark.driver.bindAddress": "127.0.0.1",
            "spark.ui.enabled": "false",
            "spark.ui.showConsoleProgress": "false",
            "spark.log.level": "OFF",
            "spark.sql.warehouse.dir": str(self._folder / "spark"),
            "spark.sql.session.timeZone": "UTC",
            # The rest only make small queries quick.
            "spark.driver.extraJavaOptions": "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:ReservedCodeCacheSize=256m",
            "spark.sql.shuffle.partitions": "1",
            "spark.sql.leafNodeDefaultParallelism": "1",
            "spark.sql.adaptive.enabled": "false",
            "spark.sql.autoBroadcastJoinThreshold": "-1",
            "spark.sql.codegen.wholeStage": "false",
        }
        return self._cleanup.enter_context(SparkSession.builder.config(map=settings).getOrCreate())


def _statements(engine, name, columns, rows):
    table = ".".join(_quoted(part, engine) for part in name.split("."))
    definitions = ", ".join(f"{_quoted(column, engine)} {_native(kind, engine)}" for column, kind in columns.items())
    yield f"CREATE TABLE {table} ({definitions}) {_TABLE_OPTIONS.get(engine, '')}"
    for start in range(0, len(rows), _BATCH_ROWS):
        values = (", ".join(_literal(cell, engine) for cell in row) for row in rows[start : start + _BATCH_ROWS])
        yield f"INSERT INTO {table} VALUES ({'), ('.join(values)})"


def _quoted(name, engine):
    return exp.to_identifier(name, quoted=True).sql(engine)


def _native(kind, engine):
    return _NATIVE_TYPES.get(engine, {}).get(kind.upper()) or exp.DataType.build(kind, dialect="duckdb").sql(engine)


def _literal(cell, engine):
    if isinstance(cell, date):
        prefix = ("TIMESTAMP " if hasattr(cell, "hour") else "DATE ") if engine == "spark" else ""
        return f"{prefix}'{cell}'"
    return _text(cell, engine) if isinstance(cell, str) else "NULL" if cell is None else str(cell)


@cache
def _text(text, engine):
    return exp.Literal.string(text).sql(engine)
