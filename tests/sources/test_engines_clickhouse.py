"""The client of a ClickHouse server, against a stand-in that answers its HTTP requests with chdb."""

import threading
from base64 import b64encode
from contextlib import closing
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

import pytest

from nl2intent.sources import ConnectionLostError, QueryTimeoutError, SourceError, open_source
from nl2intent.sources.addresses import read_address
from nl2intent.sources.running import Run
from tests.engines.relay import Relay
from tests.engines.services import need_package
from tests.engines.slow import ENDLESS, NUMBERS, query_threads_end

COUNT = "SELECT count(*) FROM numbers"
ACCOUNTS = {"Basic " + b64encode(f"{user}:s3cret".encode()).decode(): user for user in ("owner", "reader")}


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def do_POST(self):
        import chdb

        statement = self.rfile.read(int(self.headers["Content-Length"])).decode()
        options = dict(parse_qsl(urlsplit(self.path).query))
        if not (user := ACCOUNTS.get(self.headers["Authorization"])):
            return self.reply(403, b"Code: 516. DB::Exception: Authentication failed")
        with closing(chdb.connect(self.server.folder)) as connection:
            try:
                connection.query(f"USE {options.get('database', 'default')}")
                connection.query(f"SET readonly = {int(user == 'reader')}")
                for name in ("max_execution_time", "readonly"):
                    if name in options:
                        connection.query(f"SET {name} = {options[name]}")
                return self.reply(200, connection.query(statement, "TabSeparated").bytes())
            except RuntimeError as error:
                return self.reply(500, str(error).encode())

    def reply(self, status, body):
        self.send_response(status)
        self.send_header("Content-Length", str(len(body)))
        if status != 200:
            self.send_header("X-ClickHouse-Exception-Code", "1")
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture(scope="module")
def served(engines):
    """A relay to the stand-in, and the URL of a database behind it, less the account."""
    need_package("clickhouse_connect")
    address = read_address(engines.create("clickhouse", {"numbers": NUMBERS}).data)
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server, closing(Relay(*server.server_address)) as relay:
        server.folder = address.database
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield relay, f"clickhouse://{{}}@127.0.0.1:{relay.port}/{address.options['database']}"
        server.shutdown()


@pytest.mark.parametrize("user", ["owner", "reader"])
def test_it_reads_and_cannot_write(served, user):
    with open_source(served[1].format(f"{user}:s3cret")) as source:
        assert source.run("SELECT n FROM numbers WHERE '%s' <> '' ORDER BY n", max_rows=2)[1:] == ([(0,), (1,)], True)
        assert [table.name for table in source.tables()] == ["numbers"]
        assert source.estimate("SELECT sum(n) FROM numbers") == 2000
        with pytest.raises(SourceError, match="colour"):
            source.run("SELECT colour FROM numbers")
        with pytest.raises(Exception, match="readonly"):
            source._fetch("INSERT INTO numbers SELECT 1", Run(30, 1))


@pytest.mark.parametrize("user", ["owner", "reader"])
def test_the_time_limit_ends_the_query(served, user):
    with open_source(served[1].format(f"{user}:s3cret")) as source, pytest.raises(QueryTimeoutError):
        source.run(ENDLESS, timeout=0.5)
    assert query_threads_end()


def test_a_server_that_goes_away_and_comes_back(served):
    relay, url = served
    with open_source(url.format("owner:s3cret")) as source:
        relay.refusing = True
        relay.cut()
        with pytest.raises(ConnectionLostError):
            source.run(COUNT)
        relay.refusing = False
        assert source.run(COUNT).rows == [(2000,)]


def test_a_wrong_password_is_not_shown(served):
    with pytest.raises(SourceError, match="Authentication failed") as failure:
        open_source(served[1].format("owner:mistaken"))
    assert "mistaken" not in str(failure.value)
