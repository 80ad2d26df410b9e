"""What the SQL looks like, and what is refused."""

import pytest
from sqlglot import exp

from nl2intent.errors import UnsupportedError
from nl2intent.policy import load_policy
from nl2intent.sql import DIALECTS, compile_sql, compile_tree
from tests.sql import world
from tests.sql.building import during, growth, intent, metric, one_of

FEBRUARY = during("2025-02-01", "2025-03-01", "month")
MONTH = {"grain": "month"}


def test_a_simple_question_gives_simple_sql():
    question = intent("refund", by=["region"], dates=FEBRUARY, sort=[{"by": metric("refund")}], limit={"count": 3})
    assert compile_sql(question, world.subject()) == (
        "SELECT regions.name AS region, SUM(refunds.amount) AS refund FROM refunds"
        " LEFT JOIN stores ON refunds.store_id = stores.id LEFT JOIN regions ON stores.region_id = regions.id"
        " WHERE refunds.day >= DATE '2025-02-01' AND refunds.day < DATE '2025-03-01'"
        " GROUP BY regions.name ORDER BY refund DESC, region LIMIT 3"
    )


def test_a_listing_is_select_distinct_with_no_idle_join():
    sql = compile_sql(intent(by=["channel"], table="orders"), world.subject())
    assert sql == 'SELECT DISTINCT orders.channel FROM "order" AS orders ORDER BY orders.channel'


@pytest.mark.parametrize("dialect", DIALECTS)
@pytest.mark.parametrize("storage", world.STORAGES)
def test_both_periods_reach_their_scans_as_plain_ranges(storage, dialect):
    question = intent(metric("gross", growth("year")), dates=FEBRUARY)
    tree = compile_tree(question, world.subject(storage), dialect)
    edges = [edge for where in tree.find_all(exp.Where) for edge in where.find_all(exp.GTE, exp.LT)]
    assert [edge.this.name for edge in edges if isinstance(edge.this, exp.Column)] == [world.STORAGES[storage]] * 4
    assert not any(edge.expression.find(exp.Column) for edge in edges)


def test_the_sql_names_no_label_that_the_user_may_not_see():
    policy = load_policy({"rules": [{"when": {"role": "a"}, "rows": {"tier": ["1"]}}]}, [world.subject()])
    sql = compile_sql(intent("sales", by=["tier"]), world.subject(), access=policy.access({"role": "a"}))
    assert [label for label in world.TIERS.values() if label in sql] == ["small"]


def test_an_unknown_dialect_lists_the_known_ones():
    with pytest.raises(UnsupportedError, match=r"'oracle'.*duckdb, sqlite, postgres, mysql, clickhouse, spark"):
        compile_sql(intent("sales"), world.subject(), "oracle")


def test_a_result_without_an_intent_is_refused():
    with pytest.raises(UnsupportedError, match="a result that is ok"):
        compile_sql(None, world.subject())


RUNNING = {"type": "running_total"}
REFUSED = {
    "name a period": intent(metric("sales", growth("year"))),
    "doesn't line up": intent(metric("sales", growth("week")), by=[MONTH]),
    "a start and an end": intent(metric("sales", growth("previous")), dates=during(None, "2025-01-01")),
    "a snapshot or a median": intent(metric("on_hand", RUNNING), by=[MONTH]),
    "of a running total": intent(metric("sales", RUNNING, growth("previous")), by=[MONTH]),
    "a mean, an extreme or a ratio": intent(metric("basket", {"type": "share", "across": [MONTH]}), by=[MONTH]),
    "within this grouping": intent(metric("sales", {"type": "per_period", "unit": "month"}), by=[{"grain": "day"}]),
    "holds whole days": intent("refund", by=[{"grain": "hour"}]),
    "holds whole years": intent("sales", dates=[FEBRUARY[0] | {"dimension": "opened"}]),
    "the data ends on 2025-03-14": intent(metric("sales", growth("week")), dates=during("2025-03-15", "2025-03-16")),
    "is not a number": intent("sales", filter=one_of("amount", "1 OR 1=1")),
    "SQL can't carry": intent("sales", filter=one_of("city", "a\0")),
    "out of range": intent(metric("sales", growth("year")), dates=during("0001-01-01", "0002-01-01")),
}


@pytest.mark.parametrize("reason", REFUSED)
def test_what_has_no_clear_meaning_is_refused_in_both_languages(reason):
    with pytest.raises(UnsupportedError, match=reason) as raised:
        compile_sql(REFUSED[reason], world.subject(lag_days=1))
    assert not raised.value.reason("zh").isascii()
