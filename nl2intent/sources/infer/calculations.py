"""A glossary's formula as dictionary entries: SUM(金额) is a metric, and 销售额 / COUNT(*) is arithmetic on two."""

from __future__ import annotations

import json
import re
import unicodedata

import sqlglot
from sqlglot import exp
from sqlglot.errors import SqlglotError

from nl2intent.sources.infer.draft import Entry
from nl2intent.sources.infer.editing import Editor

_AGGREGATES: dict[type, str] = {
    exp.Sum: "sum",
    exp.Avg: "avg",
    exp.Min: "min",
    exp.Max: "max",
    exp.Count: "count",
    exp.Median: "median",
}
_OPERATORS: dict[type, str] = {exp.Add: "+", exp.Sub: "-", exp.Mul: "*", exp.Div: "/"}
_TYPED = str.maketrans("×÷‘’", "*/''")
_HOW = "write an aggregate such as SUM(amount), or + - * / on aggregates and other metrics"


class Calculations:
    """Raises ValueError with the mend."""

    def __init__(self, editor: Editor, table: str | None, where: str | None) -> None:
        self.editor, self.table = editor, table
        self.dialect: str = editor.dictionary["dialect"]
        self.where = self._parse(where) if where else None

    def define(self, name: str, formula: str) -> Entry:
        """Adds the metric, in place of an inferred one of that name."""
        tree = self._parse(formula)
        if type(tree) in _AGGREGATES:
            owner, entry = self._aggregate(tree)
        else:
            owner, entry = self.editor.dictionary, {"formula": self._arithmetic(tree)}
        metrics = owner.setdefault("metrics", {})
        metric_id = next((key for key, old in metrics.items() if old["name"] == name), None)
        metrics[metric_id or self.editor.new_id(name)] = entry = {"name": name} | entry
        return entry

    def _parse(self, text: str) -> exp.Expr:
        # Quoted names and values are as the data has them; the rest may be typed with a Chinese keyboard.
        pieces = re.split(r"""('[^']*'|"[^"]*"|`[^`]*`)""", text.translate(_TYPED).lstrip("=＝"))
        pieces[::2] = [unicodedata.normalize("NFKC", piece) for piece in pieces[::2]]
        try:
            return sqlglot.parse_one("".join(pieces), read=self.dialect)
        except (SqlglotError, RecursionError):
            raise ValueError(f"can't read {text!r}; check its brackets and quotes") from None

    def _aggregate(self, tree: exp.Expr) -> tuple[Entry, Entry]:
        """The table's entry, and the metric's."""
        agg, argument = _AGGREGATES[type(tree)], tree.this
        if isinstance(argument, exp.Distinct):
            if agg != "count" or len(argument.expressions) != 1:
                raise ValueError("DISTINCT goes only in COUNT, with one column")
            agg, argument = "count_distinct", argument.expressions[0]
        parts = {"expr": None if isinstance(argument, exp.Star) else argument, "where": self.where}
        written = {key: part for key, part in parts.items() if part is not None}
        table = self._table_of([column for part in written.values() for column in part.find_all(exp.Column)])
        return self.editor.tables[table], {"agg": agg} | {key: self._sql(part, table) for key, part in written.items()}

    def _table_of(self, columns: list[exp.Column]) -> str:
        tables = self.editor.within(self.table or next(filter(None, (column.table for column in columns)), None))
        if len(tables) > 1:
            tables = [table for table in tables if all(self.editor.find_column(table, c.name) for c in columns)]
        if len(tables) != 1:
            raise ValueError(f"{'several tables fit' if tables else 'no table has the columns of'} it; give its table")
        return tables[0]

    def _sql(self, tree: exp.Expr, table: str) -> str:
        def stored(node: exp.Expr) -> exp.Expr:
            if not isinstance(node, exp.Column):
                return node
            if node.table and self.editor.table(node.table) != table:
                raise ValueError("an aggregate and its condition read the columns of one table")
            return exp.column(self.editor.column(table, node.name), quoted=True)

        return tree.transform(stored).sql(self.dialect)

    def _arithmetic(self, tree: exp.Expr) -> str:
        if type(tree) in _OPERATORS:
            return f"{self._arithmetic(tree.this)} {_OPERATORS[type(tree)]} {self._arithmetic(tree.expression)}"
        if isinstance(tree, exp.Paren):
            return f"({self._arithmetic(tree.this)})"
        if tree.is_number:
            return tree.sql()
        if type(tree) in _AGGREGATES:
            return json.dumps(self._part(tree), ensure_ascii=False)
        if not isinstance(tree, exp.Column):
            raise ValueError(f"can't use {tree.sql()!r}; {_HOW}")
        if self.where:
            raise ValueError(f"a condition can't apply to the metric {tree.name!r}; write out its aggregate")
        if not (found := self.editor.metric(tree.name, tree.table)):
            raise ValueError(f"no metric above it is called {tree.name!r}; {_HOW}")
        return json.dumps(found[0], ensure_ascii=False)

    def _part(self, tree: exp.Expr) -> str:
        """The id of a metric that is this aggregate, added if there is none."""
        owner, entry = self._aggregate(tree)
        metrics: dict[str, Entry] = owner.setdefault("metrics", {})
        for metric_id, other in metrics.items():
            if all(other.get(key) == entry.get(key) for key in ("agg", "expr", "where", "snapshot")):
                return metric_id
        metric_id = self.editor.new_id(tree.sql())
        metrics[metric_id] = {"name": metric_id} | entry
        return metric_id
