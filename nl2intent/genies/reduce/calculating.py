"""Binding each calculation to its figure: 同比, 占比, 日均."""

from __future__ import annotations

from itertools import pairwise

from nl2intent.errors import UnsupportedError
from nl2intent.genies.clauses import holds
from nl2intent.genies.query import Quantity
from nl2intent.genies.reduce.anchors import Binder
from nl2intent.genies.reduce.figures import map_tests, tests_in
from nl2intent.genies.reduce.heads import mark_head
from nl2intent.genies.reduce.nearness import nearest
from nl2intent.genies.reduce.parts import Parts
from nl2intent.genies.reduce.several import asking_clauses
from nl2intent.genies.task.measures import aggregate
from nl2intent.genies.task.model import (
    Comparison,
    Figure,
    Step,
    Test,
)
from nl2intent.genies.task.topics import count_of
from nl2intent.intent import Agg, Comparator, PerPeriod, RunningTotal, Share


def join_comparisons(binder: Binder) -> None:
    """In "grew fastest, year over year" and 跟一季度比…减少, one word gives the base and another the direction."""
    parts = binder.parts
    lone = {at: found[0] for at, found in parts.steps.items() if len(found) == 1 and isinstance(found[0], Comparison)}
    if len(lone) == 3 and parts.has(last := max(lone) - 1, "ALL") and not lone[last + 1].base:
        raise UnsupportedError("ask about one comparison at a time", "同比和环比请分开筛选，例如“同比下降且环比下降”")
    if len(lone) == 2:  # 同比增加最多的…，按增加额
        (first, one), (last, other) = lone.items()
        if one.base and not one.figure and other.figure and not other.base and parts.has(last - 1, "BY"):
            parts.steps[first] = (one._replace(figure=other.figure),)
            del parts.steps[last]
            return
    signed = [at for at, step in lone.items() if step.sign]
    for earlier, later in pairwise(signed):  # 销售额同比增长但毛利下降
        if lone[earlier].base and not lone[later].base:
            parts.steps[later] = (lone[later]._replace(base=lone[earlier].base, period=lone[earlier].period),)
    based = [at for at, step in lone.items() if step.base and not step.sign and not step.figure]
    if len(based) != 1:
        return
    at, known = based[0], lone[based[0]]

    def completed(steps: tuple[Step, ...]) -> tuple[Step, ...]:
        return tuple(
            step._replace(base=known.base, period=known.period, unit=known.unit)
            if isinstance(step, Comparison) and not step.base
            else step
            for step in steps
        )

    steps = {place: completed(found) for place, found in parts.steps.items()}
    conditions = {
        place: map_tests(condition, lambda figure: figure and figure._replace(steps=completed(figure.steps)))
        for place, condition in parts.conditions.items()
    }
    if (steps, conditions) != (parts.steps, parts.conditions):
        del steps[at]
        parts.steps, parts.conditions = steps, conditions


def bind_steps(binder: Binder, at: int, steps: tuple[Step, ...]) -> None:
    parts = binder.parts
    originals = {place: figures for place, figures in binder.anchors.items() if place not in parts.steps}
    target = binder.target(at)
    test = parts.conditions.get(target) if target is not None else None
    if isinstance(test, Test) and test.figure and target is not None and isinstance(steps[0], PerPeriod):
        mean = test.figure._replace(steps=steps + test.figure.steps)  # 日均销售额超过一千 bounds the mean
        parts.conditions[target], binder.anchors[target] = test._replace(figure=mean), (mean,)
        return
    if isinstance(test, Test) and test.figure and target is not None and steps == (RunningTotal(),):
        total = aggregate(test.figure, Agg.SUM, binder.reading)  # 累计销量超过一千 bounds the total
        if total != test.figure:
            parts.conditions[target], binder.anchors[target] = test._replace(figure=total), (total,)
            return
    if target in parts.conditions and binder.anchors[target][0].on_rows and parts.measures:
        target = nearest(parts.measures, at)  # a row's value has no share or growth
    elif isinstance(steps[0], Share) and (rows := _counted_share(binder, at)):
        binder.anchors[target := at - 1] = (rows,)  # 重量超过500公斤的运单占比 is a share of 运单
    if target is not None and target in parts.steps:
        target = nearest(originals, at)
    figures = binder.anchors[target] if target is not None else (Figure(None),)
    derived = tuple(figure._replace(steps=figure.steps + steps) for figure in figures)
    changes = not isinstance(steps[0], Comparison | Share) and not figures[0].steps
    if target is not None and target in parts.measures and changes and not _is_further(parts, at, target):
        if len(set(figures)) < len(figures):  # 日均销售额和总销售额
            derived = (*derived[:1], *figures[1:])
        parts.measures[target] = binder.anchors[target] = derived
        return
    parts.measures[at] = binder.anchors[at] = derived
    last = steps[-1]
    if isinstance(last, Comparison) and last.sign and not last.figure and _any_selects(binder, at):
        tested = derived if parts.has(at - 1, "ALL") else derived[-1:]
        binder.frame.conditions += [Test(figure, ((Comparator.GT, Quantity(0)),)) for figure in tested]
        mark_head(parts, at)


def _is_further(parts: Parts, at: int, target: int) -> bool:
    """销售额合计和日均, and 销售额多少，平均每天多少, ask for the figure and for its mean too."""
    asks_twice = len({parts.clause(at), parts.clause(target)} & set(asking_clauses(parts))) == 2
    listed = parts.has(at - 1 - parts.has(at - 1, "PERIOD"), "AND") and not parts.has(at + 1, "MEASURE")
    return target < at and (asks_twice or listed)


def _counted_share(binder: Binder, at: int) -> Figure | None:
    """The count of the things that a share stands beside, where it has no other figure."""
    parts = binder.parts
    things = {place for place, topic in parts.topics.items() if topic.table and topic.mark != "each"}
    place = at - 1 if at - 1 in things else at + 2 if at + 2 in things and parts.has(at + 1, "OF") else None
    if place is None:
        return None
    bounded = [test.figure for c in (*parts.conditions.values(), *binder.frame.conditions) for test in tests_in(c)]
    if (
        parts.has(place - 1, "DE")
        and any(figure and not figure.on_rows for figure in bounded)
        and not parts.has(at + 1, "MEASURE")
    ):
        raise UnsupportedError(
            "ask how many pass the bound, and how many there are, in two questions",
            "请分别问满足条件的有多少、一共有多少",
        )
    if parts.measures or parts.topics[place].mark != "bare":
        return None
    return count_of(binder.subject, parts.topics.pop(place))


def _any_selects(binder: Binder, at: int) -> bool:
    """In 销售额同比下降，毛利同比上升的客户, both select."""
    parts = binder.parts
    if parts.has(at + 1, "HOW_MANY", "RANK", "ORDER") or parts.has(at - 1, "RANK"):
        return False
    lasts = {place: steps[-1] for place, steps in parts.steps.items()}
    signed = [place for place, last in lasts.items() if isinstance(last, Comparison) and last.sign and not last.figure]
    return any(_selects(binder, place) for place in signed if place >= at or not parts.has(place + 1, "DE"))


def _selects(binder: Binder, at: int) -> bool:
    """同比下降的门店 and 哪些门店同比下降 select; 同比下降了多少 only asks."""
    parts = binder.parts
    if "WHY" in parts.cues or parts.has(at + 1, "HOW_MANY", "RANK", "ORDER") or parts.has(at - 1, "RANK"):
        return False
    ranked = next((place for place in parts.rankings if place > at and place in parts.clause(at)), None)
    if ranked and all(parts.has(place, "MEASURE", "VALUES") for place in range(at + 1, ranked)):
        return False  # grew sales fastest
    if parts.has(at + 1, "BOTH"):
        return True
    if parts.has(at + 1, "DE"):
        counts = at + 2 < len(parts.tokens) and parts.tokens[at + 2].rule == "count.after"
        return counts or not parts.has(at + 2, "INFO", "MEASURE", "TREND")
    things = next((place for place, topic in parts.topics.items() if place < at and topic.mark == "bare"), None)
    if things is not None and holds(
        binder.reading.question.text[parts.tokens[things].end : parts.tokens[at].start], "relatives"
    ):
        return True  # stores where sales fell
    counted = any(token.rule == "count.how_many" for token in parts.tokens)
    return counted or "WHICH" in parts.cues or any(topic.mark == "asked" for topic in parts.topics.values())
