"""The actions that make conditions on what things lack: 没有订单, 没来过, 没有大单."""

from __future__ import annotations

from nl2intent.genies.data.things import records_of
from nl2intent.genies.query import Quantity, grammar
from nl2intent.genies.task.bounds import test
from nl2intent.genies.task.measures import Figures, table_of_rows
from nl2intent.genies.task.model import (
    Absent,
    Condition,
    Either,
    Limits,
    Reading,
    Test,
    Values,
)
from nl2intent.genies.task.topics import table_of_topic, topic_of
from nl2intent.grammar import Senses, Token
from nl2intent.intent import (
    Comparator,
    IsEmpty,
)
from nl2intent.schema import Table
from nl2intent.schema.reach import facts, reaches


def absent(_: Reading, item: Token) -> Condition | None:
    if "MEASURE" not in item.senses:
        table = item.senses["TOPIC"].table if "TOPIC" in item.senses else item.senses["TABLE"]
        return Absent(table=table.id) if table else None
    figure, *further = item.senses["MEASURE"]
    if figure.on_rows and "NUMBER_FIELD" in item.senses:
        return Either((IsEmpty(dimension=item.senses["NUMBER_FIELD"].id), Test(figure, ((Comparator.EQ, 0.0),))))
    return None if further or figure.steps or figure.on_rows else Absent(measure=figure.measure)


def absent_rows(reading: Reading, figure: Figures, limits: Limits) -> Absent | None:
    """没有金额超过5万的: no row passes the bound."""
    bound = test(reading, figure, limits)
    rows = bound.figure.measure if bound and bound.figure and bound.figure.on_rows else None
    return Absent(table_of_rows(rows, reading.subject), where=bound) if rows else None


def absent_named_rows(reading: Reading, figure: Figures, limits: Limits, table: Table) -> Absent | None:
    """没有金额超过5万的订单 names the rows that the bound is on."""
    lacking = absent_rows(reading, figure, limits)
    return lacking if lacking and lacking.table == table.id else None


def absent_dealings(reading: Reading, word: Token, entity: Token) -> Senses | None:
    """没买过的客户 and 没来过的宠物 have none of the one kind of record that is kept of them."""
    said, records = reading.question.text[word.end : entity.start], records_of(entity.senses["TABLE"], reading.subject)
    if len(records) != 1 or said[:-1] not in grammar().lists["dealings"]:
        return None
    return Senses({"CONDITION": Absent(records[0].id), "TOPIC": topic_of(entity)})


def absent_at_zero(reading: Reading, number: Quantity, item: Token) -> Condition | None:
    return absent(reading, item) if number == Quantity(0, "0") else None


def absent_events(reading: Reading, item: Token) -> Condition | None:
    return absent(reading, item) if item.senses["TABLE"].date else None


def absent_records(reading: Reading, table: str | None) -> Absent | None:
    """没有获过奖 names part of a table of awards."""
    return Absent(table=table) if table and reading.subject.tables[table].joins else None


def absent_values(
    reading: Reading,
    values: Values,
    item: Token | None = None,
    entity: Token | None = None,
    one: Quantity | None = None,
) -> Senses | None:
    """没有直播订单的门店 has no such order; 没有退款的订单 only excludes a value of its own."""
    if one and one.value != 1:
        return None
    subject, topic = reading.subject, entity and topic_of(entity)
    if topic and values.dimension.table in subject.paths[table_of_topic(topic, subject) or ""]:
        return None
    missing = absent(reading, item) if item and "EVENT" not in item.senses else Absent(values.dimension.table)
    if not isinstance(missing, Absent):
        return None
    if missing.measure and not all(
        reaches(subject, f, values.dimension.table) for f in facts(missing.measure, subject)
    ):
        return None
    return Senses({"CONDITION": missing._replace(where=values.as_filter())} | ({"TOPIC": topic} if topic else {}))
