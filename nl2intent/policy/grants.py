"""Which of a subject's rows a user's rules grant."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress

from nl2intent.intent import AnyOf, Column, Comparator, Compare, Filter, Measure, OneOf, all_of
from nl2intent.policy.rules import Rule, Rules, User, id_in, texts
from nl2intent.schema import Dimension, DimensionType, Subject

Grant = Mapping[str, tuple[str, ...]]  # the rows in which each of these dimensions holds one of its values


class RowGrants:
    def __init__(self, subject: Subject, written: Rules, rules: Sequence[Rule], user: User) -> None:
        self.subject = subject
        everything = all(rule.rows is None for rule in written.rules) or any(rule.rows == {} for rule in rules)
        exempt = {id_in(subject, name, subject.tables, ["*"]) for name in written.exempt}
        self.open = {
            table.id
            for table in subject.tables.values()
            if everything or exempt & {"*", table.id, table.copy_of or table.id}
        }
        self.grants = [grant for rule in rules if (grant := _grant(subject, rule, user))]

    def reaching(self, table_id: str) -> list[Grant]:
        """The grants whose every dimension the table reaches, by one path."""
        subject = self.subject

        def reaches(dimension_id: str) -> bool:
            home = subject.dimensions[dimension_id].table
            return home in subject.paths[table_id] and (table_id, home) not in subject.forks

        return [grant for grant in self.grants if all(map(reaches, grant))]

    def is_ruled(self, table_id: str) -> bool:
        """True if a grant names one of the table's own dimensions."""
        return any(self.subject.dimensions[named].table == table_id for grant in self.grants for named in grant)

    def side_doors(self) -> set[str]:
        """The dimensions of roles that would show a restricted table's other rows: a transfer's destination."""
        roles = {
            table.id
            for table in self.subject.tables.values()
            if table.copy_of
            and table.id not in self.open
            and self.reaching(table.copy_of)
            and not self.is_ruled(table.id)
        }
        return {dimension.id for dimension in self.subject.dimensions.values() if dimension.table in roles}

    def filter(self, table_id: str) -> Filter | None:
        """The union of the grants that reach the table; None if there is none."""
        dimensions = self.subject.dimensions
        each = [all_of([_holds(dimensions[i], values) for i, values in g.items()]) for g in self.reaching(table_id)]
        return _any_of([item for item in each if item]) if each else None


def _grant(subject: Subject, rule: Rule, user: User) -> Grant | None:
    """None if the rule is about another subject, or the user lacks an attribute that it takes values from."""
    grant: dict[str, tuple[str, ...]] = {}
    for name, listed in (rule.rows or {}).items():
        if not (dimension_id := id_in(subject, name, subject.dimensions)):
            return None
        wanted = texts(user.get(listed.user)) if listed.user else listed.values
        values = tuple(sorted({value for word in wanted for value in _stored(subject.dimensions[dimension_id], word)}))
        if not values:
            return None
        grant[dimension_id] = values
    return grant


def _stored(dimension: Dimension, word: str) -> Iterable[str]:
    """The stored values that a word stands for: itself, a group's members, or the one value that it names."""
    if dimension.type is DimensionType.NUMBER:
        with suppress(ValueError):
            if math.isfinite(float(word)):
                return [word]
        return []
    if word in dimension.values or word in dimension.found_values:
        return [word]
    if word in dimension.groups:
        return dimension.groups[word]
    named = [value for value, names in dimension.values.items() if word in (*names, dimension.labels.get(value))]
    return named if len(named) == 1 else [word] if word else []


def _holds(dimension: Dimension, values: tuple[str, ...]) -> Filter:
    if dimension.type is not DimensionType.NUMBER:
        return OneOf(dimension=dimension.id, values=values)
    column = Measure(value=Column(id=dimension.id))
    return _any_of([Compare(left=column, comparator=Comparator.EQ, right=float(value)) for value in values])


def _any_of(items: list[Filter]) -> Filter:
    return AnyOf(items=tuple(items)) if len(items) > 1 else items[0]
