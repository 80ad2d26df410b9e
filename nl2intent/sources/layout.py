"""The tables of a database, as its catalog describes them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from typing import Any

from sqlglot import exp
from sqlglot.errors import SqlglotError

_Type = exp.DataType.Type


class ColumnType(StrEnum):
    TEXT = "text"
    INTEGER = "integer"
    NUMBER = "number"
    BOOLEAN = "boolean"
    DATE = "date"
    TIMESTAMP = "timestamp"
    OTHER = "other"  # binary, nested, a time of day, or undeclared in SQLite


@dataclass(frozen=True)
class ColumnInfo:
    name: str
    type: ColumnType  # SQLite doesn't enforce it: a date there is text or a number
    native_type: str
    comment: str | None = None

    @property
    def is_money(self) -> bool:
        """PostgreSQL's `money` comes as text, can't be averaged, and compares with no number until it is cast."""
        return self.native_type == "money"


@dataclass(frozen=True)
class ForeignKey:
    columns: tuple[str, ...]
    target_schema: str | None
    target_table: str
    target_columns: tuple[str, ...]


@dataclass(frozen=True)
class TableInfo:
    name: str
    schema: str | None  # None where the bare name finds the table
    comment: str | None
    columns: tuple[ColumnInfo, ...]
    primary_key: tuple[str, ...] = ()
    foreign_keys: tuple[ForeignKey, ...] = ()
    is_view: bool = False


_FAMILIES = (
    (ColumnType.BOOLEAN, {_Type.BOOLEAN}),
    (ColumnType.INTEGER, {*exp.DataType.INTEGER_TYPES, _Type.YEAR} - {_Type.BIT}),
    (ColumnType.NUMBER, exp.DataType.REAL_TYPES),
    (ColumnType.DATE, {_Type.DATE, _Type.DATE32}),
    (ColumnType.TIMESTAMP, exp.DataType.TEMPORAL_TYPES - {_Type.TIME, _Type.TIMETZ}),
    (ColumnType.TEXT, {*exp.DataType.TEXT_TYPES, _Type.BPCHAR, _Type.FIXEDSTRING, _Type.UUID}),
    (ColumnType.TEXT, {_Type.TINYTEXT, _Type.MEDIUMTEXT, _Type.LONGTEXT, _Type.ENUM, _Type.ENUM8, _Type.ENUM16}),
)


@lru_cache(maxsize=1024)
def column_type(native: str, dialect: str) -> ColumnType:
    try:
        parsed = exp.DataType.build(native, dialect=dialect)
    except (SqlglotError, ValueError):
        return ColumnType.OTHER
    while parsed.this == _Type.LOWCARDINALITY:
        parsed = parsed.expressions[0]
    return next((plain for plain, members in _FAMILIES if parsed.this in members), ColumnType.OTHER)


def assemble(dialect: str, columns: Iterable[Sequence[Any]], keys: Iterable[Sequence[Any]] = ()) -> list[TableInfo]:
    """Tables from the rows of two catalog queries, each in the order of its columns.

    columns: schema, table, table's comment, whether a view, column, type, column's comment
    keys: schema, table, constraint, column, target schema, target table (None in a primary key), target column
    """
    listed: dict[tuple[Any, ...], list[ColumnInfo]] = defaultdict(list)
    for schema, table, table_comment, is_view, name, native, comment in columns:
        column = ColumnInfo(name, column_type(native, dialect), native, comment or None)
        listed[schema, table, table_comment or None, bool(is_view)].append(column)
    constraints: dict[tuple[Any, ...], list[tuple[str, str]]] = defaultdict(list)
    for schema, table, constraint, name, target_schema, target_table, target_column in keys:
        constraints[schema, table, constraint, target_schema, target_table].append((name, target_column))
    primary: dict[tuple[Any, ...], tuple[str, ...]] = {}
    foreign: dict[tuple[Any, ...], list[ForeignKey]] = defaultdict(list)
    for (schema, table, _, target_schema, target_table), pairs in constraints.items():
        own, targets = zip(*pairs, strict=True)
        if target_table is None:
            primary[schema, table] = own
        else:
            foreign[schema, table].append(ForeignKey(own, target_schema, target_table, targets))
    return [
        TableInfo(
            table,
            schema,
            comment,
            tuple(found),
            primary.get((schema, table), ()),
            tuple(foreign[schema, table]),
            is_view,
        )
        for (schema, table, comment, is_view), found in listed.items()
    ]
