"""Servers and optional packages: a test skips without them, unless NL2INTENT_REQUIRE_SERVICES=1."""

import os
import shutil
from importlib.util import find_spec

import pytest


def missing(reason):
    if os.environ.get("NL2INTENT_REQUIRE_SERVICES") == "1":
        pytest.fail(f"{reason}, and NL2INTENT_REQUIRE_SERVICES=1", pytrace=False)
    pytest.skip(reason)


def need_url(service):
    """The URL of `postgres`, `mysql` or `redis`, as `.ci/services start` exports it."""
    variable = f"NL2INTENT_TEST_{service.upper()}_URL"
    return os.environ.get(variable) or missing(f"{variable} is not set")


def need_package(*names):
    for name in names:
        if not find_spec(name):
            missing(f"{name} is not installed")


def need_program(name):
    return shutil.which(name) or missing(f"{name} is not on PATH")
