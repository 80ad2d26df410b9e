"""An answer as text for a terminal."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from nl2intent.cli.terminal import table

if TYPE_CHECKING:
    from nl2intent.agent import Answer
    from nl2intent.agent.charts import Figures
    from nl2intent.intent import Grouping, Measure
    from nl2intent.result import Result
    from nl2intent.sources import Cell


def answer_text(answer: Answer, *, max_rows: int, sql: bool) -> str:
    if answer.status != "ok":
        return reasons(answer)
    blocks = [answer.restatement if answer.intent else answer.message, answer.summary]
    if answer._table and answer.rows:
        blocks.append(_rows(answer._table, max_rows))
    blocks.append("\n".join(f"* {note}" for note in answer.notes))
    blocks.append("\n".join(f"* {source.name}: {source.place}" for source in answer.sources[:max_rows]))
    return "\n\n".join(filter(None, [*blocks, answer.sql if sql else None]))


def reasons(declined: Result | Answer) -> str:
    """Why there is no answer, and the options if there are any."""
    lines = [f"{declined.status}: {declined.message}"]
    lines += [f"  {number}. {option.label}" for number, option in enumerate(declined.options, 1)]
    offered = "\n".join(lines)
    for unknown in declined.unknown:
        if near := [name for name in unknown.near if name not in offered]:
            lines.append(f"  {unknown.text} ≈ {' / '.join(near)}")
    return "\n".join(lines)


def _rows(figures: Figures, max_rows: int) -> str:
    from nl2intent.restate.wording import pick

    intent, rows = figures.intent, figures.rows
    total = rows[-1:] if intent.totals and len(rows) > max_rows else []
    shown = [*rows[:max_rows], *total]
    cells = list(zip(*shown, strict=True))
    groups = len(intent.dimensions)
    columns = [_groups(column, by, figures) for column, by in zip(cells[:groups], intent.dimensions, strict=True)]
    columns += [_amounts(column, of, figures) for column, of in zip(cells[groups:], intent.metrics, strict=True)]
    text = table([figures.columns, *zip(*columns, strict=True)], right=range(groups, len(columns)))
    if more := len(rows) - len(shown):
        text += pick(figures.language, f"\n另有 {more} 行，可用 --rows 显示", f"\n{more} more rows; --rows shows them")
    return text


def _groups(cells: Sequence[Cell], grouping: Grouping, figures: Figures) -> list[str]:
    from nl2intent.agent.amounts import group_text, plain_text

    return [
        group_text(cell, grouping, figures.intent, figures.subject, figures.language)
        if grouping.grain and not isinstance(cell, str | None)
        else plain_text(cell, figures.language)
        for cell in cells
    ]


def _amounts(cells: Sequence[Cell], measure: Measure, figures: Figures) -> list[str]:
    """In full, and with as many decimals in each row, so that the digits line up."""
    from nl2intent.agent.amounts import is_number, rounded
    from nl2intent.restate import is_percent, is_points
    from nl2intent.restate.wording import pick

    scale, sign = 1, ""
    if is_percent(measure, figures.subject):
        scale, sign = 100, pick(figures.language, "个百分点", " pp") if is_points(measure, figures.subject) else "%"
    places = max((len(rounded(cell * scale).partition(".")[2]) for cell in cells if is_number(cell)), default=0)
    return [f"{cell * scale:z,.{places}f}{sign}" if is_number(cell) else str(cell or "-") for cell in cells]
