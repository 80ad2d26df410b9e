"""What people call a ledger's rows and sums, whatever its headers say: 订单, 营业额, 销量."""

from __future__ import annotations

from collections.abc import Iterator

from nl2intent.genies.data.ledger.tables import (
    MAX_STATES,
    ends_as,
    is_money,
    ledgers,
    main_sums,
    main_sums_of,
    people,
    quantities,
    sides,
    sums_of,
)
from nl2intent.genies.data.naming import MAX_SHORTENED_VALUES, stems
from nl2intent.genies.data.terms import How, Role, Term
from nl2intent.genies.query import fold, grammar
from nl2intent.schema import Subject


def _words_for_people() -> dict[str, tuple[str, ...]]:
    return {word: tuple(endings.split("/")) for word, endings in grammar().lists["names_of_people"].items()}


def ledger_words(subject: Subject) -> Iterator[tuple[str, Term]]:
    """None of them is a word that the data itself holds as a value."""
    words = list(_words(subject))
    dimensions = subject.dimensions.values() if words else ()
    values = {value for d in dimensions for value in (*d.values, *d.found_values[:MAX_SHORTENED_VALUES])}
    return ((word, term) for word, term in words if word not in values)


def _words(subject: Subject) -> Iterator[tuple[str, Term]]:
    lists = grammar().lists
    for word, direction in lists["names_of_sums"].items():
        if side := sides(subject).get(direction):
            if word in lists["marks_of_sides"]:  # 销售额 may be only one kind of income
                yield word, side._replace(how=How.PART)
        else:
            sheets = {table.id for table in ledgers(subject) if table.name.startswith(word)}  # 收款 is its own sheet's
            terms = main_sums(subject, "either" if sheets else direction)
            yield from (
                (word, t) for t in terms if not sheets or getattr(subject.metrics[t.id], "table", None) in sheets
            )
    for dimension in (d for table in ledgers(subject) for d in subject.dimensions_of(table.id)):
        for value in (*dimension.values, *dimension.found_values[:MAX_STATES]):
            if len(value) > 1 and value[0] in lists["pending"]:  # 没结 for 未结, and for 待结
                term = Term(subject.id, Role.VALUE, dimension.id, value, How.SYNONYM)
                yield from ((denial + value[1:], term) for denial in lists["not_yet"])
    for word, endings in _words_for_people().items():
        yield from ((word, term) for term in people(subject, endings))
    sales = {subject.metrics[term.id].table for term in main_sums(subject, "in")}  # type: ignore[union-attr]
    for table in ledgers(subject):
        own = sums_of(table, subject)
        if table.id in sales or (table.label and len(ledgers(subject)) == 1):
            rows = Term(subject.id, Role.TABLE, table.id, how=How.KINDRED)
            yield from ((word, rows) for word in lists["names_of_rows"] if table.date)
            count = Term(subject.id, Role.SLANG, table.id, table.name + next(iter(lists["count_of_table"])))
            yield from ((word, count._replace(id=word)) for word in lists["names_of_counts"])
            placing = Term(subject.id, Role.EVENT, subject.own_dates[table.id] or "", how=How.KINDRED)
            yield from ((word, placing) for word in lists["ordering"])
        if table.id in sales:
            sold = (term for term in quantities(subject) if any(metric.id == term.id for metric in own))
            yield from (
                (word, term._replace(how=How.KINDRED)) for term in sold for word in lists["names_of_quantities"]
            )
        if len(main := main_sums_of(table, subject)) == 1 and len(ledgers(subject)) == 1:
            amount = Term(subject.id, Role.METRIC, main[0].id, how=How.SYNONYM)
            yield from ((word, amount) for word in lists["amounts"])
        for metric in own:
            if metric.unit and not is_money(metric):  # 斤数
                yield (
                    fold(metric.unit) + next(iter(lists["count_of_rows"])),
                    Term(subject.id, Role.METRIC, metric.id, how=How.PART),
                )
            for stem in stems(fold(metric.name), "amounts"):  # 回款 is money itself, where 维修 is what was done
                if ends_as(stem, "sums_themselves"):
                    yield stem, Term(subject.id, Role.METRIC, metric.id, how=How.SHORT)
