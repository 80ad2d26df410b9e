"""A number that is only repeated on several rows, such as an order's freight on each of its lines."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from nl2intent.errors import UnsupportedError
from nl2intent.genies.task.measures import aggregate_rows
from nl2intent.genies.task.model import Comparison, Figure
from nl2intent.intent import (
    Across,
    Agg,
    Aggregate,
    Arithmetic,
    Column,
    Grouping,
    Measure,
    MetricRef,
)
from nl2intent.schema import Dimension, Formula, Metric, Subject


def once_each(figure: Figure, grouped: list[Grouping | None], subject: Subject) -> Figure:
    """A repeated number is taken once for each order, and then aggregated."""
    measure = figure.measure
    if measure is None or measure.on_rows:
        return figure
    metric = subject.metrics[measure.value.id] if isinstance(measure.value, MetricRef) else None
    if isinstance(metric, Formula):
        opened = figure._replace(measure=measure.model_copy(update={"value": metric.measure.value}))
        return figure if (made := once_each(opened, grouped, subject)) == opened else made
    if isinstance(measure.value, Arithmetic):
        return figure._replace(measure=_with_sides(measure, lambda side: _operand(side, grouped, subject)))
    column, agg = _aggregated(measure, subject)
    if column is None or not column.per or agg not in (Agg.SUM, Agg.AVG, Agg.MEDIAN):
        return figure
    if isinstance(metric, Metric) and (metric.where or metric.snapshot):
        raise _repeated(column)
    each = Grouping(id=column.per)
    once = measure.model_copy(
        update={"value": aggregate_rows(Measure(value=Column(id=column.id)), Agg.MAX, subject).value}
    )
    if each in grouped or any(isinstance(step, Across) and step.dimension == each for step in figure.steps):
        return figure._replace(measure=once)
    if not all(isinstance(step, Comparison) for step in figure.steps):
        raise _repeated(column)
    return Figure(once, (Across.model_validate({"agg": agg, "dimension": each}), *figure.steps))


def as_asked(figure: Figure, grouped: Sequence[Grouping], subject: Subject) -> Figure:
    """Undoes the taking of a repeated number once for each order, so that a follow-up edits the sum."""
    measure, first = figure.measure, next(iter(figure.steps), None)
    if measure is None:
        return figure
    if isinstance(measure.value, Arithmetic):
        return figure._replace(measure=_with_sides(measure, lambda side: _side_as_asked(side, grouped, subject)))
    column, agg = _aggregated(measure, subject)
    each = Grouping(id=column.per) if column and column.per and agg is Agg.MAX else None
    across = first if isinstance(first, Across) and first.dimension == each else None
    if not across and each not in grouped:
        return figure
    summed = measure.model_copy(update={"value": measure.value.model_copy(update={"agg": Agg.SUM})})
    return Figure(summed, figure.steps[1:] if across and across.agg is Agg.SUM else figure.steps)


def _side_as_asked(side: Measure, grouped: Sequence[Grouping], subject: Subject) -> Measure:
    steps = tuple(step for step in side.calculations if isinstance(step, Across))
    measure, left = as_asked(Figure(side, steps), grouped, subject)
    return measure.model_copy(update={"calculations": side.calculations[len(steps) - len(left) :]}) if measure else side


def _with_sides(measure: Measure, change: Callable[[Measure], Measure]) -> Measure:
    sides = {side: change(getattr(measure.value, side)) for side in ("left", "right")}
    return measure.model_copy(update={"value": measure.value.model_copy(update=sides)})


def _repeated(column: Dimension) -> UnsupportedError:
    return UnsupportedError(
        f"{column.title('en')} is repeated on several rows, so it takes no such calculation",
        f"{column.name}在多行中重复出现，不能做这种计算",
    )


def _operand(side: Measure, grouped: list[Grouping | None], subject: Subject) -> Measure:
    measure, steps = once_each(Figure(side), grouped, subject)
    return measure.model_copy(update={"calculations": steps}) if measure and steps else measure or side


def _aggregated(measure: Measure, subject: Subject) -> tuple[Dimension | None, Agg | None]:
    value = measure.value
    if isinstance(value, Aggregate) and isinstance(value.of.value, Column):
        return subject.dimensions[value.of.value.id], value.agg
    metric = subject.metrics[value.id] if isinstance(value, MetricRef) else None
    if isinstance(value, MetricRef) and isinstance(metric, Metric):
        columns = [column for column in subject.dimensions_of(metric.table) if column.per]
        own = (c for c in columns if c.name == metric.name or metric.expr == (c.expr or c.column))
        return next(own, None), value.agg or metric.agg
    return None, None
