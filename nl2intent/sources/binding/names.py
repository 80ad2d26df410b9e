"""Every table and column that a dictionary names, found in the database and spelled as it is there."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import replace
from functools import cache

from sqlglot import exp

from nl2intent.files import Place, did_you_mean
from nl2intent.schema import Dimension, Formula, Metric, Subject, Table
from nl2intent.schema.fragments import parse_fragment
from nl2intent.sources.binding.places import place_of
from nl2intent.sources.layout import TableInfo
from nl2intent.sources.source import Source

_UNLISTED_COLUMNS = {"sqlite": ("rowid",), "duckdb": ("rowid",)}


def fit_names(subject: Subject, source: Source) -> tuple[Subject, dict[str, TableInfo]]:
    """The subject respelled, and what the database says of each of its tables."""
    fitter = _Fitter(subject, source)
    fitted = replace(
        subject,
        tables={key: fitter.table(table) for key, table in subject.tables.items()},
        dimensions={key: fitter.dimension(dimension) for key, dimension in subject.dimensions.items()},
        metrics={key: fitter.metric(metric) for key, metric in subject.metrics.items()},
    )
    return fitted, fitter.layouts


def _spelling(name: str, known: Collection[str]) -> str | None:
    if name in known:
        return name
    alike = [other for other in known if other.lower() == name.lower()]
    return alike[0] if len(alike) == 1 else None


class _Fitter:
    def __init__(self, subject: Subject, source: Source) -> None:
        self.subject = subject
        self.source = source
        self.listed = cache(source.tables)
        self.layouts = {key: self._layout(table) for key, table in subject.tables.items()}

    def _layout(self, table: Table) -> TableInfo:
        candidates = {t.name: t for t in self.listed(table.schema) if table.schema or t.schema is None}
        if name := _spelling(table.source, candidates):
            return candidates[name]
        where = f"the schema {table.schema!r} of {self.source.name}" if table.schema else self.source.name
        schema, _, bare = table.source.rpartition(".")
        if elsewhere := next((t for t in self.listed(schema or None) if t.name.lower() == bare.lower()), None):
            schema = elsewhere.schema or schema
            mend = f"write `schema: {schema}` and `source: {elsewhere.name}`" if schema else "remove `schema`"
        elif candidates:
            mend = f"give its name there as `source`; {did_you_mean(table.source, candidates)}"
        else:
            mend = "it has no table that this account can read"
        place = (*place_of(table, self.subject), "source")
        raise self.subject.document.fault(place, f"no table {table.source!r} in {where}; {mend}")

    def _column(self, table_id: str, name: str, place: Place) -> str:
        layout = self.layouts[table_id]
        known = [column.name for column in layout.columns]
        if found := _spelling(name, known) or _spelling(name, _UNLISTED_COLUMNS.get(self.source.dialect, ())):
            return found
        problem = f"no column {name!r} in the table {layout.name!r}; {did_you_mean(name, known)}"
        raise self.subject.document.fault(place, problem)

    def _fragment(self, table_id: str, fragment: str | None, place: Place) -> str | None:
        """Its text changes only where a name would otherwise be missed."""
        if fragment is None:
            return None
        table, dialect = self.subject.tables[table_id], self.subject.dictionary.dialect
        own_names = {table.id.lower(), table.source.lower(), (table.copy_of or table.id).lower()}
        names = []
        for column in parse_fragment(fragment, dialect).find_all(exp.Column):
            # Under any other qualifier, the name is a field of a nested column.
            names.append(column.this if column.table.lower() in own_names else column.parts[0])
        for name in sorted(names, key=lambda name: name.meta["start"], reverse=True):
            found = self._column(table_id, name.name, place)
            folded = self.source.dialect == "postgres" and not name.args.get("quoted")
            if found != (name.name.lower() if folded else name.name):
                quoted = exp.to_identifier(found, quoted=True).sql(dialect)
                fragment = fragment[: name.meta["start"]] + quoted + fragment[name.meta["end"] + 1 :]
        return fragment

    def table(self, table: Table) -> Table:
        place = place_of(table, self.subject)
        joins = tuple(
            replace(join, columns=tuple(self._column(table.id, c, (*place, "joins", index)) for c in join.columns))
            for index, join in enumerate(table.joins)
        )
        key = tuple(self._column(table.id, column, (*place, "key")) for column in table.key)
        layout = self.layouts[table.id]
        return replace(table, source=layout.name, schema=layout.schema or table.schema, key=key, joins=joins)

    def dimension(self, dimension: Dimension) -> Dimension:
        place = place_of(dimension, self.subject)
        if dimension.expr:
            return replace(dimension, expr=self._fragment(dimension.table, dimension.expr, (*place, "expr")))
        return replace(dimension, column=self._column(dimension.table, dimension.column, place))

    def metric(self, metric: Metric | Formula) -> Metric | Formula:
        if isinstance(metric, Formula):
            return metric
        place = place_of(metric, self.subject)
        return replace(
            metric,
            expr=self._fragment(metric.table, metric.expr, (*place, "expr")),
            where=self._fragment(metric.table, metric.where, (*place, "where")),
        )
