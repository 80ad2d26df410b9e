"""Binding each bound to its figure, which its unit or the things that it counts may name."""

from __future__ import annotations

from nl2intent.genies.data.implying import amounts_of
from nl2intent.genies.data.ledger.tables import ledgers, main_sums, sums_of
from nl2intent.genies.data.meanings import twin_column
from nl2intent.genies.data.terms import Role, Term
from nl2intent.genies.data.things import records_of
from nl2intent.genies.outcomes import Ambiguous
from nl2intent.genies.query import Quantity, grammar, senses_of
from nl2intent.genies.reduce.anchors import Binder
from nl2intent.genies.reduce.counting import events_counted
from nl2intent.genies.reduce.nearness import adjacent, nearest
from nl2intent.genies.task.measures import counted_table, metric_in
from nl2intent.genies.task.model import (
    Comparison,
    Condition,
    Either,
    Figure,
    Negated,
    Test,
    Together,
    Topic,
)
from nl2intent.genies.task.topics import count_of, table_of_topic, topic_of
from nl2intent.genies.task.units import dimensions_in, field_of, field_size, measures_in, size_of
from nl2intent.intent import Column, Comparator, Grouping, Measure, MetricRef, Share
from nl2intent.schema import Subject
from nl2intent.schema.reach import facts

_OLDEST = 120


def list_numbers(binder: Binder) -> None:
    """120千瓦和180千瓦 are two values of one column, which give a row each."""
    equal = [c for c in binder.frame.conditions if isinstance(c, Test) and c.figure and c.figure.on_rows]
    equal = [test for test in equal if [how for how, _ in test.limits] == [Comparator.EQ]]
    figures = {test.figure for test in equal}
    value = next((f.measure.value for f in figures if f and f.measure), None)
    if len(set(equal)) > 1 and len(figures) == 1 and isinstance(value, Column):
        binder.frame.conditions = [*(c for c in binder.frame.conditions if c not in equal), Either(tuple(equal))]
        if "TOTAL" not in binder.parts.cues and (binder.parts.measures or "HOW_MANY" in binder.parts.cues):
            binder.frame.topics.append(Topic(Grouping(id=value.id), None, "by"))


def bind_condition(binder: Binder, at: int, condition: Condition) -> Condition:
    if isinstance(condition, Either | Together):
        return type(condition)(tuple(bind_condition(binder, at, item) for item in condition.items))
    if isinstance(condition, Negated):
        return Negated(bind_condition(binder, at, condition.item))
    if not isinstance(condition, Test) or (condition.figure and condition.figure.measure):
        return condition
    steps = condition.figure.steps if condition.figure else ()
    limit = condition.limits[-1][1]
    if not steps and isinstance(limit, Quantity) and (count := _count_described(binder, limit, at)):
        return Test(count, condition.limits)
    if not steps and isinstance(limit, Quantity) and (column := _column_in(binder, limit.unit, at)):
        binder.frame.cues.add("BY_UNIT")
        _drop_echo(binder, at, column)
        if total := _sum_of(column, binder.subject):  # as if it were named: it is of rows only where they are meant
            return Test(total, condition.limits)
        return Test(Figure(Measure(value=Column(id=column))), condition.limits)
    if not steps and isinstance(limit, Quantity) and (column := _column_before(binder, limit, at)):
        return Test(Figure(Measure(value=Column(id=column))), condition.limits)
    if not steps and isinstance(limit, Quantity) and (figure := _of_records(binder, limit, at)):
        return Test(figure, condition.limits)
    target = binder.target(at)
    if not steps and isinstance(limit, Quantity) and (metric := _metric_in(binder, limit.unit, at, target)):
        return Test(metric, condition.limits)
    if (
        target is not None
        and binder.recalled
        and not steps
        and _is_no_percentage(binder, limit, binder.anchors[target][0])
    ):
        return condition
    if target is None or (not steps and _counts_rows(binder, limit, binder.anchors[target][0])):
        binder.frame.cues.update(["COUNT"] if target is not None else [])
        return condition
    figure = binder.anchors[target][-1 if target < at else 0]
    if steps:
        kept = tuple(step for step in figure.steps if not isinstance(step, Comparison | Share))
        figure = figure._replace(steps=kept + steps)
    binder.anchors[at] = (figure,)
    return Test(figure, condition.limits)


def _count_described(binder: Binder, limit: Quantity, at: int) -> Figure | None:
    """两名以上|年龄不到24岁的|球员: what is counted comes after the words that describe it."""
    parts = binder.parts
    if not limit.unit or size_of(limit.unit) or parts.has(at - 1, "MEASURE", "TOTAL", "CONDITION"):
        return None
    place = at + 1 + parts.has(at + 1, "DE")
    asked = any(topic.mark == "asked" for before, topic in parts.topics.items() if before < at)
    if (
        place > at + 1
        and place in parts.topics
        and (asked or (parts.has(place + 1, "DE") and place + 2 in parts.topics))
    ):
        return count_of(binder.subject, parts.topics.pop(place))  # 出了两款以上的|酒的|酒庄
    if not parts.has(place, "CONDITION", "VALUES", "DATED", "PERIOD", "IN", "HAS"):
        return None
    things = (p for p in parts.clause(at) if p > place and p in parts.topics and parts.has(p - 1, "DE"))
    counted = next(things, None)
    return None if counted is None else count_of(binder.subject, parts.topics.pop(counted))


def _of_records(binder: Binder, limit: Quantity, at: int) -> Figure | None:
    """10万以上的订单 bounds their amount; 来过3次以上的宠物 and 手术超过10台的医生 bound a count of records."""
    parts, subject = binder.parts, binder.subject
    topic = topic_of(parts.tokens[at + 2]) if parts.has(at + 1, "DE") and parts.has(at + 2, "TABLE") else None
    if topic is None or topic.table is None or subject.dictionary.loose or binder.recalled:
        return None
    if adjacent(parts, binder.anchors, at, -1) is not None or limit.percent or size_of(limit.unit):
        return None
    if not limit.unit:
        amounts = amounts_of(topic.table, subject) if limit.scaled else []
        return Figure(Measure(value=Column(id=amounts[0].id))) if len(amounts) == 1 else None
    if metric_in(limit.unit, subject) or any(metric.unit == limit.unit for metric in subject.metrics.values()):
        return None
    kind = parts.tokens[at - 1].senses["VALUES"].dimension.table if parts.has(at - 1, "VALUES") else None
    records = [table for table in records_of(topic.table, subject) if table.id == kind]
    counted = records[0] if records else events_counted(topic.table, limit.unit, subject)
    return count_of(subject, Topic(None, counted)) if counted else None


def _sum_of(column: str, subject: Subject) -> Figure | None:
    sums = (metric for table in ledgers(subject) for metric in sums_of(table, subject))
    found = next((metric for metric in sums if twin_column(subject, metric.id) == column), None)
    return Figure(Measure(value=MetricRef(id=found.id))) if found else None


def _drop_echo(binder: Binder, at: int, column: str) -> None:
    """The 延误 of 延误超过30分钟 is the start of 延误时长, though it is a state too."""
    values = binder.parts.tokens[at - 1].senses.get("VALUES") if at else None
    if values in binder.frame.values and binder.subject.dimensions[column].name.startswith(values.members):
        binder.frame.values.remove(values)


def _metric_in(binder: Binder, counter: str | None, at: int, target: int | None) -> Figure | None:
    """只下过一单的客户数 bounds 订单数, and not the count that is asked for."""
    described = binder.parts.has(at + 1, "DE") and (target is None or target > at) and not binder.recalled
    return (
        metric_in(counter, binder.subject) if described and counter not in grammar().lists["plain_counters"] else None
    )


def _column_before(binder: Binder, limit: Quantity, at: int) -> str | None:
    """Customers under 30 are young, whatever else the question measures."""
    topic = binder.parts.topics.get(at - 1)
    if not topic or not topic.table or limit.unit or limit.scaled or limit.percent or limit.value > _OLDEST:
        return None
    if adjacent(binder.parts, binder.anchors, at, 1) is not None:
        return None
    ages = [
        d
        for d in binder.subject.dimensions_of(topic.table.id)
        if d.type == "number" and field_size(d).family == "years_old"
    ]
    return ages[0].id if len(ages) == 1 else None


def _is_no_percentage(binder: Binder, limit: object, figure: Figure) -> bool:
    """低于40%的月份 bounds the last turn's figure, and not the 月份."""
    field = figure.measure and field_of(figure.measure, binder.subject)
    return bool(getattr(limit, "percent", False) and field and getattr(field, "agg", "") is None and not field.percent)


def _counts_rows(binder: Binder, limit: object, figure: Figure) -> bool:
    """不止一个 can't be a depth."""
    field = figure.measure and field_of(figure.measure, binder.subject)
    unit = getattr(limit, "unit", None) or ""
    counter = unit and not size_of(unit) and "COUNTER" in senses_of(unit) and not (field and field.unit == unit)
    if (
        not counter
        or not field
        or (not binder.subject.dictionary.loose and unit not in grammar().lists["plain_counters"])
    ):
        return False
    family = field_size(field).family
    return family not in (None, "count") or (family is None and bool(field.unit) and unit not in (field.unit or ""))


def _column_in(binder: Binder, unit: str | None, at: int) -> str | None:
    """The number dimension that a unit points to: 60岁以上的顾客, 1000元以上的订单."""
    candidates, parts, subject = dimensions_in(unit, binder.subject), binder.parts, binder.subject
    if not candidates or "SAME_FIGURE" in parts.cues:
        return None
    beside = adjacent(parts, binder.anchors, at, -1)
    said = binder.anchors[beside][-1].measure if beside is not None and subject.dictionary.loose else None
    if (
        said
        and not counted_table(said)
        and measures_in(unit, said, subject) is not False
        and not parts.has(at - 1, "COMMA")
    ):
        return None  # it is of the figure just named
    for known in (binder.reading.bounded, binder.recalled):
        candidates = [dimension for dimension in candidates if dimension.id in known] or candidates
    after = at + 1 + parts.has(at + 1, "DE")
    named = parts.topics.get(after) or (topic_of(parts.tokens[after]) if parts.has(after, "TABLE") else None)
    tables = [table_of_topic(named, subject)] if named else []
    tables += [fact.table for f in parts.measures.get(after, ()) if f.measure for fact in facts(f.measure, subject)]
    own = [dimension for dimension in candidates if dimension.table in tables]
    spoken = {subject.dimensions[field].table for field in binder.recalled}
    if spoken and not own and unit in grammar().lists["people"] and all(d.table not in spoken for d in candidates):
        return None  # after a count of each role's actors, 一个人 is one of them
    candidates = [dimension for dimension in candidates if dimension.table in spoken] or candidates
    target = nearest(binder.anchors, at)
    measure = binder.anchors[target][0].measure if target is not None else None
    if (
        not own
        and measure
        and measures_in(unit, measure, subject) is not False
        and not (unit and len(candidates) == 1 and measures_in(unit, measure, subject) is None)
    ):
        return None
    found = own or candidates
    main = {twin_column(subject, term.id) for term in main_sums(subject, "either")}
    if len(found := [dimension for dimension in found if dimension.id in main] or found) > 1:
        token = parts.tokens[at]
        raise Ambiguous(token.start, token.start, [Term(subject.id, Role.DIMENSION, d.id) for d in found])
    return found[0].id
