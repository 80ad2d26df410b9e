import pytest

from nl2intent.schema import load_subject
from nl2intent.sources import bind
from tests.agent.asking import COLUMNS, SHOP, answer_to


@pytest.fixture
def answer(engines):
    """`answer(orders, intent)` is the shop's answer to an Intent."""

    def answer(orders, asked, *, engine="duckdb", **options):
        source = engines.load(engine, {"orders": (COLUMNS, orders)})
        return answer_to(asked, bind(load_subject(SHOP), source), source, **options)

    return answer
