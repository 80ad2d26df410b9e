"""The edits that change the values that rows must have."""

from __future__ import annotations

from nl2intent.dialog.followups.selections import reselected, selection_of
from nl2intent.dialog.followups.wording import says
from nl2intent.errors import UnsupportedError
from nl2intent.genies.data.implying import fields_of_kind
from nl2intent.genies.reduce.figures import map_figures
from nl2intent.genies.reduce.frame import Frame, Setting
from nl2intent.genies.task.measures import grouping_of
from nl2intent.genies.task.model import Test, Values
from nl2intent.intent import (
    AnyOf,
    Benchmark,
    Filter,
    Measure,
    OneOf,
    all_of,
    conjuncts,
    with_operands,
)
from nl2intent.schema import Subject
from nl2intent.schema.reach import filtered_dimensions


def edit_values(base: Frame, new: Frame, adding: bool, subject: Subject) -> list[str]:
    edits = []
    for values in new.values:
        same = [known for known in base.values if known.dimension is values.dimension]
        contrary = next((known for known in same if known.negated != values.negated), None)
        named = {*values.members, *values.groups}
        if adding and "OTHER" in new.cues and same == [values]:  # 其他国家呢？韩国的也列出来
            base.values.remove(values)
            edits.append("remove_filter")
        elif _edit_within_figures(base, values, adding) or _edit_within_conditions(base, values, subject):
            edits.append("change_filter")
        elif contrary and named <= {*contrary.members, *contrary.groups} and (values.negated or adding):
            # 把南京去掉 takes it off the list; 东北也加上 ends its exclusion.
            left = contrary._replace(
                members=tuple(m for m in contrary.members if m not in named),
                groups=tuple(g for g in contrary.groups if g not in named),
            )
            base.values.remove(contrary)
            base.values += (
                [left] if left.members or left.groups else [values] if values.negated and not new.dropped else []
            )
            edits.append("remove_filter")
        elif values.negated or (adding and same):
            base.add_values(values)
            base.cues.discard("TOTAL" if not any(known.several for known in same) else "")
            edits.append("add_filter")
        else:
            replaced = same + ([] if adding or "THESE" in new.cues else _other_levels(base, new, values, subject))
            base.values = [known for known in base.values if known not in replaced] + [values]
            if base.part in {known.dimension.id for known in replaced}:
                base.part = values.dimension.id
            base.cues.discard("TOTAL")
            edits.append("change_filter" if replaced else "add_filter")
    return edits


def extend_exclusion(base: Frame, new: Frame, setting: Setting) -> None:
    """After 不看华东, 还有华南 goes on with what is left out: 华南 is in already."""
    if len(new.values) != 1 or new.figures or new.topics or new.dates or new.conditions or new.dropped:
        return
    (values,) = new.values
    same = [known for known in base.values if known.dimension is values.dimension]
    if values.negated or len(same) != 1 or not same[0].negated or new.cues & {"NEXT", "ONLY", "REPLACE", "VERSUS"}:
        return
    if not {*values.members, *values.groups}.isdisjoint((*same[0].members, *same[0].groups)):
        return
    if "ADD" in new.cues:
        new.values = [values._replace(negated=True)]
    elif "LINK" not in new.cues and says(setting, "continuing"):
        raise UnsupportedError(
            "say whether to leave that out too ('excluding …') or to show it alone ('only …')",
            "请说明是也去掉它（“去掉…”），还是只看它（“只看…”）",
        )


def take_others(base: Frame, new: Frame, subject: Subject) -> list[str]:
    """其他的呢 turns the last condition round; 其他城市呢, that on cities."""
    if "REMAINING" in new.cues and (base.conditions or all(values.negated for values in base.values)):
        return []  # after an exclusion, what remains is what is shown
    named = {grouping.id for topic in new.topics if (grouping := grouping_of(topic, subject))}
    for at, values in reversed(list(enumerate(base.values))):
        if not named or values.dimension.id in named:
            if "ADD" in new.cues and "NEXT" not in new.cues:  # 别的俱乐部也算上
                del base.values[at]
                new.topics = []
                return ["remove_filter"]
            base.values[at] = values._replace(negated=not values.negated)
            return ["change_filter"]
    raise UnsupportedError("say what the others are other than", "请说明“其他”是除了什么以外")


def _other_levels(base: Frame, new: Frame, values: Values, subject: Subject) -> list[Values]:
    """After 杭州, 华南呢 means 华南 instead: places, and names of the rows, are of one kind within a table."""
    table = subject.tables[values.dimension.table]
    places = {term.id for term in fields_of_kind(subject, "place")}
    levels = {d for d in (*places, table.label) if d and subject.dimensions[d].table == table.id}
    if values.dimension.id not in levels:
        return [
            known
            for known in base.values
            if known.dimension.id == table.label and not known.negated and not known.several
        ]
    if values.dimension.id == table.label:  # one product needs no category
        levels = {dimension.id for dimension in subject.dimensions_of(table.id)}
    return [
        known for known in base.values if known.dimension.id in levels and not known.negated and known not in new.values
    ]


def _edit_within_figures(base: Frame, values: Values, adding: bool) -> bool:
    """After 华东 beside the whole, 华南呢 takes its place. Beside two such values, it could be either's."""
    parts = with_operands(figure.measure for figure in base.figures if figure.measure)
    filters = (part.filter for part in parts if part.value.type != "arithmetic")
    own: set[Filter] = {tree for tree in filters if isinstance(tree, OneOf) and tree.dimension == values.dimension.id}
    if not own or values.negated:
        return False
    if len(own) > 1 or adding or values.several:
        raise UnsupportedError("ask in full which values to set side by side", "请完整地提问，说明比较哪几个")
    map_figures(base, lambda f: f._replace(measure=f.measure and _with_values(f.measure, own, values.as_filter())))
    return True


def _with_values(measure: Measure, old: set[Filter], new: Filter) -> Measure:
    value = measure.value
    if value.type == "arithmetic":
        sides = {"left": _with_values(value.left, old, new), "right": _with_values(value.right, old, new)}
        return measure.model_copy(update={"value": value.model_copy(update=sides)})
    return measure.model_copy(update={"filter": new}) if measure.filter in old else measure


def _edit_within_conditions(base: Frame, values: Values, subject: Subject) -> bool:
    """A value replaces its like inside an OR, and goes to the inner query if only that reaches it."""
    dimension = values.dimension
    for at, condition in enumerate(base.conditions):
        if isinstance(condition, AnyOf) and not values.negated:
            items = tuple(
                values.as_filter() if isinstance(item, OneOf) and item.dimension == dimension.id else item
                for item in condition.items
            )
            if items != condition.items:
                base.conditions[at] = AnyOf(items=items)
                return True
        elif isinstance(condition, Test) and isinstance(known := condition.limits[0][1], Benchmark):
            named = values.as_filter()
            if (
                known.filter
                and isinstance(named, OneOf)
                and known.filter.dimension == dimension.id
                and not values.several
            ):
                base.conditions[at] = Test(condition.figure, ((condition.limits[0][0], Benchmark(filter=named)),))
                return True
        elif (selection := selection_of(condition)) and condition not in base.pinned:
            entity = selection.dimensions[0].id
            held = dimension.id in filtered_dimensions(selection.filter)
            unmeasured = all(f.on_rows or (f.measure and f.measure.value.type != "metric") for f in base.figures)
            if entity and (
                held or (unmeasured and dimension.table not in subject.paths[subject.dimensions[entity].table])
            ):
                kept = [
                    tree
                    for tree in conjuncts(selection.filter)
                    if values.negated or dimension.id not in filtered_dimensions(tree)
                ]
                base.conditions[at] = reselected(condition, selection, filter=all_of([*kept, values.as_filter()]))
                return not any(known.dimension is dimension for known in base.values)
    return False
