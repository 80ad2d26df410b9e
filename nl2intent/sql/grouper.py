"""GROUP BY, with the aggregates that need the rows numbered first: medians on some engines, and first occurrences."""

from __future__ import annotations

from collections.abc import Mapping

from sqlglot import exp

from nl2intent.intent import Agg, Grouping
from nl2intent.sql.dialect import Dialect
from nl2intent.sql.nodes import Node, binary, both, call, clone, count_rows, not_null, number, plus, when, window
from nl2intent.sql.planning import key_name, unused_name

_FUNCTIONS = {Agg.SUM: exp.Sum, Agg.AVG: exp.Avg, Agg.MIN: exp.Min, Agg.MAX: exp.Max, Agg.COUNT: exp.Count}
_NUMBERED = "numbered"


def aggregate(dialect: Dialect, agg: Agg, value: Node | None) -> Node:
    """One of the aggregates that every engine has, also as a window."""
    if value is None:
        return count_rows()
    return _FUNCTIONS[agg](this=dialect.fill(dialect.real, value) if agg is Agg.AVG else value)


class Grouper:
    """Groups `rows` by `keys`, of which those in `texts` may be text. A key that is a number is the same on all."""

    def __init__(
        self, dialect: Dialect, rows: exp.Select, keys: Mapping[Grouping, Node], texts: set[Grouping], *, numbered: bool
    ) -> None:
        self._dialect, self._rows, self._texts = dialect, rows, texts
        self._names: set[str] = set()
        self._varying = {grouping: key for grouping, key in keys.items() if not key.is_number}
        self.select = dialect.select_from(rows, _NUMBERED) if numbered else rows
        self._keys = dict(keys)
        if numbered:
            self._keys |= {
                grouping: self.row(clone(key), key_name(grouping)) for grouping, key in self._varying.items()
            }
        if numbered and not self._varying:
            self.row(number(1), "one")  # a count of rows reads no column, but a SELECT needs one
        if self._varying:
            self.select.set("group", exp.Group(expressions=self._identity({g: self._keys[g] for g in self._varying})))

    @property
    def has_groups(self) -> bool:
        """False if there is one row of results, even for no rows."""
        return bool(self._varying)

    def _identity(self, keys: Mapping[Grouping, Node]) -> list[Node]:
        identity = self._dialect.identity
        return [part for grouping, key in keys.items() for part in identity(clone(key), grouping in self._texts)]

    def key(self, grouping: Grouping) -> Node:
        return clone(self._keys[grouping])

    def row(self, value: Node, name: str = "value") -> Node:
        """A row's value, as an aggregate can read it."""
        if self.select is self._rows:
            return value
        self._names.add(name := unused_name(name, self._names))
        self._rows.append("expressions", self._dialect.named(value, name))
        return self._dialect.column(_NUMBERED, name)

    def aggregate(self, agg: Agg, value: Node | None, *, is_text: bool = False) -> Node:
        dialect = self._dialect
        if value is None:
            return count_rows()
        if agg is Agg.COUNT_DISTINCT:
            return exp.Count(this=exp.Distinct(expressions=dialect.identity(self.row(value), is_text)[-1:]))
        if agg is Agg.MEDIAN:
            return dialect.fill(dialect.median, self.row(value)) if dialect.median else self._median(value)
        if dialect.empty_suffix and not self.has_groups and agg is not Agg.COUNT:
            return call(agg + dialect.empty_suffix, aggregate(dialect, agg, self.row(value)).this)
        return aggregate(dialect, agg, self.row(value))

    def _median(self, value: Node) -> Node:
        place = window(exp.RowNumber(), self._identity(self._varying), self._dialect.order(clone(value)))
        size = window(exp.Count(this=clone(value)), self._identity(self._varying))
        place, size = self.row(place, "place"), self.row(size, "size")
        middle = exp.Between(this=binary(exp.Mul, place, 2), low=size, high=plus(clone(size), 2))
        return aggregate(self._dialect, Agg.AVG, when(middle, self.row(value)))

    def count_once(self, values: list[Node], first_in: Grouping | None) -> Node:
        """Counts the distinct combinations: in each group, or only in the first period of `first_in` to hold them."""
        dialect = self._dialect
        others = {grouping: key for grouping, key in self._varying.items() if grouping != first_in}
        partition = self._identity(others) + [dialect.identity(clone(value), True)[-1] for value in values]
        order = dialect.order(clone(self._varying[first_in] if first_in else values[0]))
        place = self.row(window(exp.RowNumber(), partition, order), "place")
        return exp.Count(this=when(both([binary(exp.EQ, place, 1), not_null(self.row(values[0]))]), number(1)))
