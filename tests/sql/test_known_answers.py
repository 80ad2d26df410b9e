"""Known figures, for the ways in which a right reading often gets a wrong number."""

from datetime import UTC, date, datetime

import pytest

from nl2intent.errors import UnsupportedError
from nl2intent.schema import load_subject
from nl2intent.sql import compile_sql
from tests.sql.building import against, assert_rows, during, growth, intent, metric, one_of


def _dated(name, metrics, **dimensions):
    dimensions[f"{name}_day"] = {"type": "date", "column": "day"}
    joins = [{"to": "stores", "column": "store"}]
    return {"date": f"{name}_day", "joins": joins, "dimensions": dimensions, "metrics": metrics}


def _sum(column, **more):
    return {"agg": "sum", "expr": column, **more}


DICTIONARY = {
    "id": "shop",
    "name": "shop",
    "timezone": "Asia/Shanghai",
    "tables": {
        "stores": {"key": "id", "dimensions": {"city": {}}},
        "suppliers": {"key": "id", "dimensions": {"supplier": {}}},
        "orders": {"key": "id"}
        | _dated("order", {"sales": _sum("amount"), "fee": _sum("fee"), "orders": {"agg": "count"}}, channel={}),
        "lines": {
            "joins": [{"to": "orders", "column": "order_id"}],
            "dimensions": {"category": {}},
            "metrics": {"units": _sum("quantity")},
        },
        "refunds": _dated("refund", {"refund": _sum("amount")}),
        "stock": _dated("stock", {"on_hand": _sum("quantity", snapshot=True)}),
        "harvests": {
            "date": "season",
            "dimensions": {
                "season": {"type": "date", "stored_as": "year"},
                "grade": {"labels": {"1": "good", "2": "good", "3": "poor"}},
                "tons": {"type": "number"},
            },
            "metrics": {"crop": _sum("tons")},
        },
        "clicks": {
            "date": "clicked",
            "dimensions": {"clicked": {"type": "date", "stored_as": "epoch_millis"}},
            "metrics": {"clicks": {"agg": "count"}},
        },
    },
    "metrics": {"net": {"formula": "sales - refund"}, "basket": {"formula": "sales / orders"}},
}
SUBJECT = load_subject(DICTIONARY)


def _millis(*moment):
    return int(datetime(*moment, tzinfo=UTC).timestamp() * 1000)


TABLES = {
    "stores": ({"id": "BIGINT", "city": "TEXT"}, [(1, "杭州"), (2, "苏州"), (3, "南京")]),
    "orders": (
        {"id": "BIGINT", "store": "BIGINT", "day": "TIMESTAMP", "channel": "TEXT", "amount": "BIGINT", "fee": "BIGINT"},
        [
            (1, 1, datetime(2024, 3, 11), "线上", 40, 0),
            (2, 1, datetime(2024, 3, 15, 23, 59, 59), "线上", 10, 0),
            (3, 1, datetime(2024, 3, 17), "线上", 7, 0),
            (4, 1, datetime(2025, 1, 10), "线上", 30, 5),
            (5, 2, datetime(2025, 1, 31, 23, 59, 59), "线下", 70, 0),
            (6, 1, datetime(2025, 2, 22), "线下", 130, 0),
            (7, 2, datetime(2025, 2, 23), "直播", 70, 0),
            (8, 1, datetime(2025, 3, 1), None, 14, 0),
            (9, 2, datetime(2025, 3, 10), "线上", 86, 0),
        ],
    ),
    "lines": (
        {"order_id": "BIGINT", "category": "TEXT", "quantity": "BIGINT"},
        [(4, "茶", 1), (4, "茶", 2), (4, "杯", 3)],
    ),
    "refunds": ({"store": "BIGINT", "day": "DATE", "amount": "BIGINT"}, [(1, date(2025, 1, 12), 8)]),
    "stock": (
        {"store": "BIGINT", "day": "DATE", "quantity": "BIGINT"},
        [(1, date(2025, 1, 30), 9), (1, date(2025, 1, 31), 5), (2, date(2025, 1, 31), 2), (1, date(2025, 2, 27), 4)],
    ),
    "harvests": (
        {"season": "BIGINT", "grade": "BIGINT", "tons": "DOUBLE"},
        [(2022, 1, 0.3), (2024, 2, 10), (2025, 3, 15), (2025, 4, 80)],
    ),
    # The last moment of January in Shanghai, the first of February, and the first of March.
    "clicks": (
        {"clicked": "BIGINT"},
        [(_millis(2025, 1, 31, 16) - 1,), (_millis(2025, 1, 31, 16),), (_millis(2025, 2, 28, 16),)],
    ),
}
JANUARY = during("2025-01-01", "2025-02-01", "month")
FEBRUARY = during("2025-02-01", "2025-03-01", "month")
THIS_YEAR = during("2025-01-01", "2026-01-01", "year")
MONTH = {"grain": "month"}
BY_SALES = [{"by": metric("sales")}]
SOLD_IN_JANUARY = intent(by=["stores.id"], table="orders", dates=JANUARY)

LAST_TWO_YEARS = during("2023-03-16", "2025-03-16", "year")

HANGZHOU, SUZHOU = one_of("city", "杭州"), one_of("city", "苏州")
TONS = {"value": {"type": "column", "id": "tons"}}


def _cities(*conditions, **more):
    tree = {"type": "and", "items": conditions} if len(conditions) > 1 else conditions[0]
    return intent("sales", by=["city"], filter=tree, **more)


CASES = {
    "a benchmark keeps the channel, but not the choice of cities": (
        _cities(one_of("channel", "线上"), SUZHOU, against(metric("sales"), ">", HANGZHOU), dates=THIS_YEAR),
        [("苏州", 86)],
    ),
    "a ratio equals its own benchmark": (_cities(against(metric("basket"), "=", SUZHOU)), [("苏州", 226)]),
    "the whole's ratio is of totals": (  # 400 / 6, where the channels' mean is 60.5
        intent("basket", by=["channel"], filter=against(metric("basket"), ">"), dates=THIS_YEAR),
        [("直播", 70), ("线下", 100)],
    ),
    "a benchmark's own growth": (
        _cities(against(metric("sales", growth("previous")), "<", HANGZHOU), dates=FEBRUARY),
        [("苏州", 70)],
    ),
    "a count of no rows is no benchmark": (_cities(against(metric("orders"), ">", one_of("city", "南京"))), []),
    "nor is a formula of no rows": (_cities(against(metric("net"), ">", one_of("city", "南京"))), []),
    "over several rows is over them all": (
        intent("crop", filter=against(TONS, ">", one_of("grade", "1", "3"))),
        [(80,)],
    ),
    "under several rows is under them all": (
        intent("crop", filter=against(TONS, "<", one_of("grade", "2", "4"))),
        [(0.3,)],
    ),
    "years stored as numbers": (
        intent("crop", metric("crop", growth("year", "base")), by=["season"]),
        [(2022, 0.3, None), (2024, 10, None), (2025, 95, 10)],
    ),
    "a window of year numbers": (
        intent("crop", by=[{"grain": "year"}], dates=LAST_TWO_YEARS),
        [(date(2024, 1, 1), 10), (date(2025, 1, 1), 95)],
    ),
    "codes with one label are one group": (intent("crop", by=["grade"]), [("4", 80), ("good", 10.3), ("poor", 15)]),
    "a value on a bin's edge": (
        intent("crop", by=[{"id": "tons", "bins": {"width": 0.1}}], limit={"count": 1}),
        [(0.3, 0.3)],
    ),
    "values below the first edge": (
        intent("crop", by=[{"id": "tons", "bins": {"edges": [15, 50]}}]),
        [(0.3, 10.3), (15, 15), (50, 80)],
    ),
    "automatic bins are round": (intent("crop", by=[{"id": "tons", "bins": {"count": 5}}]), [(0, 25.3), (80, 80)]),
    "epoch milliseconds": (intent("clicks", by=[{"grain": "day"}], dates=FEBRUARY), [(date(2025, 2, 1), 1)]),
    "the base lies outside the period": (intent(metric("sales", growth("previous")), dates=FEBRUARY), [(1,)]),
    "the days of a whole month step by a month": (
        intent(
            metric("sales", growth("previous", "base")), dates=during("2025-03-01", "2025-04-01"), today="2025-05-01"
        ),
        [(200,)],
    ),
    "a running year": (intent("sales", metric("sales", growth("year", "base")), dates=THIS_YEAR), [(400, 50)]),
    "whole weeks against whole weeks": (
        intent(metric("sales", growth("year", "base")), by=[{"grain": "week"}], dates=THIS_YEAR, today="2025-04-01"),
        [*((date(2025, *day), None) for day in [(1, 6), (1, 27), (2, 17), (2, 24)]), (date(2025, 3, 10), 57)],
    ),
    "a missing base is not an earlier row": (
        intent(metric("sales", growth("previous", "base")), by=[MONTH]),
        [(date(2024, 3, 1), None), (date(2025, 1, 1), None), (date(2025, 2, 1), 100), (date(2025, 3, 1), None)],
    ),
    "a window reads before the period and counts empty days": (
        intent(
            metric("sales", {"type": "moving_average", "window": 7}),
            by=[{"grain": "day"}],
            dates=during("2025-03-01", None),
        ),
        [(date(2025, 3, 1), 12), (date(2025, 3, 10), 86 / 7)],
    ),
    "each month's last snapshot": (intent("on_hand", by=[MONTH]), [(date(2025, 1, 1), 7), (date(2025, 2, 1), 4)]),
    "a part keeps its filter": (
        intent(metric("sales", {"type": "share"}, part=one_of("channel", "线上")), dates=JANUARY),
        [(0.3,)],
    ),
    "a share is of the whole before the limit": (
        intent(
            metric("sales", {"type": "share", "across": [{"id": "city"}]}),
            by=["city"],
            dates=JANUARY,
            sort=BY_SALES,
            limit={"count": 1},
        ),
        [("苏州", 0.7)],
    ),
    "no refunds": (intent("net", "refund", by=["city"], dates=JANUARY), [("杭州", 22, 8), ("苏州", 70, None)]),
    "the top within each group, ties by name": (
        intent(
            "sales",
            by=["city", "channel"],
            dates=THIS_YEAR,
            sort=BY_SALES,
            limit={"count": 2, "within": [{"id": "city"}]},
        ),
        [("杭州", "线下", 130), ("杭州", "线上", 30), ("苏州", "线上", 86), ("苏州", "直播", 70)],
    ),
    "a join doesn't repeat a fee": (intent("fee", "units"), [(5, 6)]),
    "an order counts once in each category": (intent("orders", by=["category"]), [("杯", 1), ("茶", 1)]),
    "an exclusion keeps NULL": (
        intent("sales", filter={"type": "not", "item": one_of("channel", "线上", "线下")}),
        [(84,)],
    ),
    "no rows": (intent("orders", "sales", dates=during("2020-01-01", "2021-01-01")), [(0, None)]),
    "a running month counts by its days": (
        intent(*(metric("sales", {"type": "per_period", "unit": unit}) for unit in ("day", "month")), dates=THIS_YEAR),
        [(400 / 74, 400 / (2 + 15 / 31))],
    ),
    "a mean over weekends": (
        intent(
            metric("sales", {"type": "per_period", "unit": "day"}),
            dates=FEBRUARY,
            filter={"type": "during", "weekdays": [6, 7]},
        ),
        [(25,)],
    ),
    "a running ratio is of running sums": (
        intent(metric("basket", {"type": "running_total"}), by=[MONTH], dates=THIS_YEAR),
        [(date(2025, 1, 1), 50), (date(2025, 2, 1), 75), (date(2025, 3, 1), 400 / 6)],
    ),
    "a total is of rows, not of cells": (
        intent("basket", by=["city"], totals=True),
        [("杭州", 38.5), ("苏州", 226 / 3), (None, 457 / 9)],
    ),
    "stores with no orders": (
        intent(
            by=["city"], table="stores", filter={"type": "not", "item": {"type": "among", "selection": SOLD_IN_JANUARY}}
        ),
        [("南京",)],
    ),
}


@pytest.fixture(scope="module")
def source(engines, engine):
    return engines.load(engine, TABLES)


@pytest.mark.parametrize("case", CASES)
def test_known_answer(source, case):
    assert_rows(source, SUBJECT, *CASES[case])


def test_lagging_data_cuts_both_sides_earlier(source):
    question = intent("sales", metric("sales", growth("year", "base")), dates=THIS_YEAR)
    assert_rows(source, load_subject(DICTIONARY | {"lag_days": 1}), question, [(400, 40)])


def test_the_cap_on_rows_comes_after_counting(engines):
    source = engines.load("duckdb", {"orders": ({"id": "BIGINT"}, [(number,) for number in range(5000)])})
    assert source.run(compile_sql(intent("orders"), SUBJECT), max_rows=1000).rows == [(5000,)]


@pytest.mark.parametrize("left", [metric("crop"), TONS])
def test_a_benchmark_needs_a_link_to_its_filter(left):
    with pytest.raises(UnsupportedError, match="no join leads from harvests to stores"):
        compile_sql(intent("crop", filter=against(left, ">", HANGZHOU)), SUBJECT)


def test_a_missing_link_is_named():
    with pytest.raises(UnsupportedError, match="no join leads from orders to suppliers"):
        compile_sql(intent("sales", by=["supplier"]), SUBJECT)
