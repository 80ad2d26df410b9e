"""A bad policy fails on load, with its file, its line and the mend."""

import pytest

from nl2intent.policy import PolicyError, load_policy
from nl2intent.schema import load_subject
from tests.policy.clinic import DICTIONARY, SUBJECT

OTHER = load_subject({"id": "lab", "name": "化验", "tables": {"tests": {"dimensions": {"zone": {}, "kit": {}}}}})


@pytest.mark.parametrize(
    ("rule", "problem"),
    [
        ("{block: [proft]}", "unknown field 'proft'; did you mean 'profit'?"),
        ("{blok: [profit]}", "unknown key; did you mean 'block'?"),
        ("{when: {role: intern}}", "this rule does nothing"),
        ("{when: , rows: all}", "expected a mapping"),
        ("{when: {}, rows: all}", "at least 1 item"),
        ("{when: {role: }, rows: all}", "expected a value"),
        ("{rows: }", "write `all`"),
        ("{rows: {}}", "write `all`"),
        ("{rows: everything}", "write `all`"),
        ("{rows: {town: []}}", "expected a value"),
        ("{rows: {town: {user: a, values: [b]}}}", "list the values, or write {user: ATTRIBUTE}"),
        ("{rows: {profit: [1]}}", "unknown dimension 'profit'"),
        ("{rows: {day: [2025-01-01]}}", "can't be granted by a date"),
        ("{rows: {zone: [N]}}", "write clinic.zone or lab.zone"),
        ("{rows: {town: [Oslo], kit: [a]}}", "different subjects"),
        ("{when: {role: [intern，temp]}, block: [profit]}", "write [intern, temp]"),
        ("{unless: {team: 风控、审计}, block: [profit]}", "write [风控, 审计]"),
        ("{mask: [profit]}", "a metric can't be masked; block it"),
        ("{mask: {phone: fone}}", "did you mean 'phone'?"),
        ("{mask: {phone: {expr: value}}}", "hides nothing"),
        ("{mask: {phone: {expr: 'LEFT(name, 1)'}}}", "write `value`"),
        ("{mask: {phone: {expr: '(SELECT 1)'}}}", "no subquery"),
        ("{block_sensitivity: [secrit]}", "did you mean 'secret'?"),
        ("{means: {GMV: town}}", "unknown metric 'town'"),
    ],
)
def test_a_fault_is_placed_and_mended(tmp_path, rule, problem):
    path = tmp_path / "policy.yaml"
    path.write_text(f"rules:\n  - {{block: [fees]}}\n  - {rule}\n", "utf-8")
    with pytest.raises(PolicyError) as caught:
        load_policy(path, [SUBJECT, OTHER])
    assert str(caught.value).startswith(f"{path}:3: ")
    assert problem in str(caught.value)


@pytest.mark.parametrize("source", [{}, {"rules": [], "version": 2}, {"rules": [], "exempt": ["drug"]}, 7, "none.yaml"])
def test_what_is_no_policy_is_refused(source):
    with pytest.raises(PolicyError):
        load_policy(source, [SUBJECT])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "gbk", "utf-16"])
def test_a_policy_reads_alike_in_any_encoding(tmp_path, encoding):
    path = tmp_path / "policy.yaml"
    path.write_text("rules:\r\n  - {when: {部门: 实习生}, block: [profit]}\r\n", encoding)
    policy = load_policy(path, [SUBJECT])
    assert policy.access({"部门": "实习生"}).hides_field(SUBJECT, "profit")
    assert not policy.access({"部门": "财务"}).hides_field(SUBJECT, "profit")


def test_a_qualified_name_is_of_one_subject():
    access = load_policy({"rules": [{"block": ["lab.zone"]}]}, {"clinic": SUBJECT, "lab": OTHER}).access({"id": 1})
    assert access.hides_field(OTHER, "zone")
    assert not access.hides_field(SUBJECT, "zone")


def test_a_reload_that_renames_a_blocked_field_closes_the_subject():
    access = load_policy({"rules": [{"block": ["margin"]}]}, [SUBJECT]).access({"id": 1})
    assert not access.hides_field(SUBJECT, "fees")
    renamed = load_subject(DICTIONARY | {"metrics": {"margin_rate": {"formula": "profit / fees"}}})
    assert access.hides_field(renamed, "margin_rate")
