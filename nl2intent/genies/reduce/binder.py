"""Binding each calculation, bound and rank to the nearest figure that fits."""

from __future__ import annotations

from nl2intent.genies.reduce.anchors import Binder
from nl2intent.genies.reduce.bounding import bind_condition, list_numbers
from nl2intent.genies.reduce.calculating import bind_steps, join_comparisons
from nl2intent.genies.reduce.figures import tests_in
from nl2intent.genies.reduce.frame import Frame
from nl2intent.genies.reduce.heads import mark_head
from nl2intent.genies.reduce.parts import Parts
from nl2intent.genies.reduce.ranking import add_ranking, bind_ranking
from nl2intent.genies.task.model import Absent, Comparison, Reading
from nl2intent.intent import Share


def bind_tasks(frame: Frame, parts: Parts, reading: Reading) -> None:
    binder = Binder(frame, parts, reading)
    if parts.steps and len(parts.steps) + len(parts.conditions) > 1:
        join_comparisons(binder)
    # 日均销售额同比 compares the daily mean, so what changes the figure itself comes first.
    for at in sorted(parts.steps, key=lambda at: isinstance(parts.steps[at][0], Comparison | Share)):
        bind_steps(binder, at, parts.steps[at])
    for at, condition in parts.conditions.items():
        bound = bind_condition(binder, at, condition)
        frame.conditions.append(bound)
        if (
            isinstance(bound, Absent)
            and parts.has(at + 1, "ASPECT")
            and at + 2 in parts.topics
            and len(parts.topics) > 1
        ):
            del parts.topics[at + 2]  # the 公园 of 没有赞助过公园的企业 is the verb's object
        if isinstance(bound, Absent) or any(not (t.figure and t.figure.on_rows) for t in tests_in(bound)):
            mark_head(parts, at)
    if len(parts.conditions) > 1:
        list_numbers(binder)
    for at, ranking in parts.rankings.items():
        add_ranking(binder, bind_ranking(binder, at, ranking))
