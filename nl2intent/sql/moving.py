"""A window over the last few periods of the calendar, whether or not each of them has a row."""

from __future__ import annotations

from functools import reduce

from sqlglot import exp

from nl2intent.intent import Agg, Grain
from nl2intent.sql import dates
from nl2intent.sql.dialect import Dialect
from nl2intent.sql.grouper import aggregate
from nl2intent.sql.nodes import Node, binary, both, call, case, clone, not_null, number, when, window
from nl2intent.sql.periods import step_of
from nl2intent.sql.plan import Window


def moving(dialect: Dialect, term: Window, value: Node, partition: list[Node], start: Node, grain: Grain) -> Node:
    """The sum or mean of `value`; `start` is the first moment of a row's period."""
    step, earlier = step_of(grain), (term.periods or 1) - 1
    place, reach = _ordinal(dialect, start, grain), (step.months or step.time.days or 1) * earlier
    agg = Agg(term.function)
    if dialect.offsets_ranges:
        frame = exp.WindowSpec(kind="RANGE", start=number(reach), start_side="PRECEDING", end="CURRENT ROW")
        return window(aggregate(dialect, agg, value), partition, [dialect.native_order(place)], frame)

    def lag(node: Node, back: int) -> Node:
        order = [dialect.native_order(clone(place))]
        return (
            window(call("LAG", clone(node), number(back)), list(map(clone, partition)), order) if back else clone(node)
        )

    def total(parts: list[Node]) -> Node:
        tests = [
            both([binary(exp.LTE, binary(exp.Sub, clone(place), lag(place, back)), reach), not_null(lag(value, back))])
            for back in range(earlier + 1)
        ]
        cases = [case([pair], number(0)) for pair in zip(tests, parts, strict=True)]
        return reduce(lambda left, right: exp.Add(this=left, expression=right), cases)

    amount, count = (
        total([lag(value, back) for back in range(earlier + 1)]),
        total([number(1) for _ in range(earlier + 1)]),
    )
    return dialect.divide(amount, count) if agg is Agg.AVG else when(binary(exp.GT, count, 0), amount)


def _ordinal(dialect: Dialect, start: Node, grain: Grain) -> Node:
    """A period as a number of months, days or hours."""
    if step_of(grain).months:
        return dates.month_number(dialect, start)
    if grain is not Grain.HOUR:
        return dialect.fill(dialect.day_number, start)
    days = dialect.fill(dialect.day_number, dates.day_of(dialect, clone(start)))
    return binary(exp.Add, binary(exp.Mul, days, 24), dialect.fill(dialect.hour, start))
