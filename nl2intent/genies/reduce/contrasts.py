"""Setting values of one dimension against each other, or against the rest."""

from __future__ import annotations

from nl2intent.errors import UnsupportedError
from nl2intent.genies.data.implying import fields_of_kind
from nl2intent.genies.data.things import lasts
from nl2intent.genies.reduce.figures import bounded_figures, tests_in
from nl2intent.genies.reduce.frame import Frame
from nl2intent.genies.task.model import Figure, Step, Test, Values
from nl2intent.intent import (
    Across,
    Agg,
    Arithmetic,
    Benchmark,
    Comparator,
    Compare,
    During,
    Filter,
    Grain,
    Grouping,
    Measure,
    Not,
    OneOf,
    Operator,
    PerPeriod,
    RowCount,
    Share,
    Unit,
)
from nl2intent.schema import Subject
from nl2intent.schema.reach import facts

_PART_BESIDE_WHOLE = ("ask for the part and the whole one at a time", "部分和整体请分开提问")


def contrast_values(frame: Frame) -> None:
    """华东比华南多多少 gives both, their difference and its rate; 线上比线下高的门店 bounds one by the other."""
    pair = next((values for values in frame.values if values.several), None)
    if pair is None or ("TOTAL" in frame.cues and not frame.sign):
        return
    sides = [pair._replace(members=(member,), groups=()) for member in pair.members]
    sides += [pair._replace(members=(), groups=(group,)) for group in pair.groups]
    figure = frame.figures[0] if len(frame.figures) == 1 else None
    mixed = bool(pair.members and pair.groups and frame.sign)  # which came first is no longer known
    if (
        len(sides) != 2
        or mixed
        or not figure
        or not figure.measure
        or figure.steps
        or any(isinstance(c, Test) and c.figure == figure for c in frame.conditions)
    ):
        raise UnsupportedError("a comparison takes two values and one plain metric", "比较需要两个取值和一个指标")
    one, other = (Measure(value=figure.measure.value, filter=side.as_filter()) for side in sides)
    frame.values.remove(pair)
    frame.topics = [t for t in frame.topics if not (t.grouping and t.grouping.id == pair.dimension.id)]
    frame.conditions.append(pair.as_filter())
    _set_against(frame, one, other)


def divide_periods(frame: Frame) -> None:
    """7月销售额是6月的几倍 gives both, and the first divided by the second."""
    named, figure = frame.dates.get(None), frame.figures[0] if len(frame.figures) == 1 else None
    if named is None or len(named.periods) != 2 or frame.sign or any(values.several for values in frame.values):
        return
    timed = any(topic.grouping and topic.grouping.grain for topic in frame.topics)
    if timed or not figure or not figure.measure or figure.steps or figure.on_rows:
        raise UnsupportedError("a ratio takes two periods and one plain metric", "倍数需要两段时间和一个指标")
    del frame.dates[None]
    _set_against(frame, *(figure.measure.model_copy(update={"period": period}) for period in named.periods))


def contrast_with_whole(frame: Frame, subject: Subject) -> None:
    """华东和全国 gives the figure with that one condition and without it; 全国及各大区 adds a total row."""
    frame.cues.discard("THE_WHOLE")
    places = {term.id for term in fields_of_kind(subject, "place")}
    parts = [values for values in frame.values if not values.negated]
    parts = parts if len(parts) == 1 else [values for values in parts if values.dimension.id in places]
    plain = frame.figures and all(f.measure and not (f.steps or f.measure.filter) for f in frame.figures)
    if not plain or frame.ranking or any(not figure.on_rows for figure in bounded_figures(frame)):
        raise UnsupportedError(*_PART_BESIDE_WHOLE)
    apart = [topic for topic in frame.topics if not (topic.grouping and topic.grouping.grain)]
    if apart and not frame.sign and frame.cues.isdisjoint(("COMBINED", "TIMES", "FIGURE")) and not frame.values:
        frame.cues.add("TOTAL_ROW")
        return
    if apart or len(parts) != 1 or parts[0].several:
        raise UnsupportedError(*_PART_BESIDE_WHOLE)
    frame.values.remove(parts[0])
    frame.figures = list(dict.fromkeys(frame.figures))
    wholes = [figure.measure for figure in frame.figures if figure.measure]
    pairs = [(Measure(value=w.value, period=w.period, filter=parts[0].as_filter()), w) for w in wholes]
    if not frame.sign and frame.cues.isdisjoint(("COMBINED", "TIMES", "FIGURE")):
        frame.figures = [Figure(measure) for pair in pairs for measure in pair]
    elif len(pairs) == 1 and "WHOLE_FIRST" not in frame.cues:
        _set_against(frame, *pairs[0])
    else:
        raise UnsupportedError(*_PART_BESIDE_WHOLE)


def _set_against(frame: Frame, one: Measure, other: Measure) -> None:
    (figure,) = frame.figures
    frame.figures = [Figure(one), Figure(other)]
    if frame.sign and frame.cues.isdisjoint(("HOW_MANY", "FIGURE")) and frame.topics:
        frame.conditions.append(
            Test(Figure(one), ((Comparator.GT if frame.sign > 0 else Comparator.LT, Figure(other)),))
        )
        frame.topics = [topic._replace(mark="head") if topic.mark == "bare" else topic for topic in frame.topics]
    elif frame.sign or "RATIO" not in frame.cues:
        difference = Measure(value=Arithmetic(operator=Operator.SUBTRACT, left=one, right=other))
        rate = Measure(value=Arithmetic(operator=Operator.DIVIDE, left=difference, right=other, percent=True))
        frame.figures += [Figure(difference), Figure(rate)]
    else:
        ratio = Arithmetic(operator=Operator.DIVIDE, left=one, right=other, percent="IN_PERCENT" in frame.cues)
        frame.figures.append(Figure(Measure(value=ratio)))
    if frame.ranking and frame.ranking.figure == figure:
        frame.ranking = frame.ranking._replace(figure=frame.figures[min(2, len(frame.figures) - 1)])


def check_benchmarks(frame: Frame, groupings: list[Grouping], subject: Subject) -> None:
    """A named thing's figure is one number, and keeps no condition on the tables that its own reaches."""
    limits = (limit for condition in frame.conditions for test in tests_in(condition) for _, limit in test.limits)
    for benchmark in (limit for limit in limits if isinstance(limit, Benchmark)):
        if any(grouping.grain for grouping in groupings):
            raise UnsupportedError(
                "compare them for one period at a time", "这种比较不能再按时间拆分，请一次问一段时间"
            )
        table = subject.tables[subject.dimensions[benchmark.filter.dimension].table] if benchmark.filter else None
        if table and table.date and not lasts(table, subject) and (frame.values or len(frame.conditions) > 1):
            raise UnsupportedError("ask for the figures of all of them, and compare those", "请先查出各自的数值再比较")


def values_as_rows(frame: Frame, subject: Subject) -> None:
    """With nothing else to group by, 线上销售额和线下销售额 gives a row each, as any list of values does."""
    measures = [figure.measure for figure in frame.figures if figure.measure and not figure.steps]
    own = [
        measure.filter for measure in measures if isinstance(measure.filter, OneOf) and len(measure.filter.values) == 1
    ]
    if (
        len(own) == len(frame.figures)
        and len({(m.value, f.dimension) for m, f in zip(measures, own, strict=True)}) == 1
    ):
        frame.figures = [Figure(Measure(value=measures[0].value))]
        frame.add_values(Values(subject.dimensions[own[0].dimension], tuple(tree.values[0] for tree in own)))


def contrast_weekdays(frame: Frame) -> None:
    """工作日和周末 are set side by side, and a daily mean of some weekdays is over those days alone."""
    days = [c for c in frame.conditions if isinstance(c, During) and c.weekdays]
    excluded = any(isinstance(c, Not) and isinstance(c.item, During) for c in frame.conditions)
    if not days and not excluded:
        return

    def over_own_days(step: Step) -> Step:
        if isinstance(step, PerPeriod) and (excluded or step.unit is Unit.DAY):
            return Across(agg=Agg.AVG, dimension=Grouping(grain=Grain(step.unit)))
        return step

    shown = [figure._replace(steps=tuple(map(over_own_days, figure.steps))) for figure in frame.figures]
    if frame.ranking and frame.ranking.figure in frame.figures:
        frame.ranking = frame.ranking._replace(figure=shown[frame.figures.index(frame.ranking.figure)])
    frame.figures = shown
    if len(days) < 2:
        return
    if frame.ranking or any(
        not f.measure or f.measure.on_rows or f.measure.filter or Share() in f.steps for f in shown
    ):
        raise UnsupportedError("ask about one set of weekdays at a time", "工作日和周末请分开提问")
    frame.conditions = [condition for condition in frame.conditions if condition not in days]
    frame.figures = [
        figure._replace(measure=Measure(value=figure.measure.value, filter=own))
        for figure in shown
        for own in days
        if figure.measure
    ]


def keep_groups(figure: Figure, values: Filter, subject: Subject) -> Filter:
    """A bound that keeps only the groups with these values, so that ranks and shares are still taken among all."""
    assert figure.measure is not None
    rows = Measure(value=RowCount(table=facts(figure.measure, subject)[0].table), filter=values)
    return Compare(left=rows, comparator=Comparator.GT, right=0)
