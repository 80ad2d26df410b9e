"""Finding the rows that don't simply add up: currencies, budget beside actual, totals, and repeated figures."""

from __future__ import annotations

from collections import Counter, defaultdict
from itertools import pairwise, permutations
from math import isclose
from statistics import median

from nl2intent.genies.query import fold, grammar
from nl2intent.sources import Cell
from nl2intent.sources.files.headers import listed
from nl2intent.sources.infer.draft import Column, Table

_NEARLY = 0.98  # a total of rounded figures may fall a little short
_ROUNDING = 0.002
_FEW_VALUES = 60
_MIN_REPEATS = 3
_FEW_A_DAY = 3
_MOST = 0.8  # a sample may end in the middle of a report


def describe_adding(table: Table) -> None:
    """After the columns have their ids."""
    columns = [column for column in table.columns if column.listed]
    numbers = [column for column in columns if column.entry.get("agg")]
    summed = [column for column in numbers if column.entry["agg"] == "sum"]
    for column in columns if not (table.events and numbers) else ():
        column.entry.pop("grain", None)  # the dates of things are only inexact, and have no figures to split
    for column in summed:
        is_balance = fold(column.header.name).endswith(tuple(grammar().lists["balances"]))
        if table.events and is_balance and _is_running(column, table, summed):
            column.entry["agg"] = None
            column.doubts.append("it is a balance after each entry, so it is looked up and never added")
    for text in (column for column in columns if column.type == "text" and summed):
        if 1 < len(text.distinct) <= _FEW_VALUES:
            _mark_separator(text, numbers)
            _mark_overlapping(text, table, summed)
        if table.events and text.kind == "id" and text.variety < 1 and _is_of_documents(text):
            _mark_repeated(text, table, summed)


def _ends(column: Column, words: str) -> bool:
    return fold(column.header.name).endswith(tuple(listed(words)))


def _mark_separator(text: Column, numbers: list[Column]) -> None:
    values = [fold(str(value)) for value in text.distinct]
    scenarios = {listed("scenario").get(value) for value in values}
    lines = {kind for value in values for word, kind in listed("statement_line").items() if value.endswith(word)}
    if _ends(text, "currency_header"):
        names = listed("currency_name")
        several = any(value not in listed("home_currency") for value in values)
        money = [column for column in numbers if several and is_money(column) and not column.entry.get("unit")]
        own = [column for column in money if not column.header.holds("converted_word")]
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


def _mark_overlapping(text: Column, table: Table, summed: list[Column]) -> None:
    parts = [str(value) for value in text.distinct if fold(str(value)).startswith(tuple(listed("row_part")))]
    wholes = [
        str(value)
        for value in text.distinct
        if fold(str(value)) in grammar().lists["wholes"] and any(_is_total(value, text, table, c) for c in summed)
    ]
    if parts or wholes:
        text.entry["overlapping"] = wholes + parts
        text.doubts.append("the `overlapping` values repeat what other rows count, so they count only when named")


def _is_total(whole: Cell, text: Column, table: Table, column: Column) -> bool:
    """It equals the other values, or covers them in every report. A refund of 全部 comes when it comes."""
    dates = table.date.cells if table.date else [None] * len(text.cells)
    reports: dict[Cell, Counter[Cell]] = defaultdict(Counter)
    for day, value in zip(dates, text.cells, strict=True):
        reports[day][value] += 1
    split = {day: rows for day, rows in reports.items() if rows.keys() != {whole}}
    own = alone = others = 0.0
    for day, value, cell in zip(dates, text.cells, _numbers(column), strict=True):
        others += cell * (value != whole)
        own += cell * (value == whole and day in split)
        alone += cell * (day not in split)
    regular = sum(rows[whole] == max(rows.values()) for rows in split.values()) >= _MOST * len(split)
    equal = any(isclose(total, others, rel_tol=_ROUNDING) for total in (own, own + alone))
    return len(text.distinct) > 2 and others > 0 and (equal or (regular and own >= _NEARLY * others))


def _numbers(column: Column) -> list[float]:
    return [float(cell) if isinstance(cell, int | float) else 0 for cell in column.cells]


def _is_of_documents(key: Column) -> bool:
    """An order or an invoice has several lines. A customer's id repeats too, but its figures are each row's own."""
    return any(stem.endswith(tuple(listed("documents"))) for stem in (*key.stems, fold(key.header.name)[:-1]))


def _mark_repeated(key: Column, table: Table, summed: list[Column]) -> None:
    """Equal instalments and equal tickets are alike too, so the header or the other columns must say more."""
    money = [column for column in summed if is_money(column)]
    days = [len(set(cells)) for cells in _groups(key, table.date).values()] if table.date else [1]
    figures = [column for column in table.columns if column in summed or (column.entry.get("agg") and is_money(column))]
    itemised = median(days) == 1 and any(_varies(key, column) for column in figures)
    for column in money:
        lines = [cells for cells in _groups(key, column).values() if len(cells) > 1 and any(cells)]
        named = column.marked("of_document") or fold(column.header.name).startswith(tuple(key.stems))
        if len(lines) >= _MIN_REPEATS and not _varies(key, column) and (named or (itemised and column.distinct[1:])):
            column.entry["per"] = key.id
            column.doubts.append(f"it is the same on each row of a {key.header.name}; remove `per` if they add up")


def _varies(key: Column, column: Column) -> bool:
    return any(len(set(cells)) > 1 for cells in _groups(key, column).values())


def _is_running(balance: Column, table: Table, summed: list[Column]) -> bool:
    """A bank statement has a balance after each entry, where a stock table has one for everything on each date."""
    entries = [column for column in summed if column is not balance]
    if table.date is None or not table.date.cells or _is_net(balance, entries):
        return False
    counts = [len(cells) for cells in _groups(table.date, table.date).values()]
    accounts = [column for column in table.columns if _ends(column, "account_header")]
    gaps = any(_has_gaps(table.date, column) for column in accounts)
    repeated = any(len(set(cells)) < len(cells) for c in accounts for cells in _groups(table.date, c).values())
    texts = [column for column in table.columns if column.type == "text"]
    named = any(all(len(set(cells)) == len(cells) for cells in _groups(table.date, c).values()) for c in texts)
    uneven = len(set(counts)) > 1 and not named
    return median(counts) <= _FEW_A_DAY and (repeated or (bool(entries) and (gaps or uneven)))


def _has_gaps(date: Column, account: Column) -> bool:
    """Whether an account is missing on some date after it first appears."""
    days = [set(cells) for _, cells in sorted(_groups(date, account).items(), key=lambda item: str(item[0]))]
    return any(before - after for before, after in pairwise(days))


def _is_net(balance: Column, entries: list[Column]) -> bool:
    """A 结余 that is only its own row's income less its spending."""
    own, *others = map(_numbers, (balance, *entries))
    return any(
        all(isclose(net, one - other) for net, one, other in zip(own, *pair, strict=True))
        for pair in permutations(others, 2)
    )
