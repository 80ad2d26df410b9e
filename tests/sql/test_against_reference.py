"""Drawn Intents on awkward data: every engine gives the rows of the plain Python evaluator."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest
import sqlglot
from hypothesis import HealthCheck, Phase, given, reject, seed, settings
from hypothesis import strategies as st

from nl2intent.errors import UnsupportedError
from nl2intent.policy import DeniedError, load_policy
from nl2intent.sql import DIALECTS, compile_sql
from nl2intent.sql.dialects import dialect_named
from nl2intent.sql.query import build
from tests.sql import world
from tests.sql.building import intent, metric
from tests.sql.comparing import same_rows
from tests.sql.reference import evaluate
from tests.sql.strategies import intents, subjects, tables

EXAMPLES = {"duckdb": 400, "sqlite": 120, "postgres": 120, "mysql": 120, "clickhouse": 100, "spark": 20}
_A_DATABASE = 40


def examples(count):
    # The strategies draw through a random generator, which leaves nothing to shrink.
    return settings(
        max_examples=count, deadline=None, database=None, phases=[Phase.generate], suppress_health_check=HealthCheck
    )


def compiled(question, subject, dialect, access=None):
    try:
        return compile_sql(question, subject, dialect, access=access)
    except UnsupportedError:
        return reject()


def check(source, data, question, subject, access=None):
    sql = compiled(question, subject, source.dialect, access)
    found = source.run(sql).rows
    expected, is_fragile = evaluate(question, subject, data, lambda table: access and access.row_filter(subject, table))
    agrees = same_rows(found, expected)
    assert agrees or is_fragile, f"{sql}\n{found}\n{expected}"
    return "rounding" if not agrees else "rows" if found else "no rows"


def assert_telling(outcomes):
    assert outcomes["rows"] > outcomes.total() / 2
    assert outcomes["rounding"] <= outcomes.total() / 50


def test_rows_equal_the_reference(engines, engine):
    outcomes, loaded = Counter(), []

    @seed(1)
    @examples(EXAMPLES[engine])
    @given(intents(), subjects(), tables())
    def run(question, subject, data):
        if len(loaded) <= outcomes.total() // _A_DATABASE:
            loaded.append((engines.load(engine, data), data))
        outcomes[check(*loaded[-1], question, subject)] += 1

    run()
    assert_telling(outcomes)


def test_every_scan_reads_only_granted_rows(engines):
    data, outcomes = world.tables(Random(2), 60), Counter()
    source = engines.load("duckdb", data)
    grants = [{"stores.id": ["1", "3", "10"]}, {"channel": ["web", "shop"]}]

    @seed(2)
    @examples(150)
    @given(intents(), st.sampled_from(grants))
    def run(question, granted):
        access = _Granting(load_policy({"rules": [{"when": {"role": "a"}, "rows": granted}]}, [world.subject()]))
        outcomes[check(source, data, question, world.subject(), access)] += 1

    run()
    assert_telling(outcomes)


class _Granting:
    """A policy's row filters without its refusals, so that every drawn Intent is run."""

    def __init__(self, policy):
        self._access = policy.access({"role": "a"})
        self.mask = self._access.mask

    def check(self, question, subject):
        self._access.check_subject(subject)

    def hides_value(self, subject, dimension, value):
        return False

    def row_filter(self, subject, table):
        try:
            return self._access.row_filter(subject, table)
        except DeniedError:
            return None


@seed(3)
@examples(40)
@given(intents(), subjects())
def test_every_dialect_writes_what_duckdb_does(question, subject):
    compiled(question, subject, "duckdb")
    for dialect in DIALECTS:
        tree = sqlglot.parse_one(compile_sql(question, subject, dialect), read=dialect)
        assert len(tree.selects) == len(question.dimensions) + len(question.metrics)


@pytest.mark.parametrize("grain", ["day", "week", "month"])
@pytest.mark.parametrize("name", ["sales", "basket"])
def test_a_moving_average_without_range_frames(engines, name, grain):
    """StarRocks and Doris need this form, which DuckDB can run in their place."""
    data = world.tables(Random(4), 60)
    question = intent(metric(name, {"type": "moving_average", "window": 3}), by=["channel", {"grain": grain}])
    dialect = replace(dialect_named("duckdb"), offsets_ranges=False)
    sql = build(question, world.subject(), dialect, None).sql("duckdb")
    assert "RANGE" not in sql
    assert same_rows(engines.load("duckdb", data).run(sql).rows, evaluate(question, world.subject(), data)[0])
