"""What every engine must do alike."""

import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import date, datetime

import pytest

from nl2intent.sources import ColumnType, QueryCancelledError, QueryTimeoutError, SourceError, UnsafeQueryError
from nl2intent.sources.running import Run
from tests.engines.slow import ENDLESS, NUMBERS, endless, query_threads_end

AWKWARD = "O'Neil \\ 100% :x ? {a} 😀"
TABLES = {
    "things": (
        {
            "id": "BIGINT",
            "名称": "TEXT",
            "price": "DECIMAL(10,2)",
            "weight": "DOUBLE",
            "day": "DATE",
            "seen": "TIMESTAMP",
        },
        [
            (1, AWKWARD, 12.5, 2.0, date(2025, 8, 20), datetime(2025, 8, 20, 23, 59, 1)),
            (2, None, None, None, None, None),
        ],
    ),
    "numbers": NUMBERS,
}


@pytest.fixture(scope="module")
def source(engines, engine):
    return engines.load(engine, TABLES)


def test_cells_are_plain_values(source, engine):
    first, second = source.run("SELECT * FROM things ORDER BY id").rows
    dates = ("2025-08-20", "2025-08-20 23:59:01") if engine == "sqlite" else TABLES["things"][1][0][4:]
    assert first == (1, AWKWARD, 12.5, 2.0, *dates)
    assert [type(cell) for cell in first[:4]] == [int, str, float, float]
    assert second == (2, None, None, None, None, None)


def test_a_sum_of_integers_is_an_integer(source):
    found = source.run("SELECT sum(n) AS total FROM numbers")
    assert found == (("total",), [(1_999_000,)], False)
    assert type(found.rows[0][0]) is int


def test_text_that_looks_like_a_placeholder_stays_text(source):
    assert source.run(f"SELECT id FROM things WHERE {source._literal(AWKWARD)} LIKE '%100%' AND id = 1").rows == [(1,)]


def test_an_empty_result_keeps_its_columns(source):
    assert source.run("SELECT id, price FROM things WHERE id = 9") == (("id", "price"), [], False)


@pytest.mark.parametrize(
    ("sql", "rows", "truncated"),
    [
        ("SELECT count(*) FROM numbers", [2000], False),
        ("SELECT n FROM numbers ORDER BY n DESC; -- the end", [1999, 1998, 1997], True),
        ("SELECT n FROM numbers WHERE n < 3 ORDER BY n", [0, 1, 2], False),
        ("SELECT n FROM numbers ORDER BY n LIMIT 2", [0, 1], False),
        ("SELECT n FROM numbers ORDER BY n LIMIT 500 OFFSET 10", [10, 11, 12], True),
        ("WITH few AS (SELECT n FROM numbers ORDER BY n LIMIT 100) SELECT max(n) FROM few", [99], False),
    ],
)
def test_the_row_cap_applies_last(source, sql, rows, truncated):
    found = source.run(sql, max_rows=3)
    assert ([row[0] for row in found.rows], found.truncated) == (rows, truncated)


def test_the_row_cap_does_not_fetch_everything(source):
    found = source.run("SELECT a.n FROM numbers a CROSS JOIN numbers b CROSS JOIN numbers c", max_rows=5)
    assert (len(found.rows), found.truncated) == (5, True)


def test_the_time_limit_ends_the_query(source, engine):
    with pytest.raises(QueryTimeoutError, match=r"time limit of 0\.5 s"):
        source.run(endless(engine), timeout=0.5)
    assert query_threads_end()
    assert source.run("SELECT count(*) FROM things").rows == [(2,)]


def test_a_slow_query_blocks_no_other_and_can_be_cancelled(source, engine):
    cancel = threading.Event()
    with ThreadPoolExecutor(5) as pool:
        slow = pool.submit(source.run, endless(engine), timeout=600, cancel=cancel)
        try:
            quick = list(pool.map(lambda n: source.run(f"SELECT n FROM numbers WHERE n = {n}").rows, range(8)))
            assert not slow.done()
        finally:
            cancel.set()
        assert isinstance(slow.exception(), QueryCancelledError)
    assert quick == [[(n,)] for n in range(8)]
    assert query_threads_end()


def test_many_threads_each_get_their_own_rows(source, engine):
    count = 12 if engine in ("spark", "clickhouse") else 300
    with ThreadPoolExecutor(12) as pool:
        found = list(pool.map(lambda n: source.run(f"SELECT n FROM numbers WHERE n = {n}").rows, range(count)))
    assert found == [[(n,)] for n in range(count)]


def test_a_refused_query_is_explained_and_spoils_nothing(source):
    with pytest.raises(SourceError, match="colour") as refusal:
        source.run("SELECT colour FROM things")
    assert type(refusal.value) is SourceError
    assert "\n" not in str(refusal.value)
    assert source.run("SELECT count(*) FROM things").rows == [(2,)]


@pytest.mark.parametrize("sql", ["DROP TABLE things", "SELECT 1; DELETE FROM things"])
def test_only_a_select_runs(source, sql):
    for call in (source.run, source.estimate):
        with pytest.raises(UnsafeQueryError):
            call(sql)
    assert source.run("SELECT count(*) FROM things").rows == [(2,)]


def test_the_connection_is_read_only_behind_the_check(source, engine):
    if engine == "spark":
        pytest.skip("Spark has no read-only mode")
    with pytest.raises(Exception, match=r"(?i)read.?only"):
        source._fetch("INSERT INTO numbers VALUES (5)", Run(30, 10))


def test_tables_have_plain_types(source):
    tables = {table.name: table for table in source.tables()}
    assert set(tables) == {"things", "numbers"}
    assert (tables["things"].schema, tables["things"].is_view) == (None, False)
    assert [(column.name, column.type) for column in tables["things"].columns] == [
        ("id", ColumnType.INTEGER),
        ("名称", ColumnType.TEXT),
        ("price", ColumnType.NUMBER),
        ("weight", ColumnType.NUMBER),
        ("day", ColumnType.DATE),
        ("seen", ColumnType.TIMESTAMP),
    ]
    assert source.tables("nowhere") == []


def test_the_estimate_is_near_the_rows_read(source, engine):
    estimate = source.estimate("SELECT n % 7, count(*) FROM numbers GROUP BY n % 7")
    if engine in ("sqlite", "spark"):
        assert estimate is None
    else:
        assert 1500 <= estimate <= 2500


def test_the_estimate_sees_a_join_that_multiplies_rows(source, engine):
    if engine not in ("duckdb", "postgres", "mysql"):
        pytest.skip("this engine doesn't estimate joins")
    assert source.estimate(ENDLESS) > 10**9
