import json
from datetime import date, datetime
from pathlib import Path

import pytest
from hypothesis import given, settings
from pydantic import ValidationError

from nl2intent.intent import Base, Growth, Intent, Period
from nl2intent.intent.calendar import compared_periods
from tests.sql.strategies import intents

SUM = {"value": {"type": "metric", "id": "m"}}
COLUMN = {"value": {"type": "column", "id": "c"}}
NUMBER = {"value": {"type": "number", "value": 1}}
ROWS = {"type": "empty", "dimension": "d"}
BOUND = {"type": "compare", "left": SUM, "comparator": ">", "right": 1}
BENCHMARKED = BOUND | {"right": {"type": "benchmark"}}
RANGE = {"periods": [{"start": "2025-01-01"}]}
VALID = {"subject": "s", "today": "2025-08-20", "metrics": [SUM]}


def metric(**fields):
    return {"metrics": [SUM | fields]}


def steps(*calculations):
    return metric(calculations=calculations)


def value(**fields):
    return {"metrics": [{"value": fields}]}


@settings(max_examples=200, deadline=None, derandomize=True)
@given(intents())
def test_json_round_trip(intent):
    for again in (Intent.model_validate_json(intent.model_dump_json()), Intent(**intent.model_dump(mode="json"))):
        assert again == intent
        assert hash(again) == hash(intent)


def test_a_time_at_midnight_survives_json():
    period = Period(start=datetime(2025, 8, 20), end=datetime(2025, 8, 20, 9))
    assert Period.model_validate_json(period.model_dump_json()) == period


def test_an_intent_is_frozen_all_the_way_down():
    intent = Intent(**VALID)
    for part, name in ((intent, "subject"), (intent.metrics[0].value, "id")):
        with pytest.raises(ValidationError, match="frozen"):
            setattr(part, name, "other")


def test_the_published_schema_is_current():
    published = json.loads((Path(__file__).parents[2] / "docs/intent.schema.json").read_text("utf-8"))
    assert published == Intent.model_json_schema(), "write it again with the command in docs/intent.md"


@pytest.mark.parametrize(
    ("change", "problem"),
    [
        ({"sql": "x"}, "Extra inputs"),
        ({"version": 2}, "should be 1"),
        ({"metrics": []}, "needs a metric or a dimension"),
        ({"metrics": [NUMBER]}, "not a metric"),
        ({"metrics": [COLUMN]}, "must be aggregated"),
        ({"table": "t"}, "if, and only if"),
        ({"totals": True}, "total row needs"),
        ({"kind": "detail", "table": "t"}, "takes no aggregate"),
        ({"kind": "attribution"}, "one growth calculation"),
        ({"dimensions": [{"id": "d"}] * 2}, "given twice"),
        ({"dimensions": [{}]}, "an id or a grain"),
        ({"dimensions": [{"id": "d", "grain": "day", "merge": ["g"]}]}, "at most one of"),
        ({"dimensions": [{"id": "d", "bins": {}}]}, "one of width"),
        ({"dimensions": [{"id": "d", "bins": {"edges": [2, 1]}}]}, "must ascend"),
        ({"dimensions": [{"grain": "named"}]}, "needs a range"),
        ({"dates": [RANGE, RANGE]}, "two ranges"),
        (metric(period={}), "a start or an end"),
        (metric(period={"start": "2025-01-02", "end": "2025-01-02"}), "end after it starts"),
        (metric(filter=BOUND), "can't bound an aggregate"),
        ({"filter": BENCHMARKED | {"left": COLUMN}}, "needs a filter"),
        ({"filter": BENCHMARKED | {"left": steps({"type": "rank"})["metrics"][0]}}, "has no benchmark"),
        ({"filter": BENCHMARKED, "dimensions": [{"grain": "month"}]}, "can't go with a time grain"),
        (steps({"type": "growth", "base": "year"}) | {"kind": "attribution", "filter": BENCHMARKED}, "no benchmark"),
        (metric(part=ROWS), "goes with a share"),
        ({"metrics": [COLUMN | {"filter": ROWS}]}, "only an aggregate takes"),
        (steps({"type": "share"}), "a share needs"),
        (steps({"type": "share", "across": [{"id": "d"}]}), "a share refers"),
        (steps({"type": "rank"}, {"type": "rank"}), "applied once"),
        (steps({"type": "rank"}, {"type": "running_total"}), "must be the last"),
        (steps({"type": "running_total"}), "one time grain"),
        (steps({"type": "growth", "base": "period"}), "a period goes with"),
        (steps({"type": "across", "agg": "avg", "dimension": {"id": "d"}}) | {"dimensions": [{"id": "d"}]}, "also be"),
        (value(type="aggregate", agg="sum", of=SUM, table="t"), "takes a column"),
        (value(type="arithmetic", operator="+", left=NUMBER, right=NUMBER), "on one side"),
        (value(type="arithmetic", operator="+", left=SUM, right=COLUMN), "can't mix"),
        ({"filter": {"type": "or", "items": [ROWS, BOUND]}}, "can't mix conditions"),
        ({"filter": BOUND | {"right": COLUMN}}, "comparison can't mix"),
        ({"filter": BOUND | {"left": NUMBER}}, "plain right side"),
        ({"filter": {"type": "during"}}, "one of period and weekdays"),
        ({"filter": {"type": "among", "selection": VALID}}, "a selection is"),
        ({"sort": [{"by": COLUMN}]}, "sorted by a row's value"),
        ({"sort": [{"by": {"id": "d"}}]}, "a sort refers"),
        ({"limit": {}}, "one of count and fraction"),
        ({"limit": {"fraction": 0.1}}, "needs a sort order"),
        ({"limit": {"fraction": 0.1, "offset": 1}}, "offset goes with a count"),
        ({"vis": {"color": {"id": "d"}}}, "a chart refers"),
    ],
)
def test_an_invalid_combination_is_refused(change, problem):
    with pytest.raises(ValidationError, match=problem):
        Intent(**VALID | change)


@pytest.mark.parametrize(
    ("start", "end", "unit", "base", "end_of_data", "expected"),
    [
        ("2025-08-01", "2025-09-01", "month", Base.PREVIOUS, "2025-08-21", ("2025-07-01", "2025-07-21")),
        ("2025-03-01", "2025-04-01", "month", Base.PREVIOUS, "2025-03-31", ("2025-02-01", "2025-03-01")),
        ("2024-02-29", "2024-03-01", "day", Base.YEAR, "2025-01-01", ("2023-02-28", "2023-03-01")),
        ("2025-08-11", "2025-08-18", "week", Base.YEAR, "2025-08-21", ("2024-08-12", "2024-08-19")),
        ("2025-08-05", "2025-08-08", None, Base.PREVIOUS, "2025-08-21", ("2025-08-02", "2025-08-05")),
    ],
)
def test_base_periods(start, end, unit, base, end_of_data, expected):
    period = Period(start=start, end=end, unit=unit)
    _, found = compared_periods(period, Growth(base=base), date.fromisoformat(end_of_data))
    assert (str(found.start), str(found.end)) == expected
