"""Small, bounded queries on a subject's tables."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from datetime import UTC, datetime, timedelta

from sqlglot import exp

from nl2intent.schema import Dimension, Subject
from nl2intent.schema.fragments import parse_fragment
from nl2intent.sources.layout import ColumnInfo, TableInfo
from nl2intent.sources.rows import Rows
from nl2intent.sources.source import Source
from nl2intent.sql.dialects import dialect_named
from nl2intent.sql.scope import adapted


class Probe:
    def __init__(self, subject: Subject, source: Source, layouts: Mapping[str, TableInfo], max_scan: int) -> None:
        self.source = source
        self.layouts = layouts
        self._subject = subject
        self._dialect = dialect_named(source.dialect)
        self._max_scan = max_scan
        self._answers: dict[tuple[str, int], Rows] = {}  # roles repeat their table's queries

    def column(self, name: str) -> exp.Expr:
        return exp.Column(this=self._dialect.identifier(name))

    def fragment(self, table_id: str, sql: str) -> exp.Expr:
        """As the compiler writes it, so that the values read are those that a filter will meet."""
        columns = {column.name.lower() for column in self.layouts[table_id].columns}

        def bare(column: exp.Column) -> exp.Expr | None:
            if column.table and column.parts[0].name.lower() in columns:
                return None
            return exp.column(column.name, quoted=column.this.quoted or self._dialect.needs_quotes(column.name.lower()))

        return adapted(parse_fragment(sql, self._subject.dictionary.dialect), self._dialect, bare)

    def stored(self, dimension: Dimension) -> exp.Expr:
        return self.fragment(dimension.table, dimension.expr) if dimension.expr else self.column(dimension.column)

    def declared(self, table_id: str, value: exp.Expr) -> ColumnInfo | None:
        """The column, if the value is just that."""
        name = value.name if isinstance(value, exp.Column) and not value.table else None
        return next((column for column in self.layouts[table_id].columns if column.name == name), None)

    def is_large(self, table_id: str) -> bool:
        """Whether it has rows that the other queries here don't read."""
        rows = self._first_rows(table_id, [exp.Literal.number(1)], self._max_scan + 1)
        return self._run(exp.select("count(*)").from_(rows.subquery("scanned"))).rows[0][0] == self._max_scan + 1

    def try_out(self, table_id: str, values: Sequence[exp.Expr]) -> None:
        """Raises SourceError if the engine refuses any of them."""
        self._run(self._first_rows(table_id, values, 0))

    def distinct(self, table_id: str, values: Sequence[exp.Expr], limit: int) -> Rows:
        select, columns = self._scan(table_id, values)
        # MySQL would merge values that differ in case.
        keys = [key for column in columns for key in self._dialect.identity(column.copy(), is_text=True)]
        return self._run(select.select(*columns).group_by(*keys), limit)

    def extremes(self, table_id: str, value: exp.Expr) -> Rows:
        select, [column] = self._scan(table_id, [value])
        select = select.select(exp.Min(this=column.copy()), exp.Max(this=column.copy()))
        return self._run(select.having("count(*) > 0"))

    def repeats(self, table_id: str, values: Sequence[exp.Expr]) -> bool:
        select, columns = self._scan(table_id, values)
        known = [exp.Not(this=column.is_(exp.Null())) for column in columns]
        return bool(self._run(select.select("1").where(*known).group_by(*columns).having("count(*) > 1")).rows)

    def session_offset(self, instant: datetime) -> timedelta:
        """How far ahead of UTC the database's sessions show that instant."""
        shown = exp.UnixToTime(this=exp.Literal.number(int(instant.timestamp())))
        [[text]] = self._run(exp.select(self._dialect.fill(self._dialect.text, shown))).rows
        return datetime.fromisoformat(str(text)).replace(tzinfo=UTC) - instant

    def _first_rows(self, table_id: str, values: Sequence[exp.Expr], count: int) -> exp.Select:
        table = self._subject.tables[table_id]
        named = [self._dialect.named(value.copy(), f"probed_{place}") for place, value in enumerate(values)]
        return exp.select(*named).from_(exp.table_(table.source, table.schema, quoted=True)).limit(count)

    def _scan(self, table_id: str, values: Sequence[exp.Expr]) -> tuple[exp.Select, list[exp.Column]]:
        rows = self._first_rows(table_id, values, self._max_scan)
        return exp.Select().from_(rows.subquery("scanned")), [exp.column(name) for name in rows.named_selects]

    def _run(self, select: exp.Select, limit: int = 1) -> Rows:
        key = (select.sql(self.source.dialect), limit)
        if key not in self._answers:
            self._answers[key] = self.source.run(key[0], max_rows=limit)
        return self._answers[key]
