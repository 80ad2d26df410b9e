"""Writing to a terminal: exit codes, safe text, JSON, and tables that line up in Chinese."""

from __future__ import annotations

import json
import re
import sys
import unicodedata
from collections.abc import Collection, Sequence
from enum import IntEnum
from typing import Any

MAX_CELL_WIDTH = 60
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


class Exit(IntEnum):
    OK = 0
    NO = 1  # it ran, and the answer is no: a question declined, a case that differs, a fault found
    ERROR = 2
    INTERNAL = 70
    INTERRUPTED = 130
    BROKEN_PIPE = 141

    @classmethod
    def of(cls, status: str) -> Exit:
        return cls.OK if status == "ok" else cls.ERROR if status == "error" else cls.NO


def show(text: str = "") -> None:
    print(_printable(text))


def warn(text: str) -> None:
    print(_printable(text), file=sys.stderr)


def show_json(value: Any) -> None:
    print(json.dumps(value, ensure_ascii=False, indent=2))


def table(rows: Sequence[Sequence[str]], *, right: Collection[int] = ()) -> str:
    """The first row is the header. The columns whose indexes are in `right` align to the right."""
    cells = [[_clipped(" ".join(_printable(cell).split())) for cell in row] for row in rows]
    widths = [max(map(width, column)) for column in zip(*cells, strict=True)]
    cells.insert(1, ["-" * size for size in widths])

    def padded(cell: str, column: int) -> str:
        gap = " " * (widths[column] - width(cell))
        return gap + cell if column in right else cell + gap

    return "\n".join("  ".join(padded(cell, column) for column, cell in enumerate(row)).rstrip() for row in cells)


def width(text: str) -> int:
    """In a terminal's columns: two for a Chinese character, none for a combining mark."""
    visible = (character for character in text if unicodedata.category(character) not in ("Mn", "Me", "Cf"))
    return sum(2 if unicodedata.east_asian_width(character) in "WF" else 1 for character in visible)


def _clipped(text: str) -> str:
    kept = text[:MAX_CELL_WIDTH]
    while width(kept) > MAX_CELL_WIDTH:
        kept = kept[:-1]
    return text if kept == text else kept[:-3] + "..."


def _printable(text: str) -> str:
    """Stored values and questions are shown, never obeyed: an escape sequence in one must not reach the terminal."""
    return _CONTROL.sub("\ufffd", text)
