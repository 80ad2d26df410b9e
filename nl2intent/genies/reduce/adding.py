"""Rows that don't simply add up: several currencies, a total among its parts, an order's freight on each line."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache

from nl2intent.errors import UnsupportedError
from nl2intent.genies.outcomes import Unclear
from nl2intent.genies.query import fold, grammar
from nl2intent.genies.reduce.figures import bounded_figures, every_figure, fact_tables, map_figures
from nl2intent.genies.reduce.frame import Frame, Setting
from nl2intent.genies.reduce.overlaps import leave_out_overlap
from nl2intent.genies.reduce.repeats import once_each
from nl2intent.genies.task.measures import grouping_of, table_of_rows
from nl2intent.genies.task.model import Figure, Topic, Values
from nl2intent.genies.task.topics import table_of_topic
from nl2intent.genies.task.units import field_of
from nl2intent.intent import (
    Agg,
    Aggregate,
    Arithmetic,
    Column,
    Grouping,
    Measure,
    MetricRef,
    OneOf,
    Share,
)
from nl2intent.schema import Dimension, Formula, Subject

_MAX_OPTIONS = 8
_SETS_AGAINST = ("COMBINED", "TIMES", "FIGURE")


@lru_cache(maxsize=256)
def needs_care(subject: Subject) -> bool:
    dimensions = any(d.within or d.per or d.overlapping for d in subject.dimensions.values())
    return dimensions or any(getattr(metric, "within", None) for metric in subject.metrics.values())


def add_with_care(frame: Frame, setting: Setting) -> None:
    subject = setting.subject
    measures = [figure.measure for figure in every_figure(frame) if figure.measure]
    for dimension in dict.fromkeys(found for measure in measures for found in separators(measure, subject)):
        _keep_apart(frame, subject.dimensions[dimension], setting)
    tables = fact_tables(frame, subject) | {table_of_topic(topic, subject) or "" for topic in frame.topics}
    tables |= {table_of_rows(measure, subject) for measure in measures if measure.on_rows}
    for overlaps in subject.dimensions.values():
        if overlaps.overlapping and any(overlaps.table in subject.paths.get(table, ()) for table in tables):
            leave_out_overlap(frame, overlaps, setting)
    grouped = [grouping_of(topic, subject) for topic in frame.topics]
    map_figures(frame, lambda figure: once_each(figure, grouped, subject))


def separators(measure: Measure, subject: Subject) -> Iterator[str]:
    """The dimensions across which it doesn't add up. An amount times its exchange rate does."""
    value = measure.value
    field = subject.metrics[value.id] if isinstance(value, MetricRef) else None
    if isinstance(field, Formula):
        found = separators(field.measure, subject)
    elif isinstance(value, Arithmetic) and not _converts(value, subject):
        found = (name for side in (value.left, value.right) for name in separators(side, subject))
    elif isinstance(value, Aggregate) and value.agg is not Agg.COUNT_DISTINCT:
        found = separators(value.of, subject)
    else:
        own = subject.dimensions[value.id] if isinstance(value, Column) else field
        found = iter([own.within] if own and own.within else [])
    settled = measure.filter.dimension if isinstance(measure.filter, OneOf) else None
    return (name for name in found if name != settled)


def _converts(value: Arithmetic, subject: Subject) -> bool:
    fields = [field_of(side, subject) for side in (value.left, value.right)] if value.operator == "*" else []
    return any(field and fold(field.name).endswith(tuple(grammar().lists["exchange_rates"])) for field in fields)


def _keep_apart(frame: Frame, dimension: Dimension, setting: Setting) -> None:
    """Gives each value its own rows. Where they would then be ranked or bounded together, it asks which is meant."""
    subject, ranking, figures = setting.subject, frame.ranking, every_figure(frame)
    named = next((v for v in frame.values if v.dimension is dimension and not v.negated), None)
    shares = any(Share() in figure.steps for figure in figures)
    if named and not named.several and shares:
        _share_within(frame, named)
    if named and (not named.several or frame.sign or not frame.cues.isdisjoint(_SETS_AGAINST)):
        return
    own = Grouping(id=dimension.id)
    others = [topic for topic in frame.topics if grouping_of(topic, subject) != own]
    ranked = ranking and isinstance(ranking.figure, Figure) and own not in ranking.within
    ranked = ranked and ranking and (ranking.cuts or not ranking.settled)
    pooled = shares or not frame.cues.isdisjoint(("TOTAL_ROW", "WHY"))
    bounded = any(f.measure and dimension.id in separators(f.measure, subject) for f in bounded_figures(frame))
    if frame.topics and not others and (pooled or (ranked and ranking and ranking.cuts)):
        raise _never_pooled(dimension)
    if (ranked or pooled or bounded) and (others or not frame.topics):
        values = [value for value in (*dimension.values, *dimension.found_values) if setting.shows(dimension, value)]
        options = [dimension.labels.get(value, value) for value in values[:_MAX_OPTIONS]]
        raise Unclear(f"For which {dimension.title('en')}?", f"要看哪个{dimension.name}的？", options)
    if len(others) == len(frame.topics):
        frame.topics.append(Topic(own, None, "bare" if all(figure.on_rows for figure in figures) else "by"))


def _share_within(frame: Frame, named: Values) -> None:
    """The whole of 各部门实际金额占比 is the actual figures alone."""
    others = [values for values in frame.values if values is not named]
    splits = any(not (topic.grouping and topic.grouping.grain) for topic in frame.topics)
    if not (splits or others or frame.whole_period or frame.conditions):
        raise _never_pooled(named.dimension)
    if frame.part in (None, named.dimension.id):
        frame.part = others[-1].dimension.id if others and not splits else None
    frame.values.remove(named)
    frame.conditions.insert(0, named.as_filter())


def _never_pooled(dimension: Dimension) -> UnsupportedError:
    return UnsupportedError(
        f"figures of different {dimension.title('en')} make no total, share or ranking",
        f"不同{dimension.name}的数不能合计、求占比或排名",
    )
