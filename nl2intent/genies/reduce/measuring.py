"""From figures to the Intent's measures and conditions, once the groupings are known."""

from __future__ import annotations

from dataclasses import dataclass

from nl2intent.errors import UnsupportedError
from nl2intent.genies.query import Quantity
from nl2intent.genies.task.model import (
    Absent,
    Comparison,
    Condition,
    Either,
    Figure,
    NameMatch,
    Negated,
    Test,
    Together,
)
from nl2intent.genies.task.units import as_fraction, converted, in_unit_of, is_percent
from nl2intent.intent import (
    Across,
    Agg,
    AnyOf,
    Arithmetic,
    Base,
    Calculation,
    Change,
    Comparator,
    Compare,
    Filter,
    Grouping,
    Growth,
    Match,
    Measure,
    MetricRef,
    MovingAverage,
    Not,
    Operator,
    Period,
    Rank,
    RunningTotal,
    Share,
    all_of,
)
from nl2intent.schema import Formula, Subject

_MIRRORED = {">": "<", ">=": "<=", "<": ">", "<=": ">=", "=": "=", "!=": "!="}


@dataclass(slots=True)
class Measurer:
    subject: Subject
    groupings: list[Grouping]
    label: str | None = None  # whose name 名字包含X is about
    part: Filter | None = None
    whole_period: Period | None = None
    whole_within: tuple[Grouping, ...] = ()

    def headline(self, figure: Figure) -> Measure:
        """The one measure that a figure is sorted or bounded by."""
        measure = figure.measure
        assert measure is not None
        if not figure.steps and not self.part:
            return measure
        shares = any(isinstance(step, Share) for step in figure.steps)
        if shares and self.whole_period:
            whole = Measure(value=measure.value, filter=measure.filter, period=self.whole_period)
            own = Measure(value=measure.value, filter=self._and_part(measure))
            if len(figure.steps) > 1:
                raise UnsupportedError(
                    "a share of another period takes no further calculation", "占另一段时间的比例不能再叠加计算"
                )
            return Measure(value=Arithmetic(operator=Operator.DIVIDE, left=own, right=whole, percent=True))
        if measure.on_rows:
            return measure
        calculations = tuple(filter(None, (self._calculation(figure, at) for at in range(len(figure.steps)))))
        own_filter, part = (measure.filter, self.part) if shares else (self._and_part(measure), None)
        return Measure(
            value=measure.value, filter=own_filter, part=part, period=measure.period, calculations=calculations
        )

    def _and_part(self, measure: Measure) -> Filter | None:
        return all_of([tree for tree in (measure.filter, self.part) if tree])

    def _calculation(self, figure: Figure, at: int) -> Calculation | None:
        step = figure.steps[at]
        if isinstance(step, Comparison):
            return Growth(base=step.base or Base.PREVIOUS, figure=self._figure_of(figure), period=step.period)
        if isinstance(step, RunningTotal) and not any(grouping.is_timeline for grouping in self.groupings):
            return None  # without a grain, 累计 is the plain total
        if isinstance(step, Across) and (over := self.subject.dimensions.get(step.dimension.id or "")) and over.agg:
            raise UnsupportedError(f"say what is divided by {over.title('en')}", f"请说明用什么除以{over.name}")
        if isinstance(step, Share):
            if figure.measure and not self._adds_up(figure.measure):
                raise UnsupportedError("an average or a ratio has no shares", "平均值和比率不能计算占比")
            return Share(across=self._across())
        return step

    def _adds_up(self, measure: Measure) -> bool:
        value = measure.value
        metric = self.subject.metrics[value.id] if isinstance(value, MetricRef) else None
        if isinstance(metric, Formula):
            return self._adds_up(metric.measure)
        if isinstance(value, Arithmetic):
            return value.operator is not Operator.DIVIDE or value.right.value.type == "number"
        return (getattr(value, "agg", None) or getattr(metric, "agg", None)) not in (
            Agg.AVG,
            Agg.MIN,
            Agg.MAX,
            Agg.MEDIAN,
        )

    def _across(self) -> tuple[Grouping, ...]:
        if self.part:
            parted = getattr(self.part, "dimension", None)
            return tuple(grouping for grouping in self.groupings if grouping.id and grouping.id == parted)
        groupings = [grouping for grouping in self.groupings if grouping not in self.whole_within]
        across = [grouping for grouping in groupings if not grouping.is_timeline] or groupings
        if not across:
            raise UnsupportedError(
                "say what the share is of: name a grouping or a value", "请说明算什么的占比：指定一个分组或一个取值"
            )
        return tuple(across)

    def _in_points(self, figure: Figure) -> bool:
        shared = any(isinstance(step, Share) for step in figure.steps)
        return shared or (figure.measure is not None and is_percent(figure.measure, self.subject))

    def _figure_of(self, figure: Figure) -> Change:
        said = figure.comparison and figure.comparison.figure
        return said or (Change.DIFFERENCE if self._in_points(figure) else Change.RATE)

    def shown(self, figures: list[Figure]) -> list[Measure]:
        """Each figure with those that it is worked out from. One comparison shows its base and both changes too."""
        if len(figures) == 1 and not figures[0].steps and not self.part and figures[0].measure:
            return [figures[0].measure]
        if not any(figure.steps for figure in figures) and not self.part:
            return list(dict.fromkeys(figure.measure for figure in figures if figure.measure))
        comparisons = {(f.measure, f.steps[:-1], f.comparison.base) for f in figures if f.comparison}
        measures = []
        for figure in figures:
            for at, step in enumerate(figure.steps):
                is_view = isinstance(step, Comparison | Share | RunningTotal | MovingAverage)
                if is_view and not (isinstance(step, Share) and figure.comparison):
                    measures.append(self.headline(figure._replace(steps=figure.steps[:at])))
            last = figure.steps[-1] if figure.steps else None
            if isinstance(last, Comparison) and len(comparisons) == 1:
                each = (last._replace(figure=change) for change in Change)
                measures += [self.headline(figure._replace(steps=(*figure.steps[:-1], step))) for step in each]
            measures.append(self.headline(figure))
        return list(dict.fromkeys(measures))

    def filter(self, condition: Condition) -> Filter:
        if isinstance(condition, Test):
            return self._test(condition)
        if isinstance(condition, Either):
            return AnyOf(items=tuple(map(self.filter, condition.items)))
        if isinstance(condition, Together):
            return all_of([self.filter(item) for item in condition.items]) or self.filter(condition.items[0])
        if isinstance(condition, Negated):
            item = self.filter(condition.item)
            return item.item if isinstance(item, Not) else Not(item=item)
        if isinstance(condition, NameMatch) and self.label:
            return Match(dimension=self.label, how=condition.how, text=condition.text)
        if isinstance(condition, NameMatch):
            raise UnsupportedError("say whose name is matched", "请说明是什么的名称")
        if isinstance(condition, Absent):
            raise UnsupportedError(
                "having no rows can't be combined with 'or' or 'not'", "“没有记录”不能与“或”“排除”一起使用"
            )
        return condition

    def _test(self, test: Test) -> Filter:
        figure = test.figure
        assert figure is not None
        compares = []
        for comparator, limit in test.limits:
            if not isinstance(limit, Quantity):
                right = self.headline(limit) if isinstance(limit, Figure) else limit
                left = self.headline(figure)
                if isinstance(right, Measure) and not (left.calculations or right.calculations):
                    left, right = in_unit_of(left, right, self.subject), in_unit_of(right, left, self.subject)
                compares.append(Compare(left=left, comparator=comparator, right=right))
            elif figure.comparison:
                compares += self._change_test(figure, comparator, limit, alone=len(test.limits) == 1)
            else:
                compares.append(
                    Compare(left=self.headline(figure), comparator=comparator, right=self._number(figure, limit))
                )
        return all_of([*compares]) or compares[0]

    def _number(self, figure: Figure, number: Quantity) -> float:
        if any(isinstance(step, Rank) for step in figure.steps):
            return number.value
        if any(isinstance(step, Share) for step in figure.steps):
            return number.value / 100 if not number.percent and number.value > 1 else number.value
        return converted(number, figure.measure, self.subject)  # type: ignore[arg-type]

    def _change_test(self, figure: Figure, comparator: Comparator, limit: Quantity, *, alone: bool) -> list[Compare]:
        """下滑超过三成 is a rate below -0.3, and 下滑不到一成 one between -0.1 and 0."""
        comparison = figure.comparison
        assert comparison is not None
        change = comparison.figure
        if change is None and limit.value:
            by_rate = limit.percent and limit.unit != "points" and not self._in_points(figure)
            change = Change.RATE if by_rate else Change.DIFFERENCE
        steps = tuple(step._replace(figure=change) if isinstance(step, Comparison) else step for step in figure.steps)
        left = self.headline(figure._replace(steps=steps))
        plain = figure._replace(steps=tuple(step for step in figure.steps if not isinstance(step, Comparison)))
        number = as_fraction(limit) if change is Change.RATE or not limit.value else self._number(plain, limit)
        tests = [(comparator, number)]
        if comparison.sign < 0 and alone and comparator in (Comparator.LT, Comparator.LE) and number > 0:
            tests.append((Comparator.GT, 0.0))
        if comparison.sign < 0:
            tests = [(Comparator(_MIRRORED[how]), -value or 0.0) for how, value in tests]
        return [Compare(left=left, comparator=how, right=value) for how, value in tests]
