"""Things that are named to be counted, and count metrics that count what a condition selects."""

from __future__ import annotations

from nl2intent.genies.data.ledger.tables import ledgers
from nl2intent.genies.data.things import lasts, records_of
from nl2intent.genies.query import Quantity, grammar
from nl2intent.genies.reduce.linking import which_records
from nl2intent.genies.reduce.parts import Parts
from nl2intent.genies.task.measures import as_column
from nl2intent.genies.task.model import Absent, Figure, Test
from nl2intent.genies.task.topics import count_of
from nl2intent.intent import Agg, Comparator, Measure, MetricRef, RowCount
from nl2intent.schema import Metric, Subject, Table
from nl2intent.schema.reach import facts


def count_listed_things(parts: Parts, subject: Subject) -> None:
    """In "orders and sales by store" and "number of stores and customers", each thing listed is a figure."""
    grouped = any(topic.mark in ("each", "by") for topic in parts.topics.values())
    things = {at: topic for at, topic in parts.topics.items() if topic.table and topic.mark == "bare"}
    for at, topic in things.items():
        others = [at + 2 * step for step in (-1, 1) if parts.has(at + step, "AND")]
        events = bool(topic.table and topic.table.date) and any(place in parts.measures for place in others)
        follows = at - 2 in others and any(_counts(figure, subject) for figure in parts.measures.get(at - 2, ()))
        paired = any(place in things for place in others) and not parts.rankings and "DETAIL" not in parts.cues
        by = paired and any(topic.mark == "by" for topic in parts.topics.values())
        if (
            (follows or by or (grouped and events))
            and not parts.has(at + 1, "DE")
            and (count := count_of(subject, topic))
        ):
            del parts.topics[at]
            parts.measures[at] = (count,)


def _counts(figure: Figure, subject: Subject) -> bool:
    measure = figure.measure
    return measure is not None and not measure.on_rows and all(fact.counts for fact in facts(measure, subject))


def count_those_with(parts: Parts, subject: Subject) -> None:
    """退费的学员有多少 and 多少客户退货 count the things that have some."""
    for at, (figure, *further) in list(parts.measures.items()):
        value = figure.measure.value if figure.measure and not further and not figure.steps else None
        if not isinstance(value, MetricRef) or getattr(subject.metrics[value.id], "agg", None) is not Agg.SUM:
            continue
        asked = at + 3 + parts.has(at + 3, "HAS")
        before = parts.has(at + 1, "DE") and parts.has(at + 2, "TABLE") and parts.has(asked, "HOW_MANY")
        after = parts.has(at - 1, "ASKED_COUNT") and at == parts.clause(at)[-1]
        if before or after:
            del parts.measures[at]
            parts.conditions[at] = Test(figure, ((Comparator.GT, Quantity(0)),))


def count_selected_rows(parts: Parts, subject: Subject) -> None:
    """The 订单数 of 运费超过10元的订单数 counts 订单, so the bound is on each of them and not on a group."""
    listed = [token.senses["VALUES"] for token in parts.tokens if "VALUES" in token.senses]
    every = "EVERY_ONE" in parts.cues and any(values.several and not values.negated for values in listed)
    for at, figures in parts.measures.items():
        value = figures[0].measure.value if len(figures) == 1 and figures[0].measure else None
        metric = subject.metrics[value.id] if isinstance(value, MetricRef) else None
        if not (isinstance(metric, Metric) and metric.agg is Agg.COUNT and not metric.where and not figures[0].steps):
            continue
        described = parts.has(at - 1, "DE") and subject.tables[metric.table].key
        if described and (every or _is_of_each(parts.conditions.get(at - 2), metric.table, subject)):
            parts.measures[at] = (Figure(Measure(value=RowCount(table=metric.table))),)


def _is_of_each(condition: object, table: str, subject: Subject) -> bool:
    if not isinstance(condition, Test):
        return isinstance(condition, Absent)
    measure = condition.figure.measure if condition.figure and not condition.figure.steps else None
    if measure is None or as_column(measure, subject):
        return False
    return all(table in subject.paths[f.table] and not (f.counts and f.table == table) for f in facts(measure, subject))


def events_counted(table: Table, counter: str | None, subject: Subject) -> Table | None:
    """A customer's 多少单 counts its orders, since such a counter never counts a thing that lasts."""
    if counter not in grammar().lists["event_counters"] or not lasts(table, subject):
        return None
    if subject.dictionary.loose and not ledgers(subject):
        return None
    events = records_of(table, subject)
    events = [child for child in events if child.name.endswith(counter or "")] or events
    if len(events) > 1:
        raise which_records([child.id for child in events], subject)
    return events[0] if events else None
