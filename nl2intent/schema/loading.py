"""Loading a dictionary: every fault is reported with its file, its place and its mend."""

from __future__ import annotations

import os
from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from graphlib import CycleError, TopologicalSorter
from itertools import product
from typing import Any
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from nl2intent.errors import DictionaryError
from nl2intent.files import Document, Place, StrPath, did_you_mean, read_yaml
from nl2intent.intent import Agg
from nl2intent.schema.dictionary import (
    Dictionary,
    DimensionEntry,
    DimensionType,
    FieldEntry,
    JoinEntry,
    MetricEntry,
    Named,
    Storage,
    TableEntry,
)
from nl2intent.schema.formula import parse_formula, referenced_metrics
from nl2intent.schema.fragments import check_dialect, parse_fragment
from nl2intent.schema.subject import Dimension, Formula, Item, Join, Metric, Subject, Table

DictionarySource = StrPath | Mapping[str, Any] | Subject


def load_subject(source: DictionarySource) -> Subject:
    """A subject from a YAML file, or from a mapping of the same shape."""
    if isinstance(source, Subject):
        return source
    if isinstance(source, Mapping):
        return resolve(Document(f"dictionary {source.get('id', '')}".strip(), dict(source), DictionaryError))
    if isinstance(source, str | os.PathLike):
        return resolve(read_yaml(source, DictionaryError))
    raise DictionaryError(f"a dictionary is a path or a mapping, not {type(source).__name__}")


def resolve(document: Document) -> Subject:
    return _Resolver(document).subject()


def id_advice(name: str, known: Collection[str], items: Iterable[Item]) -> str:
    """The mend for an unknown id, which is often an item's name."""
    meant = next((item.id for item in items if item.id in known and name in (item.name, *item.aliases)), None)
    return f"write its id, {meant!r}" if meant else did_you_mean(name, known)


def _names(item_id: str, entry: Named) -> dict[str, Any]:
    return {"id": item_id, "name": entry.name or item_id, "aliases": entry.aliases, "description": entry.description}


def _traits(item_id: str, entry: FieldEntry) -> dict[str, Any]:
    percent = entry.format == "percent"
    return _names(item_id, entry) | {"unit": entry.unit, "percent": percent, "sensitivity": entry.sensitivity}


def _prefixed(prefix: str, name: str) -> str:
    return f"{prefix} {name}" if prefix.isascii() and name.isascii() else prefix + name


class _Resolver:
    def __init__(self, document: Document) -> None:
        self.document = document
        self.written = document.validate(Dictionary)
        self.tables: dict[str, Table] = {}
        self.dimensions: dict[str, Dimension] = {}
        self.metrics: dict[str, Metric | Formula] = {}

    def subject(self) -> Subject:
        written = self.written
        self._check_settings()
        for table_id, entry in written.tables.items():
            self._add_table(table_id, entry)
        for table_id, entry in written.tables.items():
            self._check_adding(table_id, entry)
            self._add_joins(table_id, entry)
        for table_id, table in self.tables.items():
            if table.copy_of:
                plain = [j for j in self.tables[table.copy_of].joins if not self.tables[j.target].copy_of]
                self.tables[table_id] = replace(table, joins=tuple(replace(j, source=table_id) for j in plain))
        self._add_formulas()
        subject = Subject(
            id=written.id,
            name=written.name,
            aliases=written.aliases,
            description=written.description,
            dictionary=written,
            document=self.document,
            tables=self.tables,
            dimensions=self.dimensions,
            metrics=self.metrics,
        )
        self._check_dates(subject)
        return subject

    def _check_settings(self) -> None:
        try:
            check_dialect(self.written.dialect)
        except ValueError as error:
            raise self.document.fault(["dialect"], str(error)) from None
        if self.written.timezone:
            try:
                ZoneInfo(self.written.timezone)
            except (ZoneInfoNotFoundError, ValueError, OSError):
                raise self.document.fault(["timezone"], "unknown time zone; use a name like Asia/Shanghai") from None

    def _require(self, place: Place, what: str, name: str, known: Collection[str]) -> None:
        if name not in known:
            items = (*self.tables.values(), *self.dimensions.values(), *self.metrics.values())
            raise self.document.fault(place, f"unknown {what} {name!r}; {id_advice(name, known, items)}")

    def _claim(self, place: Place, field_id: str) -> None:
        if field_id in self.dimensions or field_id in self.metrics:
            raise self.document.fault(place, f"the id {field_id!r} is already taken in this subject; rename one")

    def _check_sql(self, place: Place, fragment: str | None) -> None:
        if fragment is not None:
            try:
                parse_fragment(fragment, self.written.dialect)
            except ValueError as error:
                raise self.document.fault(place, str(error)) from None

    def _add_table(self, table_id: str, entry: TableEntry) -> None:
        place = ["tables", table_id]
        for dimension_id, dimension in entry.dimensions.items():
            self._add_dimension([*place, "dimensions", dimension_id], table_id, dimension_id, dimension)
        for metric_id, metric in entry.metrics.items():
            self._add_metric([*place, "metrics", metric_id], table_id, metric_id, metric)
        if entry.label:
            self._require([*place, "label"], "dimension of this table", entry.label, entry.dimensions)
        self.tables[table_id] = Table(
            **_names(table_id, entry),
            source=entry.source or table_id,
            schema=entry.schema_name,
            key=entry.key,
            key_dimension=self._key_dimension(table_id, entry),
            label=entry.label,
            date=entry.date,
            things=entry.rows == "things",
        )

    def _check_adding(self, table_id: str, entry: TableEntry) -> None:
        fields: dict[str, Mapping[str, object]] = {"dimensions": entry.dimensions, "metrics": entry.metrics}
        for kind, entries in fields.items():
            for (field_id, field), key in product(entries.items(), ("within", "per")):
                if named := getattr(field, key, None):
                    self._require(["tables", table_id, kind, field_id, key], "dimension", named, entry.dimensions)

    def _key_dimension(self, table_id: str, entry: TableEntry) -> str | None:
        """A key identifies rows in counts and selections, so it is a dimension even where none is listed."""
        if len(entry.key) != 1:
            return None
        for dimension_id, dimension in entry.dimensions.items():
            if not dimension.expr and (dimension.column or dimension_id) == entry.key[0]:
                return dimension_id
        key_id = f"{table_id}.{entry.key[0]}"
        self._claim(["tables", table_id, "key"], key_id)
        names = [_prefixed(name, "ID") for name in (entry.name or table_id, *entry.aliases)]
        self.dimensions[key_id] = Dimension(
            id=key_id, name=names[0], aliases=tuple(names[1:]), table=table_id, column=entry.key[0], implicit=True
        )
        return key_id

    def _add_dimension(self, place: list[str], table_id: str, dimension_id: str, entry: DimensionEntry) -> None:
        self._claim(place, dimension_id)
        self._check_sql([*place, "expr"], entry.expr)
        if entry.column and entry.expr:
            raise self.document.fault(place, "give a column or an expr, not both")
        if entry.stored_as is not Storage.DATE and entry.type is not DimensionType.DATE:
            raise self.document.fault([*place, "stored_as"], "only a date has this key; add `type: date`")
        if entry.grain and (entry.type is not DimensionType.DATE or entry.stored_as is Storage.YEAR):
            raise self.document.fault([*place, "grain"], "only a date that holds more than a year has this key")
        for group, members in entry.groups.items():
            if not members:
                raise self.document.fault([*place, "groups", group], "a group needs values; list them")
            for index, member in enumerate(members):
                if member not in entry.values:
                    self.document.require_single([*place, "groups", group, index], member)
        grouped = [member for members in entry.groups.values() for member in members]
        self.dimensions[dimension_id] = Dimension(
            **_traits(dimension_id, entry),
            table=table_id,
            column=entry.column or dimension_id,
            expr=entry.expr,
            type=entry.type,
            stored_as=entry.stored_as,
            grain=entry.grain,
            agg=entry.agg,
            values=entry.values
            | {value: () for value in (*entry.labels, *grouped, *entry.overlapping) if value not in entry.values},
            labels=entry.labels,
            groups=entry.groups,
            preferred=entry.preferred,
            within=entry.within,
            per=entry.per,
            overlapping=entry.overlapping,
        )

    def _add_metric(self, place: list[str], table_id: str, metric_id: str, entry: MetricEntry) -> None:
        self._claim(place, metric_id)
        if entry.expr is None and entry.agg is not Agg.COUNT:
            raise self.document.fault(place, f"`agg: {entry.agg}` needs an expr; add the column to aggregate")
        self._check_sql([*place, "expr"], entry.expr)
        self._check_sql([*place, "where"], entry.where)
        self.metrics[metric_id] = Metric(
            **_traits(metric_id, entry),
            table=table_id,
            agg=entry.agg,
            expr=entry.expr,
            where=entry.where,
            date=entry.date,
            snapshot=entry.snapshot,
            within=entry.within,
        )

    def _add_joins(self, table_id: str, entry: TableEntry) -> None:
        joins: list[Join] = []
        for index, join in enumerate(entry.joins):
            place: Place = ["tables", table_id, "joins", index]
            self._require([*place, "to"], "table", join.to, self.written.tables)
            key = self.tables[join.to].key
            if not key:
                raise self.document.fault(place, f"the table {join.to!r} has no key; add `key:` to it")
            if len(key) != len(join.column):
                raise self.document.fault(place, f"the key of {join.to!r} has {len(key)} columns; give as many")
            target = self._add_role(place, join.role, join) if join.role else join.to
            if target == table_id or any(other.target == target for other in joins):
                mend = "give the join a `role` and a `name`, such as `role: origin, name: 出发`"
                raise self.document.fault(place, f"the table {join.to!r} is used twice here; {mend}")
            joins.append(Join(table_id, join.column, target))
        self.tables[table_id] = replace(self.tables[table_id], joins=tuple(joins))

    def _add_role(self, place: Place, role: str, join: JoinEntry) -> str:
        """A role is a copy of the joined table, whose names begin with the role's: 出发 + 城市."""
        if role in self.tables:
            if self.tables[role].copy_of != join.to:
                raise self.document.fault([*place, "role"], f"the id {role!r} is already taken; rename the role")
            return role
        original, prefixes = self.tables[join.to], (join.name or role, *join.aliases)

        def renamed(item: Table | Dimension) -> dict[str, Any]:
            names = [_prefixed(prefix, name) for prefix in prefixes for name in (item.name, *item.aliases)]
            return {"name": names[0], "aliases": tuple(names[1:]), "copy_of": item.id}

        def in_role(dimension_id: str | None) -> str | None:
            return dimension_id and f"{role}.{dimension_id}"

        for dimension in [d for d in self.dimensions.values() if d.table == join.to]:
            copy = replace(dimension, id=f"{role}.{dimension.id}", table=role, **renamed(dimension))
            copy = replace(copy, within=in_role(copy.within), per=in_role(copy.per))
            self._claim(place, copy.id)
            self.dimensions[copy.id] = copy
        names = renamed(original)
        names["aliases"] += prefixes
        self.tables[role] = replace(
            original,
            id=role,
            date=None,
            label=in_role(original.label),
            key_dimension=in_role(original.key_dimension),
            **names,
        )
        return role

    def _add_formulas(self) -> None:
        uses: dict[str, list[str]] = {}
        for formula_id, entry in self.written.metrics.items():
            self._claim(["metrics", formula_id], formula_id)
            try:
                measure = parse_formula(entry.formula)
            except ValueError as error:
                raise self.document.fault(["metrics", formula_id, "formula"], str(error)) from None
            self.metrics[formula_id] = Formula(**_traits(formula_id, entry), text=entry.formula, measure=measure)
            uses[formula_id] = referenced_metrics(measure)
        for formula_id, used in uses.items():
            for metric_id in used:
                self._require(["metrics", formula_id, "formula"], "metric", metric_id, self.metrics)
        try:
            TopologicalSorter(uses).prepare()
        except CycleError as error:
            cycle = error.args[1][::-1]
            problem = f"a cycle of formulas: {' -> '.join(cycle)}; write one of them from other metrics"
            raise self.document.fault(["metrics", cycle[0], "formula"], problem) from None

    def _check_dates(self, subject: Subject) -> None:
        for table_id, entry in self.written.tables.items():
            reached = subject.paths[table_id]
            dates = [d.id for d in self.dimensions.values() if d.type is DimensionType.DATE and d.table in reached]
            what = "date (a dimension with `type: date` that this table reaches)"
            if entry.date:
                self._require(["tables", table_id, "date"], what, entry.date, dates)
            for metric_id, metric in entry.metrics.items():
                place = ["tables", table_id, "metrics", metric_id]
                if metric.date:
                    self._require([*place, "date"], what, metric.date, dates)
                elif metric.snapshot and not subject.own_dates[table_id]:
                    raise self.document.fault(place, "a snapshot needs a date; add `date:` to its table")
