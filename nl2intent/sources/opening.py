"""From whatever names the data to a Source. A driver is imported only when its engine is asked for."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

from nl2intent.errors import FileError
from nl2intent.files import did_you_mean
from nl2intent.sources.addresses import Address, missing_driver, read_address
from nl2intent.sources.errors import ConnectionLostError, QueryTimeoutError, SourceError
from nl2intent.sources.source import Source

if TYPE_CHECKING:
    from nl2intent.sources.engines.server import ServerSource

CONNECT_SECONDS = 15
_ENGINES = {
    "postgresql": "postgres",
    "postgres": "postgres",
    "mysql": "mysql",
    "mariadb": "mysql",
    "sqlite": "sqlite",
    "duckdb": "duckdb",
    "clickhouse": "clickhouse",
    "clickhouses": "clickhouse",
    "clickhousedb": "clickhouse",
    "chdb": "chdb",
}
_DATABASE_SUFFIXES = {".db", ".db3", ".sqlite", ".sqlite3", ".duckdb", ".ddb"}


def open_source(data: object) -> Source:
    """Opens a file, a folder of files, a database URL, a SQLAlchemy Engine, a DuckDB connection or a Spark session."""
    if isinstance(data, Source):
        return data
    if isinstance(data, str) and (address := read_address(data)):
        return _open_address(address)
    if isinstance(data, str | os.PathLike):
        if not os.fspath(data):
            raise FileError("the data's path is empty; name a file, a folder or a database URL")
        return _open_path(Path(data))
    # By name, so that recognising one library's object doesn't import all the others.
    kinds = {(kind.__module__.partition(".")[0].lstrip("_"), kind.__name__) for kind in type(data).__mro__}
    for kind, opener in _OBJECTS.items():
        if kind in kinds:
            return opener(data)
    raise SourceError(
        "data is a path, a database URL, a SQLAlchemy Engine, a DuckDB connection or a Spark session, "
        f"not {type(data).__name__}"
    )


def _open_path(path: Path) -> Source:
    path = Path(os.path.expanduser(path))  # noqa: PTH111 - Path.expanduser raises on a name like ~$book.xlsx
    if source := _open_database_file(path):
        return source
    if path.suffix.lower() in _DATABASE_SUFFIXES and not path.is_dir():
        raise FileError(f"{path}: not a SQLite or DuckDB database; it may be empty, encrypted or damaged")
    from nl2intent.sources.engines.duckdb import open_memory
    from nl2intent.sources.files import load_files

    return open_memory(path.resolve().name, lambda connection: load_files(path, connection))


def _open_database_file(path: Path) -> Source | None:
    try:
        if path.exists() and not path.is_file():  # a folder, or a pipe that a look would use up
            return None
        with path.open("rb") as file:
            header = file.read(16)
    except (OSError, ValueError) as error:
        # A connection string in another form (host=… password=…) lands here too.
        shown = "the data" if "=" in str(path) or "@" in str(path) else path
        raise FileError(f"{shown}: {getattr(error, 'strerror', error)}") from None
    if header == b"SQLite format 3\0":
        from nl2intent.sources.engines.sqlite import SQLiteSource

        return _checked(SQLiteSource(path), "SELECT count(*) FROM sqlite_master")
    if header[8:12] == b"DUCK" and header.endswith(b"\0"):
        from nl2intent.sources.engines.duckdb import open_file

        return open_file(path)
    return None


def _open_address(address: Address) -> Source:
    engine = _engine_of(address.scheme)
    if engine in ("sqlite", "duckdb", "chdb"):
        if address.host or address.database in (None, ":memory:"):
            raise SourceError(f"name the database's path after three slashes, as in {engine}:///data/shop")
        path = Path(address.database or "")
        if engine == "chdb":
            with _needs("clickhouse"):
                from nl2intent.sources.engines.chdb import ChdbSource
            return _checked(ChdbSource(path, address.options.get("database")))
        if source := _open_database_file(path):
            return source
        raise FileError(f"{path}: not a SQLite or DuckDB database")
    if engine == "clickhouse":
        with _needs(engine):
            from nl2intent.sources.engines.clickhouse_server import ClickHouseServerSource
        return _checked(ClickHouseServerSource(address))
    return _checked(_server_class(engine).from_address(address))


def _open_engine(engine: Any) -> Source:
    kind = _engine_of(engine.url.get_backend_name())
    if kind in ("postgres", "mysql"):
        return _checked(_server_class(kind)(engine))
    if kind == "duckdb":
        with engine.connect() as connection:
            return _open_duckdb_connection(connection.connection.driver_connection)
    if kind == "sqlite":
        from nl2intent.sources.engines.sqlite import SQLiteSource, open_copy

        with engine.connect() as connection:
            file = connection.exec_driver_sql("SELECT file FROM pragma_database_list WHERE name = 'main'").scalar()
            return SQLiteSource(Path(file)) if file else open_copy(connection.connection.driver_connection)
    return _open_url(engine.url)


def _open_url(url: Any) -> Source:
    return open_source(url.render_as_string(hide_password=False))


def _open_duckdb_connection(connection: Any) -> Source:
    from nl2intent.sources.engines.duckdb import DuckDBSource

    return DuckDBSource("duckdb", connection.duplicate())


def _open_spark(session: Any) -> Source:
    from nl2intent.sources.engines.spark import SparkSource

    return SparkSource(session)


_OBJECTS = {
    ("sqlalchemy", "Engine"): _open_engine,
    ("sqlalchemy", "URL"): _open_url,
    ("duckdb", "DuckDBPyConnection"): _open_duckdb_connection,
    ("pyspark", "SparkSession"): _open_spark,
}


def _engine_of(scheme: str) -> str:
    if scheme not in _ENGINES:
        raise SourceError(f"unknown kind of database {scheme!r}; {did_you_mean(scheme, _ENGINES)}")
    return _ENGINES[scheme]


def _server_class(engine: str) -> type[ServerSource]:
    with _needs(engine):
        from nl2intent.sources.engines.mysql import MySQLSource
        from nl2intent.sources.engines.postgres import PostgresSource
    return PostgresSource if engine == "postgres" else MySQLSource


@contextmanager
def _needs(extra: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError:
        raise missing_driver(extra) from None


def _checked(source: Source, probe: str = "SELECT 1") -> Source:
    """A wrong address or a damaged file is reported now, not at the first question."""
    try:
        source.run(probe, timeout=CONNECT_SECONDS)
    except SourceError as error:
        source.close()
        if isinstance(error, QueryTimeoutError):
            raise ConnectionLostError(f"{source.name}: no answer in {CONNECT_SECONDS} s") from None
        raise
    return source
