"""Over random Intents: a restricted user's rows are an unrestricted user's on data without the forbidden rows, and
no blocked or masked value appears anywhere in an answer."""

import json
import os
from collections import Counter
from random import Random

import pytest

from nl2intent.agent.granted_values import value_reader
from nl2intent.errors import UnsupportedError
from nl2intent.policy import DeniedError, load_policy
from tests.agent.asking import answer_to
from tests.sql import world
from tests.sql.comparing import same_rows
from tests.sql.strategies import random_intent

INTENTS = 160
SEEDS = range(int(os.environ.get("NL2INTENT_TEST_SEEDS", "1")))
SUBJECT = world.subject()


def random_intents(random):
    found = []
    while len(found) < INTENTS:
        found += filter(None, [random_intent(random)])
    return found


def cells(tables, table, column):
    columns, rows = tables[table]
    return [row[list(columns).index(column)] for row in rows]


def keeping(tables, table, column, values):
    columns, rows = tables[table]
    kept = [row for row, cell in zip(rows, cells(tables, table, column), strict=True) if cell in values]
    return tables | {table: (columns, kept)}


def only_online(tables):
    tables = keeping(tables, "order", "channel", ("web", "app"))
    return keeping(tables, "lines", "order_id", cells(tables, "order", "id"))


def only_small_stores(tables):
    tables = keeping(tables, "stores", "area", (5, 20))
    for table in ("order", "refunds", "stock"):
        tables = keeping(tables, table, "store_id", cells(tables, "stores", "id"))
    return keeping(tables, "lines", "order_id", cells(tables, "order", "id"))


ROW_POLICIES = {
    only_online: {
        "rules": [{"rows": {"channel": ["online"]}}],
        "exempt": ["regions", "stores", "products", "refunds", "stock"],
    },
    only_small_stores: {
        "rules": [{"rows": {"area": [5]}}, {"rows": {"area": {"user": "area"}}}],
        "exempt": ["regions", "products"],
    },
}


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("remove", ROW_POLICIES)
def test_a_restricted_user_sees_the_data_without_the_forbidden_rows(engines, remove, seed):
    random = Random(seed)
    tables = world.tables(random, orders=60)
    whole, reduced = engines.load("duckdb", tables), engines.load("duckdb", remove(tables))
    access = load_policy(ROW_POLICIES[remove], [SUBJECT]).access({"area": 20}, read_values=value_reader(whole, 30))
    outcomes = Counter()
    for intent in random_intents(random):
        try:
            found = answer_to(intent, SUBJECT, whole, access=access)
        except (DeniedError, UnsupportedError):
            continue
        expected = answer_to(intent, SUBJECT, reduced)
        assert same_rows(found.rows, expected.rows), found.sql
        if found.rows == expected.rows:
            assert (found.summary, found.notes) == (expected.summary, expected.notes)
        outcomes["answered"] += 1
        if outcomes["restricted"] < 20:
            outcomes["restricted"] += not same_rows(found.rows, answer_to(intent, SUBJECT, whole).rows)
    assert outcomes["answered"] > INTENTS / 3
    assert outcomes["restricted"] == 20


def with_secrets(tables, column_of, secret):
    changed = dict(tables)
    for table, column in column_of.items():
        columns, rows = tables[table]
        at = list(columns).index(column)
        changed[table] = (columns, [(*row[:at], row[at] and secret(row[at]), *row[at + 1 :]) for row in rows])
    return changed


@pytest.mark.parametrize("seed", SEEDS)
def test_no_blocked_or_masked_value_appears(engines, seed):
    """Also, changing the blocked numbers changes no answer, so nothing is computed from them."""
    random = Random(seed)
    texts = {"stores": "City Name", "products": "category"}
    tables = with_secrets(world.tables(random), texts, lambda text: f"#SECRET{text}")
    source = engines.load("duckdb", tables)
    reweighed = engines.load("duckdb", with_secrets(tables, {"order": "weight"}, lambda _: random.random()))
    rules = [{"mask": {"city": "name"}}, {"block": ["category", "weight"]}]
    access = load_policy({"rules": rules}, [SUBJECT]).access({"id": 1})
    outcomes = Counter()
    for intent in random_intents(random):
        options = {"access": access, "language": random.choice(["zh", "en"])}
        try:
            found = answer_to(intent, SUBJECT, source, **options)
        except (DeniedError, UnsupportedError) as error:
            outcomes[type(error)] += 1
            everything = error.reason("zh") + error.reason("en")
        else:
            everything = json.dumps(found.to_dict())
            assert same_rows(found.rows, answer_to(intent, SUBJECT, reweighed, **options).rows), found.sql
        assert "SECRET" not in everything
        outcomes["masked"] += "#**" in everything
    assert outcomes[DeniedError] > 20
    assert outcomes["masked"] > 0
