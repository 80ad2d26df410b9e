"""Fixtures that any test may use."""

import pytest

from tests.engines.loading import ENGINES, Engines


@pytest.fixture(scope="session")
def engines(tmp_path_factory):
    """`engines.load(engine, tables)` gives a Source on a new database that holds those tables."""
    engines = Engines(tmp_path_factory.mktemp("engines"))
    yield engines
    engines.close()


@pytest.fixture(scope="session", params=ENGINES)
def engine(request):
    """Runs a test once for each engine's name. Choose among them with -k."""
    return request.param
