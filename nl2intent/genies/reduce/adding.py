"""Rows that don't simply add up: several currencies, a total among its parts, an order's freight on each line."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache

from nl2intent.errors import UnsupportedError
from nl2intent.genies.data.meanings import twin_column
from nl2intent.genies.outcomes import Unclear
from nl2intent.genies.query import fold, grammar
from nl2intent.genies.reduce.figures import bounded_figures, every_figure, fact_tables, map_figures
from nl2intent.genies.reduce.frame import Frame
from nl2intent.genies.task.measures import aggregate_rows, grouping_of, table_of_rows
from nl2intent.genies.task.model import Comparison, Figure, Topic, Values
from nl2intent.genies.task.topics import table_of_topic
from nl2intent.intent import (
    Across,
    Agg,
    Aggregate,
    Arithmetic,
    Column,
    Grouping,
    Measure,
    MetricRef,
    OneOf,
    Operator,
    Share,
)
from nl2intent.schema import Dimension, Formula, Metric, Subject

_MAX_OPTIONS = 8
_SETS_AGAINST = ("COMBINED", "TIMES", "FIGURE")


@lru_cache(maxsize=256)
def needs_care(subject: Subject) -> bool:
    dimensions = any(d.within or d.per or d.overlapping for d in subject.dimensions.values())
    return dimensions or any(getattr(metric, "within", None) for metric in subject.metrics.values())


def add_with_care(frame: Frame, subject: Subject) -> None:
    measures = [figure.measure for figure in every_figure(frame) if figure.measure]
    for dimension in dict.fromkeys(found for measure in measures for found in _separators(measure, subject)):
        _keep_apart(frame, subject.dimensions[dimension], subject)
    tables = fact_tables(frame, subject) | {table_of_topic(topic, subject) or "" for topic in frame.topics}
    tables |= {table_of_rows(measure, subject) for measure in measures if measure.on_rows}
    for overlaps in subject.dimensions.values():
        if overlaps.overlapping and any(overlaps.table in subject.paths.get(table, ()) for table in tables):
            _leave_out_overlap(frame, overlaps, subject)
    grouped = [grouping_of(topic, subject) for topic in frame.topics]
    map_figures(frame, lambda figure: _once_each(figure, grouped, subject))


def _separators(measure: Measure, subject: Subject) -> Iterator[str]:
    """The dimensions across which it doesn't add up. An amount times its exchange rate does."""
    value = measure.value
    field = subject.metrics[value.id] if isinstance(value, MetricRef) else None
    if isinstance(field, Formula):
        found = _separators(field.measure, subject)
    elif isinstance(value, Arithmetic) and value.operator is not Operator.MULTIPLY:
        found = (name for side in (value.left, value.right) for name in _separators(side, subject))
    elif isinstance(value, Aggregate) and value.agg is not Agg.COUNT_DISTINCT:
        found = _separators(value.of, subject)
    else:
        own = subject.dimensions[value.id] if isinstance(value, Column) else field
        found = iter([own.within] if own and own.within else [])
    settled = measure.filter.dimension if isinstance(measure.filter, OneOf) else None
    return (name for name in found if name != settled)


def _keep_apart(frame: Frame, dimension: Dimension, subject: Subject) -> None:
    """Gives each value its own rows. Where they would then be ranked or bounded together, it asks which is meant."""
    named = next((v for v in frame.values if v.dimension is dimension and not v.negated), None)
    if named and (not named.several or frame.sign or not frame.cues.isdisjoint(_SETS_AGAINST)):
        return
    own = Grouping(id=dimension.id)
    others = [topic for topic in frame.topics if grouping_of(topic, subject) != own]
    ranking, figures = frame.ranking, every_figure(frame)
    ranked = ranking and ranking.cuts and isinstance(ranking.figure, Figure) and own not in ranking.within
    shared = "TOTAL_ROW" in frame.cues or any(Share() in figure.steps for figure in figures)
    bounded = any(f.measure and dimension.id in _separators(f.measure, subject) for f in bounded_figures(frame))
    if (ranked or shared or bounded) and (others or not frame.topics):
        values = [dimension.labels.get(value, value) for value in (*dimension.values, *dimension.found_values)]
        raise Unclear(f"For which {dimension.title('en')}?", f"要看哪个{dimension.name}的？", values[:_MAX_OPTIONS])
    if len(others) == len(frame.topics):
        frame.topics.append(Topic(own, None, "bare" if all(figure.on_rows for figure in figures) else "by"))


def _leave_out_overlap(frame: Frame, dimension: Dimension, subject: Subject) -> None:
    """Such rows count only when named. But where nothing splits the figure, the whole's own row is the answer."""
    named = [values for values in frame.values if values.dimension is dimension]
    if any(set(values.members) & set(dimension.overlapping) for values in named):
        return
    whole = next((value for value in dimension.overlapping if fold(value) in grammar().lists["wholes"]), None)
    figures = every_figure(frame)
    shares = any(Share() in figure.steps for figure in figures)
    part = next((values for values in named if not values.negated), None)
    timed = all(topic.grouping and topic.grouping.grain for topic in frame.topics)
    if part and not shares:
        return
    if whole and part and timed and not part.several and [figure.steps for figure in figures][-1:] == [(Share(),)]:
        _share_of_whole(frame, part, Values(dimension, (whole,)))
    elif whole and timed and not (frame.values or frame.conditions or shares) and all(map(_is_measured, figures)):
        frame.add_values(Values(dimension, (whole,)))
    else:
        frame.conditions.append(Values(dimension, dimension.overlapping, negated=True).as_filter())


def _is_measured(figure: Figure) -> bool:
    """A count of regions, or a mean over them, is not read from the whole's row."""
    value = figure.measure.value if figure.measure else None
    summed = isinstance(value, Aggregate) and value.agg is Agg.SUM
    plain = summed or (isinstance(value, MetricRef) and not value.agg)
    return plain and not any(isinstance(step, Across) for step in figure.steps)


def _share_of_whole(frame: Frame, part: Values, whole: Values) -> None:
    """The listed parts needn't make up the whole."""
    measure = frame.figures[-1].measure
    assert measure is not None
    one, other = (Measure(value=measure.value, filter=side.as_filter()) for side in (part, whole))
    share = Measure(value=Arithmetic(operator=Operator.DIVIDE, left=one, right=other, percent=True))
    frame.values.remove(part)
    frame.figures, frame.part = [Figure(one), Figure(share)], None


def _once_each(figure: Figure, grouped: list[Grouping | None], subject: Subject) -> Figure:
    """A repeated number is taken once for each order, and then aggregated."""
    measure = figure.measure
    if measure is None or measure.on_rows:
        return figure
    if isinstance(measure.value, Arithmetic):
        sides = {side: _operand(getattr(measure.value, side), grouped, subject) for side in ("left", "right")}
        return figure._replace(measure=measure.model_copy(update={"value": measure.value.model_copy(update=sides)}))
    column, agg = _aggregated(measure, subject)
    if column is None or not column.per or agg not in (Agg.SUM, Agg.AVG, Agg.MEDIAN):
        return figure
    each = Grouping(id=column.per)
    once = measure.model_copy(
        update={"value": aggregate_rows(Measure(value=Column(id=column.id)), Agg.MAX, subject).value}
    )
    if each in grouped or any(isinstance(step, Across) and step.dimension == each for step in figure.steps):
        return figure._replace(measure=once)
    if not all(isinstance(step, Comparison) for step in figure.steps):
        raise UnsupportedError(
            f"{column.title('en')} is repeated on several rows, so it takes no such calculation",
            f"{column.name}在多行中重复出现，不能做这种计算",
        )
    return Figure(once, (Across.model_validate({"agg": agg, "dimension": each}), *figure.steps))


def _operand(side: Measure, grouped: list[Grouping | None], subject: Subject) -> Measure:
    measure, steps = _once_each(Figure(side), grouped, subject)
    return measure.model_copy(update={"calculations": steps}) if measure and steps else measure or side


def _aggregated(measure: Measure, subject: Subject) -> tuple[Dimension | None, Agg | None]:
    value = measure.value
    if isinstance(value, Aggregate) and isinstance(value.of.value, Column):
        return subject.dimensions[value.of.value.id], value.agg
    metric = subject.metrics[value.id] if isinstance(value, MetricRef) else None
    if isinstance(value, MetricRef) and isinstance(metric, Metric):
        return subject.dimensions.get(twin_column(subject, metric.id) or ""), value.agg or metric.agg
    return None, None
