"""The time limit, the cost check and lost connections, through the agent, on real PostgreSQL and DuckDB."""

import threading
from copy import deepcopy

import pytest

from nl2intent.agent import connect
from tests.agent.asking import CITIES, COLUMNS, SHOP, TODAY, order
from tests.engines.slow import eventually, query_threads_end

ORDERS = [order(month, day, city) for month in range(1, 8) for day in range(1, 29) for city in CITIES] * 5
ORDERS += [order(8, 19)]
SETUP = [
    "CREATE INDEX by_day ON orders (day)",
    "CREATE VIEW endless AS SELECT a.amount + b.amount * c.cost + d.cost AS n "
    "FROM orders a CROSS JOIN orders b CROSS JOIN orders c CROSS JOIN orders d",
]


def with_metric(table, metric):
    dictionary = deepcopy(SHOP)
    dictionary["tables"].setdefault(table, {"metrics": {}})["metrics"]["trouble"] = {
        "name": "难题",
        "agg": "sum",
        **metric,
    }
    return dictionary


@pytest.fixture(scope="module", params=["duckdb", "postgres"])
def database(request, engines):
    return engines.create(request.param, {"orders": (COLUMNS, ORDERS)}, setup=SETUP)


def test_the_time_limit_stops_the_query_and_leaves_the_context(database):
    with connect(
        database.data, dictionaries=[with_metric("endless", {"expr": "n"})], timeout=2, max_cost=None
    ) as agent:
        session = agent.session()
        session.ask("上个月杭州订单数", today=TODAY)
        stopped = session.ask_dsl({"metrics": ["难题"]})
        assert (stopped.status, stopped.rows) == ("error", [])
        assert "2" in stopped.message
        assert query_threads_end()
        assert session.ask("8月呢", today=TODAY).rows == [(1,)]


def test_cancelling_stops_a_running_query(database):
    cancel = threading.Event()

    def cancel_soon(event):
        if event.type == "tool.call.start" and event.data["tool"] == "run":
            threading.Timer(0.2, cancel.set).start()

    with connect(database.data, dictionaries=[with_metric("endless", {"expr": "n"})], max_cost=None) as agent:
        assert agent.session().ask("难题", cancel=cancel, on_event=cancel_soon).message == "查询已取消"
        assert query_threads_end()


@pytest.mark.parametrize("question", ["各城市销售额", "sales by city"])
def test_a_costly_question_is_denied_with_a_narrower_one_that_runs(database, question):
    with connect(database.data, dictionaries=[SHOP], max_cost=2000) as agent:
        session = agent.session()
        denied = session.ask(question, today=TODAY)
        assert (denied.status, denied.rows, session.history()) == ("denied", [], [])
        assert "sql.result" not in [event.type for event in denied.events]
        (narrower,) = denied.next_questions
        assert narrower in denied.message
        assert session.ask(narrower, today=TODAY).status == "ok"


def test_the_default_cost_limit_refuses_an_endless_query(database):
    with connect(database.data, dictionaries=[with_metric("endless", {"expr": "n"})]) as agent:
        denied = agent.session().ask("难题")
    assert (denied.status, denied.next_questions) == ("denied", ())


def test_an_engines_error_quotes_no_value_under_a_policy(database):
    dictionary = with_metric("orders", {"expr": "CAST(buyer AS INTEGER)"})
    for policy, quoted in ((None, True), ({"rules": []}, False)):
        with connect(database.data, dictionaries=[dictionary], policy=policy) as agent:
            answer = agent.session(user={"id": 1}).ask("难题")
        assert answer.status == "error"
        assert ("张三丰" in str(answer.to_dict())) is quoted


def test_the_question_after_a_dropped_connection_works(engines):
    database = engines.create("postgres", {"orders": (COLUMNS, ORDERS)}, setup=SETUP)
    others = "FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()"

    def drop_when_running():
        if eventually(lambda: database.execute(f"SELECT 1 {others} AND state = 'active' AND query LIKE '%SUM%'")):
            database.execute(f"SELECT pg_terminate_backend(pid) {others}")

    with connect(database.data, dictionaries=[with_metric("endless", {"expr": "n"})], max_cost=None) as agent:
        session, dropper = agent.session(), threading.Thread(target=drop_when_running)
        dropper.start()
        assert "连接中断" in session.ask("难题").message
        dropper.join()
        assert session.ask("订单数").rows == [(len(ORDERS),)]
