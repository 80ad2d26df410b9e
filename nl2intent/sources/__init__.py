"""Files and databases: opening them, querying them safely, and fitting a subject to them."""

from nl2intent.sources.binding import bind
from nl2intent.sources.errors import (
    ConnectionLostError,
    QueryCancelledError,
    QueryTimeoutError,
    SourceError,
    UnsafeQueryError,
)
from nl2intent.sources.layout import ColumnInfo, ColumnType, ForeignKey, TableInfo
from nl2intent.sources.opening import open_source
from nl2intent.sources.rows import Cell, Rows
from nl2intent.sources.source import Source

__all__ = [
    "Cell",
    "ColumnInfo",
    "ColumnType",
    "ConnectionLostError",
    "ForeignKey",
    "QueryCancelledError",
    "QueryTimeoutError",
    "Rows",
    "Source",
    "SourceError",
    "TableInfo",
    "UnsafeQueryError",
    "bind",
    "open_source",
]
