"""One column of text cells, and the questions that deciding its type asks of it."""

from __future__ import annotations

import re
from dataclasses import dataclass

from nl2intent.genies.query import fold
from nl2intent.sources.files.headers import Header, Learned, listed
from nl2intent.sources.files.staging import CELLS, Staged, literal

SAMPLE_CELLS = 300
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
        self.refused = False
        self.odd: str | None = None  # the first cell that spoilt a pattern which most cells fit
        missing = listed("cell_missing")
        self._marks = ", ".join(map(literal, sorted({*missing, "—", "——", "–", "－", "\\n"})))
        self.value = f"CASE WHEN lower({column}) NOT IN ({self._marks}) THEN {column} END"
        found = staged.run(f"SELECT {column} FROM {CELLS} WHERE ({self.value}) IS NOT NULL LIMIT {SAMPLE_CELLS}")
        self.sample: list[str] = [cell for (cell,) in found]
        if any(re.fullmatch(f"[{_WIDE}，]+", cell) for cell in self.sample):
            self.value = f"translate({self.value}, '{_WIDE}', '{_NARROW}')"
            self.sample = [fold(cell) for cell in self.sample]

    def first(self, condition: str) -> str | None:
        """The first cell that meets a condition, leaving aside marks for a missing value such as N/A."""
        return self.staged.first(self.column, f"({condition}) AND ({self.value}) IS NOT NULL")

    def all_match(self, pattern: str) -> bool:
        misfits = [cell for cell in self.sample if not re.fullmatch(pattern, cell)]
        odd = misfits[0] if misfits else self.first(f"NOT regexp_full_match({self.value}, {literal(pattern)})")
        if odd and len(misfits) * 3 <= len(self.sample):
            self.odd = odd
        return odd is None

    def note(self, text: str) -> None:
        self.staged.note(f"the column {self.name!r} {text}")

    def refuse(self, reason: str) -> None:
        self.refused = True
        self.note(f"is kept as text: it {reason}")
