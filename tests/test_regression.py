"""The golden cases in regression_cases/. `nl2intent regress` shows and accepts differences."""

from pathlib import Path

import pytest

from nl2intent.dialog.session import Session
from nl2intent.genies.query import grammar
from nl2intent.regress import load_cases, report, run_cases
from tests.parser.firing import fired_rules

ROOT = Path(__file__).parents[1]
FILES = load_cases(ROOT / "regression_cases")
EDITS = {
    *["add_metric", "change_metric", "remove_metric", "add_column", "list"],
    *["change_period", "remove_period", "add_filter", "change_filter", "remove_filter"],
    *["add_grouping", "change_grouping", "remove_grouping", "drill_down", "total", "select"],
    *["rank", "sort", "remove_rank", "compare", "calculate", "remove_calculation"],
    *["change_expression", "change_chart", "reshape", "undo", "reset"],
}


@pytest.fixture(scope="module")
def answered():
    """For each case that is answered, its result and the rules that matched in its own question."""
    found = []
    for file in FILES:
        for case in file.contents.cases:
            session = Session(file.parser)
            for question in (*case.after, case.question):
                with fired_rules() as fired:
                    result = session.ask(question, today=case.today or file.contents.today)
            if result.status == "ok":
                found.append((result, fired))
    return found


def test_there_are_enough_cases():
    assert sum(len(file.contents.cases) for file in FILES) >= 400


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.path.stem)
def test_golden_cases(file):
    findings = run_cases([file])
    assert findings
    if not all(finding.verdict.passes for finding in findings):
        pytest.fail(report(findings), pytrace=False)


def test_every_rule_has_a_case(answered):
    """An example shows that a rule fires; only a case pins what it means."""
    rules = {rule.id: rule.examples[0] for stage in grammar().rules.values() for rule in stage}
    fired = {rule for _, ids in answered for rule in ids}
    missing = {rule: example for rule, example in rules.items() if rule not in fired}
    assert not missing, f"add a case for each with `nl2intent regress FILE --record`: {missing}"


def test_every_kind_of_follow_up_has_a_case(answered):
    assert {edit for result, _ in answered for edit in result.edits} == EDITS
