"""The edits that change bounds and other conditions."""

from __future__ import annotations

from nl2intent.dialog.followups.selections import selection_of
from nl2intent.errors import UnsupportedError
from nl2intent.genies.query import Quantity
from nl2intent.genies.reduce.figures import bounded_figures, tests_in
from nl2intent.genies.reduce.frame import Frame
from nl2intent.genies.task.limits import MAX_RANK, OPPOSITE
from nl2intent.genies.task.measures import counted_table
from nl2intent.genies.task.model import Condition, Either, Figure, Test
from nl2intent.genies.task.units import converted, is_percent, size_of
from nl2intent.intent import (
    AnyOf,
    Compare,
    During,
    IsEmpty,
    Match,
)
from nl2intent.schema import Subject
from nl2intent.schema.reach import columns, filtered_dimensions


def _about(condition: Condition) -> object:
    """What a condition is on, so that a new one on the same thing replaces it."""
    if isinstance(condition, Test):
        figure = condition.figure
        return figure and (figure.measure, tuple(type(step) for step in figure.steps))
    return (condition.type, condition.dimension) if isinstance(condition, Match | IsEmpty | During) else None


def _may_hold_together(known: Condition, new: Condition, subject: Subject) -> bool:
    """Over 4000 and under 3000 would select nothing, and a bound that is said again is one bound."""
    if not isinstance(known, Test) or not isinstance(new, Test) or len(known.limits) + len(new.limits) > 2:
        return True
    (one, first), (two, second) = known.limits[0], new.limits[0]
    if not isinstance(first, float) or not isinstance(second, Quantity) or not new.figure or not new.figure.measure:
        return True
    limit = second.value if new.figure.steps else converted(second, new.figure.measure, subject)
    if (one, first) == (two, limit):
        return False
    return {one[0], two[0]} != {"<", ">"} or (limit > first if one[0] == ">" else limit < first)


def _widen(base: Frame, condition: Condition) -> list[str]:
    """不足3条的也列出来 ends the bound that left them out; any other condition becomes an alternative."""
    same = [known for known in base.conditions if _about(known) == _about(condition)]
    if isinstance(condition, Test) and len(same) == 1 and isinstance(same[0], Test):
        (how, limit), (known_how, known_limit) = condition.limits[0], same[0].limits[0]
        if OPPOSITE[how] == known_how and getattr(limit, "value", limit) == known_limit:
            base.conditions.remove(same[0])
            return ["remove_filter"]
    if len(base.conditions) + len(base.values) != 1 or base.dates:
        raise UnsupportedError("ask this in full, with 'or' between the conditions", "请完整地提问，用“或”连接条件")
    known = base.conditions.pop() if base.conditions else base.values.pop().as_filter()
    base.conditions = [Either((known, condition))]
    return ["change_filter"]


def _replace_within_or(base: Frame, condition: Condition) -> bool:
    for at, known in enumerate(base.conditions):
        if isinstance(known, AnyOf) and isinstance(condition, Test) and condition.figure:
            same = [isinstance(item, Compare) and item.left == condition.figure.measure for item in known.items]
            if sum(same) == 1:
                base.conditions[at] = Either(
                    tuple(condition if hit else item for hit, item in zip(same, known.items, strict=True))
                )
                return True
    return False


def edit_conditions(base: Frame, new: Frame, adding: bool, main: Figure | None, subject: Subject) -> list[str]:
    edits = []
    bounded = bounded_figures(base)
    alternatives = (item for condition in base.conditions if isinstance(condition, AnyOf) for item in condition.items)
    bounded += [Figure(item.left) for item in alternatives if isinstance(item, Compare) and not item.left.calculations]
    for condition in new.conditions:
        if isinstance(condition, Test) and not (condition.figure and condition.figure.measure):
            steps = condition.figure.steps if condition.figure else ()
            percent = getattr(condition.limits[0][1], "percent", False) and main and counted_table(main.measure)
            figure = bounded[-1] if bounded and not steps and (percent or not new.cues & {"THESE", "COUNT"}) else main
            if getattr(condition.limits[0][1], "percent", False) and not steps and figure and not figure.steps:
                rates = [f for f in (figure, *base.figures) if f.measure and is_percent(f.measure, subject)]
                figure = next(iter(rates), figure)  # 低于30%的 is of the 毛利率 beside the 销售额
            condition = Test(figure and figure._replace(steps=steps or figure.steps), condition.limits)
        if isinstance(condition, During) and condition.weekdays and not condition.dimension:  # 工作日呢 keeps the date
            known_days = (known for known in base.conditions if isinstance(known, During) and known.weekdays)
            condition = condition.model_copy(
                update={"dimension": next((known.dimension for known in known_days), None)}
            )
        if not adding and _replace_within_or(base, condition):
            edits.append("change_filter")
            continue
        if "ALSO_THOSE" in new.cues:
            return _widen(base, condition)
        about = _about(condition)
        if (
            "REPLACE" in new.cues
            and not new.dropped
            and len(base.conditions) == len(new.conditions) == 1
            and not base.pinned
        ):
            base.conditions = [condition]  # 条件改成…
            return ["change_filter"]
        narrows = adding or "THESE" in new.cues
        kept = [
            known
            for known in base.conditions
            if about is None or _about(known) != about or (narrows and _may_hold_together(known, condition, subject))
        ]
        edits.append("change_filter" if len(kept) < len(base.conditions) else "add_filter")
        base.conditions = list(dict.fromkeys([*kept, condition]))
    return edits


def drop_conditions(base: Frame, fields: set[str], figures: list[Figure]) -> bool:
    """Takes away whatever narrows these dimensions or figures. True if anything did."""

    def is_dropped(condition: Condition) -> bool:
        if tests := list(tests_in(condition)):
            return any(
                t.figure
                and t.figure.measure
                and (fields.intersection(columns(t.figure.measure)) or t.figure.measure in [f.measure for f in figures])
                for t in tests
            )
        inner = selection_of(condition)
        tree = inner.filter if inner else condition
        return hasattr(tree, "type") and not fields.isdisjoint(filtered_dimensions(tree))  # type: ignore[arg-type]

    before = len(base.values) + len(base.conditions) + len(base.dates)
    base.values = [values for values in base.values if values.dimension.id not in fields]
    base.conditions = [condition for condition in base.conditions if not is_dropped(condition)]
    base.dates = {dimension: named for dimension, named in base.dates.items() if dimension not in fields}
    return len(base.values) + len(base.conditions) + len(base.dates) < before


def edit_number(base: Frame, new: Frame) -> list[str]:
    """200万呢 replaces the one number that the last question had."""
    if new.number is None:
        return []
    tests = [at for at, condition in enumerate(base.conditions) if isinstance(condition, Test)]
    test = base.conditions[tests[0]] if len(tests) == 1 else None
    cut = base.ranking if base.ranking and base.ranking.count else None
    counted = isinstance(test, Test) and test.figure and counted_table(test.figure.measure) and not new.conditions
    counted = counted or (test is not None and not base.ranking and "REPLACE" in new.cues)  # 标准降到15件
    counts = bool(new.number.unit) and not size_of(new.number.unit) and not (counted and not cut)
    if counts and not base.ranking:
        raise UnsupportedError("say what to rank by", "请说明按什么排名")
    if counts:
        cut, tests = base.ranking, []
    if isinstance(test, Test) and not cut:
        base.conditions[tests[0]] = Test(test.figure, ((test.limits[0][0], new.number),))
        return ["change_filter"]
    if cut and not tests and isinstance(new.number.value, int) and 0 < new.number.value <= MAX_RANK:
        base.ranking = cut._replace(count=new.number.value)
        return ["rank"]
    raise UnsupportedError("say what the number is of", "请说明这个数字指什么")
