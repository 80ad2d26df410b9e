"""Delimited text, workbooks and JSON Lines, each read into a table of text cells."""

from __future__ import annotations

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from pathlib import Path
from typing import TYPE_CHECKING, Any

from nl2intent.errors import FileError
from nl2intent.sources.files.layout import find_header
from nl2intent.sources.files.staging import CELLS, SPACES, Staged, literal, tidy, tidy_sql

if TYPE_CHECKING:
    from duckdb.sqltypes import DuckDBPyType

SEPARATORS = ",\t;|"
_LAST_ROW = "nl2intentLastRow"
HEAD_ROWS = 100
HEAD_CHARACTERS = 1_000_000


def _head(text: str, separator: str) -> Iterator[tuple[list[str], int]]:
    """The first rows, each with the offset at which it ends."""
    stream = io.StringIO(text)
    for row in islice(csv.reader(stream, delimiter=separator, skipinitialspace=True), HEAD_ROWS):
        yield [tidy(cell) for cell in row], stream.tell()


def _separator(text: str) -> str:
    """The one that cuts the most rows to one width."""

    def fit(separator: str) -> tuple[int, int]:
        widths = [len(row) for row, _ in _head(text, separator) if any(row)]
        cut = [width for width in widths if width > 1]
        if not cut or (len(cut) * 2 < len(widths) and widths[0] == 1):
            return 0, 0
        width, count = Counter(cut).most_common(1)[0]
        return count + len(cut), width

    return max(SEPARATORS, key=fit)


def _pieces(text: str) -> Iterator[str]:
    """The text with one kind of line break. Copying a long one whole is several times slower."""
    line_breaks = io.IncrementalNewlineDecoder(None, translate=True)
    for start in range(0, len(text), HEAD_CHARACTERS):
        end = start + HEAD_CHARACTERS
        yield line_breaks.decode(text[start:end], final=end >= len(text))


def stage_text(staged: Staged, whole: str, scratch: Path, separator: str | None = None) -> None:
    pieces = _pieces(whole.removeprefix("\ufeff").rstrip("\x1a"))
    text = next(pieces, "")
    if declared := re.match(r'"?sep=(.)"?\n', text):
        separator, text = declared[1], text[declared.end() - 1 :]
    try:
        staged.separator = separator = separator or _separator(text)
        head = list(_head(text, separator))
    except csv.Error as error:
        raise FileError(f"{staged.origin}: {error}; look for a quote that is never closed") from None
    staged.headers, start, staged.titles = find_header([row for row, _ in head], staged.origin)
    if staged.titles:
        staged.note(f"skipped above the header: {' / '.join(staged.titles)!r}")
    offset = head[start - 1][1]
    width = max(len(staged.headers), *(len(row) for row, _ in head))
    _stage_body(staged, chain([text[offset:]], pieces), text.count("\n", 0, offset), width, scratch)
    for index in range(len(staged.headers), width):
        if extra := staged.first(f"c{index}", "true"):
            raise _ragged(staged, f" (at {extra!r})", unclosed=False)


def _stage_body(staged: Staged, body: Iterable[str], lines_above: int, width: int, scratch: Path) -> None:
    import duckdb

    held: set[str] = set()
    with scratch.open("w", encoding="utf-8", newline="") as file:
        for piece in body:
            file.write(piece)
            held.update(space for space in SPACES if space in piece)
        # DuckDB silently drops what follows a quote that never closes, so a last row is added that must arrive.
        file.write(f"\n{_LAST_ROW}\n")
    spaces = "".join(sorted(held))
    columns = ", ".join(f"c{index}: 'VARCHAR'" for index in range(width))
    cells = ", ".join(f"{tidy_sql(f'c{index}', spaces)} AS c{index}" for index in range(width))
    staging = (
        f"CREATE OR REPLACE TEMP TABLE {CELLS} AS SELECT {cells} FROM read_csv({literal(str(scratch))}, "
        f"columns={{{columns}}}, delim={literal(staged.separator)}, quote='\"', escape='\"', new_line='\\n', "
        "header=false, auto_detect=false, null_padding=true"
    )
    try:
        try:
            staged.run(f"{staging})")
        except duckdb.Error:  # it can't pad short rows in parallel where a quoted cell holds a line break
            staged.run(f"{staging}, parallel=false)")
    except duckdb.InvalidInputException as error:
        line = re.search(r"Line: (\d+)", str(error))
        place = f":{int(line[1]) + lines_above}" if line else ""
        raise _ragged(staged, place, unclosed="Expected Number of Columns" not in str(error)) from None
    if staged.run(f"DELETE FROM {CELLS} WHERE c0 = {literal(_LAST_ROW)}") != [(1,)]:
        lines = enumerate(scratch.read_text("utf-8").split("\n"), lines_above + 1)
        place = next((f":{number}" for number, line in lines if line.count('"') % 2), "")
        raise _ragged(staged, place, unclosed=True)


def _ragged(staged: Staged, place: str, *, unclosed: bool) -> FileError:
    if unclosed:
        return FileError(f"{staged.origin}{place}: a quote is not closed; double any quote inside a quoted cell")
    problem = f"a row has more cells than the header's {len(staged.headers)}"
    return FileError(f"{staged.origin}{place}: {problem}; put quotes round any cell that holds {staged.separator!r}")


def _cell_text(cell: Any) -> str:
    # Excel itself keeps 15 digits; the rest is noise from binary fractions.
    if isinstance(cell, float):
        return str(int(cell)) if cell.is_integer() else f"{cell:.15g}"
    return str(cell)


def read_sheets(path: Path, notes: list[str]) -> dict[str, str]:
    """Each visible sheet that holds something, as comma-separated text."""
    from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    sheets = {}
    try:
        with path.open("rb") as file, CalamineWorkbook.from_filelike(file) as workbook:
            for about in workbook.sheets_metadata:
                if about.visible != SheetVisibleEnum.Visible:
                    notes.append(f"{path}: skipped the hidden sheet {about.name!r}")
                elif about.typ == SheetTypeEnum.WorkSheet:
                    sheet = workbook.get_sheet_by_name(about.name)
                    rows: list[list[Any]] = sheet.to_python(skip_empty_area=False)
                    _spread_merged(rows, sheet.merged_cell_ranges or [])
                    if any(cell != "" for row in rows for cell in row):
                        text = io.StringIO()
                        csv.writer(text, lineterminator="\n").writerows(map(_cell_text, row) for row in rows)
                        sheets[about.name] = text.getvalue()
    except OSError as error:
        raise FileError(f"{path}: {error.strerror}") from None
    except CalamineError as error:
        raise FileError(f"{path}: not a readable workbook ({error}); save it as .xlsx with no password") from None
    return sheets


def _spread_merged(rows: list[list[Any]], ranges: list[tuple[tuple[int, int], tuple[int, int]]]) -> None:
    """A label merged down several rows belongs to each. A number doesn't: it would be counted in each."""
    for (top, left), (bottom, _) in ranges:
        if top < len(rows) and left < len(rows[top]) and not isinstance(rows[top][left], int | float):
            for row in rows[top + 1 : bottom + 1]:
                row[left] = rows[top][left]


def _leaves(name: str, kind: DuckDBPyType) -> Iterator[tuple[str, ...]]:
    if kind.id != "struct":
        yield (name,)
        return
    for child, child_kind in kind.children:
        yield from ((name, *path) for path in _leaves(child, child_kind))  # type: ignore[arg-type]


def stage_json(staged: Staged, text: str, scratch: Path) -> None:
    """A nested object gives a column for each of its keys, such as `address.city`."""
    import duckdb

    scratch.write_text(text.removeprefix("\ufeff"), "utf-8")
    file = literal(str(scratch))
    try:
        objects = staged.connection.sql(
            f"FROM read_json({file}, records=true, sample_size=-1, map_inference_threshold=-1)"
        )
        paths = [
            path for name, kind in zip(objects.columns, objects.types, strict=True) for path in _leaves(name, kind)
        ]
        pointers = ["".join("/" + key.replace("~", "~0").replace("/", "~1") for key in path) for path in paths]
        cells = ", ".join(f"{tidy_sql(f'cells[{index + 1}]')} AS c{index}" for index in range(len(paths)))
        staged.run(
            f"CREATE OR REPLACE TEMP TABLE {CELLS} AS SELECT {cells} FROM (SELECT json_extract_string(json, "
            f"[{', '.join(map(literal, pointers))}]) AS cells FROM read_json_objects({file}))"
        )
    except duckdb.Error as error:
        line = re.search(r"(?:line|record/value) (\d+)", str(error))
        place = f", near record {line[1]}" if line else ""
        raise FileError(f"{staged.origin}: not JSON Lines{place}; write one JSON object on each line") from None
    staged.headers = [".".join(path) for path in paths]
