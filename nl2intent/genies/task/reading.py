"""Running the task rules."""

from __future__ import annotations

import inspect
from collections.abc import Sequence
from functools import cache

from nl2intent.genies.query import grammar
from nl2intent.genies.task import absences, bounds, calculations, conditions, expressions, limits, measures, topics
from nl2intent.genies.task.model import Reading
from nl2intent.grammar import RuleSet, Token


@cache
def _rules() -> RuleSet:
    """A rule's action is the function of that name in one of these modules."""
    modules = (limits, topics, measures, expressions, calculations, conditions, bounds, absences)
    actions = {name: action for module in modules for name, action in inspect.getmembers(module, inspect.isfunction)}
    return grammar().rule_set("task", actions)


def read_tasks(tokens: Sequence[Token], reading: Reading) -> Sequence[Token]:
    return _rules().rewrite(tokens, reading)
