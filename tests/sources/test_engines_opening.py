"""Each kind of thing that can name the data, and what its catalog says."""

import shutil
import socket
import sqlite3
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import datetime

import duckdb
import pytest

from nl2intent.errors import FileError, Nl2IntentError
from nl2intent.sources import ForeignKey, QueryCancelledError, QueryTimeoutError, SourceError, open_source
from nl2intent.sources.addresses import read_address
from tests.engines.services import need_package
from tests.engines.slow import ENDLESS, NUMBERS, eventually, query_threads, query_threads_end

COUNT = "SELECT count(*) FROM numbers"
KEYED = [
    "CREATE TABLE lots (site INT, lot INT, PRIMARY KEY (lot, site))",
    "CREATE TABLE bays (id INT PRIMARY KEY, s INT, l INT, FOREIGN KEY (l, s) REFERENCES lots (lot, site))",
    "CREATE VIEW free_bays AS SELECT id FROM bays",
]
COMMENTED = {
    "duckdb": ["CREATE TABLE t (n INT)", "COMMENT ON TABLE t IS '车位'", "COMMENT ON COLUMN t.n IS '编号'"],
    "mysql": ["CREATE TABLE t (n INT COMMENT '编号') COMMENT '车位'"],
    "clickhouse": ["CREATE TABLE t (n LowCardinality(Nullable(String)) COMMENT '编号') ENGINE = Log COMMENT '车位'"],
    "spark": ["CREATE TABLE t (n INT COMMENT '编号') USING parquet COMMENT '车位'"],
}
COMMENTED["postgres"] = COMMENTED["duckdb"]


@pytest.mark.parametrize("kind", ["duckdb", "sqlite", "postgres", "mysql"])
def test_keys_and_views(engines, kind):
    tables = {table.name: table for table in engines.load(kind, {}, setup=KEYED).tables()}
    assert {name: table.primary_key for name, table in tables.items()} == {
        "lots": ("lot", "site"),
        "bays": ("id",),
        "free_bays": (),
    }
    assert tables["bays"].foreign_keys == (ForeignKey(("l", "s"), None, "lots", ("lot", "site")),)
    assert [(table.name, table.comment) for table in tables.values() if table.is_view] == [("free_bays", None)]


@pytest.mark.parametrize("kind", COMMENTED)
def test_comments(engines, kind):
    [table] = engines.load(kind, {}, setup=COMMENTED[kind]).tables()
    assert (table.comment, table.columns[0].comment) == ("车位", "编号")
    assert table.columns[0].type == ("text" if kind == "clickhouse" else "integer")


def test_sqlites_loose_catalog(engines):
    setup = [
        "CREATE TABLE Lots (id INTEGER PRIMARY KEY AUTOINCREMENT)",
        "CREATE TABLE bays (lot REFERENCES LOTS, lost REFERENCES nowhere)",
        "CREATE VIEW broken AS SELECT * FROM nowhere",
    ]
    lots, bays = engines.load("sqlite", {}, setup=setup).tables()
    assert (lots.name, bays.foreign_keys) == ("Lots", (ForeignKey(("lot",), None, "Lots", ("id",)),))


@pytest.mark.parametrize("kind", ["duckdb", "sqlite"])
@pytest.mark.parametrize("name", ["shop.db", "销售 #1 100%.bin"])
def test_a_database_file_is_known_by_its_content_and_left_untouched(engines, tmp_path, kind, name):
    path = tmp_path / name
    shutil.copy(engines.create(kind, {"numbers": NUMBERS}).data, path)
    before = path.read_bytes()
    with open_source(path) as first, open_source(str(path)) as second:
        assert (first.dialect, first.name) == (kind, name)
        assert first.run(COUNT).rows == second.run(COUNT).rows == [(2000,)]
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (before, [path])


@pytest.mark.parametrize("kind", ["duckdb", "sqlite"])
def test_a_files_url(engines, kind):
    with open_source(f"{kind}:///{engines.create(kind, {'numbers': NUMBERS}).data}") as source:
        assert source.run(COUNT).rows == [(2000,)]


@pytest.mark.parametrize("kind", ["duckdb", "sqlite"])
def test_a_damaged_database(engines, tmp_path, kind):
    path = tmp_path / "cut.db"
    path.write_bytes(engines.create(kind, {"numbers": NUMBERS}).data.read_bytes()[:200])
    with pytest.raises(SourceError, match=r"cut\.db"):
        open_source(path)


def test_no_query_reaches_a_file_once_the_data_is_loaded(engines, tmp_path):
    (tmp_path / "numbers.csv").write_text("n,m\n1,2\n3,4\n")
    for source in (open_source(tmp_path), engines.load("duckdb", {"numbers": NUMBERS})):
        assert source.run(COUNT).rows[0][0] > 0
        with pytest.raises(SourceError, match="disabled"):
            source.run(f"SELECT * FROM '{tmp_path / 'numbers.csv'}'")


@pytest.mark.parametrize(
    ("data", "problem"),
    [
        ("", "path is empty"),
        ("nowhere.sqlite", "No such file"),
        ("notes.db", "not a SQLite or DuckDB database"),
        ("sqlite:///nowhere.db", "No such file"),
        ("sqlite://", "three slashes"),
        ("duckdb://shop.duckdb", "three slashes"),
        ("postgress://ann:s3cret@127.0.0.1/shop", "did you mean 'postgres'"),
        ("jdbc:mysql://127.0.0.1/shop?password=s3cret", "unknown kind of database"),
        ("postgresql://ann:s3cret@127.0.0.1:port/shop", "can't read the database URL"),
        ("postgresql:/ann:s3cret@127.0.0.1/shop", "the data: No such file"),
        ("host=127.0.0.1 password=s3cret", "the data: No such file"),
        (42, "not int"),
    ],
)
def test_what_names_no_data_is_explained(tmp_path, monkeypatch, data, problem):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "notes.db").write_text("a,b\n1,2\n")
    with pytest.raises(Nl2IntentError, match=problem) as failure:
        open_source(data)
    assert "s3cret" not in str(failure.value)
    assert [path.name for path in tmp_path.iterdir()] == ["notes.db"]


def test_a_folder_is_not_made_into_a_chdb_database(tmp_path):
    need_package("chdb")
    with pytest.raises(FileError, match="not a chdb database"):
        open_source(f"chdb:///{tmp_path}")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(("written", "password"), [("p%40ss", "p@ss"), ("p@s/s#w?d:", "p@s/s#w?d:")])
def test_a_password_may_be_escaped_or_not(written, password):
    address = read_address(f"MySQL+pymysql://ann:{written}@[::1]:3307/商店?charset=gbk")
    assert (address.scheme, address.user, address.password) == ("mysql", "ann", password)
    assert (address.host, address.port, address.database, address.options) == ("::1", 3307, "商店", {"charset": "gbk"})
    assert password not in repr(address)


@pytest.mark.parametrize(
    ("url", "absent", "extra"),
    [
        ("postgresql://127.0.0.1:{port}/shop", ["sqlalchemy"], "postgres"),
        ("postgresql://127.0.0.1:{port}/shop", ["pg8000", "psycopg", "psycopg2"], "postgres"),
        ("mariadb://127.0.0.1:{port}/shop", ["pymysql", "MySQLdb"], "mysql"),
        ("clickhouse://127.0.0.1:{port}/shop", ["clickhouse_connect"], "clickhouse"),
        ("chdb:///shop", ["chdb"], "clickhouse"),
    ],
)
def test_a_missing_driver_names_its_extra(url, absent, extra):
    script = f"import sys; sys.modules.update(dict.fromkeys({absent})); "
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        script += f"from nl2intent.sources import *; open_source({url.format(port=reserved.getsockname()[1])!r})"
        last = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stderr.splitlines()[-1]
    assert last.endswith(
        f"SourceError: this database's driver is not installed; install nl2intent with its `{extra}` extra"
    )


@pytest.mark.parametrize("in_memory", [True, False])
def test_a_sqlalchemy_engine_on_sqlite(tmp_path, in_memory):
    need_package("sqlalchemy")
    from sqlalchemy import create_engine

    engine = create_engine("sqlite://" if in_memory else f"sqlite:///{tmp_path / 'shop.db'}")
    with engine.begin() as connection:
        connection.exec_driver_sql("CREATE TABLE numbers AS SELECT 1 AS n")
    with open_source(engine) as source:
        assert source.run(COUNT).rows == [(1,)]
    with engine.begin() as connection:
        assert connection.exec_driver_sql("DELETE FROM numbers").rowcount == 1
    engine.dispose()


def test_a_duckdb_connection_stays_the_callers():
    with duckdb.connect() as connection:
        connection.execute("CREATE TABLE numbers AS SELECT 1 AS n")
        with open_source(connection) as source:
            assert source.run(COUNT).rows == [(1,)]
        assert connection.execute("DELETE FROM numbers").fetchall() == [(1,)]


def test_sqlite_shows_what_another_program_commits(engines):
    path = engines.create("sqlite", {"numbers": NUMBERS}, setup=["PRAGMA journal_mode = wal"]).data
    with open_source(path) as source, closing(sqlite3.connect(path)) as writer:
        writer.execute("DELETE FROM numbers")
        assert source.run(COUNT).rows == [(2000,)]
        writer.commit()
        assert source.run(COUNT).rows == [(0,)]


@pytest.mark.parametrize("kind", ["duckdb", "sqlite", "postgres", "mysql", "clickhouse"])
def test_closing_cancels_what_is_running(engines, kind):
    source = engines.load(kind, {"numbers": NUMBERS})
    assert query_threads_end()
    with ThreadPoolExecutor(1) as pool:
        slow = pool.submit(source.run, ENDLESS, timeout=600)
        assert eventually(query_threads)
        source.close()
        assert isinstance(slow.exception(), QueryCancelledError)
    assert query_threads_end()
    with pytest.raises(SourceError, match="is closed"):
        source.run(COUNT)


def test_spark_estimates_an_analysed_table(engines):
    setup = ["SET spark.sql.cbo.enabled = true", "ANALYZE TABLE numbers COMPUTE STATISTICS"]
    assert engines.load("spark", {"numbers": NUMBERS}, setup=setup).estimate("SELECT sum(n) FROM numbers") == 2000


def test_spark_shows_a_timestamp_in_the_sessions_zone(engines):
    source = engines.load("spark", {}, setup=["SET TIME ZONE 'Asia/Kathmandu'"])
    found = source.run("SELECT TIMESTAMP '2025-08-20 09:00:00' AS at, 1 AS at")
    assert found == (("at", "at"), [(datetime(2025, 8, 20, 9), 1)], False)


def test_closing_waits_for_a_stopped_duckdb_query_to_end():
    ended = threading.Event()

    def stubborn(n):
        time.sleep(3.5)  # past the time limit and its grace
        ended.set()
        return n

    with duckdb.connect() as connection:
        connection.create_function("stubborn", stubborn, ["BIGINT"], "BIGINT", side_effects=True)
        with open_source(connection) as source, pytest.raises(QueryTimeoutError):
            source.run("SELECT stubborn(1)", timeout=1)
        assert ended.is_set()
