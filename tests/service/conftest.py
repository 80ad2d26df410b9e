from contextlib import ExitStack

import pytest

from nl2intent import connect
from nl2intent.service import create_app
from nl2intent.sources import open_source
from tests.service.serving import serving
from tests.service.shop import DICTIONARY, write_database


@pytest.fixture(scope="package")
def database(tmp_path_factory):
    return write_database(tmp_path_factory.mktemp("shop") / "shop.duckdb")


@pytest.fixture(scope="package")
def source(database):
    with open_source(database) as source:
        yield source


@pytest.fixture
def dictionary(tmp_path):
    path = tmp_path / "shop.yaml"
    path.write_text(DICTIONARY, "utf-8")
    return path


@pytest.fixture
def open_agent(source, dictionary):
    return lambda **options: connect(source, dictionaries=[dictionary], max_cost=None, **options)


@pytest.fixture
def serve(open_agent):
    """`serve(...)` is a client of a new service, on the shop unless it is given an agent or a catalog."""
    with ExitStack() as running:
        yield lambda served=None, **options: running.enter_context(
            serving(create_app(served or open_agent(), **options))
        )
