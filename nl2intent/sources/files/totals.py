"""Removing the rows that are not data: blank ones, repeated headers, totals and the notes under a table."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Any

from nl2intent.genies.query import fold
from nl2intent.sources.files.headers import listed
from nl2intent.sources.files.staging import CELLS, Staged, literal

FOOT_ROWS = 10
# More rows than this with a word like "total" make it a value of the column.
MAX_POSSIBLE_TOTALS = 200
ROUNDING = 0.001


def drop_other_rows(staged: Staged) -> None:
    columns = staged.columns
    is_header = " AND ".join(f"{c} = {literal(h)}" for c, h in zip(columns, staged.headers, strict=True) if h)
    repeated = f" OR ({is_header})" if len(columns) > 1 and is_header else ""
    # A ruled line, such as a row of dashes, is as good as blank.
    blank = " AND ".join(f"coalesce(regexp_full_match({column}, '[-=_`]+'), true)" for column in columns)
    staged.run(f"DELETE FROM {CELLS} WHERE ({blank}){repeated}")
    if len(columns) > 1:
        _drop(staged, _foot_notes(staged), "under the table")
        _drop_totals(staged)


def _rows(staged: Staged, clause: str) -> list[tuple[Any, ...]]:
    return staged.run(f"SELECT rowid, {', '.join(staged.columns)} FROM {CELLS} {clause}")


def _drop(staged: Staged, rows: Sequence[tuple[Any, ...]], what: str) -> None:
    if rows:
        staged.connection.execute(f"DELETE FROM {CELLS} WHERE rowid IN (SELECT unnest(?))", [[row[0] for row in rows]])
        count = "1 row" if len(rows) == 1 else f"{len(rows)} rows"
        staged.note(f"left out {count} {what}: {' '.join(filter(None, rows[0][1:]))!r}" + " …" * (len(rows) > 1))


def _foot_notes(staged: Staged) -> list[tuple[Any, ...]]:
    notes = []
    for row in _rows(staged, f"ORDER BY rowid DESC LIMIT {FOOT_ROWS}"):
        cells = list(filter(None, row[1:]))
        opening = re.split(r"[:\d ]", text := fold(cells[0]), maxsplit=1)[0]
        announced = opening in listed("row_note") and (":" in text or len(cells) == 1)
        remark = len(cells) == 1 and re.match(r"[#*※]|.*[:。]|\(?\d+ rows?\b|共\d+[条行]|\S+( \S+){3}", text)
        if not (announced or (remark and len(row) > 3)) or len(cells) == len(row) - 1:
            break
        notes.append(row)
    return notes[::-1]


def _label_words(*certainties: str) -> str:
    words = [word for word, heading in listed("row_total").items() if heading in certainties]
    spelled = [re.escape(word).replace("\\ ", " ") if word.isascii() else "[ \u3000]*".join(word) for word in words]
    return rf"({'|'.join(spelled)}) ?([(（][^\t]*[)）])?[:：]?\t"


def _labelled(staged: Staged) -> tuple[list[tuple[Any, ...]], list[tuple[Any, ...]]]:
    """The rows where a cell certainly labels a total (合 计, 华东小计), and those where one may (Total)."""
    line = f"concat_ws(chr(9), '', {', '.join(staged.columns)}, '')"
    either, certain, possible = (
        f"regexp_matches({line}, {literal(f'(?i){before}{words}')})"
        for before, words in (
            ("", _label_words("certain", "possible")),
            (r"\t[^\t]{0,12}", _label_words("certain")),
            (r"\t([^\t]{1,30} )?", _label_words("possible")),
        )
    )
    ((first, second),) = staged.run(
        f"SELECT list(found) FILTER ({certain}), (list(found) FILTER ({possible} AND NOT {certain}))"
        f"[:{MAX_POSSIBLE_TOTALS + 1}] "
        f"FROM (SELECT *, (rowid, {', '.join(staged.columns)}) AS found FROM {CELLS} WHERE {either})"
    )
    return sorted(first or [], key=lambda row: row[0]), second or []


def _drop_totals(staged: Staged) -> None:
    certain, possible = _labelled(staged)
    bare = [row for row in certain if None in row or any(map(_is_total_word, filter(None, row[1:])))]
    _drop(staged, bare, "of totals")
    unproven = (list(set(certain) - set(bare)), possible)
    doubtful = [row for rows in unproven if len(rows) <= MAX_POSSIBLE_TOTALS for row in rows]
    last = _rows(staged, "ORDER BY rowid DESC LIMIT 1")
    unlabelled = [row for row in last if row[1] is None and all(_number(c) is not None for c in row[1:] if c)]
    if doubtful or unlabelled:
        totals = _borne_out(staged, doubtful, unlabelled)
        _drop(staged, totals, "of totals")
        for row in (row for row in last if row in doubtful and row not in totals):
            staged.note(f"kept the last row, as it is not the sum of the others: {' '.join(filter(None, row[1:]))!r}")


def _is_total_word(cell: str) -> bool:
    return listed("row_total").get(fold(cell).rstrip(":")) == "certain"


def _number(cell: str | None) -> float | None:
    found = re.fullmatch(r"[¥￥$€£ ]*(-?\d+(?:\.\d+)?)元?", (cell or "").replace(",", ""))
    return float(found[1]) if found else None


def _borne_out(
    staged: Staged, labelled: list[tuple[Any, ...]], unlabelled: list[tuple[Any, ...]]
) -> list[tuple[Any, ...]]:
    """The rows that sum the others, or the run above them, or whose label stands where data never would."""
    rows = sorted({*labelled, *unlabelled}, key=lambda row: row[0])
    others = f"rowid NOT IN ({', '.join(str(row[0]) for row in rows)})"
    numbers = [f"try_cast(regexp_replace({column}, '[,¥￥$€£元 ]', '', 'g') AS DOUBLE)" for column in staged.columns]
    figures = ", ".join(f"[sum({n}), count({n}), count({c})]" for n, c in zip(numbers, staged.columns, strict=True))
    run = " + ".join(f"(rowid > {row[0]})::INT" for row in rows)
    runs = staged.run(
        f"SELECT grouping(run), run, count(*), {figures} FROM "
        f"(SELECT *, {run} AS run FROM {CELLS} WHERE {others}) GROUP BY ROLLUP (run)"
    )
    whole = next(found[2:] for found in runs if found[0])
    above = {found[1]: found[2:] for found in runs if not found[0]}

    def sums(row: tuple[Any, ...], part: tuple[Any, ...] | None) -> bool:
        if part is None or part[0] < 2:
            return False
        pairs = [(_number(cell), total) for cell, (total, _, _) in zip(row[1:], part[1:], strict=True)]
        matched = [abs(own - total) <= ROUNDING * abs(total) for own, total in pairs if own is not None and total]
        return any(matched) and sum(matched) * 3 >= len(matched)

    def out_of_place(row: tuple[Any, ...]) -> bool:
        cells = list(zip(row[1:], whole[1:], strict=True))
        gaps = any(cell is None and filled == whole[0] and not numeric for cell, (_, numeric, filled) in cells)
        among_numbers = any(c and _number(c) is None and 0 < numeric == filled for c, (_, numeric, filled) in cells)
        named = any(fold(cell).rstrip(":") in listed("row_total") for cell in row[1:] if cell)
        return named and (gaps or among_numbers)

    return [
        row
        for index, row in enumerate(rows)
        if sums(row, whole)
        or (row in labelled and (out_of_place(row) or (None in row and sums(row, above.get(index)))))
    ]
