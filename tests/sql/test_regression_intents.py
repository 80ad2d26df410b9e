"""Every Intent of the regression cases gives the same rows on the demo data in all six engines.

Spark takes ten times as long, so it runs only enough of the queries to meet every construct in them.
"""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import pytest

from nl2intent.dialog.session import Session
from nl2intent.errors import Nl2IntentError, UnsupportedError
from nl2intent.regress import load_cases
from nl2intent.schema import load_subject
from nl2intent.sources import bind, demo
from nl2intent.sql import compile_sql
from tests.engines.loading import ENGINES
from tests.sql.comparing import same_rows
from tests.sql.covering import covering

CASES = Path(__file__).parents[2] / "regression_cases"
MAX_ROWS = 1000
LONG_TABLE, THINNING = 2000, 5
THREADS = 3  # Spark spends most of a small query's time in planning it, on one core


@pytest.fixture(scope="module")
def questions():
    """For each distinct Intent about the demo, a question that gives it."""
    found = {}
    for file in load_cases(CASES):
        if all(name.partition(":")[0] == "demo" for name in file.contents.dictionaries) and not file.contents.data:
            for case in file.contents.cases:
                session, today = Session(file.parser), case.today or file.contents.today
                *_, result = (session.ask(turn, today=today) for turn in (*case.after, case.question))
                if result.intent and not case.todo:
                    found.setdefault(result.intent, case.dialogue)
    assert found
    return found


@pytest.fixture(scope="module")
def tables(questions):
    whole = demo.tables(max(intent.today for intent in questions))
    return {
        name: (columns, [tuple(map(exact, row)) for row in thinned(columns, rows)])
        for name, (columns, rows) in whole.items()
    }


def thinned(columns, rows):
    """A part of each long table, which Spark reads much sooner. An order keeps all its lines."""
    if len(rows) < LONG_TABLE:
        return rows
    keys = [row[list(columns).index("order_id")] for row in rows] if "order_id" in columns else range(len(rows))
    return [row for row, key in zip(rows, keys, strict=True) if key % THINNING == 0]


def exact(cell):
    """SQLite has no decimals. Quarters add up exactly as floats, so its sums tie where the others' do."""
    return round(cell * 4) / 4 if isinstance(cell, float) else cell


def indexes(engine, tables):
    """MariaDB joins by nested loops, which take minutes without them."""
    keys = [(name, column) for name, (columns, _) in tables.items() for column in columns if column.endswith("_id")]
    return [f"CREATE INDEX {name}_{key} ON {name} ({key})" for name, key in keys if engine == "mysql"]


def compiled(source, intents):
    """The SQL of each Intent that can be expressed."""
    subjects = {subject.id: bind(subject, source, max_values=1) for subject in map(load_subject, demo.dictionaries())}
    queries = {}
    for intent in intents:
        with suppress(UnsupportedError):
            queries[intent] = compile_sql(intent, subjects[intent.subject], source.dialect)
    return queries


def finds_something(rows):
    return any(cell for row in rows for cell in row)


def enough_of(queries, dialect, expected):
    """A query that finds nothing proves less, so it is taken only for what no other has."""
    chosen = covering([sql for intent, sql in queries.items() if finds_something(expected[intent])], dialect)
    chosen += covering(queries.values(), dialect, covered=chosen)
    return {intent: sql for intent, sql in queries.items() if sql in chosen}


def answers(source, queries):
    """Each Intent's rows, or its error."""

    def run(sql):
        try:
            return source.run(sql, max_rows=MAX_ROWS, timeout=120).rows
        except Nl2IntentError as error:
            return error

    distinct = list(dict.fromkeys(queries.values()))
    with ThreadPoolExecutor(THREADS) as pool:
        rows = dict(zip(distinct, pool.map(run, distinct), strict=True))
    return {intent: rows[sql] for intent, sql in queries.items()}


@pytest.fixture(scope="module")
def expected(engines, questions, tables):
    source = engines.load("duckdb", tables)
    return answers(source, compiled(source, questions))


def test_the_intents_run_and_most_find_rows(questions, expected):
    refused = [question for intent, question in questions.items() if intent not in expected]
    assert len(refused) <= len(questions) / 40, refused
    assert not {questions[intent]: rows for intent, rows in expected.items() if isinstance(rows, Exception)}
    assert sum(map(finds_something, expected.values())) > 0.8 * len(expected)


@pytest.mark.parametrize("other", [name for name in ENGINES if name != "duckdb"])
def test_the_rows_are_those_of_duckdb(engines, other, questions, tables, expected):
    source = engines.load(other, tables, setup=indexes(other, tables))
    queries = compiled(source, questions)
    assert queries.keys() == expected.keys()
    found = answers(source, enough_of(queries, other, expected) if other == "spark" else queries)
    assert found
    different = {
        questions[intent]: rows if isinstance(rows, Exception) else (rows[:3], expected[intent][:3])
        for intent, rows in found.items()
        if isinstance(rows, Exception) or not same_rows(rows, expected[intent])
    }
    assert not different
