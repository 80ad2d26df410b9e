"""From a whole DSL query to a validated Intent."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from datetime import date, datetime
from typing import Any

from nl2intent.dialog.dsl.continuing import continued
from nl2intent.dialog.dsl.names import Names
from nl2intent.dialog.dsl.nodes import DslError, Node, root
from nl2intent.dialog.dsl.parts import PartReader, enum_value
from nl2intent.dialog.dsl.periods import read_moment, read_period, read_periods
from nl2intent.dialog.visibility import shows_subject
from nl2intent.files import did_you_mean
from nl2intent.genies.data import Role
from nl2intent.genies.date import Calendar
from nl2intent.genies.query import fold
from nl2intent.genies.vis import _suited
from nl2intent.intent import (
    Aggregate,
    Base,
    Change,
    Column,
    DateRange,
    Grouping,
    Growth,
    Intent,
    Kind,
    Limit,
    Measure,
    Period,
    Sort,
    Unit,
    Vis,
    conjuncts,
    is_bound,
)
from nl2intent.intent.calendar import unit_of_grain
from nl2intent.policy import Access
from nl2intent.schema import Metric, Subject, check_intent
from nl2intent.schema.reach import columns, facts, filtered_dimensions

KEYS = (
    "version",
    "subject",
    "kind",
    "today",
    "table",
    "metrics",
    "dimensions",
    "period",
    "dates",
    "filters",
    "compare",
    "sort",
    "limit",
    "totals",
    "chart",
)


def from_dsl(
    dsl: Mapping[str, Any] | str,
    subjects: Mapping[str, Subject],
    *,
    today: date,
    previous: Intent | None = None,
    access: Access | None = None,
) -> Intent:
    """Raises DslError for a fault in the query, UnsupportedError for a missing link, and DeniedError."""
    query = root(dsl)
    query.keys(*KEYS, "continue", "add")
    if not isinstance(goes_on := query["continue"].value, bool | None):
        raise query["continue"].fault("expected true or false")
    if goes_on is None:
        goes_on = bool(query["add"]) or (previous is not None and not any(query[k] for k in ("metrics", "table")))
    candidates = _candidates(query["subject"], subjects, access)
    if goes_on:
        subject = next((s for s in candidates if previous and s.id == previous.subject), None)
        if previous is None or subject is None:
            raise DslError("there is no earlier query on this subject to continue; give 'metrics'")
        year = previous.dates[0].periods[0] if previous.dates else None
        reader = _QueryReader(subject, today, access, year)
        intent = reader.read(continued(query, previous, reader.parts))
    elif query["add"]:
        raise query["add"].fault("this goes only with a query that continues")
    else:
        intent = _only_reading(query, candidates, today, previous, access)
    check_intent(intent, subjects[intent.subject])
    if access:
        access.check(intent, subjects[intent.subject])
    return intent


def _candidates(node: Node, subjects: Mapping[str, Subject], access: Access | None) -> list[Subject]:
    visible = [subject for subject in subjects.values() if shows_subject(subject, access)]
    if access and not visible:
        for subject in subjects.values():
            access.check_subject(subject)
    if not node:
        return visible
    name = node.text()
    named = [s for s in visible if s.id == name] or [
        s for s in visible if fold(name) in map(fold, (s.name, *s.aliases))
    ]
    if not named:
        raise node.fault(f"unknown subject {name!r}; {did_you_mean(name, [subject.id for subject in visible])}")
    return named


def _only_reading(
    query: Node, subjects: list[Subject], today: date, previous: Intent | None, access: Access | None
) -> Intent:
    """The reading in the one subject that has all the names; the previous subject breaks a tie."""
    if len(subjects) > 1 and (named := [*query["metrics"].items(), *query["dimensions"].items()]):
        scores = {subject: _known(named, Names(subject, access)) for subject in subjects}
        subjects = [subject for subject in subjects if scores[subject] == max(scores.values())]
    readings, faults = {}, []
    for subject in subjects:
        try:
            readings[subject.id] = _QueryReader(subject, today, access).read(query)
        except DslError as fault:
            faults.append(fault)
    if previous and previous.subject in readings:
        return readings[previous.subject]
    if len(readings) > 1:
        raise DslError(f"several subjects have these names; add 'subject', one of: {', '.join(readings)}")
    if not readings:
        # A misspelt name is best reported by the subject that has a near one.
        raise max(faults, key=lambda fault: "did you mean" in str(fault), default=DslError("no subject is loaded"))
    return readings.popitem()[1]


def _known(nodes: list[Node], names: Names) -> int:
    count = 0
    for node in nodes:
        with suppress(DslError):
            count += names.find(node, Role.METRIC, Role.DIMENSION, Role.TABLE) is not None
    return count


class _QueryReader:
    def __init__(self, subject: Subject, today: date, access: Access | None, previous: Period | None = None) -> None:
        self.subject, self.access, settings = subject, access, subject.dictionary
        calendar = Calendar(today, settings.fiscal_year_start, settings.month_start_day, settings.lag_days, previous)
        self.parts = PartReader(Names(subject, access), calendar, self._selection)

    def _selection(self, node: Node) -> Intent:
        return _QueryReader(self.subject, self.parts.calendar.today, self.access).read(node)

    def read(self, query: Node) -> Intent:
        query.keys(*KEYS, "continue")
        parts, kind = self.parts, query["kind"].value
        today = read_moment(query["today"]) or parts.calendar.today
        parts.calendar = parts.calendar._replace(today=today)
        table = parts.names.item(query["table"], Role.TABLE).id if query["table"] else None
        parts.groupings = tuple(map(parts.grouping, query["dimensions"].items()))
        metrics = [self._measure(node, kind) for node in query["metrics"].items()]
        if kind == Kind.DETAIL and table and not metrics and not parts.groupings:
            shown = self.subject.dimensions_of(table)
            parts.groupings = tuple(
                Grouping(id=d.id) for d in shown if not (self.access and self.access.hides_field(self.subject, d.id))
            )
        tree, limit = parts.filters(query["filters"]), self._limit(query["limit"])
        sort = [self._sort(node, kind) for node in query["sort"].items()]
        if limit and metrics and not query["sort"]:
            sort = [Sort(by=metrics[0])]
        dates = self._dates(query, metrics)
        unexplained = kind == Kind.ATTRIBUTION and not any(measure.calculations for measure in metrics)
        if query["compare"] or unexplained:
            growth = self._growth(query["compare"] or Node(Base.PREVIOUS.value))
            metrics = _compared(query["compare"], metrics, growth, alone=kind == Kind.ATTRIBUTION)
            if not dates and not any(grouping.is_timeline for grouping in parts.groupings):
                phrase = {Base.YEAR: "this year", Base.WEEK: "this week"}.get(growth.base, "this month")
                dates = [self._range(Node(phrase), None)]
        aggregates = metrics or any(map(is_bound, conjuncts(tree))) or any(isinstance(s.by, Measure) for s in sort)
        if table is None and (kind == Kind.DETAIL or not aggregates):
            used = [*(g.id for g in parts.groupings), *filtered_dimensions(tree), *(d.dimension for d in dates)]
            if ids := [*filter(None, used), *(column for measure in metrics for column in columns(measure))]:
                table = parts.table_of(ids, query)
        fields: dict[str, Any] = {"kind": kind, "table": table, "metrics": metrics, "dimensions": parts.groupings}
        fields |= {"dates": dates, "filter": tree, "sort": sort, "limit": limit, "totals": query["totals"].value}
        fields |= {"version": query["version"].value, "subject": self.subject.id}
        fields["today"] = today.date() if isinstance(today, datetime) else today
        return query.build(Intent, **fields, vis=self._vis(query["chart"], query.build(Intent, **fields)))

    def _measure(self, node: Node, kind: object) -> Measure:
        """Outside a detail, a number dimension is aggregated as its dictionary says."""
        measure = self.parts.measure(node)
        if kind == Kind.DETAIL or not isinstance(measure.value, Column):
            return measure
        dimension = self.subject.dimensions[measure.value.id]
        if dimension.agg is None:
            example = f'{{"agg": "count_distinct", "of": "{dimension.name}"}}'
            raise node.fault(
                f"{dimension.name} is a dimension; put it in 'dimensions', or aggregate it, as in {example}"
            )
        return Measure(value=Aggregate(agg=dimension.agg, of=measure, table=dimension.table))

    def _dates(self, query: Node, metrics: list[Measure]) -> list[DateRange]:
        dates = [self._range(query["period"], None)] if query["period"] else []
        for node in query["dates"].items():
            node.keys("field", "period")
            dates.append(self._range(node["period"], self.parts.field_id(node)))
        default = self.subject.dictionary.default_period
        if default and not dates and "period" not in query.value and self._takes_default_period(metrics):
            return [self._range(Node(default, "the dictionary's default_period"), None)]
        return dates

    def _takes_default_period(self, metrics: list[Measure]) -> bool:
        """As in a question: not a list, nor a figure with no date, nor the latest stock."""
        read = [fact for measure in metrics for fact in facts(measure, self.subject)]
        flows = (not (isinstance(fact.item, Metric) and fact.item.snapshot) for fact in read)
        return any(flows) and all(fact.date for fact in read)

    def _range(self, node: Node, dimension_id: str | None) -> DateRange:
        units: set[Unit | None] = {unit_of_grain(g.grain) for g in self.parts.groupings if g.is_timeline}
        periods: list[Period] = []
        for item in node.items():
            named = read_periods(item, self.parts.calendar)
            whole = named.by_own_unit
            periods += [whole] if whole and whole.unit in units else named.periods
        return node.build(DateRange, dimension=dimension_id, periods=periods)

    def _growth(self, node: Node) -> Growth:
        base = enum_value(node, "dsl_bases")
        if base in tuple(Base):
            return node.build(Growth, base=base)
        return Growth(base=Base.PERIOD, period=read_period(node, self.parts.calendar))

    def _sort(self, node: Node, kind: object) -> Sort:
        if node.is_text:
            descending = node.value.startswith("-")
            node = Node({"by": node.value.removeprefix("-"), "order": "desc" if descending else "asc"}, node.path)
        node.keys("by", "dimension", "order")
        key = node.one_key(("by", "dimension"))
        given, parts = node[key], self.parts
        by: Measure | Grouping
        if key == "dimension":
            by = parts.shown_grouping(given)
        elif given.is_text and not parts.names.find(given, Role.METRIC) and (grouping := self._sortable(given, kind)):
            by = grouping
        else:
            by = self._measure(given, kind)
        return node.build(Sort, by=by, order=node["order"].value)

    def _sortable(self, node: Node, kind: object) -> Grouping | None:
        with suppress(DslError):
            if (grouping := self.parts.shown_grouping(node)) in self.parts.groupings or kind == Kind.DETAIL:
                return grouping
        return None

    def _limit(self, node: Node) -> Limit | None:
        if not node or node.is_number:
            return node.build(Limit, count=node.value) if node else None
        node.keys(*Limit.model_fields)
        within = [self.parts.shown_grouping(item) for item in node["within"].items()]
        return node.build(Limit, **{**node.value, "within": within})

    def _vis(self, node: Node, intent: Intent) -> Vis:
        node = Node({"type": node.value}, node.path) if node.is_text or not node else node
        node.keys("type", "asked", "color", "facet")
        channels = {key: self.parts.shown_grouping(node[key]) for key in ("color", "facet") if node[key]}
        asked = node["asked"].value if node["asked"] else bool(node["type"])
        shape = {name: value for name, value in intent if value is not None or name == "filter"}
        chart = node["type"].value or (
            _suited(list(intent.dimensions), shape, self.subject, False) if intent.metrics else None
        )
        return node.build(Vis, chart=chart, asked=asked, **channels)


def _compared(node: Node, metrics: list[Measure], growth: Growth, *, alone: bool) -> list[Measure]:
    """Each metric with its base, its difference and its rate; `alone`, only its change."""
    compared = []
    for measure in metrics:
        compared += [] if alone else [measure]
        for figure in (Change.DIFFERENCE,) if alone else Change:
            steps = (*measure.calculations, growth.model_copy(update={"figure": figure}))
            compared.append(node.build(Measure, **{**dict(measure), "calculations": steps}))
    return compared
