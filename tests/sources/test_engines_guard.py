"""The check on a query's tree, the cap in its text, and the cells that come back."""

import threading
from decimal import Decimal
from uuid import UUID

import pytest

from nl2intent.sources import QueryCancelledError, SourceError, UnsafeQueryError
from nl2intent.sources.guard import MAX_SQL_LENGTH, check_select
from nl2intent.sources.rows import plain_cell
from tests.engines.slow import NUMBERS


@pytest.mark.parametrize(
    ("dialect", "sql"),
    [
        ("duckdb", ""),
        ("duckdb", " ; -- nothing"),
        ("duckdb", "SELECT 'unclosed"),
        ("duckdb", "SELECT 1; SELECT 2"),
        ("duckdb", "SELECT 1;; DROP TABLE t"),
        ("duckdb", "COPY t TO 'out.csv'"),
        ("duckdb", "SET threads = 1"),
        ("duckdb", "EXPLAIN ANALYZE SELECT 1"),
        ("duckdb", "SELECT * FROM read_csv('t.csv')"),
        ("duckdb", "SELECT (SELECT 1 FROM t, query('SELECT 1'))"),
        ("duckdb", "WITH a AS (SELECT 1) INSERT INTO t SELECT * FROM a"),
        ("sqlite", "PRAGMA query_only = 0"),
        ("sqlite", "ATTACH 'other.db' AS other"),
        ("postgres", "WITH gone AS (DELETE FROM t RETURNING *) SELECT * FROM gone"),
        ("postgres", "SELECT * INTO copied FROM t"),
        ("postgres", "SELECT * FROM t FOR UPDATE"),
        ("postgres", "SELECT pg_catalog.set_config('statement_timeout', '0', false)"),
        ("postgres", 'SELECT "pg_advisory_lock"(1)'),
        ("mysql", "SELECT * FROM t INTO OUTFILE 'out.csv'"),
        ("mysql", "SELECT 1 /*! INTO OUTFILE 'out.csv' */"),
        ("mysql", "SELECT @a := 1"),
        ("mysql", "SELECT LOAD_FILE('t.csv')"),
        ("clickhouse", "SELECT * FROM t INTO OUTFILE 'out.csv'"),
        ("clickhouse", "SELECT * FROM file('t.csv')"),
        ("clickhouse", "SELECT 1 FROM t WHERE n IN merge('t')"),
        ("spark", "SELECT reflect('java.util.UUID', 'randomUUID')"),
        ("spark", "SELECT TRANSFORM(n) USING 'cat' AS (m) FROM t"),
        pytest.param("duckdb", "SELECT " + "(" * 5000 + "1" + ")" * 5000, id="deep"),
        pytest.param("duckdb", "SELECT 1" + " " * MAX_SQL_LENGTH, id="long"),
    ],
)
def test_refused(dialect, sql):
    with pytest.raises(UnsafeQueryError):
        check_select(sql, dialect)


@pytest.mark.parametrize(
    ("dialect", "sql", "capped"),
    [
        ("duckdb", "SELECT '; DROP TABLE t' AS \"delete\"", "SELECT '; DROP TABLE t' AS \"delete\" LIMIT 5"),
        ("duckdb", "-- 销售\nSELECT '😀' FROM range(9) LIMIT 70;", "-- 销售\nSELECT '😀' FROM range(9) LIMIT 5"),
        ("duckdb", "SELECT 1 UNION ALL SELECT 2 -- both", "SELECT 1 UNION ALL SELECT 2 LIMIT 5"),
        ("duckdb", "SELECT 1 UNION ALL SELECT 2 LIMIT 9", "SELECT 1 UNION ALL SELECT 2 LIMIT 5"),
        ("duckdb", "SELECT n FROM t LIMIT 10%", "SELECT n FROM t LIMIT 10%"),
        ("mysql", "SELECT n FROM t LIMIT 20, 30", "SELECT n FROM t LIMIT 20, 5"),
        ("postgres", "SELECT n FROM t FETCH FIRST 9 ROWS ONLY", "SELECT n FROM t FETCH FIRST 9 ROWS ONLY"),
        ("clickhouse", "SELECT n FROM t LIMIT 9 BY n", "SELECT n FROM t LIMIT 9 BY n"),
        ("clickhouse", "SELECT n FROM t SETTINGS a = 1", "SELECT n FROM t  LIMIT 5 SETTINGS a = 1"),
        ("clickhouse", "SELECT t.settings FROM t", "SELECT t.settings FROM t LIMIT 5"),
    ],
)
def test_the_cap_changes_nothing_else(dialect, sql, capped):
    assert check_select(sql, dialect).capped(5).strip() == capped


@pytest.mark.parametrize(
    ("given", "plain"),
    [
        (Decimal("12345678901234567890"), 12345678901234567890),
        (Decimal("12.00"), 12.0),
        (Decimal("NaN"), None),
        (float("inf"), None),
        (True, True),
        (UUID(int=1), "00000000-0000-0000-0000-000000000001"),
        ("杭州".encode(), "杭州"),
    ],
)
def test_plain_cells(given, plain):
    assert (plain_cell(given), type(plain_cell(given))) == (plain, type(plain))


@pytest.fixture
def source(engines):
    return engines.load("duckdb", {"numbers": NUMBERS})


@pytest.mark.parametrize("limits", [{"timeout": 0}, {"timeout": float("nan")}, {"timeout": 1e99}, {"max_rows": -1}])
def test_a_senseless_limit_is_refused(source, limits):
    with pytest.raises(SourceError, match="got"):
        source.run("SELECT 1", **limits)


def test_a_query_cancelled_beforehand_does_not_run(source):
    cancel = threading.Event()
    cancel.set()
    with pytest.raises(QueryCancelledError):
        source.run("SELECT 1", cancel=cancel)
