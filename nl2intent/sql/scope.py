"""One SELECT over a table. Reading a column joins the tables that lead to it, and no others."""

from __future__ import annotations

from collections.abc import Callable, Collection
from dataclasses import dataclass
from datetime import datetime

from sqlglot import exp

from nl2intent.intent import Filter, Intent
from nl2intent.policy import Access
from nl2intent.schema import Dimension, Join, Subject
from nl2intent.schema.fragments import parse_fragment
from nl2intent.sql.dialect import Dialect
from nl2intent.sql.nodes import Node, binary, both, call, rebuild
from nl2intent.sql.plan import Range
from nl2intent.sql.planning import unused_name


@dataclass(frozen=True)
class Target:
    """What a query is compiled for. Scans, filters and nested queries call one another through its two functions."""

    subject: Subject
    dialect: Dialect
    access: Access | None
    intent: Intent
    data_end: datetime
    test: Callable[[Scope, Filter], Node]
    selection: Callable[[Target, Intent], exp.Select]

    def labels(self, dimension: Dimension) -> dict[str, str]:
        """Users see the SQL, so it names no value that is hidden from them."""
        access = self.access
        return {
            value: label
            for value, label in dimension.labels.items()
            if not (access and access.hides_value(self.subject, dimension.id, value))
        }


def adapted(tree: Node, dialect: Dialect, column: Callable[[exp.Column], Node | None]) -> Node:
    """A copy of SQL that a dictionary or a policy holds, which divides exactly and counts characters, not bytes."""

    def swap(node: Node) -> Node | None:
        if isinstance(node, exp.Column):
            return column(node)
        if isinstance(node, exp.Div) and not node.args.get("typed"):
            return dialect.divide(rebuild(node.this, swap), rebuild(node.expression, swap))
        if name := dialect.character_functions.get(type(node)):
            return call(name, *(rebuild(node.args[key], swap) for key in node.arg_types if node.args.get(key)))
        return None

    return rebuild(tree, swap)


class Scope:
    """Every read of a table's rows starts here, so each is limited to the rows that the policy grants.

    `date` is what a period with no dimension applies to. `filters` and `ranges` are the conditions of the question,
    for what is computed over the same rows. A row of `table` needs a row in each of the `required` child tables.
    """

    def __init__(
        self,
        target: Target,
        table: str,
        *,
        date: str | None = None,
        filters: tuple[Filter, ...] = (),
        ranges: tuple[Range, ...] = (),
        required: Collection[Join] = (),
    ) -> None:
        self.target, self.subject, self.dialect = target, target.subject, target.dialect
        self.table, self.date, self.filters, self.ranges = table, date, filters, ranges
        self._required = required
        self._aliases: dict[str, str] = {}
        self._derived: dict[object, str] = {}
        self.select = exp.Select(expressions=[], from_=exp.From(this=self._source(table)))
        if granted := self._granted(table):
            self.select.set("where", exp.Where(this=target.test(self, granted)))

    def _granted(self, table: str) -> Filter | None:
        return self.target.access.row_filter(self.subject, table) if self.target.access else None

    def _new_alias(self, wanted: str) -> str:
        return unused_name(wanted, {*self._aliases.values(), *self._derived.values()})

    def _source(self, table_id: str) -> Node:
        table, name = self.subject.tables[table_id], self.dialect.identifier
        alias = self._aliases[table_id] = self._new_alias(table_id)
        return exp.Table(
            this=name(table.source),
            db=name(table.schema) if table.schema else None,
            alias=exp.TableAlias(this=name(alias)) if alias != table.source else None,
        )

    def _join(self, source: Node, tests: list[Node], *, keep_all: bool = True) -> None:
        if tests:
            self.select.append("joins", exp.Join(this=source, on=both(tests), side="LEFT" if keep_all else None))
        else:
            self.select.append("joins", exp.Join(this=source, kind="CROSS"))

    def _key_tests(self, join: Join) -> list[Node]:
        source, target, column = self._aliases[join.source], self._aliases[join.target], self.dialect.column
        pairs = zip(join.columns, self.subject.tables[join.target].key, strict=True)
        return [binary(exp.EQ, column(source, own), column(target, key)) for own, key in pairs]

    def alias(self, table: str) -> str:
        if table not in self._aliases:
            path = self.subject.paths[self.table].get(table)
            if path is None:
                link = self.subject.child_links(self.table, table)[0]
                self._join_child(link)
                path = self.subject.paths[link.source][table]
            for join in path:
                if join.target not in self._aliases:
                    self._join(self._source(join.target), self._key_tests(join))
        return self._aliases[table]

    def _join_child(self, link: Join) -> None:
        if link.source not in self._aliases:
            source = self._source(link.source)
            if self._granted(link.source):
                child = Scope(self.target, link.source)
                everything = exp.Column(this=exp.Star(), table=self.dialect.identifier(child.alias(link.source)))
                source = self.dialect.subquery(child.selecting(everything), self._aliases[link.source])
            self._join(source, self._key_tests(link), keep_all=link not in self._required)

    def attach(
        self, key: object, name: str, query: Callable[[], exp.Query], on: Callable[[str], list[Node]] = lambda _: []
    ) -> str:
        """Joins a subquery, once for each key, and gives its alias. With no tests to join `on`, it has one row."""
        if key not in self._derived:
            alias = self._derived[key] = self._new_alias(name)
            self._join(self.dialect.subquery(query(), alias), on(alias))
        return self._derived[key]

    def selecting(self, *columns: Node) -> exp.Select:
        self.select.set("expressions", list(columns))
        return self.select

    def dimension(self, dimension_id: str | None) -> Dimension:
        return self.subject.dimensions[dimension_id or self.date or ""]

    def stored(self, dimension: Dimension) -> Node:
        if dimension.expr:
            return self.fragment(dimension.expr, dimension.table)
        return self.dialect.column(self.alias(dimension.table), dimension.column)

    def fragment(self, sql: str, table_id: str) -> Node:
        dialect, alias, table = self.dialect, self.alias(table_id), self.subject.tables[table_id]
        own_names = {"", table.id.lower(), table.source.lower(), (table.copy_of or "").lower()}

        def qualified(column: exp.Column) -> Node | None:
            if column.table.lower() not in own_names:
                return None
            # An unquoted name stays so, for the engine to fold its case.
            quoted = column.this.quoted or dialect.needs_quotes(column.name.lower())
            return exp.Column(this=exp.Identifier(this=column.name, quoted=quoted), table=dialect.identifier(alias))

        return adapted(parse_fragment(sql, self.subject.dictionary.dialect), dialect, qualified)
