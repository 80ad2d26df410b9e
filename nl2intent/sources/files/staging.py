"""A table of text cells in DuckDB, on its way from a file to a typed table."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from duckdb import DuckDBPyConnection

CELLS = "nl2intent_cells"
SPACES = " \t\n\u00a0\u3000\u200b\ufeff"


def quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def literal(text: str) -> str:
    return "'" + text.replace("'", "''") + "'"


def tidy(cell: str) -> str:
    return cell.strip(SPACES)


def tidy_sql(cell: str, spaces: str = SPACES) -> str:
    """Trims a cell, unwraps Excel's ="007", and makes an empty one NULL. Most cells need only the cheap first test."""
    ends = [f"{end}({cell}, {literal(space)})" for space in spaces for end in ("prefix", "suffix")]
    untidy = " OR ".join([f"prefix({cell}, '=')", f"{cell} = ''", *ends])
    trimmed = f"""regexp_replace(trim({cell}, {literal(SPACES)}), '^="(.*)"$', '\\1')"""
    return f"CASE WHEN {untidy} THEN nullif({trimmed}, '') ELSE {cell} END"


@dataclass
class Staged:
    """`CELLS` has the text columns c0, c1…, one for each header; its rowid keeps the file's order."""

    connection: DuckDBPyConnection
    origin: str
    headers: list[str] = field(default_factory=list)
    separator: str = ","
    titles: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    @property
    def columns(self) -> list[str]:
        return [f"c{index}" for index in range(len(self.headers))]

    def run(self, sql: str) -> list[tuple[Any, ...]]:
        return self.connection.execute(sql).fetchall()

    def first(self, column: str, condition: str, table: str = CELLS) -> str | None:
        """The column's first cell that meets a condition."""
        found = self.run(f"SELECT {column} FROM {table} WHERE {column} IS NOT NULL AND ({condition}) LIMIT 1")
        return found[0][0] if found else None

    def note(self, text: str) -> None:
        self.notes.append(f"{self.origin}: {text}")
