"""From text cells to a table with a name and a type for each column."""

from __future__ import annotations

import re
from collections.abc import Collection

from nl2intent.errors import FileError
from nl2intent.genies.query import has_han
from nl2intent.sources.files.cells import Cells, Reading
from nl2intent.sources.files.dates import read_dates
from nl2intent.sources.files.headers import Header, Learned, listed
from nl2intent.sources.files.numbers import read_numbers, shows_decimal_comma
from nl2intent.sources.files.spellings import respelt
from nl2intent.sources.files.staging import CELLS, Staged, literal, quoted

_MAYBE_TYPED = re.compile(r"(?i)^(\D{0,10}\d|true$|false$)")
_MONEY_UNIT = re.compile(r"单位[:：]\s*(?:人民币)?([十百千]?[万亿]?美?元)")
_FIGURE = re.compile(r"[-¥￥$€£]*[1-9][-\d.,/:% 年月日]*|0(\.\d+)?")


def unused(name: str, taken: Collection[str]) -> str:
    """The name, numbered if another has it. DuckDB's names ignore case."""
    lowered = {other.lower() for other in taken}
    numbered = (f"{name}_{number}" for number in range(2, len(taken) + 3))
    return next(candidate for candidate in (name, *numbered) if candidate.lower() not in lowered)


def create_table(staged: Staged, table: str) -> None:
    columns = [Cells(staged, column, name) for name, column in _names(staged).items()]
    if not columns:
        raise FileError(f"{staged.origin}: it is empty")
    decimal_comma = staged.separator != "," and any(shows_decimal_comma(cells.sample) for cells in columns)
    readings = {cells.name: _read(cells, decimal_comma) for cells in columns}
    selected = ", ".join(f"{reading.sql} AS {quoted(name)}" for name, reading in readings.items())
    staged.run(f"CREATE TABLE {quoted(table)} AS SELECT {selected} FROM {CELLS}")
    _make_exact(staged, quoted(table))
    for name, reading in readings.items():
        if learned := reading.learned or _unit_in_title(staged, name):
            staged.run(f"COMMENT ON COLUMN {quoted(table)}.{quoted(name)} IS {literal(learned.comment())}")


def _unit_in_title(staged: Staged, name: str) -> Learned | None:
    """单位：万元 above the header is of each sum of money that names no unit of its own. Prices are seldom in it."""
    header, found = Header.read(name), _MONEY_UNIT.search(" ".join(staged.titles))
    money = header.kind == "amount" and header.name.endswith(tuple(listed("money_ending"))) and not header.unit
    return Learned(unit=found[1]) if found and money else None


def _make_exact(staged: Staged, table: str) -> None:
    """Figures of up to four places become decimals, since sums of floats that should tie differ in the last digit."""
    floats = [quoted(name) for name, kind, *_ in staged.run(f"DESCRIBE {table}") if kind == "DOUBLE"]
    for column in floats:
        exact = f"try_cast({column} AS DECIMAL(15, 4))"
        if not staged.first(column, f"CAST({exact} AS DOUBLE) IS DISTINCT FROM {column}", table):
            staged.run(f"ALTER TABLE {table} ALTER {column} TYPE DECIMAL(38, 4) USING {exact}")


def _names(staged: Staged) -> dict[str, str]:
    """Each column's name, and its column of cells. One with neither a header nor a value is dropped."""
    names: dict[str, str] = {}
    chinese = has_han("".join(staged.headers))
    for number, (header, column) in enumerate(zip(staged.headers, staged.columns, strict=True), 1):
        name = re.sub(r"\s*\n\s*", "" if has_han(header) else " ", header).replace("\0", "")
        if not name:
            if not staged.first(column, "true"):
                continue
            name = unused(f"列{number}" if chinese else f"column_{number}", [*names, *staged.headers])
            staged.note(f"column {number} has no header, and is named {name!r}")
        elif unused(name, names) != name:
            name = unused(name, [*names, *staged.headers])
            staged.note(f"the header {header!r} is repeated; column {number} is named {name!r}")
        names[name] = column
    return names


def _read(cells: Cells, decimal_comma: bool) -> Reading:
    text = f"CASE WHEN {cells.column} NOT IN ('NULL', 'null', '\\N', '#N/A') THEN {cells.column} END"
    if sum(_MAYBE_TYPED.search(cell) is not None for cell in cells.sample) * 2 <= len(cells.sample):
        return Reading(respelt(cells, text))
    cells.prepare()
    reading = read_dates(cells)
    if not reading and not cells.refused:
        reading = read_numbers(cells, decimal_comma=decimal_comma)
    if reading:
        return Reading(cells.on_each_row(reading.sql), reading.learned)
    if sum(_FIGURE.fullmatch(cell) is not None for cell in cells.sample) * 2 <= len(cells.sample):
        return Reading(f"CAST({cells.value} AS BOOLEAN)" if cells.all_match("(?i)true|false") else text)
    coded = cells.header.is_id or cells.header.is_private or cells.header.kind == "name"
    if cells.odd and not (cells.refused or coded or cells.odd.isdigit()):
        cells.refuse(f"holds {cells.odd!r} among numbers or dates; correct or clear that cell")
    return Reading(text, Learned(text=True))
