"""The queries of an attribution: one for the whole, and one for each of a bounded number of dimensions."""

from __future__ import annotations

from collections import defaultdict
from datetime import date
from typing import NamedTuple

from nl2intent.agent.amounts import is_number
from nl2intent.agent.attribution.contributions import Pair, drivers, shapley, unevenness, value_of
from nl2intent.agent.attribution.findings import Attribution, Breakdown, Part
from nl2intent.agent.attribution.model import Model
from nl2intent.agent.next_questions import splitting_dimensions, value_count
from nl2intent.agent.periods import comparison_of
from nl2intent.agent.queries import Queries
from nl2intent.errors import UnsupportedError
from nl2intent.intent import DateRange, Grain, Grouping, Intent, Period, as_datetime, conjuncts, is_bound
from nl2intent.policy import DeniedError
from nl2intent.restate import group_noun, measure_name, period_text
from nl2intent.restate.ranges import ranges_of
from nl2intent.schema import Subject
from nl2intent.sources import Cell

MAX_DIMENSIONS = 12
MAX_VALUES = 200  # of a dimension that the question doesn't name
MAX_NAMED_VALUES = 100_000
EVEN_SCORE = 0.15  # as when one of two equal halves has 70% of the change


class _Split(NamedTuple):
    sql: str
    breakdown: Breakdown


def attribute(intent: Intent, subject: Subject, queries: Queries, language: str) -> tuple[Attribution, str]:
    """The findings, and the SQL behind the best dimension."""
    analysis = _Analysis(intent, subject, queries)
    model = analysis.model
    sql, whole = analysis.read_whole()
    base, current = (value_of(model.root, leaves) for leaves in whole)
    change = current - base
    splits = []
    for grouping in analysis.groupings():
        split_sql, groups = analysis.read(grouping)
        if len(groups) > 1 or intent.dimensions:
            found = drivers(model.root, whole, groups)
            breakdown = Breakdown(
                dimension=grouping.id,
                name=group_noun(grouping, subject, language),
                score=unevenness(change, list(groups.values()), [driver.contribution for driver in found]),
                drivers=tuple(sorted(found, key=lambda d: (d.overlap, d.contribution * (-1 if change >= 0 else 1)))),
            )
            splits.append(_Split(split_sql, breakdown))
    # Where some dimensions add up and others overlap, the scores of the others aren't comparable.
    exact = [split for split in splits if not split.breakdown.drivers[-1].overlap]
    splits = exact if exact and not intent.dimensions else splits
    best = max((split.breakdown.score for split in splits), default=0)
    even, best = bool(splits) and best < EVEN_SCORE, best or 1
    splits.sort(key=lambda split: -round(split.breakdown.score / best, 9))
    parts = [
        Part(name=measure_name(leaf, subject, language), base=was, current=now, contribution=effect)
        for leaf, was, now, effect in zip(model.leaves, *whole, shapley(model.root, whole), strict=True)
        if len(model.leaves) > 1 and not model.is_average
    ]
    attribution = Attribution(
        period=analysis.period,
        base_period=analysis.base,
        current=current,
        base=base,
        change=change,
        even=even,
        breakdowns=tuple(s.breakdown.model_copy(update={"score": s.breakdown.score / best}) for s in splits),
        parts=tuple(parts),
    )
    return attribution, splits[0].sql if splits else sql


def _start(period: Period) -> Cell:
    return period.start and as_datetime(period.start)


class _Analysis:
    def __init__(self, intent: Intent, subject: Subject, queries: Queries) -> None:
        self.intent, self.subject, self.queries = intent, subject, queries
        measure = intent.metrics[0]
        if any(map(is_bound, conjuncts(intent.filter))) or any(g.is_timeline for g in intent.dimensions):
            raise UnsupportedError(
                "a change can't be explained by a time grain, or under a bound on a metric",
                "归因不能按时间粒度拆分，也不能带指标的筛选条件",
            )
        compared = comparison_of(intent, measure, subject)
        if compared is None or _start(compared[0]) == _start(compared[1]):
            raise UnsupportedError(
                "a change is explained between one period and another; name one, such as last month",
                "归因需要一个时间段和它的对比期，请说明时间，如“上个月”",
            )
        if len(intent.dimensions) > MAX_DIMENSIONS:
            raise UnsupportedError(
                f"a change is explained by up to {MAX_DIMENSIONS} dimensions", f"归因最多按{MAX_DIMENSIONS}个维度"
            )
        self.period, self.base = compared
        self.model = Model(measure, subject)
        [moved] = ranges_of(intent, measure, subject)
        self.by_period = Grouping(id=moved.dimension, grain=Grain.NAMED)
        others = (dates for dates in intent.dates if dates.dimension != moved.dimension)
        self.dates = (*others, DateRange(dimension=moved.dimension, periods=(self.base, self.period)))

    def groupings(self) -> list[Grouping]:
        if self.intent.dimensions:
            if masked := [g.id for g in self.intent.dimensions if g.id and self._is_masked(g.id)]:
                field = self.subject.dimensions[masked[0]]
                raise DeniedError(
                    f"{field.title('en')} is masked for you, so it can't explain a change",
                    f"「{field.name}」对你已脱敏，不能用来归因",
                )
            return list(self.intent.dimensions)
        fitting = splitting_dimensions(self.intent, self.subject, self.queries.access)
        return [Grouping(id=dimension.id) for dimension in fitting if value_count(dimension) <= MAX_VALUES][
            :MAX_DIMENSIONS
        ]

    def _is_masked(self, dimension_id: str) -> bool:
        return bool(self.queries.access and self.queries.access.mask(self.subject, dimension_id))

    def read_whole(self) -> tuple[str, Pair]:
        sql, groups = self.read(None)
        whole = groups.get(None, Pair((), ()))
        for period, leaves in zip((self.base, self.period), whole, strict=True):
            if not any(leaves):
                english, chinese = (period_text(period, language) for language in ("en", "zh"))
                raise UnsupportedError(f"there is no data for {english} to compare", f"{chinese}没有数据，无法比较")
        return sql, whole

    def read(self, grouping: Grouping | None) -> tuple[str, dict[Cell, Pair]]:
        """Each group's leaves in both periods. A group with no rows in one of them has zeros there."""
        intent, leaves = self.intent, self.model.leaves
        query = Intent(
            subject=intent.subject,
            today=intent.today,
            metrics=tuple(leaves),
            dimensions=(self.by_period, grouping) if grouping else (self.by_period,),
            dates=self.dates,
            filter=intent.filter,
        )
        sql, rows, truncated = self.queries.fetch(
            query, self.model.subject, "attribution", max_rows=2 * MAX_NAMED_VALUES
        )
        if truncated:
            raise UnsupportedError("the dimension has too many values to explain a change", "维度的取值太多，无法归因")
        found: dict[Cell, list[list[float]]] = defaultdict(lambda: [[0.0] * len(leaves)] * 2)
        for start, *cells in rows:
            is_current = (as_datetime(start) if isinstance(start, date) else start) == _start(self.period)
            figures = cells[-len(leaves) :]
            found[cells[0] if grouping else None][is_current] = [cell if is_number(cell) else 0.0 for cell in figures]
        return sql, {value: Pair(*periods) for value, periods in found.items() if any(map(any, periods))}
