"""Opening an Intent into the frame that would build it."""

from __future__ import annotations

from nl2intent.genies.date import NamedPeriods
from nl2intent.genies.reduce.adding import needs_care
from nl2intent.genies.reduce.figures import map_figures
from nl2intent.genies.reduce.frame import CONDITIONS, Frame
from nl2intent.genies.reduce.repeats import as_asked
from nl2intent.genies.task.model import Comparison, Figure, Ranking, Step, Test, Topic, Values
from nl2intent.intent import (
    Change,
    Compare,
    Filter,
    Grain,
    Grouping,
    Growth,
    Intent,
    Kind,
    Measure,
    Not,
    OneOf,
    Rank,
    RowCount,
    Share,
    conjuncts,
)
from nl2intent.schema import Subject


def opened(intent: Intent, subject: Subject) -> Frame:
    frame = Frame(dates={dates.dimension: NamedPeriods(dates.periods) for dates in intent.dates})
    part = next((measure.part for measure in intent.measures() if measure.part), None)
    for tree in conjuncts(intent.filter):
        _open_filter(tree, frame, intent, subject, part)
    if part:
        _open_filter(part, frame, intent, subject, None)
        frame.part = (
            part.dimension if isinstance(part, OneOf) else getattr(getattr(part, "item", None), "dimension", CONDITIONS)
        )
    frame.figures = _shown(intent, part)
    _open_order(intent, frame, part)
    _open_dimensions(intent, frame, subject)
    if needs_care(subject):
        map_figures(frame, lambda figure: as_asked(figure, intent.dimensions, subject))
    flags = {"TOTAL_ROW": intent.totals, "WHY": intent.kind is Kind.ATTRIBUTION, "ROWS": intent.kind is Kind.DETAIL}
    grouped = {grouping.id for grouping in intent.dimensions}
    flags["TOTAL"] = intent.table is None and (
        any(values.several and values.dimension.id not in grouped for values in frame.values)
        or (
            any(len(dates.periods) > 1 for dates in intent.dates)
            and all(g.grain is not Grain.NAMED for g in intent.dimensions)
        )
    )
    frame.cues.update(flag for flag, holds in flags.items() if holds)
    if intent.table:
        frame.involved = (intent.table,)
    if intent.vis.asked:
        frame.chart = intent.vis.chart
    frame.color, frame.facet = intent.vis.color, intent.vis.facet
    return frame


def figure_of(measure: Measure, part: Filter | None, *, exact: bool = True) -> Figure:
    steps: list[Step] = []
    for step in measure.calculations:
        if isinstance(step, Growth):
            steps.append(Comparison(step.base, step.figure if exact else None, period=step.period))
        else:
            steps.append(Share() if isinstance(step, Share) else step)
    own = None if measure.filter == part else measure.filter
    return Figure(Measure(value=measure.value, filter=own, period=measure.period), tuple(steps))


def _shown(intent: Intent, part: Filter | None) -> list[Figure]:
    """The figures, without the columns that come with a calculation anyway."""
    measures = [m for m in intent.metrics if not any(getattr(c, "figure", None) is Change.BASE for c in m.calculations)]
    figures = list(dict.fromkeys(figure_of(measure, part, exact=False) for measure in measures or intent.metrics))
    implied = {
        Figure(figure.measure, figure.steps[:at])
        for figure in figures
        for at, step in enumerate(figure.steps)
        if isinstance(step, Comparison) or step.type in ("share", "running_total", "moving_average")
    }
    return [
        figure for figure in figures if figure not in implied and not any(isinstance(s, Rank) for s in figure.steps)
    ]


def _open_filter(tree: Filter, frame: Frame, intent: Intent, subject: Subject, part: Filter | None) -> None:
    inner = tree.item if isinstance(tree, Not) else tree
    if isinstance(inner, OneOf):
        dimension = subject.dimensions[inner.dimension]
        merged = next((g.merge for g in intent.dimensions if g.id == dimension.id), ())
        groups = merged or tuple(name for name, members in dimension.groups.items() if members == inner.values)[:1]
        members = tuple(v for v in inner.values if not any(v in dimension.groups[group] for group in groups))
        values = Values(dimension, members, groups, negated=inner is not tree)
        if any(known.dimension is dimension and not known.negated for known in frame.values) and not values.negated:
            frame.conditions.append(
                frame.values.pop([known.dimension for known in frame.values].index(dimension)).as_filter()
            )
        frame.add_values(values)
    elif isinstance(tree, Compare) and isinstance(tree.left.value, RowCount) and tree.left.filter and tree.right == 0:
        if tree.left.filter != part:  # it only kept some of the groups that were ranked
            _open_filter(tree.left.filter, frame, intent, subject, None)
    elif isinstance(tree, Compare):
        right = figure_of(tree.right, part) if isinstance(tree.right, Measure) else tree.right
        frame.conditions.append(Test(figure_of(tree.left, part), ((tree.comparator, right),)))
    else:
        frame.conditions.append(tree)


def _open_order(intent: Intent, frame: Frame, part: Filter | None) -> None:
    limit = intent.limit
    if intent.sort:
        by = intent.sort[0].by
        frame.ranking = Ranking(
            intent.sort[0].order, figure=figure_of(by, part) if isinstance(by, Measure) else by, settled=True
        )
    if limit:
        ranking = frame.ranking or Ranking(None, settled=True)
        frame.ranking = ranking._replace(
            count=limit.count, fraction=limit.fraction, offset=limit.offset, within=limit.within
        )
    for rank in (step for measure in intent.metrics for step in measure.calculations if isinstance(step, Rank)):
        frame.cues.add("PLACING")
        frame.ranking = frame.ranking and frame.ranking._replace(within=rank.within)


def _open_dimensions(intent: Intent, frame: Frame, subject: Subject) -> None:
    within = intent.limit.within if intent.limit else ()
    for grouping in intent.dimensions:
        if grouping.grain is Grain.NAMED:
            continue
        table = subject.tables[subject.dimensions[grouping.id].table] if grouping.id else None
        names_rows = table is not None and grouping == Grouping(id=table.label or table.key_dimension or "-")
        if intent.table:
            frame.topics.append(Topic(None, table, "asked") if names_rows else Topic(grouping))
        else:
            mark = "head" if intent.limit and grouping not in within else "each"
            frame.topics.append(Topic(None, table, mark) if names_rows else Topic(grouping, None, mark))  # type: ignore[arg-type]
    if intent.table and not any(topic.table for topic in frame.topics):
        frame.topics = [topic._replace(mark="asked") for topic in frame.topics]
