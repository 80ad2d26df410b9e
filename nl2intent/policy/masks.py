"""Masks: each is an SQL expression on `value`, so the database never sends what is hidden."""

from __future__ import annotations

from dataclasses import dataclass

from sqlglot import exp

from nl2intent.schema.fragments import parse_fragment

_ALL = "WHEN value IS NOT NULL THEN '***'"


def _keep_ends(shortest: int, head: int, stars: int) -> str:
    ends = f"SUBSTRING(value, 1, {head}) || '{'*' * stars}' || SUBSTRING(value, LENGTH(value) - 3, 4)"
    return f"CASE WHEN LENGTH(value) >= {shortest} THEN {ends} {_ALL} END"


# A value too short to keep any part of is hidden whole.
STYLES = {
    "full": f"CASE {_ALL} END",
    "phone": _keep_ends(shortest=11, head=3, stars=4),
    "id_card": _keep_ends(shortest=15, head=3, stars=11),
    "name": f"CASE WHEN LENGTH(value) >= 2 THEN SUBSTRING(value, 1, 1) || '**' {_ALL} END",
    "email": (
        "CASE WHEN STRPOS(value, '@') > 2 THEN SUBSTRING(value, 1, 1) || '***' || "
        f"SUBSTRING(value, STRPOS(value, '@'), LENGTH(value)) {_ALL} END"
    ),
}


@dataclass(frozen=True)
class Mask:
    sql: str
    dialect: str = "duckdb"

    def over(self, value: exp.Expr) -> exp.Expr:
        """The text that is shown in place of `value`."""
        text = exp.Cast(this=value.copy(), to=exp.DataType.build("text"))
        tree = parse_fragment(self.sql, self.dialect)
        return tree.transform(lambda node: text.copy() if isinstance(node, exp.Column) else node)


FULL = Mask(STYLES["full"])


def check_expression(sql: str, dialect: str) -> None:
    """Raises ValueError with the mend."""
    tree = parse_fragment(sql, dialect)
    if isinstance(tree, exp.Column):
        raise ValueError("this mask hides nothing; write an expression such as SUBSTRING(value, 1, 2) || '***'")
    for column in tree.find_all(exp.Column):
        if column.sql().lower() != "value":
            raise ValueError(f"a mask can't read {column.name!r}; write `value` for the field that it masks")
