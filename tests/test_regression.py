"""The golden cases in regression_cases/. `nl2intent regress` shows and accepts differences."""

from pathlib import Path

import pytest

from nl2intent.regress import load_cases, report, run_cases

FILES = load_cases(Path(__file__).parent.parent / "regression_cases")


def test_there_are_enough_cases():
    assert sum(len(file.contents.cases) for file in FILES) >= 300


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.path.stem)
def test_golden_cases(file):
    findings = run_cases([file])
    assert findings
    if not all(finding.verdict.passes for finding in findings):
        pytest.fail(report(findings), pytrace=False)
