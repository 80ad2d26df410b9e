"""Each rule's examples, on the sales dictionary. Those of date rules run in tests/dates."""

import pytest

from nl2intent.genies.query import grammar
from tests.parser.demo import parse
from tests.parser.firing import fired_rules

RULES = [rule for stage, rules in grammar().rules.items() if not stage.startswith("date_") for rule in rules]


@pytest.mark.parametrize("rule", RULES, ids=lambda rule: rule.id)
def test_each_example_fires_its_rule_and_is_answered(rule):
    for example in rule.examples:
        result = None
        for question in example.split(" -> "):
            with fired_rules() as fired:
                result = parse(question, previous=result and result.intent)
        assert rule.id in fired, example
        assert result.intent, f"{example}: {result.message}"
