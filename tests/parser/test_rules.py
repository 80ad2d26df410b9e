"""Each rule's examples, on a demo subject or a loose one. Those of date rules run in tests/dates."""

from functools import cache

import pytest

from nl2intent import Parser
from nl2intent.genies.query import grammar
from tests.parser.demo import ROOT, TODAY, parser
from tests.parser.firing import fired_rules

RULES = [rule for stage, rules in grammar().rules.items() if not stage.startswith("date_") for rule in rules]


@cache
def parsers():
    return parser(), parser("logistics"), Parser([ROOT / "regression_cases" / "loose" / "parks.yaml"])


def answers_by(reader, example, rule):
    result = None
    for question in example.split(" -> "):
        with fired_rules() as fired:
            result = reader.parse(question, today=TODAY, previous=result and result.intent)
    return rule.id in fired and result.intent is not None


@pytest.mark.parametrize("rule", RULES, ids=lambda rule: rule.id)
def test_each_example_fires_its_rule_and_is_answered(rule):
    for example in rule.examples:
        assert any(answers_by(reader, example, rule) for reader in parsers()), example
