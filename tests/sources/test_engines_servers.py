"""PostgreSQL and MySQL when the link, the account or the caller's Engine is not as hoped."""

import traceback
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from urllib.parse import urlsplit

import pytest

from nl2intent.sources import ConnectionLostError, QueryTimeoutError, SourceError, open_source
from nl2intent.sources.running import Run
from tests.engines.relay import Relay
from tests.engines.slow import ENDLESS, NUMBERS, eventually, query_threads_end

COUNT = "SELECT count(*) FROM numbers"
BUSY = {
    "postgres": "SELECT pid FROM pg_stat_activity WHERE datname = current_database() AND state = 'active' "
    "AND query LIKE 'SELECT count%CROSS JOIN%'",
    "mysql": "SELECT id FROM information_schema.processlist WHERE db = DATABASE() AND info LIKE 'SELECT count%CROSS%'",
}
END_SESSION = {"postgres": "SELECT pg_terminate_backend({})", "mysql": "KILL {}"}
DRIVERS = {"postgres": "postgresql+pg8000", "mysql": "mysql+pymysql"}


@pytest.fixture(scope="module", params=["postgres", "mysql"])
def kind(request):
    return request.param


@pytest.fixture(scope="module")
def database(engines, kind):
    return engines.create(kind, {"numbers": NUMBERS})


@pytest.fixture
def relayed(database):
    url = urlsplit(database.data)
    with (
        closing(Relay(url.hostname, url.port)) as relay,
        open_source(database.data.replace(f"{url.hostname}:{url.port}", f"127.0.0.1:{relay.port}")) as source,
    ):
        yield relay, source


def with_scheme(url, scheme):
    return scheme + url[url.index("://") :]


def test_the_time_limit_frees_the_server(database, kind):
    with open_source(database.data) as source, ThreadPoolExecutor(1) as pool:
        slow = pool.submit(source.run, ENDLESS, timeout=2)
        assert eventually(lambda: database.execute(BUSY[kind]))
        assert isinstance(slow.exception(), QueryTimeoutError)
        assert eventually(lambda: not database.execute(BUSY[kind]))


def test_a_session_ended_during_a_query(database, kind):
    with open_source(database.data) as source, ThreadPoolExecutor(1) as pool:
        slow = pool.submit(source.run, ENDLESS, timeout=60)
        [[session]] = eventually(lambda: database.execute(BUSY[kind]))
        database.execute(END_SESSION[kind].format(session))
        with pytest.raises(ConnectionLostError, match="the connection was lost"):
            slow.result()
        assert source.run(COUNT).rows == [(2000,)]


def test_a_link_cut_between_queries_goes_unnoticed(relayed):
    relay, source = relayed
    relay.cut()
    assert source.run(COUNT).rows == [(2000,)]


def test_a_server_that_goes_away_and_comes_back(relayed):
    relay, source = relayed
    relay.refusing = True
    relay.cut()
    with pytest.raises(ConnectionLostError, match="can't connect"):
        source.run(COUNT)
    relay.refusing = False
    assert source.run(COUNT).rows == [(2000,)]


def test_a_frozen_link_holds_neither_the_caller_nor_the_server(relayed, database, kind):
    relay, source = relayed
    with ThreadPoolExecutor(1) as pool:
        slow = pool.submit(source.run, ENDLESS, timeout=2)
        assert eventually(lambda: database.execute(BUSY[kind]))
        relay.flowing.clear()
        assert isinstance(slow.exception(), QueryTimeoutError)
    assert eventually(lambda: not database.execute(BUSY[kind]))  # by the server's own limit
    relay.flowing.set()
    assert query_threads_end()
    assert source.run(COUNT).rows == [(2000,)]


def test_no_password_is_shown(database):
    password = urlsplit(database.data).password
    with open_source(database.data) as source:
        assert password not in f"{source!r} {source.name}"
    wrong = "wr@ng" + "/s3cret"
    urls = [database.data.replace(password, wrong), f"{database.data}_absent", f"{database.data}?colour=red"]
    for url in urls:
        with pytest.raises(ConnectionLostError, match="can't connect") as failure:
            open_source(url)
        shown = "".join(traceback.format_exception(failure.value))
        assert password not in shown
        assert "s3cret" not in shown


def test_a_url_may_name_a_driver_that_is_not_installed(database, kind):
    with open_source(
        with_scheme(database.data, "postgres+asyncpg" if kind == "postgres" else "mariadb+cymysql")
    ) as source:
        assert source.run(COUNT).rows == [(2000,)]


def test_the_callers_engine_is_read_only_here_and_unchanged_after(database, kind):
    from sqlalchemy import create_engine

    url = with_scheme(database.data, DRIVERS[kind])
    engine = create_engine(url, isolation_level="AUTOCOMMIT", pool_size=1, max_overflow=0)
    with open_source(engine) as source:
        with pytest.raises(Exception, match=r"(?i)read.only"):
            source._fetch("DELETE FROM numbers", Run(30, 1))
        with pytest.raises(QueryTimeoutError):  # its one connection is busy, yet the query is cancelled
            source.run(ENDLESS, timeout=0.3)
        assert source.run(COUNT, timeout=3).rows == [(2000,)]
    with engine.connect() as connection:
        sleep = "pg_sleep" if kind == "postgres" else "sleep"
        assert not connection.exec_driver_sql(f"SELECT {sleep}(4)").scalar()  # the time limit has gone
        assert connection.exec_driver_sql("UPDATE numbers SET n = 0 WHERE n = 0").rowcount == 1
    engine.dispose()


def test_backslashes_mean_the_same_on_a_server_set_otherwise(database, kind):
    option, literal = {
        "postgres": ("options=-c%20standard_conforming_strings%3Doff", r"'a\'"),
        "mysql": ("sql_mode=NO_BACKSLASH_ESCAPES,ANSI,STRICT_ALL_TABLES", r"'a\\'"),
    }[kind]
    with open_source(f"{database.data}?{option}") as source:
        assert source.run(f"SELECT {literal}").rows == [("a\\",)]


def test_the_estimate_of_a_narrower_query_is_lower_on_postgres(engines):
    source = engines.load("postgres", {"numbers": NUMBERS})
    assert source.estimate("SELECT sum(n) FROM numbers WHERE n < 100") < source.estimate(COUNT) / 10


def test_libpqs_tls_options(engines):
    url = engines.create("postgres", {}).data
    with open_source(f"{url}?sslmode=disable&connect_timeout=5") as source:
        assert source.run("SELECT 1").rows == [(1,)]
    for mode in ("require", "verify-full", "strict"):  # the test server has no certificate
        with pytest.raises(SourceError, match=r"(?i)ssl"):
            open_source(f"{url}?sslmode={mode}")
