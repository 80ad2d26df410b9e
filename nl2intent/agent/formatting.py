"""An answer's cells as a table shows them: 2025年7月, 12,345.60, 8.3%."""

from __future__ import annotations

from collections.abc import Sequence

from nl2intent.agent.amounts import is_number, label_text, rounded
from nl2intent.agent.charts import Figures
from nl2intent.intent import Grouping, Measure
from nl2intent.restate import is_percent, is_points
from nl2intent.restate.wording import pick
from nl2intent.sources import Cell


def formatted_rows(figures: Figures, rows: Sequence[Sequence[Cell]]) -> list[tuple[str, ...]]:
    """`rows` are those of the figures that will be shown."""
    if not rows:
        return []
    intent, cells = figures.intent, list(zip(*rows, strict=True))
    groups = len(intent.dimensions)
    columns = [_groups(column, by, figures) for column, by in zip(cells[:groups], intent.dimensions, strict=True)]
    columns += [_amounts(column, of, figures) for column, of in zip(cells[groups:], intent.metrics, strict=True)]
    return list(zip(*columns, strict=True))


def _groups(cells: Sequence[Cell], grouping: Grouping, figures: Figures) -> list[str]:
    return [label_text(cell, grouping, figures.intent, figures.subject, figures.language) for cell in cells]


def _amounts(cells: Sequence[Cell], measure: Measure, figures: Figures) -> list[str]:
    """In full, and with as many decimals in each row, so that the digits line up."""
    scale, sign = 1, ""
    if is_percent(measure, figures.subject):
        scale, sign = 100, pick(figures.language, "个百分点", " pp") if is_points(measure, figures.subject) else "%"
    places = max((len(rounded(cell * scale).partition(".")[2]) for cell in cells if is_number(cell)), default=0)
    return [f"{cell * scale:z,.{places}f}{sign}" if is_number(cell) else str(cell or "-") for cell in cells]
