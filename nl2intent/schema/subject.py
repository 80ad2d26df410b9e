"""A subject: a dictionary with its defaults filled in, its references checked and its joins walked."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from nl2intent.files import Document
from nl2intent.intent import Agg, Grain, Measure
from nl2intent.schema.dictionary import Dictionary, DimensionType, Storage


@dataclass(frozen=True, kw_only=True, eq=False)
class Item:
    id: str
    name: str
    aliases: tuple[str, ...] = ()
    description: str | None = None

    def title(self, language: str) -> str:
        """Its name; in English, its first Latin name or alias, if it has one."""
        if language == "zh":
            return self.name
        return next((name for name in (self.name, *self.aliases) if name.isascii()), self.name)


@dataclass(frozen=True, kw_only=True, eq=False)
class Field(Item):
    unit: str | None = None
    percent: bool = False
    sensitivity: str | None = None


@dataclass(frozen=True, kw_only=True, eq=False)
class Dimension(Field):
    """It reads `expr` (SQL on its table) if it has one, else `column`."""

    table: str
    column: str
    expr: str | None = None
    type: DimensionType = DimensionType.TEXT
    stored_as: Storage = Storage.DATE
    grain: Grain | None = None  # each date stands for all of its month or quarter
    agg: Agg | None = None  # how a number is aggregated when the question doesn't say
    values: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # listed in the dictionary, with aliases
    found_values: tuple[str, ...] = ()  # the further ones read from the database
    partial: bool = False  # the database holds more values than were read
    labels: Mapping[str, str] = field(default_factory=dict)  # stored code: the name shown
    groups: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    preferred: bool = False
    within: str | None = None  # a dimension across whose values this number doesn't add up: a currency
    per: str | None = None  # a dimension for each of whose values this number is only repeated: an order's freight
    overlapping: tuple[str, ...] = ()  # values whose rows repeat what other rows count: 全国 among provinces
    implicit: bool = False  # a table's key, which the dictionary doesn't list as a dimension
    copy_of: str | None = None  # in a role's table, the dimension that it repeats

    @property
    def finest(self) -> Grain:
        """The shortest whole days that a date tells apart."""
        return Grain.YEAR if self.stored_as is Storage.YEAR else self.grain or Grain.DAY


@dataclass(frozen=True, kw_only=True, eq=False)
class Metric(Field):
    table: str
    agg: Agg
    expr: str | None = None
    where: str | None = None
    date: str | None = None
    snapshot: bool = False
    within: str | None = None  # as a dimension's


@dataclass(frozen=True, kw_only=True, eq=False)
class Formula(Field):
    text: str
    measure: Measure  # arithmetic on metric references and numbers


@dataclass(frozen=True)
class Join:
    """Many to one: the source's columns equal the target's key."""

    source: str
    columns: tuple[str, ...]
    target: str


@dataclass(frozen=True, kw_only=True, eq=False)
class Table(Item):
    source: str
    schema: str | None = None
    key: tuple[str, ...] = ()
    key_dimension: str | None = None  # set where the key is one column
    label: str | None = None
    date: str | None = None
    things: bool = False  # a row is a thing whose numbers are looked up, not an event whose numbers add up
    joins: tuple[Join, ...] = ()
    copy_of: str | None = None  # a role (origin, destination) is a copy of the table that it joins to


@dataclass(frozen=True, kw_only=True, eq=False)
class Subject(Item):
    dictionary: Dictionary  # as written; it holds the settings, such as the dialect and the fiscal year
    document: Document  # to place a fault that only the database shows
    tables: Mapping[str, Table]
    dimensions: Mapping[str, Dimension]
    metrics: Mapping[str, Metric | Formula]
    # (value, dimension, dimension), where the data shows that the value selects the same rows in both.
    twins: frozenset[tuple[str, str, str]] = frozenset()

    def __repr__(self) -> str:
        return f"Subject({self.id!r})"

    def with_values(
        self,
        found: Mapping[str, Iterable[str]],
        twins: Iterable[tuple[str, str, str]] = (),
        partial: Collection[str] = (),
    ) -> Subject:
        """This subject, knowing also the values that the database holds for each dimension."""
        dimensions = dict(self.dimensions)
        for dimension_id, values in found.items():
            dimension = dimensions[dimension_id]
            unlisted = tuple(value for value in values if value not in dimension.values)
            dimensions[dimension_id] = replace(dimension, found_values=unlisted)
        for dimension_id in partial:
            dimensions[dimension_id] = replace(dimensions[dimension_id], partial=True)
        return replace(self, dimensions=dimensions, twins=frozenset(twins))

    @cached_property
    def paths(self) -> Mapping[str, Mapping[str, tuple[Join, ...]]]:
        """For each table, the shortest many-to-one path to each table that it reaches, nearest first."""
        return {table: self._walk(table) for table in self.tables}

    def _walk(self, start: str) -> dict[str, tuple[Join, ...]]:
        paths: dict[str, tuple[Join, ...]] = {start: ()}
        queue = [start]
        for table in queue:
            for join in sorted(self.tables[table].joins, key=lambda join: self._is_role(join.target)):
                if join.target not in paths:
                    paths[join.target] = (*paths[table], join)
                    queue.append(join.target)
        return paths

    def _is_role(self, table: str) -> bool:
        """A path through a role gives way to a plain one."""
        return self.tables[table].copy_of is not None

    @cached_property
    def forks(self) -> frozenset[tuple[str, str]]:
        """The pairs of tables between which two paths are equally short, so that neither can be assumed."""
        found: set[tuple[str, str]] = set()
        for start, paths in self.paths.items():
            for table, path in paths.items():
                for join in self.tables[table].joins:
                    shortest = paths[join.target]
                    if len(shortest) != len(path) + 1 or (
                        self._is_role(table) and not self._is_role(shortest[-1].source)
                    ):
                        continue
                    if shortest[-1] != join or (start, table) in found:
                        found.add((start, join.target))
        return frozenset(found)

    @cached_property
    def children(self) -> Mapping[str, tuple[Join, ...]]:
        """For each table, the joins that lead to it."""
        joins = [join for table in self.tables.values() for join in table.joins]
        return {table: tuple(join for join in joins if join.target == table) for table in self.tables}

    def child_links(self, table: str, other: str) -> list[Join]:
        """The joins from those direct children of `table` that reach `other`."""
        return [join for join in self.children[table] if other in self.paths[join.source]]

    @cached_property
    def own_dates(self) -> Mapping[str, str | None]:
        """For each table, the date that a bare period applies to: its own, else the nearest along the joins."""
        return {
            table: next(filter(None, (self.tables[other].date for other in paths)), None)
            for table, paths in self.paths.items()
        }

    def date_of(self, metric: Metric) -> str | None:
        return metric.date or self.own_dates[metric.table]

    def dimensions_of(self, table: str) -> Iterator[Dimension]:
        """The dimensions that the dictionary lists for a table."""
        return (d for d in self.dimensions.values() if d.table == table and not d.implicit)
