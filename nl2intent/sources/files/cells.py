"""One column of text cells, and the questions that deciding its type asks of it."""

from __future__ import annotations

import re
from dataclasses import dataclass

from nl2intent.sources.files.headers import Header, Learned, listed
from nl2intent.sources.files.staging import CELLS, Staged, literal

SAMPLE_CELLS = 300
# A long column of few values, such as dates, is tested and converted once for each value.
MAX_LISTED_VALUES = 5000
LONG_COLUMN = 4 * MAX_LISTED_VALUES
VALUES = "nl2intent_values"
_WIDE = "０１２３４５６７８９．－％／："
_NARROW = "0123456789.-%/:"


@dataclass(frozen=True)
class Reading:
    sql: str
    learned: Learned | None = None


class Cells:
    """A sample rules a type out cheaply; only the whole column rules one in."""

    def __init__(self, staged: Staged, column: str, name: str) -> None:
        self.staged, self.column, self.name = staged, column, name
        self.header = Header.read(name)
        self.table = CELLS
        self.value = column  # SQL for a cell that is to become a number or a date
        self.refused = False
        self.odd: str | None = None  # the first cell that spoilt a pattern which most cells fit
        marks = ", ".join(map(literal, sorted({*listed("cell_missing"), "—", "——", "–", "－", "\\n"})))
        # No mark for a missing value starts with a digit, which is quicker to test.
        self._is_missing = (
            f"CASE WHEN {column} >= '0' AND {column} < ':' THEN false ELSE lower({column}) IN ({marks}) END"
        )
        found = staged.run(f"SELECT {column} FROM {CELLS} WHERE NOT {self._is_missing} LIMIT {SAMPLE_CELLS}")
        self.sample: list[str] = [cell for (cell,) in found]

    def prepare(self) -> None:
        """Readies `value` and `table` for questions about the whole column."""
        column, run = self.column, self.staged.run
        head = f"SELECT count(*), count(DISTINCT {column}) FROM (SELECT {column} FROM {CELLS} LIMIT {LONG_COLUMN})"
        ((rows, distinct),) = run(head)
        if rows == LONG_COLUMN and distinct <= MAX_LISTED_VALUES:
            values = f"SELECT DISTINCT {column} FROM {CELLS} WHERE {column} IS NOT NULL ORDER BY 1"
            ((count,),) = run(f"CREATE OR REPLACE TEMP TABLE {VALUES} AS {values} LIMIT {MAX_LISTED_VALUES + 1}")
            self.table = VALUES if count <= MAX_LISTED_VALUES else CELLS
        if self.staged.first(column, self._is_missing, self.table):
            self.value = f"CASE WHEN NOT {self._is_missing} THEN {column} END"
        if any(re.search(f"[{_WIDE}]", cell) for cell in self.sample):
            self.value = f"translate({self.value}, '{_WIDE}', '{_NARROW}')"
            self.sample = [cell.translate(str.maketrans(_WIDE, _NARROW)) for cell in self.sample]

    def on_each_row(self, sql: str) -> str:
        """The same conversion, as a look-up where the column has few values."""
        if self.table == CELLS:
            return sql
        converted = self.staged.run(f"SELECT {self.column}, CAST({sql} AS VARCHAR), typeof({sql}) FROM {VALUES}")
        cells = ", ".join(literal(cell) for cell, _, _ in converted)
        results = ", ".join("NULL" if result is None else literal(result) for _, result, _ in converted)
        return f"CAST([{results}] AS {converted[0][2]}[])[enum_code(CAST({self.column} AS ENUM({cells})))::INT + 1]"

    def first(self, condition: str) -> str | None:
        """The first cell that meets a condition, leaving aside marks for a missing value such as N/A."""
        return self.staged.first(self.column, f"({condition}) AND ({self.value}) IS NOT NULL", self.table)

    def all_match(self, pattern: str) -> bool:
        misfits = [cell for cell in self.sample if not re.fullmatch(pattern, cell)]
        if not misfits and len(self.sample) < SAMPLE_CELLS:
            return True
        odd = misfits[0] if misfits else self.first(f"NOT regexp_full_match({self.value}, {literal(pattern)})")
        if odd and len(misfits) * 3 <= len(self.sample):
            self.odd = odd
        return odd is None

    def note(self, text: str) -> None:
        self.staged.note(f"the column {self.name!r} {text}")

    def refuse(self, reason: str) -> None:
        self.refused = True
        self.note(f"is kept as text: it {reason}")
