"""One spelling for a label that was typed in several ways, so that it forms one group."""

from __future__ import annotations

import unicodedata

from nl2intent.sources.files.cells import LONG_COLUMN, MAX_LISTED_VALUES, Cells
from nl2intent.sources.files.staging import CELLS, literal

_SHORTEST_WORD = 4  # case tells shorter codes apart: mW and MW


def _key(label: str) -> str:
    plain = " ".join(unicodedata.normalize("NFKC", label).split())
    is_words = len(plain) >= _SHORTEST_WORD and not any(map(str.isdigit, plain))
    return plain.casefold() if is_words else plain


def respelt(cells: Cells, text: str) -> str:
    """`text`, with labels that differ only in case, width or spacing written in their commonest way."""
    column, run = cells.column, cells.staged.run
    ((distinct,),) = run(f"SELECT count(DISTINCT {column}) FROM (SELECT {column} FROM {CELLS} LIMIT {LONG_COLUMN})")
    if cells.header.is_id or distinct > MAX_LISTED_VALUES:
        return text
    labels = run(
        f"SELECT {text} AS label FROM {CELLS} GROUP BY label HAVING NOT contains(label, chr(0)) "
        f"ORDER BY count(*) DESC, min(rowid) LIMIT {MAX_LISTED_VALUES}"
    )
    usual: dict[str, str] = {}
    others = {label: first for (label,) in labels if (first := usual.setdefault(_key(label), label)) != label}
    if not others:
        return text
    example = next(iter(others))
    cells.note(f"spells some values in several ways; each became its commonest ({example!r} as {others[example]!r})")
    cases = " ".join(f"WHEN {literal(label)} THEN {literal(first)}" for label, first in others.items())
    return f"CASE {column} {cases} ELSE {text} END"
