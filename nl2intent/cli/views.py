"""An answer as text for a terminal."""

from __future__ import annotations

from typing import TYPE_CHECKING

from nl2intent.cli.terminal import table

if TYPE_CHECKING:
    from nl2intent.agent import Answer
    from nl2intent.agent.charts import Figures
    from nl2intent.result import Result


def answer_text(answer: Answer, *, max_rows: int) -> str:
    if answer.status != "ok":
        return reasons(answer)
    blocks = [answer.restatement if answer.intent else answer.message, answer.summary]
    if answer._table and answer.rows:
        blocks.append(_rows(answer._table, max_rows))
    blocks.append("\n".join(f"* {note}" for note in answer.notes))
    blocks.append("\n".join(f"* {source.name}: {source.place}" for source in answer.sources[:max_rows]))
    return "\n\n".join(filter(None, blocks))


def sql_text(sql: str, dialect: str) -> str:
    from nl2intent.cli.sql_layout import laid_out

    return laid_out(sql, dialect)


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
    from nl2intent.agent.formatting import formatted_rows
    from nl2intent.restate.wording import pick

    intent, rows = figures.intent, figures.rows
    total = rows[-1:] if intent.totals and len(rows) > max_rows else []
    shown = [*rows[:max_rows], *total]
    amounts = range(len(intent.dimensions), len(figures.columns))
    text = table([figures.columns, *formatted_rows(figures, shown)], right=amounts)
    if more := len(rows) - len(shown):
        text += pick(figures.language, f"\n另有 {more} 行，可用 --rows 显示", f"\n{more} more rows; --rows shows them")
    return text
