"""Taking away what a fragment names: 去掉X, 不限X, 把X换成…."""

from __future__ import annotations

from nl2intent.dialog.followups.conditions import drop_conditions
from nl2intent.dialog.followups.narrowing import edit_values
from nl2intent.errors import UnsupportedError
from nl2intent.genies.reduce.figures import bounded_figures, every_figure, fact_tables, tests_in
from nl2intent.genies.reduce.frame import Frame
from nl2intent.genies.reduce.shaping import to_extreme
from nl2intent.genies.task.limits import OPPOSITE
from nl2intent.genies.task.measures import as_column, counted_table, grouping_of
from nl2intent.genies.task.model import Figure, Test
from nl2intent.genies.task.units import counts_people, field_of
from nl2intent.intent import Agg, Aggregate, Comparator, During, Not, Order
from nl2intent.schema import Dimension, Subject
from nl2intent.schema.reach import columns


def drop(base: Frame, new: Frame, subject: Subject) -> list[str]:
    """X is whatever it names in the last question."""
    dropped = new.dropped
    if dropped is None:
        return []
    if _lifts_cut(base, dropped) and base.ranking:
        base.ranking = base.ranking._replace(count=None, fraction=None, offset=0, within=(), superlative=None)
        return ["remove_rank"]
    if _changes_key(base, new, dropped):
        return ["sort"]
    if dropped.ranking and dropped.ranking.superlative and not (base.ranking and base.ranking.cuts):
        dropped.cues.add("EXTREME")  # 不用告诉我最高收视率了
        to_extreme(dropped, subject)
    if "REPLACE" in dropped.cues and dropped.values:
        exclusions = [
            values for values in base.values if values.negated and values[:3] in [v[:3] for v in dropped.values]
        ]
        if exclusions:
            base.values = [values for values in base.values if values not in exclusions]
            return ["remove_filter"]
        undone = Frame(values=[values._replace(negated=True) for values in dropped.values], dropped=dropped)
        return edit_values(base, undone, False, subject)
    if dropped.dates and dropped.cues & {"EXCEPT", "EXCEPT_END"} and _other_periods(base, dropped):
        periods = [(dimension, period) for dimension, named in dropped.dates.items() for period in named.periods]
        base.conditions += [Not(item=During(dimension=dimension, period=period)) for dimension, period in periods]
        return ["add_filter"]
    edits = _drop_fields(base, dropped, subject)
    if "KNOWN" in dropped.cues:
        return edits
    edits += _drop_calculations(base, dropped)
    if dropped.ranking and base.ranking and "remove_metric" not in edits:
        uncut = base.ranking._replace(count=None, fraction=None, offset=0, within=())
        base.ranking = uncut if dropped.ranking.cuts else None
        base.cues.discard("PLACING")
        edits.append("remove_rank")
    timed = any(topic.mark == "asked" and topic.grouping and topic.grouping.grain for topic in dropped.topics)
    if (dropped.dates or timed or "ASKS" in dropped.cues) and base.dates and "REPLACE" not in dropped.cues:
        base.dates = {}
        edits.append("remove_period")
    bounds = [c for c in base.conditions if any(t.figure and not t.figure.on_rows for t in tests_in(c))]
    unnamed = base.conditions[-1:] if "POINTING" in dropped.cues else bounds[-1:] if "HOW_MANY" in dropped.cues else []
    if not edits and unnamed and "REPLACE" not in dropped.cues:  # 这个条件取消, 不管几部
        about = getattr(unnamed[0], "figure", None)  # a range is two bounds on one figure
        base.conditions = [
            c for c in base.conditions if c != unnamed[0] and not (about and getattr(c, "figure", None) == about)
        ]
        edits.append("remove_filter")
    idle = {"REPLACE", "UNWANTED", "OTHER"} if subject.dictionary.loose else {"REPLACE"}
    hides = subject.dictionary.loose and not (dropped.values or dropped.conditions or dropped.dates or dropped.ranking)
    if not edits and dropped.cues.isdisjoint(idle) and not (hides and new.ranking):  # 按总和排序，总和不必显示
        raise UnsupportedError(
            "the last question has nothing of that kind to take away", "上一个问题里没有可以这样去掉的内容"
        )
    return edits


def _lifts_cut(base: Frame, dropped: Frame) -> bool:
    """取消三个的限制, 别只给一个."""
    named = dropped.figures or dropped.values or dropped.dates or dropped.ranking or dropped.topics
    if not base.ranking or not base.ranking.cuts or named or not dropped.cues & {"UNLIMIT", "LIMITING"}:
        return False
    numbers = [getattr(t.limits[0][1], "value", None) for c in dropped.conditions for t in tests_in(c)]
    numbers += [dropped.number.value] if dropped.number else [1] * ("ONE" in dropped.cues)
    return numbers == [base.ranking.count or 1]


def _changes_key(base: Frame, new: Frame, dropped: Frame) -> bool:
    """排序依据换成X keeps the order and the cut."""
    about_order = dropped.ranking and not dropped.ranking.cuts and not dropped.figures and "REPLACE" in dropped.cues
    if not about_order or not base.ranking or new.ranking or len(new.figures) != 1:
        return False
    base.ranking, new.figures = base.ranking._replace(figure=new.figures[0]), []
    return True


def exclude_instead(base: Frame, new: Frame) -> None:
    """只有一名的就不列了 names no condition of the last question, so it leaves out what it describes."""
    dropped = new.dropped
    if not dropped or dropped.cues.isdisjoint(("EXCEPT", "EXCEPT_END")) or "LIMITING" in dropped.cues or dropped.dates:
        return
    known = [test.limits[0][0] for condition in base.conditions for test in tests_in(condition)]
    said = [test.limits[0][0] for condition in dropped.conditions for test in tests_in(condition)]
    if len(dropped.conditions) == 1 and not dropped.values and len(said) == 1 and said[0] not in known:
        (test,) = tests_in(dropped.conditions[0])
        if len(test.limits) == 1:
            new.conditions.append(Test(test.figure, ((Comparator(OPPOSITE[said[0]]), test.limits[0][1]),)))
            new.cues |= {"ADD"} | (dropped.cues & {"COUNT", "TOTAL", "SAME_FIGURE"})
            new.topics += dropped.topics
            new.dropped = None
    elif len(dropped.values) == 1 and not dropped.conditions:
        new.values.append(dropped.values[0]._replace(negated=not dropped.values[0].negated))
        new.dropped = None


def _drop_fields(base: Frame, dropped: Frame, subject: Subject) -> list[str]:
    """A field that is both shown and narrowed loses its column, unless the words speak of a condition."""
    ranked = dropped.ranking is not None and dropped.ranking.cuts
    groupings = [] if ranked else [g for topic in dropped.topics if (g := grouping_of(topic, subject))]
    named = [] if dropped.ranking else [figure for figure in dropped.figures if not figure.steps]
    shown = [figure for figure in base.figures if figure in named] or [
        figure for figure in base.figures if any(_same_field(figure, other, subject) for other in named)
    ]
    shown = shown or aggregated_as(base, dropped)
    if ("COUNT" in dropped.cues or (dropped.counter and dropped.cues & {"UNWANTED", "EXCEPT_END"})) and not shown:
        shown = [figure for figure in base.figures if counted_table(figure.measure)]
    grouped = [topic for topic in base.topics if grouping_of(topic, subject) in groupings]
    if "KNOWN" in dropped.cues or (
        shown and all(topic.mark == "bare" for topic in dropped.topics) and len(base.topics) < 2
    ):
        grouped = [topic for topic in grouped if topic.mark == "bare"]  # 这些朝代的平均年数 names the figure alone
    measured = [figure for figure in every_figure(dropped) if figure.measure]
    if "COUNT" in dropped.cues:  # 家数不作要求了, 人数不限
        bounded = bounded_figures(base)
        measured += [
            f for f in bounded if counted_table(f.measure) or ("HEADS" in dropped.cues and _is_people(f, subject))
        ]
    # 两条以上的限制 names a bound by its number alone.
    numbers = [getattr(t.limits[0][1], "value", None) for c in dropped.conditions for t in tests_in(c) if not t.figure]
    measured += [t.figure for c in base.conditions for t in tests_in(c) if t.figure and t.limits[0][1] in numbers]
    fields = {grouping.id for grouping in groupings if grouping.id} | {values.dimension.id for values in dropped.values}
    fields |= {column for figure in measured if figure.measure for column in columns(figure.measure)}
    if "UNLIMIT" in dropped.cues and not grouped:  # 不限企业 lifts whatever says which
        fields |= {d.id for topic in dropped.topics if topic.table for d in subject.dimensions_of(topic.table.id)}
    if {"UNLIMIT", "THESE"} <= dropped.cues and not fields:  # 不限于他
        fields = {v.dimension.id for v in base.values if v.dimension.id == subject.tables[v.dimension.table].label}
    if None in base.dates and (own := fields & {subject.own_dates[table] for table in fact_tables(base, subject)}):
        base.dates[own.pop()] = base.dates.pop(None)  # 不限年度 names the date that a bare period was on
    narrowing = dropped.conditions or dropped.values or "LIMITING" in dropped.cues
    lifts = narrowing or ("UNLIMIT" in dropped.cues and "UNWANTED" not in dropped.cues) or not (shown or grouped)
    if lifts and "KNOWN" not in dropped.cues and drop_conditions(base, fields, measured):
        return ["remove_filter"]
    if narrowing and "REPLACE" not in dropped.cues and not dropped.dates and not ranked:
        raise UnsupportedError("the last question has no such condition", "上一个问题里没有这个条件")
    if not (grouped or shown):
        return []
    base.topics = [topic for topic in base.topics if topic not in grouped]
    base.figures = [figure for figure in base.figures if figure not in shown]
    unranked = base.ranking and (
        (base.ranking.figure in shown and not subject.dictionary.loose) or (grouped and not base.topics)
    )
    if unranked and "REPLACE" not in dropped.cues:
        base.ranking = None
    return ["remove_grouping" if grouped else "remove_metric"]


def _is_people(figure: Figure, subject: Subject) -> bool:
    field = figure.measure and field_of(figure.measure, subject)
    return isinstance(field, Dimension) and counts_people(field)


def aggregated_as(base: Frame, dropped: Frame) -> list[Figure]:
    """The figures that 平均 or 最短的那个 names by their aggregate alone."""
    ranking, agg = dropped.ranking, dropped.aggregate
    if ranking and ranking.superlative and not ranking.figure and not (base.ranking and base.ranking.cuts):
        agg = Agg.MAX if ranking.order is Order.DESC else Agg.MIN
    return [f for f in base.figures if agg and f.measure and getattr(f.measure.value, "agg", None) is agg]


def _drop_calculations(base: Frame, dropped: Frame) -> list[str]:
    kinds = {type(step) for figure in dropped.figures for step in figure.steps}
    if not any(type(step) in kinds for figure in base.figures for step in figure.steps):
        return []
    plain = (f._replace(steps=tuple(step for step in f.steps if type(step) not in kinds)) for f in base.figures)
    base.figures = list(dict.fromkeys(plain))
    return ["remove_calculation"]


def _other_periods(base: Frame, dropped: Frame) -> bool:
    """去掉2月 leaves February out, unless February is all that the last question was about."""
    known = {named.periods for named in base.dates.values()}
    return all(named.periods not in known for named in dropped.dates.values())


def _same_field(one: Figure, named: Figure, subject: Subject) -> bool:
    if not one.measure or not named.measure:
        return False
    inner = one.measure.value.of if isinstance(one.measure.value, Aggregate) else as_column(one.measure, subject)
    return one.measure == named.measure or (inner is not None and inner == as_column(named.measure, subject))
