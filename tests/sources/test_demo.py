"""The demo's rows fit its dictionaries, and look like a business."""

from datetime import date

import pytest

from nl2intent.schema import load_subject
from nl2intent.sources import bind, demo

TODAY = date(2025, 8, 20)
UNLISTED = {"order_no", "customer_name", "phone", "waybill_no"}


@pytest.fixture(scope="module")
def source():
    with demo.open_demo(TODAY) as source:
        yield source


def one(source, sql):
    [row] = source.run(sql).rows
    return row


@pytest.mark.parametrize("path", demo.dictionaries(), ids=lambda path: path.stem)
def test_the_dictionaries_list_exactly_the_values_of_the_rows(source, path):
    written = load_subject(path)
    for dimension in bind(written, source).dimensions.values():
        assert bool(dimension.found_values) == (dimension.id in UNLISTED), dimension.id
        assert dimension.stored_as is written.dimensions[dimension.id].stored_as
        if dimension.values:
            table = written.tables[dimension.table].source
            held = source.run(f"SELECT DISTINCT {dimension.column} FROM {table}").rows
            assert {value for (value,) in held} - {None} == set(dimension.values)


def test_the_database_holds_the_plain_rows(source):
    for name, table in demo.tables(TODAY).items():
        assert source.run(f"SELECT * FROM {name}", max_rows=10**6) == (tuple(table.columns), table.rows, False)


def test_nothing_is_dated_after_today(source):
    assert one(source, "SELECT min(order_date), max(order_date), max(received_date) FROM orders") == (
        date(2023, 1, 1),
        TODAY,
        TODAY,
    )
    assert one(source, "SELECT max(shipped_at)::DATE FROM waybills") == (TODAY,)


def test_a_days_rows_change_only_when_a_delivery_arrives():
    earlier, later = demo.tables(TODAY), demo.tables(date(2025, 12, 1))
    for name, table in earlier.items():
        changed = set(table.rows) - set(later[name].rows)
        assert len(changed) < 40
        assert all({"配送中", "已退款", "T"} & set(row) for row in changed), name


def test_an_orders_amount_is_the_sum_of_its_lines(source):
    totals = "SELECT order_id, sum(amount) AS total FROM order_lines GROUP BY 1"
    sql = f"SELECT max(abs(order_amount - coalesce(total, 0))) FROM orders LEFT JOIN ({totals}) USING (order_id)"
    assert one(source, sql)[0] < 0.005


def test_it_grows_has_seasons_and_has_gaps(source):
    sales = dict(source.run("SELECT strftime(order_date, '%Y-%m'), sum(order_amount) FROM orders GROUP BY 1").rows)
    assert sales["2024-11"] > 1.3 * sales["2024-02"]
    assert sum(sales[f"2025-0{month}"] - sales[f"2024-0{month}"] for month in range(1, 8)) > 0
    assert all(one(source, "SELECT count(*) - count(customer_id), count(*) - count(received_date) FROM orders"))
    idle = "SELECT store_name FROM stores JOIN orders USING (store_id) GROUP BY 1 HAVING max(order_date) < '2025-06-01'"
    assert one(source, idle) == ("前门店",)
