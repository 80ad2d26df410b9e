import pytest

from nl2intent.genies.date import Calendar, read_dates, year_period
from nl2intent.genies.date.actions import ACTIONS
from nl2intent.genies.query import grammar
from tests.dates.reading import TODAY, tokens_of

RULES = [rule for stage, rules in grammar().rules.items() if stage.startswith("date_") for rule in rules]
EXAMPLES = [pytest.param(rule, text, id=f"{rule.id}:{text}") for rule in RULES for text in rule.examples]
CALENDAR = Calendar(TODAY, previous=year_period(2025))


@pytest.mark.parametrize(("rule", "example"), EXAMPLES)
def test_an_example_fires_its_rule(rule, example):
    tokens = tokens_of(example)
    rewritten = grammar().rule_set("date", ACTIONS).rewrite(tokens, CALENDAR)
    assert rule.id in {part.rule for token in rewritten for part in token.walk()}
    dates = [token for token in read_dates(tokens, CALENDAR) if {"PERIOD", "WEEKDAYS"} & token.senses.kinds]
    assert len(dates) == (0 if rule.gives == "DURATION" else 1)
    needs_a_word_after = example.endswith(("的", " sales", " stores"))
    if dates and not needs_a_word_after and rule.gives != "SAME_SPAN":  # 同期 needs a previous turn
        assert dates[0].end == tokens[-1].end


def test_every_action_is_named_by_a_rule():
    assert set(ACTIONS) <= {rule.action for rule in RULES}
