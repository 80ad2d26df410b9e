"""What a measure's figures are: percents, points, or amounts of a unit."""

from __future__ import annotations

from nl2intent.intent import (
    Agg,
    Aggregate,
    Arithmetic,
    Change,
    Column,
    Growth,
    Measure,
    MetricRef,
    Number,
    Operator,
    Rank,
    Share,
)
from nl2intent.schema import Subject

COUNTS = (Agg.COUNT, Agg.COUNT_DISTINCT)
_SUMS = (Operator.ADD, Operator.SUBTRACT)


def is_percent(measure: Measure, subject: Subject) -> bool:
    """True if the cells are fractions, to be shown as percents (or as points: see `is_points`)."""
    for calculation in reversed(measure.calculations):
        if isinstance(calculation, Rank):
            return False
        if isinstance(calculation, Share) or (isinstance(calculation, Growth) and calculation.figure is Change.RATE):
            return True
    match value := measure.value:
        case MetricRef():
            return subject.metrics[value.id].percent
        case Column():
            return subject.dimensions[value.id].percent
        case Aggregate():
            return value.agg not in COUNTS and is_percent(value.of, subject)
        case Arithmetic():
            alike = value.operator in _SUMS and all(is_percent(side, subject) for side in _measured_sides(value))
            return value.percent or alike
    return False


def is_points(measure: Measure, subject: Subject) -> bool:
    """True for the change in a percent, which is read in percentage points."""
    last = measure.calculations[-1] if measure.calculations else None
    return isinstance(last, Growth) and last.figure is Change.DIFFERENCE and is_percent(measure, subject)


def unit_of(measure: Measure, subject: Subject) -> str | None:
    """The dictionary's unit, where the figures are still in it."""
    if is_percent(measure, subject) or any(isinstance(calculation, Rank) for calculation in measure.calculations):
        return None
    match value := measure.value:
        case MetricRef():
            return subject.metrics[value.id].unit
        case Column():
            return subject.dimensions[value.id].unit
        case Aggregate() if value.agg not in COUNTS:
            return unit_of(value.of, subject)
        case Arithmetic() if value.operator in _SUMS:
            units = {unit_of(side, subject) for side in _measured_sides(value)}
            return units.pop() if len(units) == 1 else None
    return None


def _measured_sides(value: Arithmetic) -> list[Measure]:
    return [side for side in (value.left, value.right) if not isinstance(side.value, Number)]
