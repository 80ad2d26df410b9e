"""What can differ between engines. The defaults are DuckDB's; `dialects.py` lists the differences."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property

import sqlglot
from sqlglot import exp

from nl2intent.errors import UnsupportedError
from nl2intent.sql.nodes import Node, binary, call, clone, is_null, number, operand, rebuild, string

_FUNCTION = re.compile(r"\b(?!CAST|EXTRACT|CONVERT\(|PERCENTILE_CONT|quantile)(\w+)\(")
# Reserved by some engine, though sqlglot reads them as names.
_RESERVED = "user current_role current_schema session_user system_user authorization freeze transaction add nothing"


@cache
def _parse(template: str, dialect: str) -> Node:
    """The functions are disguised while parsing, so that sqlglot writes them back as they stand."""
    tree = sqlglot.parse_one(_FUNCTION.sub(r"_\1(", template), read=dialect)
    for function in tree.find_all(exp.Anonymous):
        function.set("this", function.name.removeprefix("_"))
    return tree


def truncations(template: str) -> dict[str, str]:
    return {grain: template.format(grain) for grain in ("week", "month", "quarter", "year")}


def _chained(node: Node) -> Node:
    """DATE(DATE(x, a), b) as DATE(x, a, b): before 3.46, SQLite's parser soon runs out of stack."""
    if isinstance(node, exp.Anonymous) and node.name in ("DATE", "DATETIME"):
        inner, *modifiers = node.expressions
        if isinstance(inner, exp.Anonymous) and inner.name in (node.name, "DATETIME"):
            return call(node.name, *inner.expressions, *modifiers)
    return node


@dataclass(frozen=True, kw_only=True, eq=False)
class Dialect:
    """A text field is a template: an expression in the engine's own SQL, on `x` and, if it takes two values, `y`."""

    name: str

    real: str = "x"  # a number whose quotients and means keep every digit
    integer: str = "CAST(x AS BIGINT)"
    median: str | None = "MEDIAN(CAST(x AS DOUBLE))"  # None: pick the middle rows by their numbers
    least: str = "LEAST(x, y)"
    greatest: str = "GREATEST(x, y)"
    empty_suffix: str = ""  # makes an aggregate of no rows NULL

    text: str = "CAST(x AS TEXT)"
    lower: str = "LOWER(x)"
    exact: str | None = None  # where `=` ignores case or trailing spaces: a value that doesn't
    sort_text: str | None = None  # orders text by code points, and leaves other types to their own order
    is_number: str | None = None  # where a number or boolean doesn't equal its text: whether `x` is one
    same: str = "x IS NOT DISTINCT FROM y"
    like_needs_escape: bool = True  # False: a backslash escapes by default
    lowers_ascii_only: bool = False
    compares_as_text: bool = False  # a column must be cast before it meets a text that may stand for a number
    expands_variables: bool = False  # ${name} is replaced even inside a literal
    character_functions: Mapping[type[Node], str] = field(default_factory=dict)  # where the usual ones count bytes

    date: str = "CAST(x AS DATE)"
    timestamp: str = "CAST(x AS TIMESTAMP)"
    dates_are_text: bool = False
    has_date_literals: bool = True  # DATE '2025-08-20', for any year
    from_digits: str = "CAST(TRY_STRPTIME(x, '%Y%m%d') AS DATE)"
    from_epoch: str = "MAKE_TIMESTAMP(x * 1000000)"  # seconds, to a timestamp in UTC
    from_utc: str | None = "TIMEZONE(y, TIMEZONE('UTC', CAST(x AS TIMESTAMP)))"  # `y` names the zone
    add_seconds: str = "x + TO_SECONDS(y)"
    add_days: str = "x + CAST(y AS INT)"
    add_months: str = "CAST(x + TO_MONTHS(y) AS DATE)"
    year: str = "YEAR(x)"
    month: str = "MONTH(x)"
    day: str = "DAY(x)"
    hour: str = "HOUR(x)"
    weekday: str = "ISODOW(x)"  # Monday is 1
    day_number: str = "x - CAST('1970-01-01' AS DATE)"
    # The first day of a week, month, quarter or year. Those that an engine lacks are computed from the parts above.
    starts: Mapping[str, str] = field(default_factory=lambda: truncations("CAST(DATE_TRUNC('{}', x) AS DATE)"))

    orders_nulls: bool = True  # it has NULLS LAST
    reuses_group_keys: bool = True  # a computed key may be part of another expression of its SELECT
    offsets_ranges: bool = True  # a window may be RANGE n PRECEDING
    types_union_pairwise: bool = False  # two NULLs that meet in a UNION become text
    join_settings: Mapping[str, int] = field(default_factory=dict)

    @cached_property
    def sqlglot(self) -> sqlglot.Dialect:
        return sqlglot.Dialect.get_or_raise(self.name)

    @cached_property
    def _reserved(self) -> frozenset[str]:
        words = (
            *self.sqlglot.tokenizer_class.KEYWORDS,
            *self.sqlglot.generator_class.RESERVED_KEYWORDS,
            *sqlglot.Dialect.get_or_raise("duckdb").generator_class.RESERVED_KEYWORDS,
            *_RESERVED.split(),
        )
        return frozenset(word.lower().split()[0] for word in words)

    def fill(self, template: str, x: Node, y: Node | float | None = None) -> Node:
        if template == "x":
            return x
        values = {"x": x, "y": number(y) if isinstance(y, int | float) else y}
        used = set()

        def swap(node: Node) -> Node | None:
            if type(node) is not exp.Column or (value := values.get(name := node.name)) is None:
                return None
            value = clone(value) if name in used else value
            used.add(name)
            return operand(value) if isinstance(node.parent, exp.Binary | exp.Unary) else value

        filled = rebuild(_parse(template, self.name), swap)
        return _chained(filled) if self.dates_are_text else filled

    def needs_quotes(self, name: str) -> bool:
        return name in self._reserved or not (name.isascii() and name.isidentifier() and name.islower())

    def identifier(self, name: str) -> exp.Identifier:
        return exp.Identifier(this=name, quoted=self.needs_quotes(name))

    def column(self, table: str, name: str) -> Node:
        return exp.Column(this=self.identifier(name), table=self.identifier(table))

    def named(self, value: Node, name: str) -> Node:
        return exp.Alias(this=value, alias=self.identifier(name))

    def subquery(self, query: exp.Query, alias: str) -> Node:
        return exp.Subquery(this=query, alias=exp.TableAlias(this=self.identifier(alias)))

    def select_from(self, query: exp.Query, alias: str) -> exp.Select:
        return exp.Select(expressions=[], from_=exp.From(this=self.subquery(query, alias)))

    def literal(self, text: str) -> Node:
        if "\0" in text or re.search("[\ud800-\udfff]", text):
            raise UnsupportedError("a text holds a character that SQL can't carry", "文本中含有 SQL 无法表示的字符")
        if self.expands_variables and "${" in text:
            return call("CONCAT", *map(string, re.split(r"(?<=\$)(?=\{)", text)))
        return string(text)

    def divide(self, dividend: Node | float, divisor: Node | float) -> Node:
        """Exact, and NULL for a divisor of zero."""
        top = self.fill(self.real, dividend if isinstance(dividend, Node) else number(dividend))
        bottom = divisor if isinstance(divisor, Node) else number(divisor)
        if not (bottom.is_number and float(bottom.to_py())):
            bottom = call("NULLIF", bottom, number(0))
        typed, safe = self.sqlglot.TYPED_DIVISION, self.sqlglot.SAFE_DIVISION
        return exp.Div(this=operand(top), expression=operand(bottom), typed=typed, safe=safe)

    def floor_divide(self, dividend: Node, divisor: int) -> Node:
        return call("FLOOR", self.divide(dividend, divisor))

    def identity(self, value: Node, is_text: bool) -> list[Node]:
        """What must be equal for two values to be one group."""
        return [value, self.fill(self.exact, clone(value))] if is_text and self.exact else [value]

    def matches(self, left: Node, right: Node, is_text: bool) -> list[Node]:
        """Tests that two values are one group, which NULLs are."""
        pairs = zip(self.identity(left, is_text), self.identity(right, is_text), strict=True)
        return [self.fill(self.same, one, other) for one, other in pairs]

    def order(
        self, value: Node, *, descending: bool = False, is_text: bool = False, alias: Node | None = None
    ) -> list[Node]:
        """ORDER BY items that put NULL last, and text in the order of its code points."""
        items = [] if self.orders_nulls else [self.native_order(is_null(clone(value)))]
        keys = [alias or value]
        if is_text and self.sort_text:
            keys = [self.fill(self.sort_text, clone(value)), *(keys if self.exact else ())]
        nulls_first = not (self.orders_nulls or descending)
        return items + [exp.Ordered(this=key, desc=descending or None, nulls_first=nulls_first) for key in keys]

    def native_order(self, value: Node) -> Node:
        """Ascending, with NULL wherever the engine puts it."""
        return exp.Ordered(this=value, nulls_first=self.sqlglot.NULL_ORDERING == "nulls_are_small")

    def arithmetic(self, operator: str, left: Node, right: Node) -> Node:
        if operator == "/":
            return self.divide(left, right)
        return binary({"+": exp.Add, "-": exp.Sub, "*": exp.Mul}[operator], left, right)
