"""The actions that combine measures: arithmetic, and metrics with filters of their own side by side."""

from __future__ import annotations

from typing import TYPE_CHECKING

from nl2intent.errors import UnsupportedError
from nl2intent.genies.query import Quantity, grammar, senses_of
from nl2intent.genies.task.measures import Figures, aggregate_rows, as_column, by_default, table_of_rows
from nl2intent.genies.task.model import Figure, Reading, Values
from nl2intent.genies.task.units import counts_people, field_size, in_unit_of, size_of
from nl2intent.grammar import Token
from nl2intent.intent import (
    Agg,
    Arithmetic,
    Column,
    Measure,
    MetricRef,
    Number,
    Operator,
)
from nl2intent.schema import Metric
from nl2intent.schema.reach import facts

if TYPE_CHECKING:
    from nl2intent.genies.date import NamedPeriods


def per_head(reading: Reading, figures: Figures) -> Figures | None:
    """人均X divides by the one field beside X that counts people."""
    subject, measure = reading.subject, figures[0].measure
    if len(figures) > 1 or measure is None:
        return None
    lists = grammar().lists
    endings = tuple(lists["head_counts"])
    if rows := (as_column(measure, subject) if subject.dictionary.loose or measure.on_rows else None):
        fields = [d for d in subject.dimensions_of(table_of_rows(rows, subject)) if counts_people(d)]
        fields = [d for d in fields if d.name in lists["head_counts"]] or fields
        # Of 队员人数 and 女队员人数, the first is everyone.
        fields = [d for d in fields if not any(d is not other and d.name.endswith(other.name) for other in fields)]
        heads, figures = [Measure(value=Column(id=d.id)) for d in fields], (Figure(rows),)
    else:
        reached = {table for fact in facts(measure, subject) for table in subject.paths[fact.table]}
        counts = [m for m in subject.metrics.values() if isinstance(m, Metric) and m.agg is Agg.COUNT_DISTINCT]
        heads = [Measure(value=MetricRef(id=m.id)) for m in counts if m.table in reached and m.name.endswith(endings)]
    return arithmetic(reading, figures, "/", (Figure(heads[0]),)) if len(heads) == 1 and heads != [measure] else None


def per_unit(reading: Reading, unit: Token, figures: Figures) -> Figures | None:
    """每公里运输成本 divides by the total of the one column beside it that is kept in such a unit."""
    subject, measure, size = reading.subject, figures[0].measure, size_of(reading.question.text[unit.start : unit.end])
    if measure is None or size is None or measure.on_rows or "TIME_UNIT" in unit.senses or subject.dictionary.loose:
        return None
    sources = facts(measure, subject)
    if len(sources) != 1 or getattr(sources[0].item, "agg", None) is not Agg.SUM:
        return None
    own = [
        d for d in subject.dimensions_of(sources[0].table) if d.type == "number" and field_size(d).family == size.family
    ]
    if len(own) != 1 or getattr(sources[0].item, "where", None):
        return None  # the total would be of more rows than the metric reads
    rate = arithmetic(
        reading, figures, "/", (Figure(aggregate_rows(Measure(value=Column(id=own[0].id)), Agg.SUM, subject)),)
    )
    factor = float(size.factor / field_size(own[0]).factor)
    return arithmetic(reading, rate, "*", Quantity(factor), whole=True) if rate and factor != 1 else rate


def density(reading: Reading, figures: Figures) -> Figures | None:
    """人口密度 divides by the one area beside 人口."""
    subject, measure = reading.subject, figures[0].measure
    rows = as_column(measure, subject) if measure and len(figures) == 1 else None
    fields = subject.dimensions_of(table_of_rows(rows, subject)) if rows else ()
    areas = [Measure(value=Column(id=d.id)) for d in fields if d.type == "number" and field_size(d).family == "area"]
    return (
        arithmetic(reading, (Figure(rows),), "/", (Figure(areas[0]),)) if len(areas) == 1 and areas != [rows] else None
    )


def named_by_link(reading: Reading, left: Figures, right: Figures, link: Token) -> Figures | None:
    """A和B的和, A与B的比."""
    if link.end - link.start > 1:
        return None
    return arithmetic(reading, left, "/" if "THAN" in link.senses else "+", right)


def arithmetic(
    reading: Reading, left: Figures, operator: str, right: Figures | Quantity, *, whole: bool = False
) -> Figures | None:
    """`whole` keeps the left side together, as brackets do."""
    sides = [left, (Figure(Measure(value=Number(value=right.value))),) if isinstance(right, Quantity) else right]
    if any(len(side) != 1 or side[0].steps or side[0].measure is None for side in sides):
        return None
    measures = [side[0].measure for side in sides if side[0].measure]
    row_by_row = operator == "*" and reading.subject.dictionary.loose and not isinstance(right, Quantity)  # 金额×汇率
    if row_by_row or any(measure.on_rows for measure in measures):
        rows = [as_column(measure, reading.subject) for measure in measures]
        level = rows if all(rows) else [by_default(measure, reading.subject) for measure in measures]
        measures = [measure for measure in level if measure]
        if len(measures) < 2:
            return None
    if operator != "*":
        measures = [in_unit_of(one, other, reading.subject) for one, other in (measures, measures[::-1])]
    if whole:
        return (Figure(Measure(value=Arithmetic(operator=Operator(operator), left=measures[0], right=measures[1]))),)
    return (Figure(_combined(measures[0], Operator(operator), measures[1])),)


def _combined(left: Measure, operator: Operator, right: Measure) -> Measure:
    """A product binds tighter than the sum that was read before it."""
    inner = left.value
    if operator in "*/" and isinstance(inner, Arithmetic) and inner.operator in "+-":
        return _combined(inner.left, inner.operator, _combined(inner.right, operator, right))
    return Measure(value=Arithmetic(operator=operator, left=left, right=right))


def ratio(reading: Reading, left: Figures, right: Figures) -> Figures | None:
    """A part of a whole, shown as a percentage."""
    made = arithmetic(reading, left, "/", right)
    value = made[0].measure.value if made and made[0].measure else None
    return (
        (Figure(Measure(value=value.model_copy(update={"percent": True}))),) if isinstance(value, Arithmetic) else None
    )


def per_count(reading: Reading, agg: str, left: Figures, right: Figures) -> Figures | None:
    return arithmetic(reading, left, "/", right) if agg == Agg.AVG else None


def per_measure(reading: Reading, word: Token, left: Figures, right: Figures) -> Figures | None:
    """每飞行小时的成本."""
    is_rate = reading.question.text[word.start : word.end] in grammar().lists["per"] and not right[0].on_rows
    return arithmetic(reading, left, "/", right) if is_rate else None


def infix(reading: Reading, left: Token, link: Token, right: Figures | Quantity, then: bool = False) -> Figures | None:
    if ("ADD" in link.senses or "AND" in link.senses) and "COMMA" in senses_of(
        reading.question.text[left.end : left.end + 1]
    ):
        return None
    if then and "ADD" in link.senses:
        return None  # 再加上 names one more column
    whole = then or left.rule == "expression.brackets"
    return arithmetic(reading, left.senses["MEASURE"], link.senses["OPERATOR"], right, whole=whole)


def bracketed(_: Reading, inner: Token) -> Figures | None:
    return inner.senses["MEASURE"] if inner.rule.startswith("expression.") else None


def operand(_: Reading, link: Token, right: Figures | Quantity) -> tuple[str, Figures | Quantity] | None:
    return None if "ADD" in link.senses else (link.senses["OPERATOR"], right)


def excess(reading: Reading, left: Figures, right: Figures, sign: int) -> Figures | None:
    return arithmetic(reading, left, "-", right) if sign > 0 else arithmetic(reading, right, "-", left)


def side_by_side(
    reading: Reading,
    left: Figures,
    link: Token,
    theirs: Values | NamedPeriods,
    right: Figures,
    mine: Values | NamedPeriods | None = None,
) -> Figures | None:
    """线上销售额和线下订单数. One measure named twice is left to give a row for each period."""
    operator = link.senses.get("OPERATOR")
    if left == right and mine and not operator and not isinstance(mine, Values):
        return None
    if isinstance(mine, Values) and isinstance(theirs, Values) and mine.dimension is not theirs.dimension:
        raise UnsupportedError(
            "it isn't clear which metric each condition belongs to; ask for them one at a time",
            "不确定每个条件属于哪个指标，请分开提问",
        )
    first, second = (narrowed(left[-1], mine) if mine else left[-1]), narrowed(right[0], theirs)
    if first is None or second is None:
        return None
    joined = arithmetic(reading, (first,), operator, (second,)) if operator else (first, second)
    return (*left[:-1], *joined, *right[1:]) if joined else None


def whole_and_part(
    reading: Reading, left: Figures, link: Token, theirs: Values, right: Figures | None = None
) -> Figures | None:
    """In 运单数和丢件数, the value narrows only the second."""
    return None if left[-1].on_rows else side_by_side(reading, left, link, theirs, right or left[-1:])


def part_and_whole(_: Reading, mine: Values, left: Figures, whole: Token) -> Figures | None:
    part = narrowed(left[0], mine) if "TOTAL" in whole.senses and whole.senses["MEASURE"] == left else None
    return (part, *left) if part else None


def part_beside_all(_: Reading, mine: Values, left: Figures, right: Figures) -> Figures | None:
    part = narrowed(left[0], mine) if len(left) == 1 and not mine.several else None
    return (part, *right) if part else None


def narrowed(figure: Figure, own: Values | NamedPeriods) -> Figure | None:
    measure = figure.measure
    if measure is None or measure.on_rows or measure.filter or measure.period:
        return None
    if isinstance(own, Values):
        return figure._replace(measure=Measure(value=measure.value, filter=own.as_filter()))
    return (
        figure._replace(measure=Measure(value=measure.value, period=own.periods[0])) if len(own.periods) == 1 else None
    )
