"""SQL that reads a column as another type, in each engine's own dialect. None of it fails on a stray value."""

from __future__ import annotations

from sqlglot import exp

_PLAIN = "'^-?[0-9]+([.][0-9]+)?$'"
_AS_NUMBER = {
    "sqlite": "CASE WHEN {0} GLOB '*[0-9]*' AND NOT {0} GLOB '*[^0-9.+-]*' THEN {0} + 0 END",
    "postgres": "CASE WHEN {0} ~ " + _PLAIN + " THEN CAST({0} AS DECIMAL) END",
    "mysql": "CASE WHEN REGEXP_INSTR({0}, " + _PLAIN + ") = 1 THEN {0} + 0 END",
    "clickhouse": "toFloat64OrNull({0})",
}
_WHOLE = {"sqlite": "INTEGER", "mysql": "SIGNED", "clickhouse": "Nullable(Int64)"}


def reference(column: str, dialect: str) -> str:
    return exp.column(column, quoted=True).sql(dialect)


def as_number(column: str, dialect: str, *, whole: bool = False) -> str:
    """NULL where the text is not a number."""
    number = _AS_NUMBER.get(dialect, "TRY_CAST({0} AS DOUBLE)").format(reference(column, dialect))
    return f"CAST({number} AS {_WHOLE.get(dialect, 'BIGINT')})" if whole else number


def full_year(year: str) -> str:
    return f"CASE WHEN {year} >= 100 THEN {year} WHEN {year} >= 50 THEN {year} + 1900 ELSE {year} + 2000 END"


def first_day(column: str, dialect: str) -> str:
    """2024-03 as 2024-03-01."""
    return exp.DPipe(this=exp.column(column, quoted=True), expression=exp.convert("-01")).sql(dialect)


def with_dashes(column: str, dialect: str) -> str:
    return f"REPLACE({reference(column, dialect)}, '/', '-')"


def truth_as_text(column: str, dialect: str) -> str:
    """Engines print a boolean in different ways."""
    name = reference(column, dialect)
    return f"CASE WHEN {name} THEN 'true' WHEN NOT {name} THEN 'false' END"
