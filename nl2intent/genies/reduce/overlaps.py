"""Rows that repeat what other rows count: 全国 among provinces, 其中：机票 among costs."""

from __future__ import annotations

from nl2intent.genies.query import fold, grammar
from nl2intent.genies.reduce.figures import every_figure
from nl2intent.genies.reduce.frame import Frame, Setting
from nl2intent.genies.task.measures import grouping_of
from nl2intent.genies.task.model import Condition, Figure, Test, Topic, Values
from nl2intent.intent import (
    Across,
    Agg,
    Aggregate,
    Arithmetic,
    Column,
    Filter,
    Grouping,
    Measure,
    MetricRef,
    OneOf,
    Operator,
    Share,
)
from nl2intent.schema import Dimension, Subject


def leave_out_overlap(frame: Frame, dimension: Dimension, setting: Setting) -> None:
    """Such rows count only when named. But where nothing splits the figure, the whole's own row is the answer."""
    wholes = [value for value in dimension.overlapping if fold(value) in grammar().lists["wholes"]]
    _drop_scope(frame, dimension, wholes, setting)
    named = [values for values in frame.values if values.dimension is dimension]
    figures = every_figure(frame)
    filters = [tree for figure in figures if figure.measure for tree in _own_filters(figure.measure)]
    own = [tree.values for tree in filters if isinstance(tree, OneOf) and tree.dimension == dimension.id]
    seen = tuple(value for value in dimension.overlapping if setting.shows(dimension, value))
    if any(set(members) & set(dimension.overlapping) for members in [*(values.members for values in named), *own]):
        return
    if own and len(own) == len(filters):
        return
    whole = next((value for value in wholes if value in seen), None)
    shares = any(Share() in figure.steps for figure in figures)
    part = next((values for values in named if not values.negated), None)
    timed = all(_is_time(topic, setting.subject) for topic in frame.topics)
    narrowed = frame.values or own or not all(map(_bounds_a_total, frame.conditions))
    if part and not shares:
        return
    if whole and part and timed and not part.several and [figure.steps for figure in figures][-1:] == [(Share(),)]:
        _share_of_whole(frame, part, Values(dimension, (whole,)))
    elif whole and timed and not (narrowed or shares) and all(map(_is_measured, figures)):
        frame.add_values(Values(dimension, (whole,)))
    elif left_out := _left_out(dimension, seen, setting):
        frame.conditions.append(Values(dimension, left_out, negated=True).as_filter())


def _own_filters(measure: Measure) -> list[Filter | None]:
    value = measure.value
    if isinstance(value, Arithmetic) and not measure.filter:
        return [*_own_filters(value.left), *_own_filters(value.right)]
    return [measure.filter]


def _is_time(topic: Topic, subject: Subject) -> bool:
    grouping = topic.grouping
    return grouping is not None and bool(grouping.grain or subject.dimensions[grouping.id or ""].type == "date")


def _left_out(dimension: Dimension, seen: tuple[str, ...], setting: Setting) -> tuple[str, ...]:
    """Rows that a policy withholds need no filter. A dimension that it hides keeps its filter, and is then denied."""
    access, subject = setting.access, setting.subject
    hidden = access and (access.hides_field(subject, dimension.id) or access.mask(subject, dimension.id))
    return dimension.overlapping if hidden else seen


def _drop_scope(frame: Frame, dimension: Dimension, wholes: list[str], setting: Setting) -> None:
    """The 全国 of 全国各地区 and of 全国不含广东 is where to look, and no row."""
    named = [values for values in frame.values if values.dimension is dimension]
    scope = next((v for v in named if not v.negated and not v.several and set(v.members) & set(wholes)), None)
    if scope is None:
        return
    split = any(grouping_of(topic, setting.subject) == Grouping(id=dimension.id) for topic in frame.topics)
    values = [figure.measure.value for figure in frame.figures if figure.measure]
    counted = any(isinstance(value, Aggregate) and value.of.value == Column(id=dimension.id) for value in values)
    spoken = any(name in setting.question for name in (dimension.name, *dimension.aliases))
    if ((split or counted) and spoken) or any(set(v.members) - set(wholes) for v in named if v.negated):
        frame.values.remove(scope)


def _bounds_a_total(condition: Condition) -> bool:
    return isinstance(condition, Test) and condition.figure is not None and not condition.figure.on_rows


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
