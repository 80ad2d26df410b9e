"""Everything that an Intent reads, on any path."""

from __future__ import annotations

from dataclasses import dataclass, field

from nl2intent.intent import (
    Across,
    Aggregate,
    Among,
    Arithmetic,
    Column,
    Compare,
    Filter,
    Grouping,
    Growth,
    Intent,
    Measure,
    MetricRef,
    OneOf,
    PerPeriod,
    conditions,
)
from nl2intent.policy.fields import COUNTS
from nl2intent.schema import Metric, Subject
from nl2intent.schema.reach import facts, filtered_dimensions, lookup


@dataclass
class Uses:
    """The fields of an Intent, by what their use could give away."""

    shown: set[str] = field(default_factory=set)  # grouped by, listed or counted, which a mask allows
    examined: set[str] = field(default_factory=set)  # filtered, sorted, cut into ranges or computed with
    values: set[tuple[str, str]] = field(default_factory=set)
    tables: list[set[str]] = field(default_factory=list)  # for the Intent and each selection, the tables scanned


def uses_of(intent: Intent, subject: Subject) -> Uses:
    uses = Uses()
    _Walk(intent, subject, uses).run()
    return uses


class _Walk:
    def __init__(self, intent: Intent, subject: Subject, uses: Uses) -> None:
        self.intent, self.subject, self.uses = intent, subject, uses
        self.dimensions: set[str] = set()
        self.reads_own_date = False

    def run(self) -> None:
        intent, subject = self.intent, self.subject
        for grouping in intent.dimensions:
            self._grouping(grouping)
        for dates in intent.dates:
            self._examine(dates.dimension)
        for sort in intent.sort:
            if isinstance(sort.by, Grouping):
                self._examine(sort.by.id)
        self._filter(intent.filter)
        for measure in intent.measures():
            self._measure(measure)
        found = [fact for measure in intent.measures() for fact in facts(measure, subject)]
        tables = {fact.table for fact in found}
        dates_read = {f.date for f in found if self.reads_own_date or (isinstance(f.item, Metric) and f.item.snapshot)}
        if intent.table:
            tables.add(lookup(subject.tables, intent.table, "table").id)
            dates_read.add(subject.own_dates[intent.table] if self.reads_own_date else None)
        self.uses.examined.update(filter(None, dates_read))
        homes = {lookup(subject.dimensions, dimension_id, "dimension").table for dimension_id in self.dimensions}
        through = {
            join.source
            for table in tables
            for home in homes - subject.paths[table].keys()
            for join in subject.child_links(table, home)
        }
        self.uses.tables.append(tables | through)

    def _show(self, dimension_id: str) -> None:
        self.dimensions.add(dimension_id)
        self.uses.shown.add(dimension_id)

    def _examine(self, dimension_id: str | None) -> None:
        if dimension_id is None:
            self.reads_own_date = True
        else:
            self.dimensions.add(dimension_id)
            self.uses.examined.add(dimension_id)

    def _grouping(self, grouping: Grouping) -> None:
        if grouping.id is None or grouping.grain or grouping.bins or grouping.merge:
            self._examine(grouping.id)
        else:
            self._show(grouping.id)
        for group in grouping.merge:
            dimension = lookup(self.subject.dimensions, grouping.id or "", "dimension")
            self.uses.values.update((dimension.id, value) for value in lookup(dimension.groups, group, "group"))

    def _filter(self, tree: Filter | None) -> None:
        for dimension_id in filtered_dimensions(tree):
            self._examine(dimension_id)
        for leaf in conditions(tree):
            if isinstance(leaf, OneOf):
                self.uses.values.update((leaf.dimension, value) for value in leaf.values)
            elif isinstance(leaf, Compare):
                self._filter(leaf.benchmark_filter)
            elif isinstance(leaf, Among):
                _Walk(leaf.selection, self.subject, self.uses).run()

    def _measure(self, measure: Measure) -> None:
        self._filter(measure.filter)
        self._filter(measure.part)
        if measure.period or any(isinstance(c, Growth | PerPeriod) for c in measure.calculations):
            self._examine(None)
        for calculation in measure.calculations:
            if isinstance(calculation, Across):
                self._grouping(calculation.dimension)
        match measure.value:
            case MetricRef(id=metric_id):
                self.uses.examined.add(metric_id)
            case Column(id=dimension_id):
                self._examine(dimension_id)
            case Aggregate(agg=agg, of=Measure(value=Column(id=dimension_id))) if agg in COUNTS:
                self._show(dimension_id)
            case Aggregate(of=of):
                self._measure(of)
            case Arithmetic(left=left, right=right):
                self._measure(left)
                self._measure(right)
