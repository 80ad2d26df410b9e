"""What people call a ledger's rows and sums, whatever its headers say: 订单, 营业额, 销量."""

from __future__ import annotations

from collections.abc import Iterator

from nl2intent.genies.data.ledger.tables import (
    ends_as,
    is_money,
    ledgers,
    ledgers_going,
    main_sums,
    order_number,
    people,
    quantities,
    sides,
    states,
    sums_of,
    table_of_figure,
)
from nl2intent.genies.data.mentions import is_number
from nl2intent.genies.data.naming import MAX_SHORTENED_VALUES, field_words, stems
from nl2intent.genies.data.terms import How, Role, Term
from nl2intent.genies.query import fold, grammar
from nl2intent.schema import Subject


def ledger_words(subject: Subject) -> Iterator[tuple[str, Term]]:
    if not ledgers(subject):
        return
    # An everyday word gives way to whatever the data itself calls so.
    taken = {word for word, term in field_words(subject) if term.how <= How.SYNONYM and is_number(term, subject)}
    for dimension in subject.dimensions.values():
        taken.update(dimension.values, dimension.found_values[:MAX_SHORTENED_VALUES])
    for words in (_for_sums, _for_quantities, _for_rows, _for_states, _for_people):
        yield from ((word, term) for word, term in words(subject) if word not in taken)


def _for_sums(subject: Subject) -> Iterator[tuple[str, Term]]:
    lists, tables = grammar().lists, ledgers(subject)
    for word, direction in lists["names_of_sums"].items():
        if side := sides(subject).get(direction):
            if word in lists["marks_of_sides"]:  # 销售额 may be only one kind of income
                yield word, side._replace(how=How.PART)
        elif own := {table.id for table in tables if table.name.startswith(word)}:  # 收款 is its own sheet's
            yield from ((word, t) for t in main_sums(subject, "either") if table_of_figure(t, subject) in own)
        else:
            yield from ((word, term) for term in main_sums(subject, direction))
    if len(tables) == len(main := main_sums(subject, "either")) == 1:
        yield from ((word, main[0]._replace(how=How.SYNONYM)) for word in lists["amounts"])
    for metric in (metric for table in tables for metric in sums_of(table, subject)):
        for stem in stems(fold(metric.name), "amounts"):  # 回款 is money itself, where 维修 is what was done
            if ends_as(stem, "sums_themselves"):
                yield stem, Term(subject.id, Role.METRIC, metric.id, how=How.SHORT)


def _for_quantities(subject: Subject) -> Iterator[tuple[str, Term]]:
    lists = grammar().lists
    for term in quantities(subject):
        if table_of_figure(term, subject) in ledgers_going("in", subject):
            yield from ((word, term._replace(how=How.KINDRED)) for word in lists["names_of_quantities"])
    for metric in (metric for table in ledgers(subject) for metric in sums_of(table, subject)):
        if metric.unit and not is_money(metric):  # 斤数
            word = fold(metric.unit) + next(iter(lists["count_of_rows"]))
            yield word, Term(subject.id, Role.METRIC, metric.id, how=How.PART)


def _for_rows(subject: Subject) -> Iterator[tuple[str, Term]]:
    """订单 and 单量 are of the table called so, or else of the one ledger of sales; never of an order's lines."""
    lists, tables = grammar().lists, ledgers(subject)
    called = [table for table in subject.tables.values() if table.name.endswith(tuple(lists["names_of_rows"]))]
    sales = [t for t in tables if t.date and (t.id in ledgers_going("in", subject) or (t.label and len(tables) == 1))]
    if len(found := called or sales) == 1:
        (table,) = found
        yield from ((word, Term(subject.id, Role.TABLE, table.id, how=How.KINDRED)) for word in lists["names_of_rows"])
        count = (order_number(table.id, subject) or table).name + next(iter(lists["count_of_table"]))
        yield from ((word, Term(subject.id, Role.SLANG, word, count)) for word in lists["names_of_counts"])
        if table.date:
            yield from ((word, Term(subject.id, Role.EVENT, table.date, how=How.KINDRED)) for word in lists["ordering"])


def _for_states(subject: Subject) -> Iterator[tuple[str, Term]]:
    """没结 for 未结, and for 待结."""
    lists = grammar().lists
    for dimension, values in states(subject):
        for value in values:
            if len(value) > 1 and value[0] in lists["pending"]:
                term = Term(subject.id, Role.VALUE, dimension, value, How.SYNONYM)
                yield from ((denial + value[1:], term) for denial in lists["not_yet"])


def _for_people(subject: Subject) -> Iterator[tuple[str, Term]]:
    for word, endings in grammar().lists["names_of_people"].items():
        yield from ((word, term) for term in people(subject, tuple(endings.split("/"))))
