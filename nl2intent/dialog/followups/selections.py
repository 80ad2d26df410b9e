"""The inner query of a condition that selects by one, and that condition with the query changed."""

from __future__ import annotations

from nl2intent.genies.task.model import Condition
from nl2intent.intent import (
    Among,
    Filter,
    Intent,
    Not,
)


def selection_of(condition: Condition) -> Intent | None:
    inner = condition.item if isinstance(condition, Not) else condition
    return inner.selection if isinstance(inner, Among) else None


def reselected(condition: Condition, selection: Intent, **changes: object) -> Filter:
    among = Among(selection=Intent.model_validate(dict(selection) | changes))
    return Not(item=among) if isinstance(condition, Not) else among
