"""The summary of a list: how many rows it has, and the first few."""

from __future__ import annotations

from collections.abc import Sequence

from nl2intent.agent.amounts import amount_text, clipped, label_text
from nl2intent.agent.charts import Figures
from nl2intent.intent import Column, Grouping, Intent, Kind, Measure
from nl2intent.restate import group_noun
from nl2intent.restate.wording import bracketed, pick, subject_is
from nl2intent.sources import Cell

MAX_LISTED = 5


def listing(table: Figures, rows: Sequence[Sequence[Cell]], *, truncated: bool) -> str:
    intent, language = table.intent, table.language
    one_list = len(table.columns) == 1 and not intent.metrics and intent.kind is not Kind.DETAIL
    noun = group_noun(intent.dimensions[0], table.subject, language) if one_list else ""
    if len(rows) == 1 and len(table.columns) <= MAX_LISTED:
        leads = (pick(language, f"{name}为", f"{subject_is(name)} ") for name in ([noun] if noun else table.columns))
        return pick(language, "，", ", ").join(
            lead + cell_text(rows[0][at], at, table) for at, lead in enumerate(leads)
        )
    count = f"{len(rows):,}"
    if truncated:
        lead = pick(language, f"显示前{count}条", f"the first {count} rows are shown")
    elif noun:
        lead = pick(language, f"共{count}个{noun}", f"{count} in all")
    else:
        lead = pick(language, f"共{count}条", f"{count} row{'s' * (len(rows) > 1)}")
    ranking = _ranking(intent)
    if ranking is None and (len(table.columns) > 1 or intent.metrics):
        return lead

    def named(row: Sequence[Cell]) -> str:
        figure = (
            bracketed(amount_text(row[ranking[0]], ranking[1], table.subject, language), language) if ranking else ""
        )
        return cell_text(row[0], 0, table) + figure

    names = pick(language, "、", ", ").join(map(named, rows[:MAX_LISTED]))
    return lead + pick(language, "：", ": ") + names + pick(language, "等", " and others") * (len(rows) > MAX_LISTED)


def cell_text(cell: Cell, column: int, table: Figures) -> str:
    intent, groups = table.intent, len(table.intent.dimensions)
    if column >= groups:
        return amount_text(cell, intent.metrics[column - groups], table.subject, table.language)
    return clipped(label_text(cell, intent.dimensions[column], intent, table.subject, table.language))


def _ranking(intent: Intent) -> tuple[int, Measure] | None:
    """The column that a detail is sorted by, where the first one names its rows."""
    if intent.kind is not Kind.DETAIL or not intent.dimensions or not intent.sort:
        return None
    key, *columns = (_as_measure(part) for part in (intent.sort[0].by, *intent.dimensions, *intent.metrics))
    return (columns.index(key), key) if key and key in columns[1:] and key != columns[0] else None


def _as_measure(part: Grouping | Measure) -> Measure | None:
    if isinstance(part, Measure):
        return part
    return Measure(value=Column(id=part.id)) if part.id and part == Grouping(id=part.id) else None
