"""Where the table starts in a grid of cells: below any title, under a header of one or two rows."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import zip_longest

from nl2intent.errors import FileError
from nl2intent.genies.query import fold, has_han
from nl2intent.sources.files.headers import is_unit, listed

Row = Sequence[str]
_BRACKETS = "()（）[]"
_FIGURE = re.compile(r"[-+(¥￥$€£ ]*\d[-\d.,/: T年月日]*[%)元]?")
_YEAR_OR_MONTH = re.compile(r"(19|20)\d\d([-/年]\d\d?月?|年)?|\d\d?月")
_CAPTION = re.compile(r"# .*|[^(（]+[:：].*")


def _filled(row: Row) -> int:
    return sum(map(bool, row))


def _is_figure(cell: str) -> bool:
    return _FIGURE.fullmatch(cell) is not None


def _heads_figures(row: Row, below: Sequence[Row]) -> bool:
    """Whether a row has only words, and some of them stand above a column of figures."""
    if any(_is_figure(cell) and not _YEAR_OR_MONTH.fullmatch(cell) for cell in row):
        return False
    for cell, *under in zip_longest(row, *below, fillvalue=""):
        wordy = cell and not _is_figure(cell) and fold(cell) not in listed("cell_missing")
        if wordy and sum(map(_is_figure, under)) > 0.8 * _filled(under):
            return True
    return False


def _is_title(row: Row, width: int) -> bool:
    cells = set(filter(None, row))
    if width == 1:
        return row[0].startswith("# ")
    captions = sum(_CAPTION.fullmatch(cell) is not None for cell in cells)
    return len(cells) < 2 or row[0].startswith("# ") or (captions * 2 >= len(cells) and _filled(row) < width)


def _stacked(upper: Row, lower: Row) -> list[str]:
    """One name from two header rows, where an upper cell spans the empty ones to its right."""
    names, group = [], ""
    for top, bottom in zip_longest(upper, lower, fillvalue=""):
        group = top or group
        if not bottom or bottom == top:
            names.append(top)
        elif top and is_unit(bare := bottom.strip(_BRACKETS)):
            names.append(f"{top}({bare})")
        else:
            names.append(group + bottom if has_han(group + bottom) else f"{group} {bottom}".strip())
    return names


def find_header(rows: Sequence[Row], origin: str) -> tuple[list[str], int, list[str]]:
    """The header's cells, how many rows precede the data, and the titles above it."""
    used = [index for index, row in enumerate(rows) if any(row)]
    if not used:
        raise FileError(f"{origin}: it is empty")
    counts = sorted(_filled(rows[index]) for index in used)
    width = counts[len(counts) * 3 // 4]
    candidates = [index for index in used if not _is_title(rows[index], width)] or used
    at = next((index for index in candidates if _filled(rows[index]) * 2 >= width), candidates[0])
    header, last = list(rows[at]), at
    for position, index in enumerate(later := [index for index in used if index > at]):
        row, below = rows[index], [rows[other] for other in later[position + 1 : position + 21]]
        incomplete = len(set(filter(None, header))) < width or any(map(_is_figure, header))
        worded = ["" if fold(cell) in listed("cell_missing") else cell for cell in row]
        units = all(is_unit(cell.strip(_BRACKETS)) for cell in worded if cell)
        if not ((incomplete or units) and _heads_figures(row, below)):
            break
        if units or len(set(filter(None, row))) < width or set(filter(None, row)) & set(header):
            header, last = _stacked(header, worded), index
            break
        header, at, last = list(row), index, index
    _require_names(header, origin, at)
    return header, last + 1, [" ".join(dict.fromkeys(filter(None, rows[index]))) for index in used if index < at]


def _require_names(header: Row, origin: str, at: int) -> None:
    figures = [cell for cell in header if _is_figure(cell) and not _YEAR_OR_MONTH.fullmatch(cell)]
    # A cross table is headed by a run of days or sizes, all written alike.
    crossed = len(figures) > 2 and len({re.sub(r"\d+", "9", cell) for cell in figures}) == 1 and figures[0] != header[0]
    if figures and not crossed and len(figures) * 4 >= _filled(header):
        raise FileError(
            f"{origin}:{at + 1}: the first row holds data ({figures[0]!r}), not column names; add a header row"
        )
