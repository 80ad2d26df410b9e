"""Ledgers, the dated tables of sales, jobs or payments in a loose subject: their main sums, quantities and people."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache

from nl2intent.genies.clauses import holds
from nl2intent.genies.data.meanings import twin_column
from nl2intent.genies.data.terms import How, Role, Term
from nl2intent.genies.query import fold, grammar
from nl2intent.genies.task.units import field_size
from nl2intent.intent import Agg
from nl2intent.schema import Dimension, Field, Metric, Subject, Table

_MAX_STATES = 12  # a column of states or sides has no more values


@lru_cache(maxsize=256)
def ledgers(subject: Subject) -> tuple[Table, ...]:
    """The tables of a loose subject that have a dated row for each thing that happened, and figures that add up."""
    tables = subject.tables.values() if subject.dictionary.loose else ()
    return tuple(t for t in tables if not t.things and subject.own_dates[t.id] and sums_of(t, subject))


def sums_of(table: Table, subject: Subject) -> list[Metric]:
    metrics = (m for m in subject.metrics.values() if isinstance(m, Metric) and m.table == table.id)
    return [m for m in metrics if m.agg is Agg.SUM and not m.snapshot and twin_column(subject, m.id)]


def ends_as(name: str, listed: str) -> bool:
    """A remark in brackets is no part of a name."""
    return fold(name).partition("(")[0].endswith(tuple(grammar().lists[listed]))


def is_money(field: Field) -> bool:
    family = field_size(field).family
    return family in ("money", "dollars") or (
        family is None and not field.unit and ends_as(field.name, "money_endings")
    )


def _goes_out(metric: Metric, table: Table) -> bool:
    return holds(table.name + metric.name, "outgoings") and not holds(metric.name, "incomings")


def main_sums_of(table: Table, subject: Subject) -> list[Metric]:
    """The money that each row is about, as against its discount or its cost; a bank's statement has one each way."""
    money = [metric for metric in sums_of(table, subject) if is_money(metric)]
    main = [metric for metric in money if not holds(metric.name, "side_sums")]
    main = [metric for metric in main if not holds(metric.name, "settlements")] or main
    spent = [metric for metric in main if holds(metric.name, "spending")]
    for telling in ("takings", "amounts"):
        if named := [metric for metric in main if ends_as(metric.name, telling)]:
            return list(dict.fromkeys(named + spent))
    return main


@lru_cache(maxsize=256)
def main_sums(subject: Subject, direction: str) -> tuple[Term, ...]:
    """The ledgers' main sums of money that comes `in`, that goes `out`, or that goes `either` way."""
    found = [
        (metric, _goes_out(metric, table)) for table in ledgers(subject) for metric in main_sums_of(table, subject)
    ]
    chosen = [metric for metric, goes_out in found if direction == "either" or goes_out == (direction == "out")]
    if direction == "in":  # a payment of what was owed is no second sale
        chosen = [metric for metric in chosen if not holds(metric.table + metric.name, "settlements")] or chosen
        chosen = [metric for metric in chosen if ends_as(metric.name, "takings")] or chosen
    return tuple(Term(subject.id, Role.METRIC, metric.id, how=How.PART) for metric in chosen)


@lru_cache(maxsize=256)
def quantities(subject: Subject) -> tuple[Term, ...]:
    """The columns that say how many were sold or made, in whatever the goods are counted."""
    sums = (metric for table in ledgers(subject) for metric in sums_of(table, subject))
    counted = tuple(
        counter + next(iter(grammar().lists["count_of_rows"])) for counter in grammar().lists["goods_counters"]
    )
    kept = (
        m
        for m in sums
        if (ends_as(m.name, "quantities") or m.name.endswith(counted)) and not holds(m.name, "side_sums")
    )
    return tuple(Term(subject.id, Role.METRIC, metric.id, how=How.PART) for metric in kept)


def people(subject: Subject, endings: tuple[str, ...]) -> Iterator[Term]:
    """The tables and columns that name people of a role, as their names end: 技师, 经手人."""
    for table in subject.tables.values() if ledgers(subject) else ():
        if table.things and table.name.endswith(endings):
            yield Term(subject.id, Role.TABLE, table.id, how=How.KINDRED)
        texts = [dimension for dimension in subject.dimensions_of(table.id) if dimension.type == "text"]
        numbered = any(dimension.name in grammar().lists["staff_numbers"] for dimension in texts)
        for dimension in texts:
            staff = numbered and dimension.name in grammar().lists["person_names"]  # 姓名 beside 工号
            if staff or (dimension.name.endswith(endings) and not holds(dimension.name, "overseers")):
                yield Term(subject.id, Role.DIMENSION, dimension.id, how=How.KINDRED)


def states(subject: Subject) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Each dimension of a ledger, with the values that may be states or sides."""
    for table in ledgers(subject):
        yield from ((d.id, (*d.values, *d.found_values[:_MAX_STATES])) for d in subject.dimensions_of(table.id))


@lru_cache(maxsize=256)
def sides(subject: Subject) -> dict[str, Term]:
    """In a book of both income and spending, the value that marks money coming `in`, and that of money going `out`."""
    marks = grammar().lists["marks_of_sides"]
    for dimension, values in states(subject):
        if len(found := {marks[v]: Term(subject.id, Role.VALUE, dimension, v) for v in values if v in marks}) == 2:
            return found
    return {}


@lru_cache(maxsize=256)
def has_sum_each_way(subject: Subject) -> bool:
    """A bank's statement has a column for what came in and one for what went out."""
    ways = ({_goes_out(metric, table) for metric in main_sums_of(table, subject)} for table in ledgers(subject))
    return any(len(way) == 2 for way in ways)


def table_of_figure(figure: Term, subject: Subject) -> str | None:
    return getattr(subject.metrics[figure.id], "table", None)


def ledgers_going(direction: str, subject: Subject) -> set[str | None]:
    """The ledgers whose main sum comes `in`, or goes `out`."""
    return {table_of_figure(term, subject) for term in main_sums(subject, direction)}


def order_number(table: str, subject: Subject) -> Dimension | None:
    """In a table of an order's lines, the column that tells the orders apart."""
    own = (d for d in subject.dimensions_of(table) if d.id != subject.tables[table].key_dimension and d.type == "text")
    named = (d for d in own if any(alias in grammar().lists["names_of_rows"] for alias in d.aliases))
    return next(named, None) if subject.dictionary.loose else None
