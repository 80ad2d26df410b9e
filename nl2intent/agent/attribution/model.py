"""A metric as arithmetic on sums and counts, which is what can be shared out among groups."""

from __future__ import annotations

import operator
from collections.abc import Sequence
from dataclasses import dataclass, replace

from nl2intent.errors import UnsupportedError
from nl2intent.intent import Agg, Aggregate, Arithmetic, Filter, Measure, MetricRef, Number, Operator, all_of
from nl2intent.restate import measure_name
from nl2intent.schema import Formula, Subject

MAX_LEAVES = 10  # Shapley values take 2 ** leaves evaluations
_OPERATIONS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv}


@dataclass(frozen=True)
class Leaf:
    index: int


@dataclass(frozen=True)
class Operation:
    operator: Operator
    left: Node
    right: Node


Node = Leaf | Operation | float


def evaluate(node: Node, leaves: Sequence[float]) -> float | None:
    """None on a division by zero."""
    if not isinstance(node, Operation):
        return leaves[node.index] if isinstance(node, Leaf) else node
    left, right = evaluate(node.left, leaves), evaluate(node.right, leaves)
    if left is None or right is None or (node.operator is Operator.DIVIDE and right == 0):
        return None
    return float(_OPERATIONS[node.operator](left, right))


def is_linear(node: Node) -> bool:
    """True if the groups' values add up to the whole's."""
    if not isinstance(node, Operation):
        return isinstance(node, Leaf)
    if node.operator in (Operator.ADD, Operator.SUBTRACT):
        return all(side == 0 or is_linear(side) for side in (node.left, node.right))
    if isinstance(node.right, float):
        return is_linear(node.left)
    return node.operator is Operator.MULTIPLY and isinstance(node.left, float) and is_linear(node.right)


def as_ratio(node: Node) -> tuple[Node, Node] | None:
    """The numerator and denominator, where both add up."""
    if not isinstance(node, Operation):
        return None
    if node.operator is Operator.DIVIDE and is_linear(node.left) and is_linear(node.right):
        return node.left, node.right
    if node.operator is Operator.MULTIPLY and isinstance(node.right, float) and (ratio := as_ratio(node.left)):
        return Operation(Operator.MULTIPLY, ratio[0], node.right), ratio[1]
    return None


class Model:
    """`subject` gains a count for each average, so that an average is a ratio like any other."""

    def __init__(self, measure: Measure, subject: Subject) -> None:
        self.subject = subject
        self.leaves: list[Measure] = []
        self.is_average = False
        self.root = self._expand(measure.model_copy(update={"calculations": (), "period": None}), [])
        if len(self.leaves) > MAX_LEAVES:
            raise UnsupportedError(
                f"a change can be explained for a formula of up to {MAX_LEAVES} metrics",
                f"公式包含的指标超过{MAX_LEAVES}个，无法归因",
            )

    def _expand(self, measure: Measure, filters: list[Filter]) -> Node:
        if measure.calculations or measure.period:
            raise self._refusal(measure)
        filters, value = [*filters, measure.filter] if measure.filter else filters, measure.value
        if isinstance(value, Number):
            return float(value.value)
        if isinstance(value, Arithmetic):
            return Operation(value.operator, self._expand(value.left, filters), self._expand(value.right, filters))
        agg: Agg | None = value.agg if isinstance(value, Aggregate) else None
        if isinstance(value, MetricRef):
            metric = self.subject.metrics[value.id]
            if isinstance(metric, Formula):
                return self._expand(metric.measure, filters)
            agg = value.agg or metric.agg
        if agg in (Agg.MIN, Agg.MAX, Agg.MEDIAN):
            raise self._refusal(measure)
        if agg is not Agg.AVG:
            return self._leaf(measure, filters)
        self.is_average = True
        total, count = (self._leaf(self._by(measure, each), filters) for each in (Agg.SUM, Agg.COUNT))
        return Operation(Operator.DIVIDE, total, count)

    def _by(self, average: Measure, agg: Agg) -> Measure:
        value = average.value
        if not isinstance(value, MetricRef):
            return Measure(value=value.model_copy(update={"agg": agg}))
        metric = self.subject.metrics[value.id]
        assert not isinstance(metric, Formula), "a formula is expanded first"
        variant = replace(metric, id=f"{metric.id}\t{agg}", agg=agg)
        self.subject = replace(self.subject, metrics={**self.subject.metrics, variant.id: variant})
        return Measure(value=MetricRef(id=variant.id))

    def _leaf(self, measure: Measure, filters: list[Filter]) -> Leaf:
        leaf = Measure(value=measure.value, filter=all_of(filters))
        if leaf not in self.leaves:
            self.leaves.append(leaf)
        return Leaf(self.leaves.index(leaf))

    def _refusal(self, measure: Measure) -> UnsupportedError:
        english, chinese = (measure_name(measure, self.subject, language) for language in ("en", "zh"))
        return UnsupportedError(
            f"a change in {english} can't be shared out exactly; only sums, counts, averages and their formulas can",
            f"{chinese}的变化无法精确分摊；只有求和、计数、平均及其公式可以归因",
        )
