"""The edits that change which rows are read: periods, values and other conditions."""

from __future__ import annotations

from nl2intent.dialog.followups.wording import says
from nl2intent.errors import UnsupportedError
from nl2intent.genies.data.implying import fields_of_kind
from nl2intent.genies.date import NamedPeriods
from nl2intent.genies.query import Quantity, senses_of
from nl2intent.genies.reduce.figures import fact_tables, tests_in
from nl2intent.genies.reduce.frame import Frame, Setting
from nl2intent.genies.task.limits import MAX_RANK, OPPOSITE
from nl2intent.genies.task.measures import counted_table, grouping_of
from nl2intent.genies.task.model import Condition, Either, Figure, Test, Values
from nl2intent.genies.task.units import converted, is_percent, size_of
from nl2intent.intent import (
    Among,
    AnyOf,
    Compare,
    DateRange,
    During,
    Filter,
    Intent,
    IsEmpty,
    Match,
    Not,
    OneOf,
    RelativeForm,
    all_of,
    conjuncts,
)
from nl2intent.intent.calendar import shift
from nl2intent.schema import Subject
from nl2intent.schema.reach import columns, facts, filtered_dimensions


def edit_dates(base: Frame, new: Frame, adding: bool, subject: Subject) -> list[str]:
    if not new.dates:
        return []
    chose = _date_that_chose(base, new, subject)
    if chose:
        base.dates = {chose: next(iter(base.dates.values()))}
    for dimension, named in new.dates.items():
        if dimension is None and len(base.dates) == 1 and not chose:
            (dimension,) = base.dates  # 上周签收的 → 本周呢
        known = base.dates.get(dimension)
        inner_only = _move_selections(base, known, named) if dimension is None else False
        if adding and known and "ONLY" not in new.cues:
            base.dates[dimension] = NamedPeriods(tuple(dict.fromkeys(known.periods + named.periods)))
        elif not inner_only:
            base.dates[dimension] = named
    return ["change_period"]


def _date_that_chose(base: Frame, new: Frame, subject: Subject) -> str | None:
    """After 去年投运的场站, the period of 它们上个月的营收 is of the 营收, and 去年 still says which."""
    if "THESE" not in new.cues or len(base.dates) != 1 or None not in new.dates or base.pinned:
        return None
    tables = [figure.measure and counted_table(figure.measure) for figure in base.figures] or list(base.involved)
    own = next(iter(base.dates)) or (subject.tables[tables[0]].date if tables and tables[0] else None)
    dates = {fact.date for figure in new.figures if figure.measure for fact in facts(figure.measure, subject)}
    return (
        own
        if own and dates and own not in dates and subject.dimensions[own].table not in fact_tables(new, subject)
        else None
    )


def _selection(condition: Condition) -> Intent | None:
    inner = condition.item if isinstance(condition, Not) else condition
    return inner.selection if isinstance(inner, Among) else None


def _reselected(condition: Condition, selection: Intent, **changes: object) -> Filter:
    among = Among(selection=Intent.model_validate(dict(selection) | changes))
    return Not(item=among) if isinstance(condition, Not) else among


def _move_selections(base: Frame, known: NamedPeriods | None, named: NamedPeriods) -> bool:
    """An inner query that shared the question's period follows it. True if only inner queries had one."""
    moved = False
    inner = {s.dates for c in base.conditions if c not in base.pinned and (s := _selection(c))}
    if known is None and len(inner) > 1:
        raise UnsupportedError("say which of the periods changes", "上一个问题有几段时间，请完整地提问")
    for at, condition in enumerate(base.conditions):
        if (selection := _selection(condition)) and condition not in base.pinned:
            own = next((dates.periods for dates in selection.dates if dates.dimension is None), None)
            if (
                own == (known and known.periods)
                or (known is None and own)
                or (known is None and isinstance(condition, Not))
            ):
                dates = (*(d for d in selection.dates if d.dimension), DateRange(periods=named.periods))
                base.conditions[at] = _reselected(condition, selection, dates=dates)
                moved = True
    return (
        moved
        and known is None
        and all(f.on_rows or (f.measure and f.measure.value.type != "metric") for f in base.figures)
    )


def edit_values(base: Frame, new: Frame, adding: bool, subject: Subject) -> list[str]:
    edits = []
    for values in new.values:
        same = [known for known in base.values if known.dimension is values.dimension]
        contrary = next((known for known in same if known.negated != values.negated), None)
        named = {*values.members, *values.groups}
        if adding and "OTHER" in new.cues and same == [values]:  # 其他国家呢？韩国的也列出来
            base.values.remove(values)
            edits.append("remove_filter")
        elif _edit_within_conditions(base, values, subject):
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


def resize_window(base: Frame, new: Frame) -> None:
    """After 近30天, 60天呢 is the last 60 days."""
    number = new.number
    if not number or not isinstance(number.value, int) or not 0 < number.value <= MAX_RANK:
        return
    if any(isinstance(condition, Test) for condition in base.conditions) or (base.ranking and base.ranking.cuts):
        return  # the number may be the bound's or the rank's
    periods = {period for named in base.dates.values() for period in named.periods}
    periods |= {p for c in base.conditions if (inner := _selection(c)) for dates in inner.dates for p in dates.periods}
    if len(periods) != 1:
        return
    (window,) = periods
    rolling = window.relative and window.relative.form is RelativeForm.ROLLING
    if rolling and window.end and window.unit and window.unit == senses_of(number.unit).get("TIME_UNIT"):
        resized = {"start": shift(window.end, window.unit, -number.value), "count": number.value}
        new.dates, new.number = {None: NamedPeriods((window.model_copy(update=resized),))}, None


def take_others(base: Frame, new: Frame, subject: Subject) -> list[str]:
    """其他的呢 turns the last condition round; 其他城市呢, that on cities."""
    if "REMAINING" in new.cues and all(values.negated for values in base.values):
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
        elif (selection := _selection(condition)) and condition not in base.pinned:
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
                base.conditions[at] = _reselected(condition, selection, filter=all_of([*kept, values.as_filter()]))
                return not any(known.dimension is dimension for known in base.values)
    return False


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
    bounded = [test.figure for condition in base.conditions for test in tests_in(condition) if test.figure]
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
        inner = _selection(condition)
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
    counted = counted or (test and not base.ranking and "REPLACE" in new.cues)  # 标准降到15件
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
