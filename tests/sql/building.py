"""Shorthand for writing Intents in tests."""

from nl2intent.intent import Intent
from nl2intent.sql import compile_sql
from tests.sql.comparing import same_rows
from tests.sql.world import TODAY


def metric(name, *calculations, **more):
    return {"value": {"type": "metric", "id": name}, "calculations": calculations, **more}


def growth(base, figure="rate", **more):
    return {"type": "growth", "base": base, "figure": figure, **more}


def one_of(dimension, *values):
    return {"type": "in", "dimension": dimension, "values": values}


def against(left, comparator, selected=None):
    right = {"type": "benchmark", "filter": selected}
    return {"type": "compare", "left": left, "comparator": comparator, "right": right}


def during(start, end, unit=None):
    return [{"periods": [{"start": start, "end": end, "unit": unit}]}]


def intent(*metrics, by=(), subject="shop", today=TODAY, **more):
    """A metric or dimension may be given by its id alone."""
    return Intent.model_validate(
        {
            "subject": subject,
            "today": today,
            "metrics": [metric(found) if isinstance(found, str) else found for found in metrics],
            "dimensions": [{"id": found} if isinstance(found, str) else found for found in by],
            **more,
        }
    )


def assert_rows(source, subject, question, expected, access=None):
    sql = compile_sql(question, subject, source.dialect, access=access)
    found = source.run(sql).rows
    assert same_rows(found, expected), f"{question.model_dump_json(exclude_defaults=True)}\n{sql}\n{found}\n{expected}"
