"""A result's rows, with what is needed to read them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from nl2intent.intent import Intent
from nl2intent.schema import Subject
from nl2intent.sources import Cell


@dataclass(frozen=True)
class Figures:
    """The columns are the Intent's dimensions, then its metrics. With `totals`, the last row is the total."""

    intent: Intent
    subject: Subject
    columns: Sequence[str]
    rows: Sequence[tuple[Cell, ...]]
    language: str
