"""Masks and row rules in the SQL, on real engines."""

from functools import cache

import pytest

from nl2intent.sql import compile_sql
from tests.policy.clinic import SUBJECT, access, aggregate, column, intent, metric, one_of
from tests.sql.building import against

NAMES = ["13812345678", "110101199003077777", "欧阳娜娜", "ann.lee@example.org", "a@b", "李", None]
TABLES = {
    "sites": (
        {"id": "BIGINT", "zone": "TEXT", "floor": "BIGINT"},
        [(1, "N", 1), (2, "S", 2), (3, "W", 2), (4, None, None)],
    ),
    "patients": (
        {"id": "BIGINT", "name": "TEXT", "phone": "BIGINT"},
        [(number, name, 13900001111 + number) for number, name in enumerate(NAMES)],
    ),
    "visits": (
        {"site_id": "BIGINT", "patient_id": "BIGINT", "ward": "TEXT", "fee": "BIGINT"},
        [(1, 0, "eye", 1), (2, 1, "eye", 2), (2, 1, "skin", 4), (3, 2, "skin", 8), (4, 3, "skin", 16), (9, 3, "", 32)],
    ),
}


@pytest.fixture(scope="module")
def rows_of(engines):
    load = cache(lambda engine: engines.load(engine, TABLES))
    return lambda engine, asked, granted: load(engine).run(compile_sql(asked, SUBJECT, engine, access=granted)).rows


@pytest.mark.parametrize(
    ("field", "mask", "number", "shown"),
    [
        ("patient", "phone", 0, "138****5678"),
        ("phone", "phone", 0, "139****1111"),
        ("patient", "id_card", 1, "110***********7777"),
        ("patient", "name", 2, "欧**"),
        ("patient", "email", 3, "a***@example.org"),
        ("patient", "full", 3, "***"),
        ("patient", {"expr": "SUBSTRING(value, 1, 2) || '…'"}, 2, "欧阳…"),
        ("patient", "phone", 2, "***"),
        ("patient", "email", 4, "***"),
        ("patient", "name", 5, "***"),
        ("patient", "full", 6, None),
    ],
)
def test_masks(rows_of, engine, field, mask, number, shown):
    asked = intent(kind="detail", table="patients", dimensions=[{"id": "patients.id"}, {"id": field}])
    assert dict(rows_of(engine, asked, access({"mask": {field: mask}})))[number] == shown


def test_masked_groups_stay_apart_and_their_order_tells_nothing(rows_of, engine):
    asked = intent(metrics=[metric("fees")], dimensions=[{"id": "patient"}])
    assert rows_of(engine, asked, access({"mask": ["patient"]})) == [("***", 1), ("***", 6), ("***", 8), ("***", 48)]


@pytest.mark.parametrize(
    ("grants", "fees"),
    [
        ([{"zone": ["N"]}], 1),
        ([{"zone": "cold"}], 1 + 8),
        ([{"zone": {"user": "zones"}}], 1 + 2 + 4),
        ([{"zone": ["S"], "ward": ["eye"]}], 2),
        ([{"zone": ["S"]}, {"ward": ["eye"]}], 1 + 2 + 4),
        ([{"floor": [2, 3]}], 2 + 4 + 8),
        ([{"zone": {"user": "odd"}}], None),
        ([{"zone": ["N"]}, "all"], 63),
    ],
)
def test_grants_are_united(rows_of, engine, grants, fees):
    granted = access(*({"rows": rows} for rows in grants), user={"zones": ["N", "S"], "odd": "N' OR 'a'='a"})
    assert rows_of(engine, intent(metrics=[metric("fees")]), granted) == [(fees,)]


@pytest.mark.parametrize(
    ("condition", "rows"),
    [
        (against(metric("fees"), "=", one_of("ward", "skin")), [("skin", 4)]),
        (against(aggregate("min", "floor"), "="), [("eye", 2), ("skin", 4)]),
        (against(column("floor"), "<=", one_of("ward", "eye")), [("eye", 2), ("skin", 4)]),
    ],
)
def test_a_benchmark_reads_only_granted_rows(rows_of, engine, condition, rows):
    asked = intent(metrics=[metric("fees")], dimensions=[{"id": "ward"}], filter=condition)
    assert rows_of(engine, asked, access({"rows": {"zone": ["S"]}})) == rows


def test_a_count_through_a_child_table_reads_only_its_granted_rows(rows_of, engine):
    asked = intent(metrics=[{"value": {"type": "count", "table": "patients"}}], dimensions=[{"id": "ward"}])
    rows = rows_of(engine, asked, access({"rows": {"zone": ["S"]}}, exempt=["patients"]))
    assert [row for row in rows if row[0] is not None] == [("eye", 1), ("skin", 1)]
