"""The SQL fragments of a dictionary, parsed once."""

from __future__ import annotations

from functools import lru_cache

import sqlglot
from sqlglot import exp
from sqlglot.errors import SqlglotError


def check_dialect(dialect: str) -> None:
    try:
        sqlglot.Dialect.get_or_raise(dialect)
    except ValueError:
        raise ValueError(f"unknown dialect {dialect!r}; use a name like duckdb, postgres or mysql") from None


@lru_cache(maxsize=4096)
def parse_fragment(fragment: str, dialect: str) -> exp.Expr:
    """One expression on a row. The tree is shared: copy it before use. Raises ValueError with the mend."""
    try:
        tree, *further = sqlglot.parse(fragment, read=dialect)
    except (SqlglotError, RecursionError):
        raise ValueError(f"{fragment!r} is not valid {dialect} SQL; check its brackets and quotes") from None
    if further or not isinstance(tree, exp.Condition | exp.Paren | exp.AtTimeZone) or tree.find(exp.Query, exp.Star):
        raise ValueError(f"{fragment!r} must be one expression on this table's columns, with no subquery")
    if tree.find(exp.AggFunc, exp.Window):
        raise ValueError(f"{fragment!r} aggregates; give the row's value here and the aggregate as `agg`")
    return tree
