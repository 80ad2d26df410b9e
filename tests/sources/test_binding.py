"""A subject bound to each real engine."""

from datetime import date, datetime

import pytest
import yaml

from nl2intent.errors import DictionaryError
from nl2intent.intent import Intent
from nl2intent.schema import Storage, load_subject
from nl2intent.sources import bind, open_source
from nl2intent.sql import compile_sql

FORMS = {
    "day": ("DATE", date(2025, 2, 1), date(2025, 3, 1), None),
    "moment": ("TIMESTAMP", datetime(2025, 2, 1, 9), datetime(2025, 3, 1, 9), None),
    "iso": ("TEXT", "2025-02-01", "2025-03-01 08:00:00", ""),
    "digits": ("BIGINT", 20250201, 20250301, 0),
    "digit_text": ("TEXT", "20250201", "20250301", ""),
    "seconds": ("BIGINT", 1738368000, 1740787200, 0),
    "millis": ("BIGINT", 1738368000000, 1740787200000, None),
    "milli_text": ("TEXT", "1738368000000", "1740787200000", ""),
    "yr": ("BIGINT", 2025, 2024, None),
    "slashes": ("TEXT", "2025/2/1", "2025/3/1", None),
    "mixed": ("BIGINT", 20250201, 1740787200, None),
    "size": ("TEXT", "9", " 10.5", ""),
    "nothing": ("TEXT", None, None, None),
}
TABLES = {
    "Visits": (
        {"Visit_ID": "BIGINT", "park_id": "BIGINT", "Kind": "TEXT", "order": "TEXT", "Fee": "DOUBLE", "gate": "BIGINT"},
        [
            (1, 1, "day", "A1", 10.0, 1),
            (2, 2, "Day", "A2", 20.0, 2),
            (3, 2, None, "A3", None, 2),
            (4, 3, " ", "A4", 5.0, 2),
        ],
    ),
    "parks": (
        {"park_id": "BIGINT", "province": "TEXT", "city": "TEXT"},
        [(1, "上海", "上海"), (2, "吉林", "吉林"), (3, "吉林", "长春"), (4, "重庆", "重庆"), (5, None, "重庆")],
    ),
    "forms": (
        {name: kind for name, (kind, *_) in FORMS.items()},
        list(zip(*(cells for _, *cells in FORMS.values()), strict=True)),
    ),
}
PARKS = """\
id: parks
name: 公园
tables:
  visits:
    key: visit_id
    joins:
      - {to: parks, column: PARK_ID}
      - {to: parks, column: gate, role: entry, name: 入口}
    dimensions:
      kind: {values: {day: [日票]}}
      ticket: {column: order}
      gate: {}
      band: {expr: "CASE WHEN visits.fee > 15 THEN '贵' ELSE '廉' END"}
    metrics:
      fees: {agg: sum, expr: fee * 2, where: "Kind = 'day'"}
  parks:
    key: park_id
    dimensions: {province: {}, city: {}}
"""


@pytest.fixture(scope="module")
def source(engines, engine):
    return engines.load(engine, TABLES)


@pytest.fixture(scope="module")
def duck(engines):
    return engines.load("duckdb", TABLES | {"archive.old": ({"n": "BIGINT"}, [])})


@pytest.fixture(scope="module")
def parks(source):
    return bind(load_subject(yaml.safe_load(PARKS)), source)


def forms(source, metrics=None, **dimensions):
    table = {"dimensions": dimensions, "metrics": metrics}
    return bind(load_subject({"id": "f", "name": "f", "tables": {"forms": table}}), source)


def answer(source, subject, **intent):
    return source.run(
        compile_sql(Intent(subject=subject.id, today=date(2025, 8, 20), **intent), subject, source.dialect)
    ).rows


def metric(name):
    return {"value": {"type": "metric", "id": name}}


def test_values_are_read(parks):
    assert {key: d.found_values for key, d in parks.dimensions.items() if d.table == "visits"} == {
        "kind": ("Day",),  # `day` is listed, and a blank is no name
        "ticket": ("A1", "A2", "A3", "A4"),
        "gate": ("1", "2"),
        "band": ("廉", "贵"),
        "visits.visit_id": (),
    }
    assert parks.dimensions["entry.city"].found_values == parks.dimensions["city"].found_values != ()


def test_twins_select_the_same_rows(parks):
    """吉林 is also the province of 长春, and one row of 重庆 has no province."""
    assert {twin for twin in parks.twins if "." not in twin[1]} == {
        ("上海", "province", "city"),
        ("上海", "city", "province"),
    }


def test_names_in_another_case_compile_and_run(parks, source):
    assert answer(source, parks, metrics=[metric("fees")], dimensions=[{"id": "ticket"}, {"id": "city"}])[0] == (
        "A1",
        "上海",
        20.0,
    )


def test_each_way_of_storing_a_date_is_found(source, engine):
    columns = ["day", "moment", "iso", "digits", "digit_text", "seconds", "millis", "milli_text"]
    subject = forms(source, {"n": {"agg": "count"}}, **{column: {"type": "date"} for column in [*columns, "yr"]})
    assert [subject.dimensions[column].stored_as for column in [*columns, "yr"]] == [
        "date",
        "timestamp",
        "timestamp" if engine == "sqlite" else "text",
        "yyyymmdd",
        "yyyymmdd_text",
        "epoch_seconds",
        "epoch_millis",
        "epoch_millis",
        "year",
    ]
    for column in columns:  # the blank and the 0 are not before March
        dates = [{"dimension": column, "periods": [{"start": None, "end": date(2025, 3, 1)}]}]
        assert answer(source, subject, metrics=[metric("n")], dates=dates) == [(1,)], column


def test_numbers_in_a_text_column_are_numbers(source):
    subject = forms(source, {"top": {"agg": "max", "expr": "size"}, "mean": {"agg": "avg", "expr": "size"}})
    assert answer(source, subject, metrics=[metric("top"), metric("mean")]) == [(10.5, 9.75)]


def test_sql_that_the_engine_refuses_is_placed(source):
    with pytest.raises(DictionaryError, match=r"dimensions\.bad\.expr: the database can't run"):
        forms(source, good={"expr": "upper(iso)"}, bad={"expr": "no_such_function(iso)"})


def test_a_key_that_repeats_is_a_fault(source):
    written = yaml.safe_load(PARKS.replace("key: park_id", "key: province"))
    with pytest.raises(DictionaryError, match=r"tables\.parks\.key: .* would multiply"):
        bind(load_subject(written), source)


@pytest.mark.parametrize(
    ("column", "written", "found"),
    [
        ("millis", "epoch_seconds", Storage.EPOCH_MILLIS),
        ("day", "text", Storage.DATE),
        ("digits", "yyyymmdd_text", Storage.YYYYMMDD),
        ("slashes", "text", Storage.TEXT),
        ("nothing", "date", Storage.TEXT),
    ],
)
def test_the_rows_overrule_the_dictionary_only_where_they_tell(duck, column, written, found):
    assert forms(duck, d={"column": column, "type": "date", "stored_as": written}).dimensions["d"].stored_as is found


@pytest.mark.parametrize(
    ("dimension", "problem"),
    [
        ({"column": "slashes", "type": "date"}, r"not dates as they stand, such as '2025/./1'; give an `expr`"),
        ({"column": "mixed", "type": "date"}, r"several forms, such as \d+ and \d+"),
        ({"column": "slashes", "type": "number"}, "holds text, such as '2025/"),
        ({"column": "slashes", "type": "number", "sensitivity": "personal"}, "holds text; give"),
    ],
)
def test_a_column_that_cannot_be_read_says_what_to_write(duck, dimension, problem):
    with pytest.raises(DictionaryError, match=problem):
        forms(duck, d=dimension)


@pytest.mark.parametrize(
    ("right", "wrong", "fault"),
    [
        ("    key: visit_id", "    source: visit", r":5: tables\.visits\.source: no table 'visit' .* mean 'Visits'"),
        ("    key: visit_id", "    source: old", "write `schema: archive` and `source: old`"),
        ("    key: visit_id", "    source: archive.old", "write `schema: archive` and `source: old`"),
        ("    key: visit_id", "    schema: archive", "in the schema 'archive' .* remove `schema`"),
        ("key: visit_id", "key: visitid", r":5: tables\.visits\.key: no column 'visitid'"),
        ("column: gate", "column: gates", r":8: tables\.visits\.joins\.1: .* mean 'gate'"),
        ("column: order", "column: orders", r":11: .*dimensions\.ticket: .* mean 'order'"),
        ("visits.fee", "visits.price", r":13: .*band\.expr: no column 'price'"),
        ("visits.fee", "parks.city", r":13: .*band\.expr: no column 'parks'"),
        ("Kind = ", "sort = ", r":15: .*fees\.where: no column 'sort'"),
        ("city: {}", "town: {}", r":18: tables\.parks\.dimensions\.town: no column 'town'"),
    ],
)
def test_a_missing_name_is_reported_with_its_line(duck, tmp_path, right, wrong, fault):
    path = tmp_path / "parks.yaml"
    path.write_text(PARKS.replace(right, wrong), encoding="utf-8")
    with pytest.raises(DictionaryError, match=fault):
        bind(load_subject(path), duck)


def test_a_dimension_over_the_limit_is_not_complete(duck, caplog):
    subject = bind(load_subject(yaml.safe_load(PARKS)), duck, max_values=3)
    ticket, province = subject.dimensions["ticket"], subject.dimensions["province"]
    assert (ticket.partial, ticket.found_values) == (True, ())
    assert (province.partial, province.found_values) == (False, ("上海", "吉林", "重庆"))
    assert "not every value of ticket is known, as it has more than 3" in caplog.text


def test_a_large_table_is_read_in_part(duck, caplog):
    subject = bind(load_subject(yaml.safe_load(PARKS)), duck, max_scan=4)
    assert subject.twins == frozenset()
    assert "not every value of city is known" in caplog.text
    assert (subject.dimensions["city"].partial, subject.dimensions["ticket"].partial) == (True, False)


def test_a_table_in_another_schema(engines, engine):
    if engine == "sqlite":
        pytest.skip("a SQLite file has one schema")
    source = engines.load(engine, {"nl2intent_bound.zones": ({"zone_name": "TEXT"}, [("北区",)])})
    table = {"schema": "nl2intent_bound", "dimensions": {"zone_name": {}}}
    subject = bind(load_subject({"id": "z", "name": "z", "tables": {"zones": table}}), source)
    assert subject.dimensions["zone_name"].found_values == ("北区",)


def zoned(source, timezone, **keys):
    table = {"dimensions": {"at": {"type": "date", **keys}}, "metrics": {"n": {"agg": "count"}}}
    subject = bind(load_subject({"id": "z", "name": "z", "timezone": timezone, "tables": {"calls": table}}), source)
    return answer(source, subject, metrics=[metric("n")], dimensions=[{"id": "at", "grain": "day"}])


CALLS = ['CREATE TABLE calls ("at" TIMESTAMPTZ)', "INSERT INTO calls VALUES ('2025-08-19 20:00:00+00')"]


def test_an_instant_falls_on_the_day_of_the_subjects_zone_on_duckdb(engines, caplog):
    source = engines.load("duckdb", {}, setup=CALLS)
    assert zoned(source, "Asia/Shanghai") == [(date(2025, 8, 20), 1)]
    assert not caplog.text
    assert zoned(source, None) == [(date(2025, 8, 19), 1)]
    assert "set `timezone`" in caplog.text


def test_an_instant_falls_on_that_day_whatever_the_servers_zone(engines):
    url = engines.create("postgres", {}, setup=CALLS).data
    for zone, subject_zone in [("UTC", "Asia/Shanghai"), ("Asia/Shanghai", "Asia/Shanghai"), ("Asia/Shanghai", None)]:
        with open_source(f"{url}?options=-c%20timezone%3D{zone}") as source:
            assert zoned(source, subject_zone) == [(date(2025, 8, 20), 1)]
    with (
        open_source(f"{url}?options=-c%20timezone%3DAmerica/New_York") as source,
        pytest.raises(DictionaryError, match="sessions are at UTC-5"),
    ):
        zoned(source, "Asia/Shanghai")


def test_a_timestamp_said_to_be_in_utc_is_moved(engines, engine):
    source = engines.load(engine, {"calls": ({"at": "TIMESTAMP"}, [(datetime(2025, 8, 19, 20),)])})
    assert str(zoned(source, "Asia/Shanghai", stored_as="utc_timestamp")[0][0]) == "2025-08-20"
