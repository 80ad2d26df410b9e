import shutil
from pathlib import Path

import pytest

import nl2intent

SAMPLES = Path(__file__).parent / "samples"


@pytest.fixture
def samples(tmp_path, monkeypatch):
    """Works in a copy, so that no test can rewrite a sample."""
    shutil.copytree(SAMPLES, tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="module")
def agent():
    with nl2intent.connect(SAMPLES / "data", dictionaries=[SAMPLES / "fleet.yaml"]) as agent:
        yield agent
