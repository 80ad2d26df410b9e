"""The released command lines stay valid, and exit as they did."""

import json
import shlex
from pathlib import Path

import pytest

import nl2intent
from nl2intent.cli import build_arguments, main

LINES = (Path(__file__).parent / "released_cli.txt").read_text("utf-8").splitlines()


@pytest.mark.parametrize("line", [line for line in LINES if not line.startswith("#")])
def test_a_command_line_is_still_valid(line):
    _, unknown = build_arguments().parse_known_args(shlex.split(line))
    assert unknown == []


@pytest.mark.parametrize(
    ("line", "status"),
    [
        ("parse 车费 --dictionary fleet.yaml", 0),
        ("parse 火星的车费 --dictionary fleet.yaml", 1),
        ("parse 车费 --dictionary missing.yaml", 2),
        ("check fleet.yaml --policy policy.yaml --data data --strict", 0),
        ("check policy.yaml", 1),
    ],
)
def test_exit_statuses(samples, line, status):
    assert main(line.split()) == status


def test_a_line_of_batch(samples):
    Path("in.txt").write_text("车费\n", "utf-8")
    assert main(["batch", "in.txt", "-o", "out.jsonl", "--dictionary", "fleet.yaml"]) == 0
    line = json.loads(Path("out.jsonl").read_text("utf-8"))
    assert {"question", "status", "language", "kind", "message", "options", "unknown", "edits"} <= line.keys()
    assert nl2intent.Intent.model_validate(line["intent"]).subject == "fleet"
