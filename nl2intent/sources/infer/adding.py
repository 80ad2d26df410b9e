"""Finding the rows that don't simply add up: currencies, budget beside actual, totals, and repeated figures."""

from __future__ import annotations

from collections import defaultdict
from statistics import median

from nl2intent.genies.query import fold
from nl2intent.sources import Cell
from nl2intent.sources.files.headers import listed
from nl2intent.sources.infer.draft import Column, Table

_NEARLY = 0.98  # a total of rounded figures may fall a little short
_FEW_VALUES = 60
_MIN_REPEATS = 3
_FEW_A_DAY = 3


def describe_adding(table: Table) -> None:
    """After the columns have their ids."""
    columns = [column for column in table.columns if column.listed]
    numbers = [column for column in columns if column.entry.get("agg")]
    summed = [column for column in numbers if column.entry["agg"] == "sum"]
    for column in columns if not (table.events and numbers) else ():
        column.entry.pop("grain", None)  # the dates of things are only inexact, and have no figures to split
    for column in summed:
        if table.events and _ends(column, "balance_ending") and _is_running_log(table):
            column.entry["agg"] = None
            column.doubts.append("it is a balance after each entry, so it is looked up and never added")
    for text in (column for column in columns if column.type == "text" and summed):
        if 1 < len(text.distinct) <= _FEW_VALUES:
            _mark_separator(text, numbers)
            _mark_overlapping(text, summed)
        if table.events and text.kind == "id" and text.variety < 1 and _is_of_documents(text):
            _mark_repeated(text, summed)


def _ends(column: Column, words: str) -> bool:
    return fold(column.header.name).endswith(tuple(listed(words)))


def _mark_separator(text: Column, numbers: list[Column]) -> None:
    values = [fold(str(value)) for value in text.distinct]
    scenarios = {listed("scenario").get(value) for value in values}
    lines = {kind for value in values for word, kind in listed("statement_line").items() if value.endswith(word)}
    if _ends(text, "currency_header"):
        own = [c for c in numbers if is_money(c) and not c.entry.get("unit") and not c.marked("converted")]
        names = listed("currency_name")
        text.entry["values"] = {str(v): [w for w in names if names[w] == str(v).upper()] for v in text.distinct}
    elif {"actual", "planned"} <= scenarios or {"income", "result"} <= lines or _ends(text, "indicator_header"):
        own = numbers
    else:
        return
    for column in own:
        column.entry.setdefault("within", text.id)
        column.doubts.append(f"it is not added across {text.header.name}; remove `within` if it should be")


def is_money(column: Column) -> bool:
    return _ends(column, "money_ending")


def _groups(keys: Column, column: Column) -> dict[Cell, list[Cell]]:
    groups = defaultdict(list)
    for key, cell in zip(keys.cells, column.cells, strict=True):
        groups[key].append(cell)
    return groups


def _mark_overlapping(text: Column, summed: list[Column]) -> None:
    parts = [str(value) for value in text.distinct if fold(str(value)).startswith(tuple(listed("row_part")))]
    wholes = [
        str(value)
        for value in text.distinct
        if fold(str(value)) in listed("row_whole") and any(_covers_others(value, text, column) for column in summed)
    ]
    if parts or wholes:
        text.entry["overlapping"] = wholes + parts
        text.doubts.append("the `overlapping` values repeat what other rows count, so they count only when named")


def _covers_others(whole: Cell, text: Column, column: Column) -> bool:
    totals = {
        key: sum(cell for cell in cells if isinstance(cell, int | float))
        for key, cells in _groups(text, column).items()
    }
    own = totals.pop(whole)
    return len(totals) > 1 and own > 0 and own >= _NEARLY * sum(totals.values())


def _is_of_documents(key: Column) -> bool:
    """An order or an invoice has several lines. A customer's id repeats too, but its figures are each row's own."""
    return any(stem.endswith(tuple(listed("documents"))) for stem in (*key.stems, fold(key.header.name)[:-1]))


def _mark_repeated(key: Column, summed: list[Column]) -> None:
    for column in summed:
        lines = [cells for cells in _groups(key, column).values() if len(cells) > 1 and any(cells)]
        alike = len(lines) >= _MIN_REPEATS and all(len(set(cells)) == 1 for cells in lines)
        if alike and is_money(column) and (len(column.distinct) > 1 or column.marked("of_document")):
            column.entry["per"] = key.id
            column.doubts.append(f"it is the same on each row of a {key.header.name}; remove `per` if they add up")


def _is_running_log(table: Table) -> bool:
    """A bank statement has a balance after each entry, where a stock table has one for everything on each date."""
    if table.date is None or not table.date.cells:
        return False
    counts = [len(cells) for cells in _groups(table.date, table.date).values()]
    accounts = [column for column in table.columns if _ends(column, "account_header")]
    missing = any(len(set(cells)) < len(c.distinct) for c in accounts for cells in _groups(table.date, c).values())
    repeated = any(len(set(cells)) < len(cells) for c in accounts for cells in _groups(table.date, c).values())
    texts = [column for column in table.columns if column.type == "text"]
    named = any(all(len(set(cells)) == len(cells) for cells in _groups(table.date, c).values()) for c in texts)
    return median(counts) <= _FEW_A_DAY and (missing or repeated or (len(set(counts)) > 1 and not named))
