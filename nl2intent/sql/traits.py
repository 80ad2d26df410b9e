"""What kind of figure a measure is, and so which calculations make sense on it."""

from __future__ import annotations

from collections.abc import Iterator

from nl2intent.errors import UnsupportedError
from nl2intent.intent import (
    Across,
    Agg,
    Aggregate,
    Arithmetic,
    Calculation,
    Change,
    Column,
    Grain,
    Grouping,
    Growth,
    Measure,
    MetricRef,
    MovingAverage,
    Number,
    Operator,
    PerPeriod,
    RowCount,
    RunningTotal,
    Share,
    Unit,
    with_operands,
)
from nl2intent.schema import Dimension, Formula, Metric, Subject
from nl2intent.schema.reach import facts
from nl2intent.sql.periods import step_of

_AMOUNTS = (Agg.SUM, Agg.COUNT, Agg.COUNT_DISTINCT)
_NAMES = {
    "growth": ("a comparison with an earlier period", "同比或环比"),
    "share": ("a share", "占比"),
    "running_total": ("a running total", "累计"),
    "moving_average": ("a moving average", "移动平均"),
    "per_period": ("a mean for each period", "日均或月均"),
    "across": ("an aggregate across groups", "分组后的汇总值"),
    "rank": ("a rank", "排名"),
}
# For each calculation, those whose result it can't take.
_NOT_AFTER = {
    "growth": {"growth", "rank"},
    "share": {"share", "across", "rank"},
    "running_total": set(_NAMES),
    "moving_average": {"running_total", "moving_average", "rank"},
    "per_period": {"growth", "running_total", "moving_average", "per_period", "rank"},
    "across": {"rank"},
    "rank": {"rank"},
}


def calculations_in(measure: Measure) -> Iterator[Calculation]:
    return (calculation for part in with_operands([measure]) for calculation in part.calculations)


def has_period(measure: Measure) -> bool:
    value = measure.value
    return bool(measure.period) or (
        isinstance(value, Arithmetic) and (has_period(value.left) or has_period(value.right))
    )


def _expanded(measure: Measure, subject: Subject) -> Measure:
    """The measure whose value is this one's, with a formula's name replaced by its arithmetic."""
    while isinstance(measure.value, MetricRef) and isinstance(found := subject.metrics[measure.value.id], Formula):
        measure = found.measure
    return measure


def aggregate_of(measure: Measure, subject: Subject) -> Agg | None:
    """None for arithmetic."""
    value = _expanded(measure, subject).value
    if isinstance(value, MetricRef) and isinstance(metric := subject.metrics[value.id], Metric):
        return value.agg or metric.agg
    return value.agg if isinstance(value, Aggregate) else Agg.COUNT if isinstance(value, RowCount) else None


def _aggregates(measure: Measure, subject: Subject) -> set[Agg | None]:
    value = _expanded(measure, subject).value
    if isinstance(value, Arithmetic):
        return _aggregates(value.left, subject) | _aggregates(value.right, subject)
    return {aggregate_of(measure, subject)}


def _has_snapshot(measure: Measure, subject: Subject) -> bool:
    return any(isinstance(fact.item, Metric) and fact.item.snapshot for fact in facts(measure, subject))


def _keeps_amount(calculation: Calculation) -> bool:
    return isinstance(calculation, RunningTotal | MovingAverage | PerPeriod)


def is_amount(measure: Measure, subject: Subject, *, of_period: bool = False) -> bool:
    """True for sums and counts, and what adds or scales them; `of_period` leaves out levels and changes."""
    if of_period and _has_snapshot(measure, subject):
        return False
    for calculation in measure.calculations:
        changes = isinstance(calculation, Growth) and calculation.figure is not Change.RATE and not of_period
        if not (changes or _keeps_amount(calculation)):
            return False
    value = _expanded(measure, subject).value
    if not isinstance(value, Arithmetic):
        return aggregate_of(measure, subject) in _AMOUNTS
    left, right = (is_amount(side, subject, of_period=of_period) for side in (value.left, value.right))
    if value.operator in (Operator.ADD, Operator.SUBTRACT):
        return right and (left or value.left.value == Number(value=0))
    scaled = right and isinstance(value.left.value, Number) and value.operator is Operator.MULTIPLY
    return scaled or (left and isinstance(value.right.value, Number))


def is_flow(measure: Measure, subject: Subject) -> bool:
    """True for an amount that adds up over time."""
    plain = next(calculations_in(measure), None) is None
    return (
        plain
        and is_amount(measure, subject, of_period=True)
        and Agg.COUNT_DISTINCT not in _aggregates(measure, subject)
    )


def is_zero_without_rows(measure: Measure, subject: Subject) -> bool:
    return aggregate_of(measure, subject) in _AMOUNTS and all(map(_keeps_amount, measure.calculations))


def in_planning_order(measure: Measure, subject: Subject) -> Measure:
    """The daily mean of a mean across stores divides by calendar days, like the mean across stores of daily means."""
    match measure.calculations:
        case (Across() as across, PerPeriod() as per, *rest) if across.dimension.grain is None:
            if is_flow(measure.model_copy(update={"calculations": ()}), subject):
                return measure.model_copy(update={"calculations": (per, across, *rest)})
    return measure


def _refusal(outer: str, english: str, chinese: str) -> UnsupportedError:
    name, chinese_name = _NAMES[outer]
    return UnsupportedError(f"{name} of {english} has no clear meaning", f"不能对{chinese}再计算{chinese_name}")


def check_calculations(measure: Measure, subject: Subject) -> None:
    for place, outer in enumerate(measure.calculations):
        inner = measure.model_copy(update={"calculations": measure.calculations[:place]})
        if isinstance(outer, RunningTotal) and _is_share_over_time(inner, subject):
            continue
        for earlier in calculations_in(inner):
            over_time = isinstance(earlier, Share) and any(key.is_timeline for key in earlier.across)
            if earlier.type in _NOT_AFTER[outer.type] or (over_time and isinstance(outer, MovingAverage)):
                raise _refusal(outer.type, *_NAMES[earlier.type])
        if isinstance(outer, Share) and not is_amount(inner, subject):
            raise _refusal(outer.type, "a mean, an extreme or a ratio", "平均值、最值或比率")
        if isinstance(outer, Share) and any(key.is_timeline for key in outer.across):
            for earlier in calculations_in(inner):
                if not isinstance(earlier, Growth):
                    raise _refusal(outer.type, *_NAMES[earlier.type])
        if isinstance(outer, RunningTotal) and (
            _has_snapshot(inner, subject) or Agg.MEDIAN in _aggregates(inner, subject)
        ):
            raise _refusal(outer.type, "a snapshot or a median", "时点指标或中位数")


def _is_share_over_time(measure: Measure, subject: Subject) -> bool:
    match measure.calculations:
        case (Share(across=across),) if any(key.is_timeline for key in across):
            return is_flow(measure.model_copy(update={"calculations": ()}), subject)
    return False


def check_steps_by_grain(measure: Measure) -> None:
    """A figure that spans the whole range has no counterpart one grain earlier."""
    for inner in calculations_in(measure):
        if isinstance(inner, RunningTotal) or (isinstance(inner, Share) and any(k.is_timeline for k in inner.across)):
            raise _refusal("growth", *_NAMES[inner.type])


def check_holds_unit(key: Grouping, unit: Unit) -> None:
    """A grouping of the date must be made of whole units, or nearly, for a mean for each unit to be taken in it."""
    if key.grain in (Grain.NAMED, Grain.HOUR_OF_DAY) or (key.grain is Grain.DAY_OF_WEEK and unit is Unit.DAY):
        return
    if not (key.grain and key.is_timeline and step_of(key.grain).rough_days >= step_of(unit).rough_days):
        raise UnsupportedError(
            f"a mean for each {unit} can't be taken within this grouping of the date",
            "日均、月均的单位不能比分组的时间粒度更长，也不能跨不连续的日期",
        )


def groups_by_name(dimension: Dimension, grouping: Grouping) -> bool:
    """True if a name makes several stored values one group. Other labels are put on after grouping."""
    return bool(grouping.merge) or len(set(dimension.labels.values())) < len(dimension.labels)


def name_of(measure: Measure) -> str:
    """A name for its column in the SQL."""
    value = measure.value
    if isinstance(value, MetricRef):
        name = f"{value.agg}_{value.id}" if value.agg else value.id
    elif isinstance(value, RowCount):
        name = f"{value.table}_count"
    elif isinstance(value, Aggregate):
        name = f"{value.agg}_{name_of(value.of)}"
    else:
        name = value.id if isinstance(value, Column) else "value"
    return "_".join([name, *(c.figure if isinstance(c, Growth) else c.type for c in measure.calculations)])
